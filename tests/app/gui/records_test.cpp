#include "app/gui/widgets/graph_view.h"
#include "app/gui/widgets/timeline_chart.h"
#include "tests/app/gui/window_driver.h"

#include <QDockWidget>
#include <QMessageBox>
#include <QTreeView>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordOpensWhereTheProjectIsNot() {
        REQUIRE_CLANG();
        const Scratch elsewhere;
        const QString record = toQt(elsewhere.path("<i>sent.fatrec"));
        {
            WindowDriver builder;
            builder.scratch.write("main.c", "int main(void) { return 0 }\n");
            builder.open(hostProject);
            builder.build();
            answerWithText(record);
            builder.trigger("export:record");
        }

        WindowDriver driver;
        driver.window->open(record);
        QTRY_VERIFY(driver.workspace().record());
        QVERIFY(driver.window->windowTitle().startsWith("<i>sent.fatrec"));
        QVERIFY(driver.text("headline", driver.find<QWidget>("recordBanner")).startsWith("The build failed"));
        QCOMPARE(driver.find<GraphView>("jobGraph")->graph().nodes.size(), 2U);
        VERIFY_CONTAINS(driver.shown("jobList").toStdString(), "|failed");
        VERIFY_CONTAINS(driver.shown("arguments").toStdString(), "-cc1");
        VERIFY_CONTAINS(driver.shown("problemList").toStdString(), "expected ';'");
        QVERIFY(driver.find<QWidget>("jobOutput")->isVisible());
        driver.press("Ctrl+3");
        VERIFY_CONTAINS(driver.shown("totalsByStage").toStdString(), "Compile|1|");

        driver.press("F6");
        QVERIFY(!driver.window->pages().currentEditor());
        QVERIFY(driver.text("status").endsWith("main.c is not on this computer."));
        for (const char* action : {"build", "run", "clean", "undo", "export:sh"})
            QVERIFY2(!driver.find<QAction>(action)->isEnabled(), action);
        for (const char* widget : {"settings", "applyFixIts", "onlyNextBuild"})
            QVERIFY2(!driver.find<QWidget>(widget)->isVisible(), widget);

        driver.trigger("closeProject");
        QCOMPARE(driver.window->pages().currentIndex(), Pages::Welcome);
        QVERIFY(!driver.find<QWidget>("recordBanner")->isVisible());
    }

    void theFolderOfALaunchersBuildOpensItsRecord() {
        WindowDriver driver;
        QVERIFY(QFile::copy(FATLINE_SOURCE_DIR "/tests/inputs/records/version-1.fatrec",
                            toQt(driver.scratch.path("last-build.fatrec"))));
        driver.window->open(toQt(driver.scratch.folder()));
        QTRY_VERIFY(driver.workspace().record());
        VERIFY_CONTAINS(driver.text("explanation", driver.find<QWidget>("recordBanner")).toStdString(), "ninja");
        VERIFY_CONTAINS(driver.shown("jobList").toStdString(), "|warnings");
        QCOMPARE(driver.workspace().problems.rowCount(), 1);
    }

    void aProjectOpensWithItsLastTimeline() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) {}\n");
        driver.open(hostProject);
        driver.build();
        driver.restart();
        driver.open(hostProject);
        driver.press("Ctrl+3");
        QTRY_COMPARE(driver.find<TimelineChart>("timeline")->timeline().spans.size(), 2U);

        driver.window->open(toQt(driver.scratch.path("build/last-build.fatrec")));
        QTRY_VERIFY(driver.workspace().record());
        QVERIFY(!driver.workspace().document.isOpen());
        driver.open(hostProject);
        QVERIFY(!driver.workspace().record() && driver.find<QWidget>("settings")->isVisible());
    }

    void aDamagedRecordLeavesTheProjectOpen() {
        WindowDriver driver;
        driver.open(hostProject);
        driver.window->open(toQt(driver.scratch.write("cut.fatrec", "not a record")));
        QTRY_VERIFY(driver.window->findChild<QMessageBox*>());
        VERIFY_CONTAINS(driver.window->findChild<QMessageBox*>()->text().toStdString(), "cut.fatrec");
        QVERIFY(driver.workspace().document.isOpen());
    }
};

FATLINE_TEST(RecordsTest);
#include "records_test.moc"
