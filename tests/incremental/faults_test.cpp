#include "tests/incremental/gpu_project.h"

#include <future>

using namespace fatline;
using namespace fatline::test;

/// Whatever happens to one build, the next is right.
class FaultsTest : public QObject {
    Q_OBJECT

    /// A source whose compile takes minutes, until it is written again.
    static void makeSlow(const GpuProject& project) {
        project.writeSource("a", {.last = "constexpr long spin(int n) { return n ? spin(n - 1) + spin(n - 1) : 1; }\n"
                                          "static_assert(spin(40));\n"});
    }

    /// Runs a script once a build in the background has a compiler at work. It gets the build's and the compiler's ids.
    static ProcessResult duringSlowCompile(GpuProject& project, const std::string& script) {
        project.flags.emplace_back("-fconstexpr-steps=2000000000");
        project.archs = {"gfx90a"};
        makeSlow(project);
        project.writeProjectFile();
        return project.run(
            {"bash", "-c",
             "set -m; \"$0\" build -j1 & build=$!\n"
             "until compiler=$(pgrep -P $build -f 'cc1.*src/a.cpp'); do kill -0 $build || exit; sleep 0.02; done\n" +
                 script,
             fatlinePath});
    }

private slots:
    void init() {
        REQUIRE_INSTALLED(hasHip() && !program("pgrep").empty(), "clang 19, HIP, LLVM 22's tools and pgrep");
    }

    void killedAtAnyMoment() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        // The build dies after each number of reported jobs in turn, with others running.
        for (int jobs = 1; jobs <= 19; jobs += 3) {
            project.write("include/scale.h", "#define SCALE " + std::to_string(jobs + 100) + "\n");
            project.run(
                {"bash", "-c",
                 "coproc { exec \"$0\" build --json -j2; }; id=$COPROC_PID; head -n $1 <&${COPROC[0]}; kill -9 $id",
                 fatlinePath, std::to_string(jobs)});
            VERIFY_BUILT_RIGHT(project);
        }
    }

    void ctrlCLeavesNoChildBehind() {
        GpuProject project;
        const ProcessResult result = duringSlowCompile(
            project, "kill -INT $build; wait $build; echo status $?; test -d /proc/$compiler || echo gone");
        VERIFY_CONTAINS(result.output, "status 130\ngone");
        project.writeSource("a");
        VERIFY_BUILT_RIGHT(project);
    }

    void aKilledCompiler() {
        GpuProject project;
        project.moreSettings = "prelude = false\n";
        const ProcessResult result = duringSlowCompile(project, "kill -9 $compiler; wait $build; echo status $?");
        VERIFY_CONTAINS(result.output, "error: ");
        VERIFY_CONTAINS(result.output, "status 1");
        project.writeSource("a");
        VERIFY_BUILT_RIGHT(project);
    }

    void aFullDisk() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        // A limit on the size of files cuts writes short as a full disk does, and needs no privileges.
        for (const char* kibibytes : {"0", "2", "8", "16"}) {
            project.write("include/scale.h", std::string("#define SCALE 10") + kibibytes + "\n");
            const ProcessResult result =
                project.run({"bash", "-c", "trap '' XFSZ; ulimit -c 0 -f $1; \"$0\" build -k", fatlinePath, kibibytes});
            QVERIFY2(result.exitCode == 1, result.output.c_str());
            VERIFY_BUILT_RIGHT(project);
        }
    }

    void aTruncatedStateAndADamagedCache() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        const char* damage = "for f in build/.fatline/state build/.fatline/receipt-* build/default/app "
                             "$(find $FATLINE_CACHE_DIR/results -mindepth 2 -newer fatline.toml ! -name '*.job'); "
                             "do truncate -s $(($(stat -c %s $f) / 2)) $f; done";
        QVERIFY(project.run({"bash", "-ec", damage}).succeeded());
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.fatline({"cache", "verify"}).exitCode, 1);
        VERIFY_CONTAINS(project.fatline({"cache", "verify", "--json"}).output, "\"damaged\":0");
        QVERIFY(project.fatline({"cache", "clear"}).succeeded());
        VERIFY_CONTAINS(project.fatline({"cache", "--json"}).output, "\"bytes\":0");
    }

    void aFailedLinkLeavesTheLastGoodOutput() {
        GpuProject project;
        VERIFY_BUILDS(project);
        project.writeSource("a", {.host = "int nowhere(); v = nowhere();"});
        QCOMPARE(project.build().exitCode, 1);
        QVERIFY(project.last.codes.contains("output-is-old"));
        QCOMPARE(project.printedByApp(), "a=2 b=2 main=2 ");
    }

    void buildsAtOnceInOneFolderAndWithOneCache() {
        GpuProject project;
        project.writeProjectFile();
        const Scratch copy;
        QVERIFY(project.run({"cp", "-r", "fatline.toml", "first", "include", "src", copy.folder()}).succeeded());
        auto sameFolder = std::async(std::launch::async, [&] { return project.run({fatlinePath, "build"}); });
        auto sameCache = std::async(std::launch::async, [&] { return copy.run({fatlinePath, "build"}); });
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(sameFolder.get().succeeded() && sameCache.get().succeeded());
        QVERIFY(copy.read(appPath) == project.read(appPath));
    }

    void makesJobserverLimitsTheJobs() {
        REQUIRE_INSTALLED(!program("make").empty(), "make");
        GpuProject project;
        project.writeProjectFile();
        project.write("Makefile", "all:\n\t+@" + shellQuoted(fatlinePath) + " build -j8 --json\n");
        const ProcessResult result = project.run({"make", "-s", "-j2"});
        QVERIFY2(result.succeeded(), result.output.c_str());
        std::multimap<int64_t, int> changes;
        for (const std::string& line : split(result.output, '\n')) {
            // A token that was not given back would show as a line from make.
            const Json event = llvm::cantFail(llvm::json::parse(line));
            if (const auto start = event.getAsObject()->getInteger("start_ms")) {
                changes.emplace(*start + 1, 1);
                changes.emplace(*start + *event.getAsObject()->getInteger("duration_ms") - 1, -1);
            }
        }
        int running = 0;
        int most = 0;
        for (const auto& [time, change] : changes)
            most = std::max(most, running += change);
        QCOMPARE(most, 2);
    }
};

FATLINE_TEST(FaultsTest);
#include "faults_test.moc"
