#include "core/build/record/entry.h"
#include "core/build/record/record_file.h"
#include "core/process/file_stamp.h"
#include "core/support/digest.h"
#include "core/support/parallel.h"
#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

const std::string samplePath = FATLINE_SOURCE_DIR "/tests/inputs/records/version-1.fatrec";

std::string entryFor(const std::string& run, const std::string& output, const std::string& printed = {}) {
    const Plan plan{.graph = JobGraph({{.id = output, .outputs = {output}}})};
    return labelLine({.run = run, .folder = "/absent", .output = output}) + graphLine(plan, {}) +
           outcomeLine({{.id = output, .status = JobStatus::Ran, .output = printed}}, {.ok = true});
}

/// A zstd frame that holds its text uncompressed.
std::string plainFrame(const std::string& text) {
    const size_t block = text.size() << 3 | 1;
    return "\x28\xB5\x2F\xFD\x20" + std::string{char(text.size()), char(block), char(block >> 8), 0} + text;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void aBuildLeavesOneUnlessItHadNothingToDo() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("second.cpp", "#warning mind\n" + project.read("second.cpp"));
        project.configureBare("", "[targets.app]\nmodel = 'hip'\ntoolchain = 'clang-19'\narchs = ['gfx906']\n"
                                  "sources = ['main.cpp', 'second.cpp']");
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        const std::string path = session::findRecord(project.folder()).value();
        const Result<BuildRecord> record = session::readRecord(path);
        VERIFY_OK(record);
        const Plan plan = project.plan();
        QCOMPARE(record->events.size(), plan.graph.jobs().size());
        for (const Job& job : plan.graph.jobs()) {
            QCOMPARE(record->plan.graph.find(job.id)->command, job.command);
            QCOMPARE(record->plan.graph.find(job.id)->needs, job.needs);
        }
        QVERIFY(record->result.diagnostics == result.diagnostics);
        QVERIFY(record->result.outputs == result.outputs);

        const FileStamp stamp = stampOf(path);
        VERIFY_BUILT(project.build());
        VERIFY_BUILT(session::build({project.folder()}, {}, {.onPlan = [](const Plan&) {}}));
        QVERIFY(stampOf(path) == stamp);

        project.write("build/kept.fatrec", project.read(path));
        VERIFY_OK(session::clean(project.folder()));
        QCOMPARE(listFolder(project.path("build")), Strings{project.path("build/kept.fatrec")});
    }

    void readsVersionOne() {
        const Result<BuildRecord> record = session::readRecord(samplePath);
        VERIFY_OK(record);
        QCOMPARE(record->builtBy, "ninja");
        QVERIFY(record->result.ok);
        QCOMPARE(record->result.outputs.at("solver"), "libsolver.so");
        QCOMPARE(record->events.size(), 9);
        QCOMPARE(record->events.back().id, "libsolver.so/link");
        QVERIFY(record->events.back().start.count() > 0 && record->events.back().duration.count() > 0);
        const Job* job = record->plan.graph.find("CMakeFiles/solver.dir/twice.cpp.o/compile/gfx906");
        QVERIFY(llvm::is_contained(job->command, "gfx906") && !llvm::is_contained(job->command, "gfx1030"));
        QCOMPARE(record->result.diagnostics.at(0).seenOn, "gfx906 only");
        QCOMPARE(record->result.diagnostics.at(0).jobs, Strings{job->id});
    }

    void aKilledWriterSpoilsOnlyItsOwnEntry() {
        const Scratch scratch;
        const std::string path = scratch.path("record");
        VERIFY_OK(writeRecordFile(path, entryFor("1", "first")));
        const size_t whole = stampOf(path).size;
        VERIFY_OK(appendToRecordFile(path, entryFor("1", "cut"), scratch.path("lock")));
        const std::string bytes = scratch.read("record");
        for (size_t size = 0; size < bytes.size(); ++size) {
            scratch.write("record", bytes.substr(0, size));
            QCOMPARE(static_cast<bool>(session::readRecord(path)), size >= whole);
            VERIFY_OK(appendToRecordFile(path, entryFor("1", "last"), scratch.path("lock")));
            const Result<BuildRecord> record = session::readRecord(path);
            VERIFY_OK(record);
            QVERIFY(record->plan.graph.find("last"));
            QCOMPARE(record->events.size(), size >= whole ? 2 : 1);
            if (size > whole)
                VERIFY_REPORTS(record->result.diagnostics, "record-damaged");
        }
    }

    void concurrentWritersLoseNothingAndTheFileStaysSmall() {
        const Scratch scratch;
        const std::string path = scratch.path("record");
        constexpr size_t commands = 100;
        for (int run = 0; run < 20; ++run) {
            forEachInParallel(commands, [&](size_t index) {
                const std::string output = std::to_string(run) + "-" + std::to_string(index);
                std::string noise;
                while (noise.size() < 1000)
                    noise += digestOf(noise + output);
                std::ignore =
                    appendToRecordFile(path, entryFor(std::to_string(run), output, noise), scratch.path("lock"));
            });
            const auto hasRun = [](const BuildEvent& event) { return event.status == JobStatus::Ran; };
            QCOMPARE(llvm::count_if(session::readRecord(path)->events, hasRun), commands);
            QCOMPARE_LT(stampOf(path).size, 200'000);
        }
    }

    void refusesWhatItCannotRead() {
        const Scratch scratch;
        const auto codeFor = [&](const std::string& bytes) {
            const Result<BuildRecord> record = session::readRecord(scratch.write("record", bytes));
            return record ? "" : record.error().code;
        };
        const std::string heading = plainFrame(R"({"format":"fatline-record","version":1})");
        QCOMPARE(codeFor(""), "not-a-record");
        QCOMPARE(codeFor("version = 1\n"), "not-a-record");
        QCOMPARE(codeFor(plainFrame(R"({"format":"fatline-record","version":2})")), "record-too-new");
        QCOMPARE(codeFor(heading + "\x28\xB5\x2F\xFD\xA0\xFF\xFF\xFF\xFF"), "record-too-large");
        const auto withJobs = [&](const std::string& jobs) {
            return heading + plainFrame("{}\n{\"jobs\":[" + jobs + "]}\n{}\n");
        };
        QCOMPARE(codeFor(withJobs(R"({"id":"a","parent":"b"},{"id":"b"})")), "");
        for (const char* jobs : {R"({"id":"a","parent":"b"},{"id":"b","parent":"a"})", R"({"id":"a"},{"id":"a"})",
                                 R"({"id":"a","command_like":0,"command_changes":[]})", "{"})
            QCOMPARE(codeFor(withJobs(jobs)), "record-damaged");

        VERIFY_OK(writeRecordFile(scratch.path("deep"), std::string(1'000'000, '[')));
        QCOMPARE(session::readRecord(scratch.path("deep")).error().code, "record-damaged");
        VERIFY_RAN(scratch.run({"truncate", "-s", "100G", "huge"}));
        QCOMPARE(session::readRecord(scratch.path("huge")).error().code, "record-too-large");
        QCOMPARE(session::readRecord(scratch.path("absent")).error().code, "cannot-read");
        QCOMPARE(session::readRecord(scratch.folder()).error().code, "not-a-record");
    }
};

FATLINE_TEST(RecordTest);
#include "record_test.moc"
