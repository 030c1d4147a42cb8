#include "tests/integration/sample_project.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

class FileNamesTest : public QObject {
    Q_OBJECT

private slots:
    void noneHoldsASignThatWindowsRefuses_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("whole program") << "driver = 'classic'";
        QTest::newRow("classic rdc") << "driver = 'classic'\nrdc = true";
        QTest::newRow("new rdc") << "driver = 'new'\nrdc = true";
    }

    void noneHoldsASignThatWindowsRefuses() {
        REQUIRE_HIP();
        QFETCH(const QString, settings);
        const SampleProject project;
        project.configureBare("model = 'hip'\narchs = ['gfx90a:sramecc+:xnack+', 'gfx90a:sramecc+:xnack-']\n" +
                                  settings.toStdString(),
                              "[targets.app]\nsources = ['main.cpp', 'second.cpp']");
        for (const Strings& command :
             {Strings{"build"}, Strings{"inspect", "build/default/app", "--extract", "images"}}) {
            const ProcessResult result = project.fatline(command, {{"FATLINE_CACHE_DIR", project.path("cache")}});
            QVERIFY2(result.succeeded(), result.output.c_str());
        }
        for (const char* folder : {"build", "cache", "images"}) {
            QStringList names;
            for (QDirIterator entry(QString::fromStdString(project.path(folder)),
                                    QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                    QDirIterator::Subdirectories);
                 entry.hasNext();)
                names << entry.nextFileInfo().fileName();
            QVERIFY(names.size() >= 2);
            QCOMPARE(names.filter(QRegularExpression("[:*?\"<>|\\\\]")), QStringList());
        }
    }
};

FATLINE_TEST(FileNamesTest);
#include "file_names_test.moc"
