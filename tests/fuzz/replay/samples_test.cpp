#include "core/support/files.h"
#include "core/support/path.h"
#include "tests/fuzz/parsers.h"
#include "tests/harness/test.h"

using namespace fatline;

/// The fuzzers' seeds, and every input that once broke a parser.
class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data() {
        QTest::addColumn<std::string>("parser");
        QTest::addColumn<std::string>("path");
        for (const auto& [parser, check] : test::parserChecks()) {
            const Strings samples = listFolder(FATLINE_SOURCE_DIR "/tests/fuzz/samples/" + parser);
            QVERIFY2(!samples.empty(), parser.c_str());
            for (const std::string& path : samples)
                QTest::addRow("%s/%s", parser.c_str(), fileName(path).c_str()) << parser << path;
        }
    }

    void keepsItsPromises() {
        QFETCH(std::string, parser);
        QFETCH(std::string, path);
        QVERIFY_THROWS_NO_EXCEPTION(test::parserChecks().at(parser)(*readFile(path)));
    }
};

FATLINE_TEST(SamplesTest);
#include "samples_test.moc"
