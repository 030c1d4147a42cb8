#include "tests/app/gui/window_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

/// A project beside a compiler that leaves a mark whenever it runs.
class Stranger : public WindowDriver {
public:
    Stranger() {
        scratch.write("main.c", "int main(void) {}\n");
        const QString compiler = toQt(scratch.write("<b>cc", "#!/bin/sh\n: >'" + scratch.path("mark") + "'\nexec " +
                                                                 program("clang-22") + " \"$@\"\n"));
        QFile::setPermissions(compiler, QFile::ReadOwner | QFile::ExeOwner);
    }

    bool compilerRan() const { return isFile(scratch.path("mark")); }
    bool asksForTrust() const { return find<QWidget>("trustBanner")->isVisible(); }
    QString listed() const { return find<QPlainTextEdit>("details", find<QWidget>("trustBanner"))->toPlainText(); }

    void reopen() {
        restart();
        window->open(toQt(scratch.folder()));
        settle();
    }
};

const std::string namesCompiler = std::string(hostProject) + "toolchain = \"./<b>cc\"\n";

} // namespace

class TrustTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_CLANG(); }

    void nothingRunsUntilTheButtonIsPressed() {
        Stranger driver;
        driver.open(namesCompiler);
        QVERIFY(driver.asksForTrust());
        VERIFY_CONTAINS(driver.listed().toStdString(), "toolchain: ./<b>cc");
        QCOMPARE(driver.window->minimumSizeHint().expandedTo({1280, 720}), QSize(1280, 720));

        driver.press("Ctrl+T");
        EVENTUALLY(driver.shown("toolchainTree").contains("clang-22"));
        driver.click("addGpu");
        driver.find<QDialog>("gpuPicker")->reject();
        choose(driver.field<QComboBox>("opt"), "-O3");
        driver.press("Ctrl+S");
        driver.press("F5");
        driver.trigger("clean");
        driver.settle();
        for (const char* action : {"build", "run", "export:sh"}) {
            driver.trigger(action);
            answer("Cancel");
            driver.settle();
        }
        driver.destroyWindow();
        Background::waitForAll();
        QVERIFY(!driver.compilerRan());
        driver.crash();

        driver.reopen();
        driver.click("trust");
        driver.settle();
        QVERIFY(driver.compilerRan());
        QVERIFY(!driver.asksForTrust() && !driver.workspace().board.jobs().empty());

        driver.reopen();
        QVERIFY(!driver.asksForTrust());
        driver.trigger("revokeTrust");
        driver.settle();
        QVERIFY(driver.asksForTrust());
    }

    void buildingAsksEvenBeforeThePreviewIsThere() {
        Stranger driver;
        driver.window->open(toQt(driver.scratch.write("fatline.toml", namesCompiler)));
        driver.trigger("build");
        QVERIFY(!driver.compilerRan());
        answer("Trust and Build");
        driver.settle();
        QVERIFY2(driver.text("status").startsWith("Built"), qPrintable(driver.shown("problemList")));
        QVERIFY(!driver.asksForTrust());
    }

    void whatThePersonTypesNeedsNoTrust() {
        Stranger driver;
        driver.open(hostProject);
        type(driver.field<QLineEdit>("toolchain"), "./<b>cc");
        driver.settle();
        QVERIFY(driver.compilerRan() && !driver.asksForTrust());
        driver.build();
        QVERIFY(driver.text("status").startsWith("Built"));
        driver.reopen();
        QVERIFY(!driver.asksForTrust());
    }

    void whatArrivesOnDiskDoesNeedIt() {
        Stranger driver;
        driver.open(hostProject);
        driver.scratch.write("fatline.toml", namesCompiler);
        EVENTUALLY(driver.asksForTrust());

        // Nor does it become the person's own by going away and coming back.
        driver.scratch.write("fatline.toml", hostProject);
        EVENTUALLY(!driver.asksForTrust());
        driver.trigger("undo");
        QCOMPARE(driver.projectText(), namesCompiler);
        choose(driver.field<QComboBox>("opt"), "-O3");
        driver.press("Ctrl+S");
        driver.settle();
        QVERIFY(driver.asksForTrust() && !driver.compilerRan());
    }

    void editingAStrangersFileDoesNotAdoptIt_data() {
        QTest::addColumn<QString>("before");
        QTest::newRow("mending an error") << toQt(namesCompiler + "[");
        QTest::newRow("respelling the value") << toQt(std::string(hostProject) + "toolchain = \"././<b>cc\"\n");
    }

    void editingAStrangersFileDoesNotAdoptIt() {
        QFETCH(QString, before);
        Stranger driver;
        driver.open(before.toStdString());
        driver.workspace().document.file()->setBytes(namesCompiler);
        driver.press("Ctrl+S");
        driver.settle();
        QVERIFY(driver.asksForTrust() && !driver.compilerRan());
    }
};

FATLINE_TEST(TrustTest);
#include "trust_test.moc"
