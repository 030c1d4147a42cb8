#include "core/build/slurm/allocation.h"
#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/core/build/shell_project.h"
#include "tests/harness/far_end.h"
#include "tests/integration/sample_project.h"

#include <QScopeGuard>

#include <future>

using namespace fatline;
using namespace fatline::test;

#define REQUIRE_SLURM()                                                                                                \
    REQUIRE_INSTALLED(!environmentVariable("FATLINE_TEST_SLURM").empty(),                                              \
                      "slurmctld, slurmd, srun, munge, iproute2 and network namespaces")

namespace {

const std::string fatlineProgram = FATLINE_BIN_DIR "/fatline";
const std::string upper = R"(tr a-z A-Z < "$1" > "$0")";
const std::string memory = "memory() { squeue -h --noconvert -j $SLURM_JOB_ID -o %m | tr -d M; }; ";

/// Its job "a" runs `script` and then does its usual work.
class ClusterProject : public ShellProject {
public:
    explicit ClusterProject(const std::string& script = "true") {
        jobs.front() = shellJob("a", memory + script + "; " + upper, {"a.txt"}, jobsFolder + "a");
    }

    BuildResult buildOnSlurm(const Strings& srunArguments = {}, std::stop_token stop = {}) {
        Plan planned = plan();
        TargetSettings& settings = planned.targets.front().settings;
        settings.runOn.value = RunOn::Slurm;
        for (const std::string& argument : srunArguments)
            settings.slurmArgs.push_back({argument});
        events.clear();
        return buildPlan(planned, {}, [&](const BuildEvent& event) { events[event.id] = event; }, std::move(stop));
    }

    std::string queue() const { return run({"squeue", "--noheader"}).output; }
};

/// Both nodes, for as long as it lives, and with the environment that salloc gives its shell.
class HeldAllocation {
public:
    HeldAllocation() {
        const std::string printed = m_scratch.run({"salloc", "--no-shell", "-N2", "-n4", "--mem=3000M"}).output;
        m_id = llvm::StringRef(printed).split("Granted job allocation ").second.split('\n').first.str();
        qputenv("SLURM_JOB_ID", m_id);
        qputenv("SLURM_JOB_CPUS_PER_NODE", "2(x2)");
    }
    HeldAllocation(const HeldAllocation&) = delete;
    HeldAllocation& operator=(const HeldAllocation&) = delete;
    ~HeldAllocation() {
        cancel();
        qunsetenv("SLURM_JOB_ID");
        qunsetenv("SLURM_JOB_CPUS_PER_NODE");
    }

    void cancel() const { m_scratch.run({"scancel", m_id}); }
    std::string steps() const { return m_scratch.run({"squeue", "--noheader", "--steps"}).output; }

private:
    Scratch m_scratch;
    std::string m_id;
};

/// By stage, where `fatline build --json` says that jobs ran; "" is this computer.
std::map<std::string, std::set<std::string>> nodesByStage(const std::string& printed) {
    std::map<std::string, std::set<std::string>> nodes;
    for (const std::string& line : split(printed, '\n'))
        if (auto event = llvm::expectedToOptional(llvm::json::parse(line)); event && event->getAsObject())
            if (const JsonObject& job = *event->getAsObject(); textField(job, "status") == "ran")
                nodes[textField(job, "stage")].insert(textField(job, "node"));
    return nodes;
}

} // namespace

class SlurmTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qputenv("FATLINE_CACHE_DIR", FATLINE_BIN_DIR "/../test-cache"); }

    void readsSlurmsListOfCpus() {
        QCOMPARE(parseCpusOfNodes("72(x2),36"), (std::vector<unsigned>{72, 72, 36}));
        for (const char* bad : {"", "0", "x", "4(x", "4(x2", "4(x2)1", "1(x4000000000)"})
            QVERIFY2(parseCpusOfNodes(bad).empty(), bad);
    }

    void theTestsClusterCanBeReachedOnlyThroughLoopback() {
        REQUIRE_SLURM();
        const Scratch scratch;
        VERIFY_CONTAINS(scratch.run({"ss", "-ltn"}).output, ":6817");
        const Strings links = split(scratch.run({"ip", "-o", "link", "show", "up"}).output, '\n');
        QCOMPARE(links.size(), 1U);
        VERIFY_CONTAINS(links.front(), "LOOPBACK");
    }

    void withoutAllocationOrSettingAllRunsHere() {
        ClusterProject project("test -z \"$SLURMD_NODENAME\" || exit 1");
        VERIFY_BUILT(project.build());
        QVERIFY(!project.events.at("a").onCluster);
    }

    void aMissingSrunIsNamed() {
        ClusterProject project;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", project.folder());
        VERIFY_REPORTS(project.buildOnSlurm().diagnostics, "srun-not-found");
    }

    void aCMakeProjectsLauncherSendsItsJobsToo() {
        REQUIRE_SLURM();
        REQUIRE_HIP();
        const SampleProject project;
        project.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(a LANGUAGES CXX)\nadd_library(a main.cpp second.cpp)\n"
            "target_compile_options(a PRIVATE -x hip -nogpuinc)\n");
        project.write("fatline.toml", "[cmake]\n[settings]\narchs = ['gfx90a']\ncache = false\nrun_on = 'slurm'\n"
                                      "slurm_args = ['--partition=second']\n");
        const ProcessResult built = project.fatline({"build", "--json"});
        QVERIFY2(built.succeeded(), built.output.c_str());
        QCOMPARE(nodesByStage(built.output).at("codegen"), std::set<std::string>{"n2"});
        QCOMPARE(nodesByStage(built.output).at("package"), std::set<std::string>{""});
        QCOMPARE(project.kernels("build/fatline-default/CMakeFiles/a.dir/second.cpp.o"), "gfx90a: second");
    }

    void theSettingSendsHeavyJobsToNodes() {
        REQUIRE_SLURM();
        ClusterProject project(R"sh(echo "$SLURMD_NODENAME $(memory)"; touch "$TMPDIR/scratch" || exit 1)sh");
        VERIFY_BUILT(project.buildOnSlurm({"--partition=second", "--verbose", "--label"}));
        QCOMPARE(project.read(appPath), "ONE\nTWO\n");
        QCOMPARE(project.events.at("a").node, "n2");
        QCOMPARE(project.events.at("a").output, "n2 512\n");
        QCOMPARE(project.events.at("link").node, "");

        // It turned out to be light.
        project.write("a.txt", "three\n");
        VERIFY_BUILT(project.buildOnSlurm());
        QCOMPARE(project.events.at("a").status, JobStatus::Ran);
        QVERIFY(!project.events.at("a").onCluster);
    }

    void aJobAsksForTheMemoryThatItNeededBefore() {
        REQUIRE_SLURM();
        ClusterProject project(R"sh(echo "$(memory)"; dd if=/dev/zero of=/dev/null bs=1100M count=1 status=none)sh");
        VERIFY_BUILT(project.build());
        project.write("a.txt", "three\n");
        VERIFY_BUILT(project.buildOnSlurm());
        const int asked = std::stoi(project.events.at("a").output);
        QVERIFY2(asked > 1600 && asked < 2000, project.events.at("a").output.c_str());
    }

    void aStepThatOutgrowsItsMemoryGetsMore() {
        REQUIRE_SLURM();
        // dd holds its buffer for as long as nobody reads.
        ClusterProject project(
            R"sh(echo "$(memory)"; [ $(memory) -gt 600 ] || dd if=/dev/zero bs=600M count=1 | sleep 60)sh");
        const BuildResult result = project.buildOnSlurm();
        VERIFY_BUILT(result);
        VERIFY_REPORTS(result.diagnostics, "slurm-step-lost");
        QCOMPARE(project.events.at("a").output, "2048\n");
    }

    void anAllocationRunsMoreJobsAtOnceThanThereAreCoresHere() {
        REQUIRE_SLURM();
        const HeldAllocation allocation;
        ShellProject project;
        project.jobs.clear();
        Strings outputs;
        // None ends before all four have begun.
        const std::string meet = R"(touch "$0.began"; timeout 60 sh -c 'until set -- )" + jobsFolder +
                                 R"(*.began; [ $# = 4 ]; do sleep 0.1; done' && echo $SLURMD_NODENAME > "$0")";
        for (const std::string name : {"1", "2", "3", "4"}) {
            outputs.push_back(jobsFolder + name);
            project.jobs.push_back(shellJob(name, meet + " # " + name, {"a.txt"}, outputs.back()));
        }
        project.jobs.push_back(shellJob("link", R"(sort "$@" > "$0")", outputs, appPath));
        VERIFY_BUILT(project.build());
        QCOMPARE(project.read(appPath), "n1\nn1\nn2\nn2\n");
    }

    void aLostStepIsRetriedAndReportedOnce() {
        REQUIRE_SLURM();
        const HeldAllocation allocation;
        ClusterProject project("if mkdir first 2>/dev/null; then scancel $SLURM_JOB_ID.$SLURM_STEP_ID; sleep 60; fi");
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        VERIFY_REPORTS(result.diagnostics, "slurm-step-lost");
        QCOMPARE(project.read(appPath), "ONE\nTWO\n");
        QVERIFY(!project.events.at("a").node.empty());
        QCOMPARE(project.events.at("a").output, "");
        QCOMPARE(shown(project.build().diagnostics), "");
    }

    void aToolsOwnErrorIsNoLostStep() {
        REQUIRE_SLURM();
        ClusterProject project("echo $SLURMD_NODENAME >> nodes; echo 'a.txt:1:1: error: wrong'; exit 1");
        const BuildResult result = project.buildOnSlurm({"--partition=second"});
        QVERIFY(!result.ok);
        QCOMPARE(result.diagnostics.size(), 1U);
        QCOMPARE(result.diagnostics.front().message, "wrong");
        QCOMPARE(project.read("nodes"), "n2\n\n");
    }

    void aRefusalIsQuoted() {
        REQUIRE_SLURM();
        const BuildResult result = ClusterProject().buildOnSlurm({"--partition=none"});
        QVERIFY(!result.ok);
        VERIFY_REPORTS(result.diagnostics, "slurm-step-lost");
        VERIFY_CONTAINS(result.diagnostics.front().notes.at(0).message, "invalid partition");
    }

    void whenTheAllocationEndsTheBuildGoesOnHere() {
        REQUIRE_SLURM();
        const HeldAllocation allocation;
        allocation.cancel();
        ClusterProject project;
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        QCOMPARE(result.diagnostics.size(), 1U);
        VERIFY_REPORTS(result.diagnostics, "slurm-step-lost");
        QCOMPARE(project.events.at("a").node, "");
    }

    void aNodeThatLacksSomethingIsNotTakenForAnErrorInTheSource() {
        REQUIRE_SLURM();
        ClusterProject project(R"([ -z "$SLURMD_NODENAME" ] || { echo "a.txt:1:1: error: no stdio.h"; exit 1; })");
        const BuildResult result = project.buildOnSlurm();
        QVERIFY(!result.ok);
        VERIFY_REPORTS(result.diagnostics, "slurm-files-differ");
    }

    void aResultFromOtherHeadersIsRefused() {
        REQUIRE_SLURM();
        REQUIRE_HIP();
        const SampleProject project;
        project.write("include/value.h", "#define VALUE 1\n");
        project.write("here/value.h", "#define VALUE 2\n");
        project.write("value.c", "#include <value.h>\nint main(void) { return VALUE; }\n");
        project.configure("model = 'host'\ncache = false\ninclude_dirs = ['include']",
                          "[targets.app]\nsources = ['value.c']");
        // Only the build sees the mount; the nodes do not.
        const ProcessResult built = project.run(
            {"salloc", "unshare", "--mount", "sh", "-c", R"(mount --bind here include && "$0" build)", fatlineProgram});
        QVERIFY2(built.succeeded(), built.output.c_str());
        VERIFY_CONTAINS(built.output, "'include/value.h' is not the same on the node n");
        QCOMPARE(project.run({project.path("build/default/app")}).exitCode, 2);
    }

    void aProjectThatTheNodesCannotSeeIsNamed() {
        REQUIRE_SLURM();
        REQUIRE_HIP();
        const SampleProject project;
        project.write("here/empty.c", "int main(void) {}\n");
        project.write("here/fatline.toml",
                      "version = 1\n[targets.app]\nmodel = 'host'\ncache = false\nsources = ['empty.c']\n");
        const ProcessResult built =
            project.run({"unshare", "--mount", "sh", "-c",
                         R"(mkdir own && mount --bind here own && "$0" build -C own --run-on slurm)", fatlineProgram});
        QCOMPARE(built.exitCode, 1);
        VERIFY_CONTAINS(built.output, "a file system that the nodes share");
    }

    void stopCancelsSteps() {
        REQUIRE_SLURM();
        const HeldAllocation allocation;
        ClusterProject project("echo $$ > pid; exec sleep 600");
        const std::stop_source stop;
        auto built = std::async(std::launch::async, [&] { return project.buildOnSlurm({}, stop.get_token()); });
        const bool began = QTest::qWaitFor([&] { return stampOf(project.path("pid")).size > 0; }, 60'000);
        std::stop_source(stop).request_stop();
        QVERIFY(built.get().stopped && began);
        QTRY_COMPARE_WITH_TIMEOUT(allocation.steps(), "", 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(!isFolder("/proc/" + split(project.read("pid"), '\n').front()), 30'000);
    }

    void stopCancelsJobsThatWaitInTheQueue() {
        REQUIRE_SLURM();
        ClusterProject project;
        const std::stop_source stop;
        auto built = std::async(std::launch::async,
                                [&] { return project.buildOnSlurm({"--partition=closed"}, stop.get_token()); });
        const bool waited =
            QTest::qWaitFor([&] { return project.queue().find("closed") != std::string::npos; }, 60'000);
        std::stop_source(stop).request_stop();
        QVERIFY(built.get().stopped && waited);
        QTRY_COMPARE_WITH_TIMEOUT(project.queue(), "", 30'000);
    }

    void buildsHipInsideAnAllocation_data() {
        QTest::addColumn<Strings>("inside");
        QTest::addColumn<bool>("usesNodes");
        QTest::newRow("salloc") << Strings{"salloc", "-N2", "-n4", "--mem-per-cpu=200M"} << true;
        QTest::newRow("tasks for each GPU")
            << Strings{"salloc", "-N2", "--gpus=4", "--ntasks-per-gpu=1", "--mem-per-cpu=200M"} << true;
        QTest::newRow("CPUs and memory for each GPU")
            << Strings{"salloc", "-N2", "--gpus-per-node=2", "--cpus-per-gpu=1", "--mem-per-gpu=1000M"} << true;
        QTest::newRow("a step that holds it all")
            << Strings{"srun", "-N2", "-n2", "-c2", "sh", "-c", R"([ $SLURM_PROCID = 1 ] || exec "$@")", "sh"} << true;
        QTest::newRow("on its only node") << Strings{"srun", "-c2"} << false;
    }

    void buildsHipInsideAnAllocation() {
        REQUIRE_SLURM();
        REQUIRE_HIP();
        QFETCH(Strings, inside);
        QFETCH(bool, usesNodes);
        const SampleProject project;
        project.configureBare("model = 'hip'\narchs = ['gfx90a', 'gfx1030']\nrdc = true\ncache = false",
                              "[targets.app]\nsources = ['main.cpp', 'caller.cpp', 'twice.cpp']");
        llvm::append_values(inside, fatlineProgram, "build", "--json");
        const ProcessResult built = project.run(inside);
        QVERIFY2(built.succeeded(), built.output.c_str());
        VERIFY_CONTAINS(built.output, R"("diagnostics":[])");
        auto nodes = nodesByStage(built.output);
        QCOMPARE(nodes["compile"], (usesNodes ? std::set<std::string>{"n1", "n2"} : std::set<std::string>{""}));
        QCOMPARE(nodes["device-link"].contains(""), !usesNodes);
        QCOMPARE(nodes["package"], std::set<std::string>{""});
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: caller first; gfx90a: caller first");
        VERIFY_CONTAINS(project.fatline({"build"}).output, "Up to date.");
    }

    void aFarEndSendsItsJobsToo() {
        REQUIRE_SLURM();
        REQUIRE_HIP();
        REQUIRE_SSH();
        const FarEnd far;
        const SampleProject project;
        project.configureBare("model = 'hip'\narchs = ['gfx90a']\ncache = false\nrun_on = 'slurm'",
                              "[targets.app]\nsources = ['main.cpp']");
        project.write("home/fatline/hosts/cluster.sh",
                      "export PATH=~/bin:$PATH SLURM_CONF=" + environmentVariable("SLURM_CONF") + "\n");
        const ProcessResult built =
            project.run({fatlineProgram, "-C", FarEnd::addressOf(project.folder()), "build", "--json"},
                        {{"XDG_CONFIG_HOME", project.path("home")}});
        QVERIFY2(built.succeeded(), built.output.c_str());
        QVERIFY(!nodesByStage(built.output).at("compile").contains(""));
        QCOMPARE(project.kernels("build/default/app"), "gfx90a: first");
    }

    void nvccsStepsTakeTheirEnvironmentAlong() {
        REQUIRE_SLURM();
        REQUIRE_CUDA();
        const SampleProject project;
        project.write("main.cu", "extern \"C\" __global__ void first(int* out) { *out = 1; }\nint main() {}\n");
        project.configure("toolchain = 'nvcc'\narchs = ['sm_80']\ncache = false",
                          "[targets.app]\nsources = ['main.cu']");
        const ProcessResult built = project.fatline({"build", "--json", "--run-on", "slurm"});
        QVERIFY2(built.succeeded(), built.output.c_str());
        QVERIFY(!nodesByStage(built.output).at("compile").contains(""));
        QCOMPARE(project.kernels("build/default/app"), "sm_80: first");
    }

    void openMpSourcesAreReadOnOneComputer() {
        REQUIRE_SLURM();
        REQUIRE_OPENMP();
        const SampleProject project;
        project.configure("model = 'openmp'\narchs = ['host']\ncache = false",
                          "[targets.app]\nsources = ['main.c', 'region.c']");
        const ProcessResult built = project.fatline({"build", "--json", "--run-on", "slurm"});
        QVERIFY2(built.succeeded(), built.output.c_str());
        auto nodes = nodesByStage(built.output);
        QCOMPARE(nodes["compile"], std::set<std::string>{""});
        QVERIFY(nodes["device-link"].contains("n1") || nodes["device-link"].contains("n2"));
        QVERIFY(project.run({project.path("build/default/app")}, {{"OMP_TARGET_OFFLOAD", "mandatory"}}).succeeded());
        QCOMPARE(project.fatline({"build", "--run-on", "cloud"}).exitCode, 2);
    }
};

FATLINE_TEST(SlurmTest);
#include "slurm_test.moc"
