#include "app/gui/editor/source_editor.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/workbench/code_table.h"
#include "core/support/path.h"
#include "tests/app/gui/window_driver.h"
#include "tests/harness/installed.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

    static void open(WindowDriver& driver) {
        for (const char* name : {"twist.h", "kernels.cpp"})
            driver.scratch.write(name, *readFile(joinPath(FATLINE_SOURCE_DIR "/tests/inputs/study", name)));
        driver.open("version = 1\n[targets.app]\nmodel = 'hip'\nflags = ['-nogpuinc']\nsources = ['kernels.cpp']\n"
                    "archs = ['gfx1030', 'gfx906']\n");
    }

    static void settle(WindowDriver& driver) {
        const Workbench& workbench = driver.workspace().workbench;
        EVENTUALLY((workbench.code() || hasErrors(workbench.diagnostics())) && !workbench.isCompiling() &&
                   !workbench.isVarying());
        QVERIFY2(workbench.code(), shown(workbench.diagnostics()));
        QCoreApplication::processEvents();
    }

private slots:
    void init() { REQUIRE_INSTALLED(!rocmDeviceLibraries().empty(), "the ROCm device libraries"); }

    void linksBothSidesAndKeepsItsPlaceOnSave() {
        WindowDriver driver;
        open(driver);
        driver.press("Ctrl+7");
        settle(driver);
        QCOMPARE(driver.find<QComboBox>("codeKernel")->currentText(), "heavy, spills");
        auto* listing = driver.find<CodeTable>("listing");
        driver.press("Ctrl+F");
        type(driver.find<QLineEdit>("codeSearch"), "V_FMA");
        QTest::keyClick(driver.find<QLineEdit>("codeSearch"), Qt::Key_Return);
        auto* source = driver.find<SourceEditor>("workbenchSource");
        QCOMPARE(source->textCursor().blockNumber() + 1, 20);
        source->goToLine(24);
        const KernelCode* code = driver.workspace().workbench.code().get();
        QCOMPARE(code->ownLineOf(listing->currentIndex().row()).line, 24);

        driver.find<QTabWidget>("codeTabs")->setCurrentIndex(2);
        driver.click("pin");
        settle(driver);
        driver.find<QTabWidget>("codeTabs")->setCurrentIndex(0);
        listing->goToRow(listing->model()->rowCount() - 1);
        const int rowsBefore = listing->model()->rowCount();
        source->goToLine(12);
        source->insertPlainText("values[THREAD] /= rounds;");
        driver.press("Ctrl+S");
        EVENTUALLY(listing->model()->rowCount() != rowsBefore);
        QCOMPARE(listing->currentIndex().data().toString(), "s_endpgm");
        QVERIFY2(driver.shown("baselineFigures").contains(QRegularExpression("worse|better")),
                 qPrintable(driver.shown("baselineFigures")));
        QVERIFY(driver.shown("codeChanges").contains("+ v_div"));

        driver.scratch.write("kernels.cpp", driver.scratch.read("kernels.cpp") + "oops\n");
        EVENTUALLY(driver.find<QWidget>("codeNotice")->isVisible());
        QCOMPARE(listing->currentIndex().data().toString(), "s_endpgm");
    }

    void goesFromTheTableToTheSourceAndAppliesAVariant() {
        WindowDriver driver;
        open(driver);
        driver.build();
        QVERIFY2(isFile(driver.scratch.path("build/default/app")), qPrintable(contents(&driver.workspace().problems)));
        driver.press("Ctrl+4");
        driver.find<QTabBar>("imagesTabs")->setCurrentIndex(1);
        EVENTUALLY(driver.shown("kernelTable").contains("light"));
        clickRow(driver.find<QAbstractItemView>("kernelTable"), "light");
        QCoreApplication::processEvents();
        driver.click("toSource");
        settle(driver);
        QCOMPARE(driver.find<QComboBox>("codeKernel")->currentText(), "light");

        choose(driver.find<QComboBox>("codeKernel"), "heavy");
        choose(driver.find<QComboBox>("codeArch"), "gfx1030");
        settle(driver);
        driver.find<QTabWidget>("codeTabs")->setCurrentIndex(3);
        EVENTUALLY(driver.shown("variants").contains("=256"));
        clickRow(driver.find<QAbstractItemView>("variants"), "=256");
        QVERIFY2(driver.text("variantNote").contains("→ 0"), qPrintable(driver.text("variantNote")));
        driver.click("applyVariant");
        EVENTUALLY(driver.text("codeFigures").contains("Spills: 0"));
        VERIFY_CONTAINS(driver.projectText(), "--gpu-max-threads-per-block=256");
        driver.click("inTable");
        EVENTUALLY(driver.shown("kernelTable").startsWith("heavy") && !driver.shown("kernelTable").contains("light"));
    }

    void tabIndentsASelection() {
        WindowDriver driver;
        const QString text = "a\n\n\tb\nc\n";
        driver.window->open(toQt(driver.scratch.write("main.c", text.toStdString())));
        auto* editor = driver.find<SourceEditor>("editor");
        for (int line = 0; line < 3; ++line)
            QTest::keyClick(editor, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(editor, Qt::Key_Tab);
        QCOMPARE(editor->toPlainText(), "    a\n\n\t\tb\nc\n");
        QTest::keyClick(editor, Qt::Key_Backtab);
        QCOMPARE(editor->toPlainText(), text);
    }
};

FATLINE_TEST(WorkbenchTest);
#include "workbench_test.moc"
