#include "core/build/clean.h"
#include "core/build/staleness.h"
#include "core/support/path.h"
#include "tests/core/build/shell_project.h"
#include "tests/harness/test.h"

#include <future>

using namespace fatline;
using namespace fatline::test;
using enum JobStatus;

class BuilderTest : public QObject {
    Q_OBJECT

private slots:
    void runsOnlyWhatAChangeReaches() {
        ShellProject project;
        QCOMPARE(project.build().outputs.at("app"), appPath);
        QCOMPARE(project.jobsThat(Ran), (Strings{"a", "b", "link"}));
        QVERIFY(project.build().ok);
        QCOMPARE(project.jobsThat(UpToDate), (Strings{"a", "b", "link"}));

        project.write("b.txt", "two\n");
        project.write("a.txt", "ONE\n");
        QVERIFY(project.build().ok);
        QCOMPARE(project.jobsThat(Ran), Strings{"a"});

        project.write("a.txt", "uno\n");
        const std::vector<StaleJob> forecast = staleJobs(project.plan());
        QCOMPARE(forecast.size(), 2);
        QCOMPARE(forecast[0].outlook, Outlook::Runs);
        QCOMPARE(forecast[1].outlook, Outlook::IfInputsChange);
        QVERIFY(project.build().ok);
        QCOMPARE(project.jobsThat(Ran), (Strings{"a", "link"}));
        QCOMPARE(project.events["link"].reason, "'a.txt' changed");
        QCOMPARE(project.read(appPath), "UNO\nTWO\n");
    }

    void namesWhatChangedInACommand() {
        ShellProject project;
        project.jobs[0].command.emplace_back("-O2");
        QVERIFY(project.build().ok);
        project.jobs[0].command.back() = "-O3";
        QVERIFY(project.build().ok);
        QCOMPARE(project.events["a"].reason, "the command has '-O3' in place of '-O2'");
    }

    void tracksWhatAToolUses_data() {
        QTest::addColumn<std::string>("use");
        QTest::addColumn<std::string>("file");
        using std::string;
        QTest::newRow("read") << string("cat map.txt") << string("map.txt");
        QTest::newRow("read from another folder") << string("(cd second && cat libm.a)") << string("second/libm.a");
        QTest::newRow("looked for") << string("test -e first/libm.so") << string("first/libm.so");
        QTest::newRow("listed") << string("echo second/*") << string("second/new");
    }
    void tracksWhatAToolUses() {
        QFETCH(std::string, use);
        QFETCH(std::string, file);
        ShellProject project;
        project.write("map.txt", "old");
        project.write("second/libm.a", "old");
        project.jobs[0].command[2].insert(0, use + " >/dev/null; ");
        QVERIFY(project.build().ok);
        project.write(file, "new");
        QVERIFY(project.build().ok);
        QCOMPARE(project.jobsThat(Ran), Strings{"a"});
        VERIFY_CONTAINS(project.events["a"].reason, file.substr(0, 5));
    }

    void tracksTheVariablesThatAToolAsksFor() {
        ShellProject project;
        project.jobs[0].command[2].insert(0, "ls -s a.txt >/dev/null; ");
        QVERIFY(project.build().ok);
        qputenv("NOT_ASKED_FOR", "1");
        QVERIFY(project.build().ok);
        QCOMPARE(project.jobsThat(Ran), Strings());
        qputenv("LS_BLOCK_SIZE", "1");
        QVERIFY(project.build().ok);
        qunsetenv("LS_BLOCK_SIZE");
        QCOMPARE(project.events["a"].reason, "the environment variable LS_BLOCK_SIZE changed");
    }

    void aFailureSkipsWhatFollowsUnlessAskedToKeepGoing() {
        ShellProject project;
        project.write("a.txt", "bad, and the longer so that it goes first" + std::string(500, '.'));
        const BuildResult result = project.build({.jobs = 1});
        QVERIFY(!result.ok && hasErrors(result.diagnostics) && result.outputs.empty());
        QCOMPARE(project.jobsThat(Skipped), (Strings{"b", "link"}));
        QCOMPARE(project.events["link"].reason, "'a' failed");
        QVERIFY(!project.build({.jobs = 1, .keepGoing = true}).ok);
        QCOMPARE(project.jobsThat(Failed), Strings{"a"});
        QCOMPARE(project.jobsThat(Ran), Strings{"b"});
    }

    void aFailedLinkLeavesTheLastGoodOutputAndSaysItIsOld() {
        ShellProject project;
        QVERIFY(project.build().ok);
        project.write("a.txt", "clash\n");
        const BuildResult result = project.build();
        QCOMPARE(project.jobsThat(Failed), Strings{"link"});
        QCOMPARE(project.read(appPath), "ONE\nTWO\n");
        QVERIFY2(findCode(result.diagnostics, "output-is-old"), shown(result.diagnostics));
        QVERIFY(!project.build().ok);
    }

    void aToolThatIsKilledOrWritesNothingFails() {
        for (const char* script : {R"(echo half > "$0"; kill -9 $$)", "true"}) {
            ShellProject project;
            project.jobs[0].command[2] = script;
            QVERIFY(hasErrors(project.build().diagnostics));
            QCOMPARE(project.jobsThat(Failed), Strings{"a"});
            QVERIFY(!isFile(project.path(jobsFolder + "a")));
        }
    }

    void anEditDuringTheBuildIsNeitherRecordedNorCached() {
        ShellProject project;
        project.write("later.txt", "late\n");
        project.jobs[0].command[2] = R"(test ! -f later.txt || mv later.txt "$1"; cat "$1" > "$0")";
        QVERIFY(findCode(project.build().diagnostics, "changed-during-build"));
        project.write("a.txt", "one\n");
        QVERIFY(project.build().diagnostics.empty());
        QCOMPARE(project.read(appPath), "one\nTWO\n");
    }

    void stoppingCancelsTheRest() {
        ShellProject project;
        project.jobs[0].command[2] = "sleep 600";
        std::stop_source source;
        project.onEvent = [&](const BuildEvent& event) {
            if (event.id == "a")
                source.request_stop();
        };
        const BuildResult result = project.build({}, source.get_token());
        QVERIFY(result.stopped && !result.ok);
        QCOMPARE(project.events["a"].status, Cancelled);
        QCOMPARE(project.events["link"].status, Cancelled);
    }

    void aJobHasATemporaryFolderOfItsOwn() {
        ShellProject project;
        project.jobs[0].command[2] = R"(touch "$TMPDIR/left"; printf %s "$TMPDIR" > "$0")";
        QVERIFY(project.build().ok);
        QVERIFY(!isFolder(project.read(jobsFolder + "a")));
    }

    void innerStepsShareTheirToolsOutcomeAndGetTheirOwnErrors() {
        ShellProject project;
        for (const char* arch : {"gfx90a:xnack+", "gfx90a:xnack-"})
            project.jobs.insert(project.jobs.end() - 1, Job{.id = arch,
                                                            .stage = Stage::DeviceLink,
                                                            .arch = arch,
                                                            .tool = "lld",
                                                            .command = {"false"},
                                                            .parent = "link"});
        project.jobs.back().command[2] = "echo 'ld.lld: error: /t/a-gfx90a@xnack--12.o: undefined symbol: f'; false";
        const BuildResult result = project.build();
        QCOMPARE(project.jobsThat(Failed), (Strings{"gfx90a:xnack+", "gfx90a:xnack-", "link"}));
        QCOMPARE(result.diagnostics.front().archs, Strings{"gfx90a:xnack-"});
        QCOMPARE(project.events["gfx90a:xnack-"].diagnostics.size(), 1);
    }

    void twoBuildsInOneFolderTakeTurns() {
        ShellProject project;
        project.jobs[0].command[2] = R"(echo ran >> log; while ! test -f go; do sleep 0.01; done; cat "$1" > "$0")";
        const auto build = [&] { return buildPlan(project.plan(), {.onWait = [&] { project.write("go", ""); }}); };
        auto other = std::async(std::launch::async, build);
        QVERIFY(build().ok && other.get().ok);
        QCOMPARE(project.read("log"), "ran\n");
    }

    void theStateMayBeCutAnywhere() {
        ShellProject project;
        QVERIFY(project.build().ok);
        project.write("a.txt", "uno\n");
        QVERIFY(project.build().ok);
        const std::string state = project.read("build/.fatline/state");
        project.write("a.txt", "one\n");
        for (size_t size = 0; size < state.size(); size += 7) {
            project.write("build/.fatline/state", state.substr(0, size));
            const std::vector<StaleJob> stale = staleJobs(project.plan());
            QVERIFY(!stale.empty() && stale.front().id == "a" && stale.back().id == "link");
        }
        QVERIFY(project.build().ok);
        QCOMPARE(project.read(appPath), "ONE\nTWO\n");
        QVERIFY(staleJobs(project.plan()).empty());
    }

    void cleanRemovesOnlyWhatWasMade() {
        ShellProject project;
        QVERIFY(project.build().ok);
        QCOMPARE(*removeBuildFiles(project.folder()), 3);
        QVERIFY(!isFolder(project.path("build")));

        QVERIFY(project.build().ok);
        project.write("build/default/notes.txt", "mine");
        project.write("data/keep.txt", "mine");
        project.write(appPath, "mine too");
        QVERIFY(project.run({"ln", "-s", project.path("data"), jobsFolder + "link"}).succeeded());
        VERIFY_OK(removeBuildFiles(project.folder()));
        QCOMPARE(project.run({"sh", "-c", "find build data ! -type d | sort"}).output,
                 "build/default/app\nbuild/default/notes.txt\ndata/keep.txt\n");
    }

    void cleanBelievesNoClaimOutsideTheBuildFolder() {
        const ShellProject project;
        BuildState state(project.folder());
        for (const std::string& path : Strings{"a.txt", "build/../b.txt", project.write("c.txt", "mine")})
            state.claim(path, "");
        VERIFY_OK(state.flush());
        QCOMPARE(*removeBuildFiles(project.folder()), 0);
        QVERIFY(isFile(project.path("a.txt")) && isFile(project.path("b.txt")) && isFile(project.path("c.txt")));
    }

    void theCacheServesOtherProfilesAndProjectsWithTheirWarnings() {
        ShellProject project;
        project.jobs[0].command[2] = R"(echo 'a.txt:1:1: warning: odd'; cat "$1" > "$0")";
        QVERIFY(project.build().ok);
        QCOMPARE(project.build().diagnostics.at(0).message, "odd");

        ShellProject copy;
        qputenv("FATLINE_CACHE_DIR", project.path("cache"));
        copy.jobs = project.jobs;
        for (Job& job : copy.jobs)
            for (std::string& path : llvm::concat<std::string>(job.command, job.inputs, job.outputs))
                if (path.starts_with("build/default/"))
                    path.replace(6, 7, "other");
        QCOMPARE(staleJobs(copy.plan()).back().outlook, Outlook::Cached);
        QCOMPARE(copy.build().diagnostics.at(0).message, "odd");
        QCOMPARE(copy.jobsThat(Cached), (Strings{"a", "b", "link"}));
        QVERIFY(copy.run({"test", "-x", "build/other/app"}).succeeded());
    }

    void anyDamagedCacheFileIsAMiss() {
        ShellProject project;
        QVERIFY(project.build().ok);
        const ResultCache cache(project.path("cache"), 0);
        const Strings files = split(project.run({"find", "cache/results", "-mindepth", "2"}).output, '\n');
        QVERIFY(files.size() > 6);
        for (const std::string& file : files) {
            std::string content = project.read(file);
            content[content.size() / 2] ^= 1;
            project.write(file, content);
            VERIFY_OK(removeBuildFiles(project.folder()));
            QVERIFY(project.build().ok);
            QVERIFY(!project.jobsThat(Ran).empty());
            QCOMPARE(project.read(appPath), "ONE\nTWO\n");
        }
        QCOMPARE(cache.verify().damaged, 0);
        project.write(files.front(), "");
        QCOMPARE(cache.verify().damaged, 1);
        VERIFY_OK(cache.clear());
        QCOMPARE(cache.usage().files, 0);
    }

    void theCacheKeepsToItsLimitAndDropsTheOldest() {
        ShellProject project;
        qputenv("FATLINE_CACHE_SIZE", "64K");
        for (char letter = 'c'; letter < 'm'; ++letter) {
            project.write("a.txt", std::string(10000, letter));
            QVERIFY(project.build().ok);
            QVERIFY(ResultCache(project.path("cache"), 0).usage().bytes <= 65536);
        }
        project.write("a.txt", std::string(10000, 'k'));
        QCOMPARE(staleJobs(project.plan()).front().outlook, Outlook::Cached);
        project.write("a.txt", std::string(10000, 'c'));
        QCOMPARE(staleJobs(project.plan()).front().outlook, Outlook::Runs);
        qputenv("FATLINE_CACHE_SIZE", "lots");
        QVERIFY(findCode(project.build().diagnostics, "bad-cache-size"));
    }

    void aCacheThatCannotBeWrittenOnlyCostsTime() {
        ShellProject project;
        project.write("cache", "a file");
        QVERIFY(project.build().ok);
    }
};

FATLINE_TEST(BuilderTest);
#include "builder_test.moc"
