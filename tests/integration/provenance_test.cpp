#include "tests/integration/driver_rows.h"

using namespace fatline;
using namespace fatline::test;

class ProvenanceTest : public QObject {
    Q_OBJECT

    static Origin originOf(const Job& job, std::string_view start) {
        const auto found = llvm::find(llvm::reverse(job.command), lastStartingWith(job, start));
        if (found == job.command.rend())
            throw std::runtime_error(std::string(start) + " is not in " + shellLine(job.command));
        return job.origins->at(job.command.rend() - found - 1);
    }

    static SettingReach reachOf(const Plan& plan, const std::string& value) {
        for (const SettingReach& reach : plan.reach)
            if (reach.value == value)
                return reach;
        throw std::runtime_error("no setting has the value " + value);
    }

private slots:
    void argumentsAndSettingsFindEachOther_data() { addHipDriverRows(); }
    void argumentsAndSettingsFindEachOther() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        project.write("fatline.toml", R"(version = 1
            [targets.app]
            sources = ["main.cpp"]
            archs = ["gfx90a:xnack+"]
            rdc = true
            opt = 1
            defines = ["ONE=1",
                       "TWO=2"]
            device_flags = ["-ffast-math", "-fno-exceptions"]
            host_flags = ["-O3", "-Wl,--nothing"]
            codegen_opt = 3
            offload_linker_args = ["--lto-CGO2"]
            )" + settings);
        const Plan plan = project.plan(session::Detail::Origins);
        for (const Job& job : plan.graph.jobs())
            QVERIFY2(job.origins && job.origins->size() == job.command.size(), job.id.c_str());

        const Job device = jobsOf(plan, Stage::Compile, "gfx90a:xnack+").front();
        QCOMPARE(describe(originOf(device, "TWO=2")), "defines (fatline.toml:8)");
        QCOMPARE(describe(originOf(device, "-menable-no-nans")), "device_flags (fatline.toml:9)");
        QCOMPARE(originOf(device, "gfx90a").name, "archs");
        QCOMPARE(originOf(device, "-O").name, "opt");
        QCOMPARE(originOf(device, "-fgpu-rdc").name, "rdc");
        QCOMPARE(originOf(device, "-cuid=").kind, Origin::Kind::Fatline);
        QCOMPARE(originOf(device, "-disable-free").kind, Origin::Kind::Driver);

        const Job link = jobsOf(plan, Stage::DeviceLink).back();
        QCOMPARE(originOf(link, "--lto-CGO").name, "offload_linker_args");
        QCOMPARE(originOf(link, "--no-dependent-libraries").kind, Origin::Kind::Workaround);
        QCOMPARE(originOf(jobsOf(plan, Stage::Link).back(), "-lamdhip64").name, "hip-runtime");

        QCOMPARE(reachOf(plan, "-fno-exceptions").jobs.front(), device.id);
        QVERIFY(llvm::is_contained(reachOf(plan, "3").overriddenIn, link.id));
        QVERIFY(llvm::is_contained(reachOf(plan, "1").overriddenIn, "app/main.cpp/compile"));
        QCOMPARE(reachOf(plan, "-Wl,--nothing").jobs, Strings());
    }

    void unitIdsArePinnedAndEachJobHasItsOwnDependencyFile_data() { addHipDriverRows(); }
    void unitIdsArePinnedAndEachJobHasItsOwnDependencyFile() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        std::map<std::string, std::set<std::string>> idsBySource;
        for (const std::string archs : {"'gfx90a'", "'gfx90a', 'gfx1030'"}) {
            project.configureBare(settings + "rdc = true\narchs = [" + archs + "]",
                                  "[targets.app]\nsources = ['main.cpp', 'second.cpp']");
            std::set<std::string> dependencyFiles;
            for (const Job& job : jobsOf(project.plan(), Stage::Compile)) {
                idsBySource[job.source].insert(lastStartingWith(job, "-cuid="));
                QVERIFY(llvm::is_contained(job.command, job.dependencyFile));
                QVERIFY(dependencyFiles.insert(job.dependencyFile).second);
            }
        }
        QCOMPARE(idsBySource["main.cpp"].size(), 1U);
        QCOMPARE(idsBySource["second.cpp"].size(), 1U);
        QVERIFY(idsBySource["main.cpp"] != idsBySource["second.cpp"]);
    }
};

FATLINE_TEST(ProvenanceTest);
#include "provenance_test.moc"
