#include "app/gui/editor/editor_page.h"
#include "app/gui/models/arguments.h"
#include "app/gui/models/drafts.h"
#include "app/gui/models/preferences.h"
#include "app/gui/shell/opener.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "tests/app/gui/window_driver.h"

#include <QDockWidget>
#include <QTextBrowser>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

const std::string emptyProgram = "int main(void) { return 0; }\n";

QString currentFile(const WindowDriver& driver) {
    const EditorPage* page = driver.window->pages().currentEditor();
    return page ? nameOf(page->file().path()) + ':' + QString::number(page->editor().textCursor().blockNumber() + 1)
                : "";
}

void chooseFromMenu(const WindowDriver& driver, const QString& row, const QString& entry) {
    auto* tree = driver.find<QTreeView>("fileTree");
    emit tree->customContextMenuRequested(tree->visualRect(clickRow(tree, row)).center());
    auto* menu = driver.find<QMenu>("fileMenu");
    menu->hide();
    for (QAction* action : menu->actions())
        if (action->text() == entry)
            action->trigger();
}

} // namespace

/// What makes the window a place to work in.
class DailyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CLANG(); }

    void homeStopsAtTheFirstWordAndThePanelsMakeRoom() {
        WindowDriver driver;
        driver.scratch.write("a.c", "int f(void) {\n    return 0;\n}\n");
        driver.open(hostProject);
        SourceEditor& editor = edit(driver, "a.c", 2, 9);
        for (const int column : {4, 0, 4}) {
            QTest::keyClick(&editor, Qt::Key_Home);
            QCOMPARE(editor.textCursor().positionInBlock(), column);
        }
        QTest::qWait(100);
        const int width = editor.width();
        driver.press("Ctrl+J");
        QTRY_VERIFY(editor.width() > width + 200);
        driver.press("Ctrl+J");
        QTRY_COMPARE(editor.width(), width);
    }

    void commentsIndentsAndMatchesBrackets() {
        WindowDriver driver;
        const QString text = "int f(void) {\n    g(\")\", ')'); // )\n\n  h();\n}\n";
        driver.scratch.write("a.c", text.toStdString());
        driver.open(hostProject);
        SourceEditor& editor = edit(driver, "a.c", 2, 6);
        driver.press("Ctrl+M");
        QCOMPARE(editor.textCursor().positionInBlock(), 14);
        for (int line = 0; line < 2; ++line)
            QTest::keyClick(&editor, Qt::Key_Down, Qt::ShiftModifier);
        driver.press("Ctrl+/");
        QCOMPARE(editor.toPlainText(), "int f(void) {\n  //   g(\")\", ')'); // )\n\n  // h();\n}\n");
        driver.press("Ctrl+/");
        QCOMPARE(editor.toPlainText(), text);
        editor.moveCursor(QTextCursor::End);
        for (const QChar key : QString("if (a) {\nb;\n}"))
            key == '\n' ? QTest::keyClick(&editor, Qt::Key_Return) : QTest::keyClick(&editor, key.toLatin1());
        QCOMPARE(editor.toPlainText(), text + "if (a) {\n    b;\n}");
        const qreal size = editor.font().pointSizeF();
        driver.press("Ctrl+=");
        QCOMPARE(editor.font().pointSizeF(), size + 1);
    }

    void findsFilesTextsAndCommands() {
        WindowDriver driver;
        driver.scratch.write("main.c", emptyProgram);
        driver.scratch.write("deep/heat_solver.h", "// one\r\nint Needle; int needles;\r\n");
        driver.scratch.write("build/.fatline/needle.h", "needle");
        driver.open(hostProject);
        driver.press("Ctrl+P");
        type(driver.find<QLineEdit>("pickerWords"), "hsolv");
        QTRY_COMPARE(driver.shown("pickerList"), "heat_solver.h|deep|\n");
        QTest::keyClick(driver.find<QLineEdit>("pickerWords"), Qt::Key_Return);
        QCOMPARE(currentFile(driver), "heat_solver.h:1");

        QTest::keyClicks(&edit(driver, "main.c"), "/*needle*/");
        driver.press("Ctrl+Shift+F");
        type(driver.find<QLineEdit>("searchText"), "needle\n");
        QTRY_COMPARE(
            driver.shown("matches"),
            "deep/heat_solver.h:2|int Needle; int needles;\nmain.c:1|/*needle*/int main(void) { return 0; }\n");
        clickRow(driver.find<QAbstractItemView>("matches"), "heat");
        QCOMPARE(currentFile(driver), "heat_solver.h:2");

        driver.press("Ctrl+Shift+P");
        type(driver.find<QLineEdit>("pickerWords"), "beside");
        QVERIFY(driver.shown("pickerList").startsWith("Open Beside|View|Ctrl+\\"));
        QTest::keyClick(driver.find<QLineEdit>("pickerWords"), Qt::Key_Return);
        QTRY_VERIFY(driver.find<QTabWidget>("sidePages")->isVisible());
        QTest::keyClicks(&driver.window->pages().currentEditor()->editor(), "x");
        driver.press("Ctrl+W");
        QVERIFY(!driver.find<QTabWidget>("sidePages")->isVisible());
        QVERIFY(driver.window->pages().currentEditor()->editor().toPlainText().contains("xint"));
    }

    void theFilesPanelKnowsTargetsAndChangesFiles() {
        WindowDriver driver;
        driver.scratch.write("main.c", emptyProgram);
        driver.scratch.write("broken.c", "int;;(");
        driver.scratch.write("notes/a.txt", "kept");
        driver.open(hostProject);
        driver.press("Alt+2");
        QTRY_COMPARE(driver.shown("fileTree"), "notes|\nbroken.c|app\nfatline.toml|\nmain.c|app\n");
        chooseFromMenu(driver, "main.c", "Compile");
        driver.settle();
        QVERIFY2(driver.text("status").contains("1 ran") || driver.text("status").contains("1 from the cache"),
                 qPrintable(driver.text("status")));
        QVERIFY(!isFile(driver.scratch.path("build/default/app")));

        type(driver.find<QLineEdit>("fileFilter"), "app b");
        QTRY_COMPARE(driver.shown("fileTree"), "broken.c|app\n");
        answerWithText("notes/a.txt");
        chooseFromMenu(driver, "broken.c", "Rename…");
        answer("OK");
        QCOMPARE(driver.scratch.read("notes/a.txt"), "kept");
        chooseFromMenu(driver, "broken.c", "Delete…");
        answer("Delete");
        QTRY_COMPARE(driver.shown("fileTree"), "");
        QVERIFY(!isFile(driver.scratch.path("broken.c")));
    }

    void aProjectComesBackAsItWasLeft() {
        WindowDriver driver;
        driver.scratch.write("main.c", "#warning look\n\n" + emptyProgram);
        driver.scratch.write("other.c", "int a;\nint b;\n");
        driver.open(std::string(hostProject) + "[profiles.quick]\nopt = '0'\n");
        choose(driver.find<QComboBox>("profile"), "Profile: quick");
        driver.build();
        edit(driver, "main.c", 3);
        edit(driver, "other.c", 2);
        edit(driver, "main.c", 3);
        driver.restart();
        driver.window->opener().resume();
        QCOMPARE(currentFile(driver), "main.c:3");
        QCOMPARE(driver.window->pages().editors().all().size(), 2);
        QCOMPARE(driver.workspace().document.selection().profile, "quick");
        QTRY_VERIFY(driver.shown("problemList").contains("look"));
        QTRY_VERIFY(driver.text("imagesTitle").startsWith("app"));
        QVERIFY(driver.text("buildOutcome").contains("passed"));
    }

    void unsavedTextSurvivesACrash() {
        WindowDriver driver;
        driver.scratch.write("main.c", "\xFF\r\n");
        driver.open(hostProject);
        const QString project = driver.workspace().document.address();
        QTest::keyClicks(&edit(driver, "main.c"), "typed");
        QTRY_COMPARE(drafts::of(project).size(), 1U);
        driver.crash();
        driver.window->opener().resume();
        QVERIFY(driver.window->isWindowModified());
        driver.press("Ctrl+S");
        QCOMPARE(driver.scratch.read("main.c"), "typed\xFF\r\n");
        QVERIFY(drafts::of(project).empty());

        QTest::keyClicks(&edit(driver, "main.c"), "unwanted");
        QTRY_COMPARE(drafts::of(project).size(), 1U);
        answerWithButton("Discard");
        driver.restart();
        QVERIFY(drafts::of(project).empty());
    }

    void aDraftOfTheFirstFormatIsRead() {
        VERIFY_OK(writeFileAtomically(configurationFolder() + "/unsaved/" + digestOf("/projects/heat") + "/a.draft",
                                      *readFile(FATLINE_SOURCE_DIR "/tests/app/gui/version-1.draft")));
        const std::vector<drafts::Draft> found = drafts::of("/projects/heat");
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].path, "/projects/heat/main.hip");
        QCOMPARE(found[0].bytes, "int main() {}\n");
        QCOMPARE(found[0].savedDigest, digestOf(""));
    }

    void problemsFollowEditsAndLeadToTheManual() {
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) {\n    return 0\n}\n");
        driver.open(hostProject);
        const auto* problems = driver.find<QDockWidget>("problems");
        QTRY_COMPARE_LT(problems->height(), 60);
        driver.build();
        QTRY_COMPARE_GT(problems->height(), 120);
        QVERIFY(driver.text("buildOutcome").contains("failed"));
        edit(driver, "main.c").insertPlainText("// one\n// two\n");
        driver.press("F6");
        QCOMPARE(currentFile(driver), "main.c:4");
        driver.click("applyFixIts");
        QVERIFY(driver.window->pages().currentEditor()->editor().toPlainText().contains("return 0;\n"));
        QVERIFY(!driver.find<QPushButton>("applyFixIts")->isVisible());
        QVERIFY(driver.text("problemChange").contains("has been applied"));

        edit(driver, "main.c");
        driver.press("Alt+6");
        auto* log = driver.find<QDockWidget>("buildLog")->findChild<QAbstractItemView*>("logLines");
        QTRY_VERIFY(contents(log->model()).contains("main.c:2:"));
        clickRow(log, "main.c:2:");
        QCOMPARE(currentFile(driver), "main.c:4");
        driver.press("Alt+5");
        const QString code = driver.find<QPushButton>("explainCode")->text();
        driver.find<QPushButton>("explainCode")->click();
        QVERIFY(driver.find<QTextBrowser>("manualText")->textCursor().selectedText().contains(code));
        type(driver.find<QLineEdit>("manualSearch"), "set-up lines");
        QVERIFY(driver.shown("manualPages").contains("Another computer"));
    }

    void aSaveDoesNotReplaceWhatItCannotShow() {
        WindowDriver driver;
        driver.scratch.write("main.c", emptyProgram);
        driver.open(hostProject);
        edit(driver, "main.c").insertPlainText("// mine\n");
        const std::string wide("\xFF\xFEi\0", 4);
        driver.scratch.write("main.c", wide);
        driver.press("Ctrl+S");
        answer("OK");
        QCOMPARE(driver.scratch.read("main.c"), wide);
        QVERIFY(driver.window->isWindowModified());
    }

    void aConflictFollowsTheDisk() {
        WindowDriver driver;
        driver.scratch.write("main.c", "int first;\n");
        driver.open(hostProject);
        SourceEditor& editor = edit(driver, "main.c");
        editor.insertPlainText("// mine\n");
        driver.scratch.write("main.c", "int second;\n");
        EVENTUALLY(QApplication::activeModalWidget());
        for (const std::string text : {"int third;\n", "int first;\n"}) {
            const QString before = driver.find<QPlainTextEdit>("difference")->toPlainText();
            driver.scratch.write("main.c", text);
            EVENTUALLY(driver.find<QPlainTextEdit>("difference")->toPlainText() != before);
        }
        answer("Take the Version on Disk");
        QCOMPARE(editor.toPlainText(), "int first;\n");
    }

    void aFileThatIsToBeMovedKeepsNoUnsavedText() {
        WindowDriver driver;
        driver.scratch.write("main.c", emptyProgram);
        driver.open(hostProject);
        Editors& editors = driver.window->pages().editors();
        // As the workbench holds one, without a tab.
        const std::shared_ptr<TextFile> held = editors.openFile(toQt(driver.scratch.path("main.c")));
        held->setBytes("int mine;\n");
        answerWithButton("Save");
        QVERIFY(editors.closeBelow(held->path()));
        QCOMPARE(driver.scratch.read("main.c"), "int mine;\n");
    }

    void runsByNamedConfigurations() {
        WindowDriver driver;
        driver.scratch.write(
            "main.c",
            "#include <stdio.h>\n#include <stdlib.h>\n"
            "int main(void) { FILE* f = fopen(\"said\", \"w\"); fprintf(f, \"%s %c\", getenv(\"A\"), getchar()); }\n");
        driver.scratch.write("input", "z");
        driver.open(hostProject);
        driver.press("Alt+3");
        answerWithText("by/env");
        driver.click("add", driver.find<QDockWidget>("runOptions"));
        type(driver.find<QComboBox>("runPrefix")->lineEdit(), "env 'A=b c'");
        type(driver.find<QLineEdit>("runInput"), "input");
        driver.press("Ctrl+R");
        driver.settle();
        QCOMPARE(driver.scratch.read("said"), "b c z");

        preferences::set(preferences::terminal, "sh -c 'exec \"$@\" </dev/null >/dev/null 2>&1' terminal");
        driver.scratch.write("input", "y");
        driver.find<QCheckBox>("runInTerminal")->click();
        driver.press("Ctrl+R");
        EVENTUALLY(driver.scratch.read("said") == "b c y");
        choose(driver.find<QComboBox>("runConfiguration"), "Default");
        QCOMPARE(driver.find<QLineEdit>("runInput")->text(), "");
        choose(driver.find<QComboBox>("runConfiguration"), "by/env");
        QCOMPARE(driver.find<QLineEdit>("runInput")->text(), "input");
    }

    void commandsAreComparedWithTheLastBuildToo() {
        WindowDriver driver;
        driver.scratch.write("main.c", emptyProgram);
        driver.open(hostProject);
        driver.build();
        driver.press("Ctrl+2");
        for (const char* define : {"FIRST", "SECOND"}) {
            VERIFY_OK(driver.workspace().document.edit(
                {driver.workspace().document.project().additionTo({"targets", "app"}, "defines", define)}));
            driver.settle();
            QTest::qWait(350);
        }
        driver.click("onlyChanged");
        QCOMPARE(driver.shown("jobList").count('\n'), 1);
        QVERIFY(driver.shown("jobList").contains("|+ -D SECOND · "));
        choose(driver.find<QComboBox>("changesSince"), "since the last build");
        QVERIFY(driver.shown("jobList").contains("|+ -D FIRST  + -D SECOND · "));
    }

    void aProcessorsFeaturesAreOneLineAndSignsStayWithTheirOption() {
        Job job{.command = {"clang", "-cc1", "-ferror-limit", "-1"}};
        for (int number = 0; number < 100; ++number)
            llvm::append_values(job.command, "-aux-target-feature",
                                (number < 2 ? "+f" : "-f") + std::to_string(number));
        job.command.emplace_back("a.c");
        Strings texts;
        for (const ArgumentLine& line : argumentLines(job, nullptr))
            texts.push_back(line.text);
        QCOMPARE(texts, (Strings{"clang", "-cc1", "-ferror-limit -1", "-aux-target-feature +f0 +f1, and 98 turned off",
                                 "a.c"}));
    }

    void aGpuKeepsItsTableWhenItsModeChanges() {
        WindowDriver driver;
        const std::string text =
            "version = 1\n[settings]\narchs = [\"gfx90a:xnack+\"]\n[settings.device.\"gfx90a:xnack+\"] # tuned\n"
            "offload_linker_args = ['--lto-O3']\n[targets.app]\nsources = ['a.hip']\n";
        driver.open(text);
        driver.click("xnack2");
        QCOMPARE(toQt(driver.projectText()), toQt(text).replace("xnack+", "xnack-"));
        driver.trigger("undo");
        QCOMPARE(driver.projectText(), text);
    }

    void theWizardAsksForGpusWhereThereAreNone() {
        WindowDriver driver;
        driver.scratch.write("a.hip", "__global__ void k() {}\nint main() {}\n");
        driver.scratch.write("b.c", "void f(void) {\n#pragma omp target\n{}\n}\n");
        driver.window->open(toQt(driver.scratch.folder()));
        EVENTUALLY(driver.workspace().toolchains.report() &&
                   driver.text("newOutcome").contains("Choose a model above"));
        choose(driver.find<QComboBox>("newModel"), "hip");
        const bool hasNoGpu = driver.workspace().toolchains.hasNoGpu();
        EVENTUALLY(driver.text("newOutcome").contains(hasNoGpu ? "has no GPU" : "Sources found"));
        QCOMPARE(driver.find<QPushButton>("createProject")->isEnabled(), !hasNoGpu);
    }
};

FATLINE_TEST(DailyTest);
#include "daily_test.moc"
