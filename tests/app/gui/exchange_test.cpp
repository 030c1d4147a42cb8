// Importing a build, and exporting one.

#include "core/session/export.h"
#include "tests/app/gui/window_driver.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

void waitForDraft(const WindowDriver& driver) {
    EVENTUALLY(driver.find<QPushButton>("writeImport")->isEnabled());
}

QString draftedText(const WindowDriver& driver) {
    return driver.find<QPlainTextEdit>("importText")->toPlainText();
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void anImportIsShownFirstAndReplacesNothingUnasked() {
        WindowDriver driver;
        driver.scratch.write("k.cu", "int main() {}\n");
        driver.scratch.write("fatline.toml", hostProject);
        const std::string commands = driver.scratch.write(
            "compile_commands.json",
            "[{\"directory\": \"" + driver.scratch.folder() +
                "\", \"file\": \"k.cu\", \"arguments\": [\"nvcc\", \"-arch=sm_80\", \"-DTAG=<b>\", "
                "\"--expt-relaxed-constexpr\", \"-c\", \"k.cu\", \"-o\", \"k.o\"]}]");
        driver.window->open(toQt(commands));
        waitForDraft(driver);
        const std::string flags = driver.shown("importFlags").toStdString();
        for (const char* row : {"-arch=sm_80|translated|", "-DTAG=<b>|kept|", "--expt-relaxed-constexpr|kept|"})
            VERIFY_CONTAINS(flags, row);
        QVERIFY(driver.find<QWidget>("importUnknowns")->findChild<QLabel*>()->text().contains("link"));

        driver.find<QComboBox>("importCompiler")->setCurrentIndex(1);
        waitForDraft(driver);
        VERIFY_CONTAINS(driver.shown("importFlags").toStdString(), "--expt-relaxed-constexpr|dropped||");

        type(driver.find<QLineEdit>("importArchs"), "sm_90");
        waitForDraft(driver);
        const std::string text = draftedText(driver).toStdString();
        VERIFY_CONTAINS(text, "sm_90");

        driver.click("writeImport");
        answer("Cancel");
        QCOMPARE(driver.scratch.read("fatline.toml"), hostProject);
        driver.click("writeImport");
        answer("Replace");
        QCOMPARE(driver.scratch.read("fatline.toml"), text);
        QCOMPARE(driver.projectText(), text);
    }

    void cmakeRunsOnlyOnRequest() {
        REQUIRE_CLANG();
        REQUIRE_INSTALLED(!program("cmake").empty(), "CMake");
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) {}\n");
        driver.scratch.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(p C)\n"
                                               "add_executable(solver main.c)\nfile(TOUCH ${CMAKE_SOURCE_DIR}/mark)\n");
        QVERIFY(driver.scratch.run({"cmake", "-B", "out", "-DCMAKE_C_COMPILER=clang-22"}).succeeded());
        VERIFY_OK(removeFile(driver.scratch.path("mark")));

        driver.click("start:import");
        type(driver.find<QLineEdit>("importPath"), toQt(driver.scratch.path("out")));
        QTRY_VERIFY(driver.text("importOutcome").contains("until CMake has run"));
        QVERIFY(!isFile(driver.scratch.path("mark")));
        driver.click("runCMake");
        waitForDraft(driver);
        QVERIFY(isFile(driver.scratch.path("mark")) && !isFile(driver.scratch.path("fatline.toml")));
        QVERIFY(!driver.find<QWidget>("configureBanner")->isVisible());

        driver.click("writeImport");
        QCOMPARE(driver.workspace().document.project().targetNames(), Strings{"solver"});
        driver.build();
        QVERIFY2(driver.text("status").startsWith("Built"), qPrintable(driver.shown("problemList")));
    }

    void everyFormatIsInTheMenuAndTheScriptRuns() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) { return STATUS; }\n");
        driver.open(hostProject);
        type(driver.field<QPlainTextEdit>("defines"), "STATUS=7");
        driver.settle();
        QCOMPARE(session::exportFormats().size(), 5U);
        for (const session::ExportFormatInfo& format : session::exportFormats()) {
            const std::string path = driver.scratch.path(format.name);
            answerWithText(toQt(path));
            driver.trigger(QString("export:") + format.name);
            EVENTUALLY(driver.text("status") == "Exported to " + toQt(path));
            VERIFY_CONTAINS(driver.scratch.read(format.name), "main.c");
            QCOMPARE(QFileInfo(toQt(path)).isExecutable(), format.isExecutable);
        }
        QVERIFY(driver.scratch.run({driver.scratch.path("sh")}).succeeded());
        const std::string output = driver.workspace().board.plan().targets.front().output;
        QCOMPARE(driver.scratch.run({driver.scratch.path(output)}).exitCode, 7);
    }

    void aFailedExportSaysWhyAndWritesNothing() {
        WindowDriver driver;
        driver.open("version = 1\n[targets.app]\nopt = 9\n");
        answerWithText(toQt(driver.scratch.path("build.ninja")));
        driver.trigger("export:ninja");
        QTRY_COMPARE(driver.text("status"), "Nothing was exported.");
        QVERIFY(!isFile(driver.scratch.path("build.ninja")));
        VERIFY_CONTAINS(driver.window->findChild<QMessageBox*>()->text().toStdString(), "opt");
    }
};

FATLINE_TEST(ExchangeTest);
#include "exchange_test.moc"
