#include "app/gui/editor/editor_page.h"
#include "app/gui/shell/opener.h"
#include "core/session/record.h"
#include "tests/app/gui/window_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

class CMakeWindowTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view lists = R"(cmake_minimum_required(VERSION 3.21)
project(sample LANGUAGES C)
option(LOUD "Speak up" OFF)
add_executable(app main.c)
target_compile_definitions(app PRIVATE LOUD=$<BOOL:${LOUD}>)
install(TARGETS app)
enable_testing()
add_test(NAME speaks COMMAND app)
)";

    static void openAndTrust(WindowDriver& driver) {
        driver.scratch.write("CMakeLists.txt", lists);
        driver.scratch.write("main.c", "#include <stdio.h>\nint main(void) { puts(\"psst\"); return !LOUD; }\n");
        driver.window->open(toQt(driver.scratch.folder()));
        driver.settle();
        QVERIFY(!isFolder(driver.scratch.path("build")));
        driver.click("trust");
        driver.settle();
    }

private slots:
    void aCloneOpensFollowsItsFilesAndBuilds() {
        WindowDriver driver;
        openAndTrust(driver);
        const JobBoard& board = driver.workspace().board;
        QCOMPARE(board.jobs().size(), 2U);
        driver.scratch.write("other.c", "int other;\n");
        driver.scratch.write("CMakeLists.txt", std::string(lists) + "add_library(other other.c)\n");
        EVENTUALLY(board.jobs().size() == 4);
        driver.settle();

        driver.window->pages().editors().edit(toQt(driver.scratch.path("other.c")));
        driver.trigger("compileFile");
        driver.settle();
        QCOMPARE(board.lastWork().events.size(), 1U);
        choose(driver.find<QComboBox>("target"), "Target: app");
        driver.settle();
        driver.build();
        QCOMPARE(board.markOf(*board.plan().graph.find("app/link")), Mark::Ran);
        QVERIFY(!isFile(driver.scratch.path("build/fatline-default/libother.a")));
        QVERIFY(!isFile(driver.scratch.path("fatline.toml")));
    }

    void imagesAndWarningsComeBackWithoutABuild() {
        WindowDriver driver;
        openAndTrust(driver);
        driver.scratch.write("main.c", "#warning look\nint main(void) { return 0; }\n");
        driver.build();
        driver.restart();
        driver.window->opener().resume();
        QTRY_VERIFY(driver.shown("problemList").contains("look"));
        const ProblemsModel& problems = driver.workspace().problems;
        QCOMPARE(problems.locationAt(problems.index(0, 0, {})).file, "main.c");
        const Result<BuildRecord> record = session::lastRecord(driver.scratch.folder(), {});
        QCOMPARE(record->result.outputs.at("app"), "build/fatline-default/app");
        QTRY_VERIFY(driver.text("imagesTitle").startsWith("app"));
    }

    void variablesSettingsTestsAndInstall() {
        WindowDriver driver;
        openAndTrust(driver);
        driver.trigger("test");
        driver.settle();
        QVERIFY2(driver.shown("testList").startsWith("failed"), qPrintable(driver.shown("testList")));
        clickRow(driver.find<QAbstractItemView>("testList"), "speaks");
        QCOMPARE(driver.find<QPlainTextEdit>("testOutput")->toPlainText(), "psst");

        driver.press("Ctrl+6");
        QAbstractItemModel* variables = driver.find<QTreeView>("cmakeVariables")->model();
        QCOMPARE(variables->index(0, 2).data().toString(), "Speak up");
        variables->setData(variables->index(0, 1), Qt::Checked, Qt::CheckStateRole);
        choose(driver.field<QComboBox>("opt"), "-O1");
        driver.settle();
        QVERIFY(driver.find<QPlainTextEdit>("permanentLines")->toPlainText().contains("SHELL:-O1"));
        QVERIFY(!isFile(driver.scratch.path("fatline.toml")));
        driver.trigger("test");
        driver.settle();
        QVERIFY2(driver.shown("testList").startsWith("passed"), qPrintable(driver.shown("testList")));
        VERIFY_CONTAINS(driver.scratch.read("fatline.toml"), "[cmake]\nvariables = [\"LOUD=ON\"]\n");

        answerWithText(toQt(driver.scratch.path("installed")));
        driver.trigger("install");
        driver.settle();
        QVERIFY(driver.scratch.run({driver.scratch.path("installed/bin/app")}).succeeded());
    }
};

FATLINE_TEST(CMakeWindowTest);
#include "cmake_test.moc"
