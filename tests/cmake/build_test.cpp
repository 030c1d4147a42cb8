#include "tests/cmake/cmake_project.h"

using namespace fatline;
using namespace fatline::test;

class CMakeBuildTest : public QObject {
    Q_OBJECT

private slots:
    void settingsTakeEffectAndStayForPlainCMake_data() { addGenerators(); }
    void settingsTakeEffectAndStayForPlainCMake() {
        QFETCH(const std::string, generator);
        CMakeProject project;
        project.set(generator, "[settings]\ndefines = ['WORD=1']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed(), "1 1");

        project.set(generator, "[targets.words]\ndefines = ['WORD=2']\n[settings.file.'app.c']\ndefines = ['WORD=3']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed(), "3 2");
        project.set(generator,
                    "\n\n[targets.words]\ndefines = ['WORD=4']\n[settings.file.'app.c']\ndefines = ['WORD=3']");
        QCOMPARE(project.plan().cmake->targetsWithNewSettings, Strings{"words"});
        VERIFY_BUILT(project.build());
        QCOMPARE(project.jobs(JobStatus::Ran),
                 (Strings{"CMakeFiles/words.dir/word.c.o/compile", "app/link", "libwords.a/archive"}));

        QVERIFY(project.run({"cmake", "--build", ownFolder, "--clean-first"}).succeeded());
        QCOMPARE(project.printed(), "3 4");
        VERIFY_BUILT(project.build({.overrides = {"flags=['-UWORD', '-DWORD=5']"}}));
        QCOMPARE(project.printed(), "5 5");
        project.set(generator);
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed(), "0 0");
    }

    void thePermanentLinesDoWhatTheSettingsDo() {
        const CMakeProject project;
        project.write("inc/word.h", "#define WORD 6\n");
        project.write("word.c", "#include \"word.h\"\nint word(void) { return WORD; }\n");
        project.set("", "[targets.words]\ninclude_dirs = ['inc']\n[targets.app]\ndefines = ['WORD=(3>2?8:9)']");
        project.addToLists(project.plan().cmake->permanentLines);
        const ProcessResult plain = project.run({"sh", "-c", "cmake -B b && cmake --build b"});
        QVERIFY2(plain.succeeded(), plain.output.c_str());
        QCOMPARE(project.printed("b/app"), "8 6");
    }

    void oneTargetOrOneFile_data() { addGenerators(); }
    void oneTargetOrOneFile() {
        QFETCH(const std::string, generator);
        CMakeProject project;
        project.set(generator);
        project.addToLists("add_executable(extra EXCLUDE_FROM_ALL app.c word.c)");
        VERIFY_BUILT(project.build({.target = "words"}));
        QCOMPARE(project.jobs(JobStatus::Ran),
                 (Strings{"CMakeFiles/words.dir/word.c.o/compile", "libwords.a/archive"}));
        VERIFY_BUILT(project.build({.target = "./app.c"}));
        QCOMPARE(project.jobs(JobStatus::Ran),
                 (Strings{"CMakeFiles/app.dir/app.c.o/compile", "CMakeFiles/extra.dir/app.c.o/compile"}));
        QVERIFY(!project.build().outputs.contains("extra"));
        VERIFY_CONTAINS(project.build({.target = "ap"}).diagnostics.at(0).message, "did you mean 'app'");
        QCOMPARE(project.fatline({"run", "extra"}).exitCode, 0);
        QVERIFY(*session::clean(project.folder()) >= 6);
        QVERIFY(!isFile(project.path(ownFolder + "app")));
    }

    void problemsOfCompilersAndOfCustomSteps() {
        CMakeProject project;
        project.write("word.c", "#warning careful\nint word(void) { return 0; }\n");
        for (int build = 0; build < 2; ++build)
            QCOMPARE(toString(project.build().diagnostics.at(0).location), "word.c:1:2");
        QCOMPARE(session::explain(project.plan()).size(), 0U);
        project.write("word.c", "int word(void) {\n return nothing; }\n");
        QCOMPARE(session::explain(project.plan()).size(), 3U);
        const BuildResult failed = project.build();
        QCOMPARE(toString(failed.diagnostics.at(0).location), "word.c:2:9");
        QCOMPARE(project.jobs(JobStatus::Failed), failed.diagnostics.at(0).jobs);
        QVERIFY(!failed.ok && failed.outputs.empty());

        project.setLists(
            "C",
            "add_custom_command(OUTPUT made.c COMMAND sh -c \"echo no way; exit 3\" VERBATIM)\nadd_library(made made.c)");
        QCOMPARE(jobsOf(project.plan(), Stage::Compile).at(0).source, ownFolder + "made.c");
        const Diagnostics custom = project.build().diagnostics;
        QCOMPARE(custom.size(), 1U);
        VERIFY_CONTAINS(custom.front().toolText, "no way\n");
    }

    void aStopEndsTheTools_data() { addGenerators(); }
    void aStopEndsTheTools() {
        QFETCH(const std::string, generator);
        const CMakeProject project;
        project.set(generator, "[targets.words]\nflags = ['-wrapper', 'sh,-c,echo $$ > " + project.path("pid") +
                                   "; exec sleep 600']");
        const std::stop_source stop;
        const std::jthread stopper([&](std::stop_token done) {
            while (!done.stop_requested() && stampOf(project.path("pid")).size == 0)
                QThread::msleep(10);
            std::stop_source(stop).request_stop();
        });
        QVERIFY(session::build({project.folder()}, {}, {}, stop.get_token()).stopped);
        QTRY_VERIFY(!isFile("/proc/" + std::to_string(std::stoi(project.read("pid"))) + "/exe"));
    }

    void eachTestHasItsResultAndInstallListsItsFiles() {
        const CMakeProject project;
        project.addToLists(
            "install(TARGETS app)\nenable_testing()\nadd_test(NAME good COMMAND app)\n"
            "add_test(NAME \"bad one, with a name that is longer than the column\" COMMAND sh -c \"echo why; exit 1\")\n"
            "add_test(NAME left COMMAND sh -c \"exit 77\")\nset_tests_properties(left PROPERTIES SKIP_RETURN_CODE 77)");
        const ProcessResult printed = project.fatline({"test", "--json"});
        QCOMPARE(printed.exitCode, 1);
        VERIFY_CONTAINS(printed.output, R"("event":"tested","failed":1,"ok":false,"passed":1,"skipped":1)");
        const AfterBuildResult result = session::test({project.folder()}, {"^bad"});
        QCOMPARE(result.tests.size(), 1U);
        QCOMPARE(result.tests.front().output, "why");
        QCOMPARE(toString(result.diagnostics.at(0).location), "CMakeLists.txt:9");
        VERIFY_REPORTS(session::test({project.folder()}, {"none"}).diagnostics, "no-tests");

        VERIFY_CONTAINS(project.fatline({"install", "--prefix", "some where"}).output, "some where/bin/app\n");
        QCOMPARE(project.printed("some where/bin/app"), "0 0");
    }

    void oddFoldersAndOtherLaunchers_data() { addGenerators(); }
    void oddFoldersAndOtherLaunchers() {
        QFETCH(const std::string, generator);
        CMakeProject project;
        const std::string launcher = project.write("launch", "echo >> \"$0.log\"; exec \"$@\"\n");
        project.addToLists("set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE \"sh " + launcher + "\")");
        project.set(generator + "\nbuild_dir = \"it's ä (b)\"", "[settings]\ndefines = ['WORD=9']");
        QCOMPARE(jobsOf(project.plan(), Stage::Compile).at(0).command.front(), "sh");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed("it's ä (b)/app"), "9 9");
        QCOMPARE(project.read("launch.log"), "\n\n");
    }
};

FATLINE_TEST(CMakeBuildTest);
#include "build_test.moc"
#include <QThread>
#include <thread>
