#include "app/gui/editor/editor_page.h"
#include "tests/app/gui/window_driver.h"

#include <QRandomGenerator>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

constexpr std::string_view layered = "version = 1\r\n\r\n"
                                     "[settings]\r\nopt = \"1\"   # why\r\narchs = [\"gfx90a\", \"gfx1030\"]\r\n\r\n"
                                     "[targets.app]\r\nmodel = \"hip\"\r\nsources = [\"main.hip\"]\r\n\r\n"
                                     "[profiles.debug]\r\nopt = \"0\"\r\n";

void openLayered(WindowDriver& driver) {
    driver.scratch.write("main.hip", "int main() {}\n");
    driver.open(layered);
}

void unfoldAll(const WindowDriver& driver) {
    for (QToolButton* heading : driver.window->findChildren<QToolButton*>("heading"))
        if (heading->parentWidget()->layout()->itemAt(1)->widget()->isHidden())
            heading->click();
}

std::unique_ptr<TextFile> opened(const std::string& path) {
    return std::make_unique<TextFile>(session::Computer(), toQt(path), *TextFile::read({}, toQt(path)));
}

EditorPage& openSource(WindowDriver& driver, std::string_view bytes) {
    driver.window->open(toQt(driver.scratch.write("a&b.c", bytes)));
    return *driver.window->pages().currentEditor();
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void theFormHasEveryKey() {
        WindowDriver driver;
        openLayered(driver);
        unfoldAll(driver);
        for (const Setting& setting : allSettings())
            if (setting.group != SettingGroup::CMake && setting.group != SettingGroup::Import)
                QVERIFY2(driver.find<QWidget>(toQt("setting:" + setting.key))->isVisible(), setting.key.c_str());
        choose(driver.find<QComboBox>("settingsScope"), "Profile debug");
        QCOMPARE(driver.field<QComboBox>("opt")->currentText(), "-O0");
        QVERIFY(!driver.find<QWidget>("setting:uses")->isVisible());
    }

    void theFormAndTheTextAreOneDocument() {
        WindowDriver driver;
        openLayered(driver);
        auto* opt = driver.field<QComboBox>("opt");
        QCOMPARE(opt->currentText(), "-O1 (inherited)");
        choose(driver.find<QComboBox>("settingsScope"), "All targets");
        choose(opt, "-O3");
        std::string expected(layered);
        expected.replace(expected.find("\"1\""), 3, "\"3\"");
        QCOMPARE(driver.projectText(), expected);
        choose(driver.find<QComboBox>("profile"), "Profile: debug");
        QCOMPARE(driver.text("note", opt->parentWidget()), "Overridden in [profiles.debug].");

        driver.press("Ctrl+5");
        SourceEditor& editor = driver.window->pages().currentEditor()->editor();
        QVERIFY(editor.find("\"3\""));
        QTest::keyClicks(&editor, "\"s\"");
        QCOMPARE(opt->currentText(), "-Os");
        while (editor.document()->isUndoAvailable())
            driver.press("Ctrl+Z");
        QCOMPARE(driver.projectText(), layered);
        QVERIFY(!driver.window->isWindowModified());
        driver.press("Ctrl+Shift+Z");
        QCOMPARE(opt->currentText(), "-O3");
    }

    void typingIsCheckedAsItGoesAndUndoneAtOnce() {
        WindowDriver driver;
        openLayered(driver);
        unfoldAll(driver);
        type(driver.field<QPlainTextEdit>("defines"), "A=1\nB");
        VERIFY_CONTAINS(driver.projectText(), "defines = [\"A=1\", \"B\"]\r\n");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.projectText(), layered);
        QCOMPARE(driver.field<QPlainTextEdit>("defines")->toPlainText(), "");

        auto* standard = driver.field<QLineEdit>("std");
        type(standard, "?");
        QVERIFY(driver.text("note", standard->parentWidget()).contains("?"));
        QCOMPARE(driver.projectText(), layered);
        type(standard, "c++20");
        QCOMPARE(driver.text("note", standard->parentWidget()), "");
        VERIFY_CONTAINS(driver.projectText(), "std = \"c++20\"");
    }

    void featuresAreOfferedOnlyWhereTheProcessorHasThem() {
        WindowDriver driver;
        openLayered(driver);
        QVERIFY(!driver.find<QToolButton>("xnack1", driver.find<QWidget>("arch:gfx1030"))->isVisible());
        driver.click("xnack1", driver.find<QWidget>("arch:gfx90a"));
        driver.click("close", driver.find<QWidget>("arch:gfx1030"));
        driver.click("addGpu");
        type(driver.find<QLineEdit>("gpuSearch"), "MI210\n");
        VERIFY_CONTAINS(driver.projectText(), "archs = [\"gfx90a:xnack+\", \"gfx90a:xnack-\"]");
    }

    void thePickerSaysWhatCannotBeBuilt() {
        REQUIRE_HIP();
        WindowDriver driver;
        openLayered(driver);
        driver.click("addGpu");
        EVENTUALLY(driver.workspace().toolchains.report());
        type(driver.find<QLineEdit>("gpuSearch"), "h100");
        QCOMPARE(driver.find<QTreeWidget>("gpuList")->currentItem()->text(0), "sm_90");
        QVERIFY(!driver.text("gpuObstacle").isEmpty());
        QVERIFY(!driver.find<QPushButton>("addPicked")->isEnabled());
        type(driver.find<QLineEdit>("gpuSearch"), "mi100");
        QVERIFY(driver.find<QPushButton>("addPicked")->isEnabled());
    }

    void tablesComeAndGo() {
        WindowDriver driver;
        openLayered(driver);
        const auto pick = [&](const QString& entry) {
            driver.click("add", driver.find<QWidget>("settings"));
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            menu->setActiveAction(
                *llvm::find_if(menu->actions(), [&](QAction* each) { return each->text().startsWith(entry); }));
            QTest::keyClick(menu, Qt::Key_Return);
        };
        answerWithText("gfx1030");
        pick("Override for One GPU");
        QCOMPARE(driver.find<QComboBox>("settingsScope")->currentText(), "Target app › gfx1030");
        choose(driver.field<QComboBox>("device_opt"), "-O2");
        VERIFY_CONTAINS(driver.projectText(), "[targets.app.device.gfx1030]\r\ndevice_opt = \"2\"");
        pick("Remove");
        QCOMPARE(driver.projectText(), layered);
    }

    void aChangeOnDiskReloadsAndAConflictAsks() {
        WindowDriver driver;
        driver.open(hostProject);
        const std::string theirs = std::string(hostProject) + "opt = \"z\"\n";
        driver.scratch.write("fatline.toml", theirs);
        QTRY_COMPARE(driver.field<QComboBox>("opt")->currentText(), "-Oz");
        QVERIFY(!driver.window->isWindowModified());

        choose(driver.field<QComboBox>("opt"), "-O0");
        for (const auto& [answer, level] : {std::pair("Keep Mine", "-O0"), std::pair("Take the Version", "-Oz")}) {
            driver.scratch.write("fatline.toml", theirs + "# " + answer + "\n");
            QTRY_VERIFY(QApplication::activeModalWidget());
            answerWithButton(answer);
            QTRY_VERIFY(!QApplication::activeModalWidget());
            QCOMPARE(driver.field<QComboBox>("opt")->currentText(), level);
        }
    }

    void unsavedWorkIsNotLostWithoutAsking() {
        WindowDriver driver;
        driver.open(hostProject);
        driver.field<QCheckBox>("debug")->click();
        answerWithButton("Cancel");
        QVERIFY(!driver.window->close());
        QCOMPARE(driver.scratch.read("fatline.toml"), hostProject);
        answerWithButton("Save");
        QVERIFY(driver.window->close());
        VERIFY_CONTAINS(driver.scratch.read("fatline.toml"), "debug = true");
    }

    void findsReplacesAndGoesToALine() {
        WindowDriver driver;
        EditorPage& page = openSource(driver, "\xEF\xBB\xBFint n;\r\nint N; // \xFF\xC2\xA0n\nfloat x;");
        driver.press("Ctrl+F");
        type(driver.find<QLineEdit>("findText"), "int");
        driver.press("F3");
        QCOMPARE(page.editor().textCursor().blockNumber(), 1);
        type(driver.find<QLineEdit>("replaceText"), "unsigned int");
        driver.click("replaceAll");
        answerWithText("3");
        driver.press("Ctrl+L");
        QCOMPARE(page.editor().textCursor().blockNumber(), 2);
        QCOMPARE(driver.window->pages().tabText(driver.window->pages().currentIndex()), "a&&b.c •");
        driver.press("Ctrl+S");
        QCOMPARE(driver.scratch.read("a&b.c"),
                 "\xEF\xBB\xBFunsigned int n;\r\nunsigned int N; // \xFF\xC2\xA0n\nfloat x;");
    }

    void opensTheFileInTheUsersEditor() {
        WindowDriver driver;
        openSource(driver, "one\ntwo\n").editor().goToLine(2);
        driver.trigger("preferences");
        type(driver.find<QLineEdit>("editor", QApplication::activeModalWidget()), "cp %f %f.%l");
        driver.click("closePreferences");
        driver.press("Ctrl+E");
        QTRY_VERIFY(isFile(driver.scratch.path("a&b.c.2")));
    }

    void refusesWhatIsNotText() {
        const Scratch scratch;
        QVERIFY(!TextFile::read({}, toQt(scratch.write("wide.c", std::string("i\0n\0t\0", 6)))));
        QVERIFY(!TextFile::read({}, toQt(scratch.write("huge.c", std::string(5 << 20, 'x')))));
    }

    void aFixItForLinesThatChangedIsRefused() {
        const Scratch scratch;
        const auto file = opened(scratch.write("a.c", "int a\n"));
        const std::vector<FixIt> semicolon{{{"a.c", 1, 6}, 1, 6, ";"}};
        const QDateTime compiled = QDateTime::currentDateTime().addSecs(1);
        QVERIFY(!file->applyFixIts(semicolon, compiled.addSecs(-60)));
        VERIFY_OK(file->applyFixIts(semicolon, compiled));
        QVERIFY(!file->applyFixIts(semicolon, compiled));
        QCOMPARE(file->bytes(), "int a;\n");
    }

    void anEditChangesNoOtherByte() {
        const Strings pieces{"a",
                             "\n",
                             "\r\n",
                             "\r",
                             "\t",
                             "\xE9",
                             "\xC3\xA9",
                             "\xC2\xA0",
                             "\xE2\x80\xA8",
                             "\xE2\x80\xA9",
                             "\xEF\x9C\x8A",
                             "\xEF\xB7\x90",
                             "\xEF\xBB\xBF",
                             "\xEF\xBF\xBC",
                             "\xF0\x9F\x98\x80",
                             "\xED\xA0\x80"};
        QRandomGenerator random(1);
        const Scratch scratch;
        for (int round = 0; round < 200; ++round) {
            std::string bytes;
            for (int count = random.bounded(30); count > 0; --count)
                bytes += pieces[random.bounded(static_cast<int>(pieces.size()))];
            const auto file = opened(scratch.write("any.c", bytes));
            QCOMPARE(file->bytes(), bytes);
            QTextCursor cursor(file->document()->findBlockByNumber(random.bounded(file->document()->blockCount())));
            cursor.insertText("Z");
            std::string edited = file->bytes();
            QCOMPARE(edited.erase(edited.find('Z'), 1), bytes);
        }
    }
};

FATLINE_TEST(EditingTest);
#include "editing_test.moc"
