#include "app/gui/editor/editor_page.h"
#include "app/gui/models/preferences.h"
#include "app/gui/shell/opener.h"
#include "tests/app/gui/window_driver.h"
#include "tests/harness/far_end.h"

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

void openFar(WindowDriver& driver) {
    driver.window->open(toQt(FarEnd::addressOf(driver.scratch.folder())));
    EVENTUALLY(driver.workspace().document.isOpen());
    driver.settle();
}

QString question() {
    QString text;
    if (const QWidget* dialog = QApplication::activeModalWidget())
        for (const QLabel* label : dialog->findChildren<QLabel*>())
            text += label->text();
    return text;
}

} // namespace

class FarWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        REQUIRE_SSH();
        REQUIRE_CLANG();
    }

    void questionsAppearOnceAndThenOneBrowses() {
        const FarEnd far({.hasFatline = false, .hostIsKnown = false, .passphrase = "open sesame"});
        far.home.write("work/fatline.toml", hostProject);
        far.home.write("work/main.c", "int main(void) { return 0; }\n");
        WindowDriver driver;
        driver.trigger("openFar");
        type(driver.find<QComboBox>("farAddress")->lineEdit(), "-v\n");
        QVERIFY(driver.text("addressRefusal").contains("is not the address"));
        type(driver.find<QComboBox>("farAddress")->lineEdit(), "cluster\n");
        EVENTUALLY(question().contains("SHA256:"));
        answer("Yes");
        EVENTUALLY(question().contains("passphrase"));
        QCOMPARE(driver.find<QLineEdit>("sshAnswer")->echoMode(), QLineEdit::Password);
        type(driver.find<QLineEdit>("sshAnswer"), "open sesame\n");
        EVENTUALLY(question().contains("cluster has no fatline"));
        answer("Copy It There");
        QTimer browsing;
        browsing.callOnTimeout([&] {
            if (auto* entries = driver.window->findChild<QTreeWidget*>("farEntries");
                entries && entries->topLevelItemCount() > 0) {
                browsing.stop();
                clickRow(entries, "work");
                answer("Choose");
            }
        });
        browsing.start(20);
        EVENTUALLY(driver.workspace().document.isOpen());
        driver.build();
        QVERIFY(driver.text("buildOutcome").contains("Built"));
        QCOMPARE(driver.window->windowTitle(), "work · cluster[*] – Fatline");
        QCOMPARE(preferences::get(preferences::recentProjects),
                 QStringList{toQt(FarEnd::addressOf(realPath(far.home.path("work"))))});
        QCOMPARE(far.connections.load(), 1);
        QVERIFY(!llvm::StringRef(*readFile(preferences::filePath().toStdString())).contains("sesame"));
        driver.trigger("disconnect");
        QVERIFY(!driver.workspace().document.isOpen());
        QTRY_VERIFY(!far.isServing());
    }

    void everyPartOfTheWindowWorksThere() {
        REQUIRE_HIP();
        const FarEnd far;
        WindowDriver driver;
        driver.scratch.write(
            "fatline.toml",
            "version = 1\n[targets.app]\nsources = ['k.hip']\narchs = ['gfx90a']\nflags = ['-fdebug-macro', '-B.']\n");
        driver.scratch.write("k.hip", "#include <hip/hip_runtime.h>\n__global__ void fill(int* out) { *out = 1 }\n"
                                      "int main() { puts(\"ran there\"); }\n");
        openFar(driver);
        driver.click("trust");
        driver.settle();
        QVERIFY(!QDir(toQt(far.home.path(".config/fatline/trust"))).isEmpty());
        choose(driver.field<QComboBox>("opt"), "-O3");
        driver.build();
        QVERIFY(driver.shown("problemList").contains("expected ';'"));
        driver.click("applyFixIts");
        EVENTUALLY(driver.text("clangdState").contains("clangd"));
        driver.press("Ctrl+R");
        driver.settle();
        QTRY_VERIFY(driver.workspace().builder.programOutput().bytes().contains("ran there"));
        VERIFY_CONTAINS(driver.scratch.read("fatline.toml"), "opt = \"3\"");

        driver.press("Ctrl+4");
        EVENTUALLY(driver.shown("imageKernels").contains("fill(int*)"));
        clickRow(driver.find<QAbstractItemView>("imageKernels"), "fill");
        EVENTUALLY(driver.find<QPlainTextEdit>("kernelCode")->toPlainText().contains("s_endpgm"));
        driver.click("toSource");
        EVENTUALLY(driver.shown("listing").contains("s_endpgm"));
        driver.find<QTabWidget>("codeTabs")->setCurrentIndex(3);
        EVENTUALLY(!driver.workspace().workbench.trials().empty());
        QVERIFY(driver.workspace().workbench.trials().front().kernels.contains("gfx90a"));
        driver.press("Ctrl+4");
        driver.find<QTabBar>("imagesTabs")->setCurrentIndex(2);
        EVENTUALLY(driver.find<QWidget>("sizeMap")->accessibleDescription().contains("gfx90a"));
        driver.find<QTabBar>("imagesTabs")->setCurrentIndex(3);
        EVENTUALLY(driver.text("runsOnNotes").contains("Runs on: gfx90a"));
        driver.press("Ctrl+T");
        EVENTUALLY(driver.shown("toolchainTree").contains("clang-22"));
        driver.press("Alt+2");
        QTRY_VERIFY(driver.shown("fileTree").contains("k.hip|app"));
        QCOMPARE(far.connections.load(), 1);
    }

    void aCMakeProjectBuildsAndTestsThere() {
        const FarEnd far;
        WindowDriver driver;
        driver.scratch.write("CMakeLists.txt",
                             "cmake_minimum_required(VERSION 3.25)\nproject(p C)\noption(FANCY \"Is fancy\" OFF)\n"
                             "add_executable(app main.c)\nenable_testing()\nadd_test(runs app)\n");
        driver.scratch.write("main.c", "int main(void) { return 0; }\n");
        openFar(driver);
        driver.click("trust");
        driver.settle();
        QVERIFY(driver.workspace().board.plan().cmake->targetNames == Strings{"app"});
        driver.press("Ctrl+Shift+T");
        driver.settle();
        QVERIFY2(driver.text("status").contains("1 passed"), qPrintable(driver.text("status")));
    }

    void aLostConnectionLosesNoText() {
        FarEnd far;
        WindowDriver driver;
        driver.scratch.write("fatline.toml", hostProject);
        driver.scratch.write("main.c", "int main(void) { return 0; }\n");
        openFar(driver);
        emit driver.workspace().locationWanted({"main.c", 1, 1});
        far.refuses = true;
        far.cut();
        auto* banner = driver.find<QWidget>("connectionBanner");
        QTRY_VERIFY(banner->isVisible());
        QTest::keyClicks(&driver.window->pages().currentEditor()->editor(), "/* mine */");
        driver.press("Ctrl+S");
        QVERIFY(question().contains("cluster"));
        answer("OK");
        QVERIFY(driver.window->isWindowModified());

        answerWithButton("Keep for Next Time");
        driver.trigger("closeTab");
        QVERIFY(!driver.window->pages().currentEditor());
        far.refuses = false;
        driver.click("reconnect");
        EVENTUALLY(!banner->isVisible());
        QVERIFY(edit(driver, "main.c").toPlainText().startsWith("/* mine */int"));
        far.refuses = true;
        far.cut();
        QTRY_VERIFY(banner->isVisible());

        answerWithButton("Keep for Next Time");
        driver.restart();
        far.refuses = false;
        driver.window->opener().resume();
        EVENTUALLY(driver.window->pages().currentEditor());
        QVERIFY(driver.window->pages().currentEditor()->editor().toPlainText().startsWith("/* mine */int"));

        far.refuses = true;
        far.cut();
        banner = driver.find<QWidget>("connectionBanner");
        QTRY_VERIFY(banner->isVisible());
        driver.scratch.write("main.c", "int theirs;\n");
        far.refuses = false;
        driver.click("reconnect");
        EVENTUALLY(question().contains("has changed on disk"));
        QVERIFY(driver.find<QPlainTextEdit>("difference")->toPlainText().contains("− int theirs;\n+ /* mine */"));
        answer("Keep Mine");
        driver.press("Ctrl+S");
        QVERIFY(driver.scratch.read("main.c").starts_with("/* mine */"));
        QVERIFY(!banner->isVisible());
    }
};

FATLINE_TEST(FarWindowTest);
#include "far_test.moc"
