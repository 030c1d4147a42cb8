#include "core/process/process.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void collectsBothStreamsInOrder() {
        const ProcessResult result =
            test::Scratch().run({"sh", "-c", "echo $WORD; echo two >&2; echo three; exit 4"}, {{"WORD", "one"}});
        QCOMPARE(result.output, "one\ntwo\nthree\n");
        QCOMPARE(result.exitCode, 4);
    }

    void namesTheSignal() {
        const ProcessResult result = test::Scratch().run({"sh", "-c", "kill -9 $$"});
        QCOMPARE(result.exitCode, 137);
        QCOMPARE(result.signal, "Killed");
    }

    void aMissingProgramIsAFailure() {
        const auto result = runProcess({{"/no/such/program"}});
        QVERIFY(!result);
        QCOMPARE(result.error().code, "cannot-start");
    }

    void stoppingEndsGrandchildrenThatIgnoreTheRequest() {
        std::stop_source source;
        std::string grandchild;
        const auto onOutput = [&](Stream, std::string_view text) {
            grandchild = text.substr(0, text.find('\n'));
            source.request_stop();
        };
        const auto result =
            runProcess({{"sh", "-c", "trap '' TERM; sleep 600 & echo $!; wait"}}, {source.get_token(), onOutput});
        VERIFY_OK(result);
        QVERIFY(result->stopped);
        const auto isGone = [&] {
            const auto status = readFile("/proc/" + grandchild + "/cmdline");
            return !status || status->empty();
        };
        QTRY_VERIFY(isGone());
    }
};

FATLINE_TEST(ProcessTest);
#include "process_test.moc"
