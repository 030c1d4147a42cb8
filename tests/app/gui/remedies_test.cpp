#include "tests/app/gui/window_driver.h"

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

class RemediesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedBuildStartsTheSearch() {
        WindowDriver driver;
        driver.scratch.write("main.cpp", "template <typename T> concept Any = true;\nint main() {}\n");
        driver.open("version = 1\n[targets.app]\nmodel = 'host'\nstd = 'c++17'\nsources = ['main.cpp']\n");
        const Fixer& fixer = driver.workspace().fixer;
        connect(
            &fixer, &Fixer::changed, this,
            [&] {
                if (fixer.isSearching())
                    driver.click("stopRemedies");
            },
            Qt::QueuedConnection);
        driver.build();
        EVENTUALLY(!fixer.isSearching());
        fixer.disconnect(this);

        driver.build();
        EVENTUALLY(fixer.found());
        QVERIFY(driver.workspace().problems.all().at(0)->tried);
        QCoreApplication::processEvents();
        driver.click("applyRemedies");
        VERIFY_CONTAINS(driver.projectText(), "c++20");
        driver.build();
        QVERIFY(isFile(driver.scratch.path("build/default/app")) && !fixer.isSearching());
    }
};

FATLINE_TEST(RemediesWindowTest);
#include "remedies_test.moc"
