#include "core/build/observe/dependency_file.h"
#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;
using enum JobStatus;

namespace {

const std::string deviceOnlyInclude =
    "#include \"gpu.h\"\n#include <stddef.h>\n#ifdef __gfx1030__\n#include \"only $ #here.h\"\n"
    "#else\n#define VALUE 1\n#endif\nKERNEL(first) { *out = VALUE; }\n";

} // namespace

class CompileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_HIP(); }

    void givesTheCompilersBytes_data() {
        QTest::addColumn<std::string>("command");
        // The unit ID is a hash of the command, so only a given one lets two commands agree.
        const std::string hip = hipCompiler("gfx906,gfx90a:xnack+") + " -cuid=a second.cpp";
        QTest::newRow("HIP") << hip + " -c";
        QTest::newRow("HIP with debug information") << hip + " -c -g";
        QTest::newRow("HIP rdc") << hip + " -c -fgpu-rdc";
        QTest::newRow("HIP rdc, new driver") << hip + " -c -fgpu-rdc --offload-new-driver";
        QTest::newRow("HIP device code alone") << hip + " -c --cuda-device-only";
        QTest::newRow("CUDA") << cudaCompiler() + " -cuid=a second.cpp -c";
        QTest::newRow("CUDA rdc") << cudaCompiler() + " -cuid=a second.cpp -c -fgpu-rdc";
        QTest::newRow("OpenMP") << openMpCompiler() + " region.c -c";
        QTest::newRow("OpenMP for GPUs") << std::string(
            "clang-19 -fopenmp -nogpulib -nogpuinc --offload-arch=gfx906,gfx1030 region.c -c");
        QTest::newRow("host") << std::string("clang-19 -O1 main.c -c");
        QTest::newRow("assembly") << std::string("clang-19 main.c -S");
    }

    void givesTheCompilersBytes() {
        QFETCH(std::string, command);
        if (command.starts_with("clang++-22"))
            REQUIRE_CUDA();
        const LauncherProject project;
        VERIFY_RAN(project.shell(command + " -o plain"));
        for (const char* counts : {" run, 0 from the cache", "Jobs: 0 run"}) {
            const ProcessResult result = project.cc("-v " + command + " -o ours");
            VERIFY_RAN(result);
            VERIFY_CONTAINS(result.output, counts);
            QVERIFY(project.read("ours") == project.read("plain"));
            VERIFY_RAN(project.shell("test $(stat -c %a ours) = $(stat -c %a plain) && rm ours"));
        }
    }

    void compilesSeveralSourcesIntoTheirDefaultNames() {
        const LauncherProject project;
        VERIFY_RAN(project.cc(hipCompiler() + " -MMD -c main.cpp second.cpp"));
        QCOMPARE(project.kernels("main.o"), "gfx1030: first; gfx906: first");
        QCOMPARE(project.kernels("second.o"), "gfx1030: second; gfx906: second");
        QCOMPARE(project.read("second.d"), "second.o: second.cpp \\\n  gpu.h\n");
    }

    void writesTheDependencyFileAsAskedWithTheDevicesHeaders_data() {
        QTest::addColumn<std::string>("options");
        QTest::newRow("-MD") << std::string("-MD");
        QTest::newRow("-MMD -MP") << std::string("-MMD -MP");
        QTest::newRow("targets") << std::string("-MMD -MF out.d -MT '$(a) b' -MQ '$c d'");
        QTest::newRow("-Wp") << std::string("-Wp,-MMD,out.d");
    }

    void writesTheDependencyFileAsAskedWithTheDevicesHeaders() {
        QFETCH(std::string, options);
        const LauncherProject project;
        project.write("a.cpp", deviceOnlyInclude);
        project.write("only $ #here.h", "#define VALUE 2\n");
        const auto wordsOfRule = [&] {
            const Strings words = split(project.shell(R"(sed 's/\\$//' out.d | tr '\n' ' '; rm out.d)").output, ' ');
            return std::set(words.begin(), words.end());
        };
        // Alone, the pass that reads the header writes the rule with it.
        VERIFY_RAN(project.shell(hipCompiler() + " -D__gfx1030__ --cuda-host-only -c a.cpp -o out.o " + options));
        const auto expected = wordsOfRule();
        for (int run = 0; run < 2; ++run) {
            VERIFY_RAN(project.cc(hipCompiler() + " -c a.cpp -o out.o " + options));
            const auto words = wordsOfRule();
            QCOMPARE(Strings(words.begin(), words.end()), Strings(expected.begin(), expected.end()));
        }
    }

    void runsOnlyWhatAChangeReaches() {
        const LauncherProject project;
        project.write("a.cpp", deviceOnlyInclude);
        project.write("only $ #here.h", "#define VALUE 2\n");
        const std::string rest = " -c a.cpp -o a.o";
        VERIFY_RAN(project.cc(hipCompiler() + rest));
        const std::string before = project.read("a.o");

        project.write("only $ #here.h", "#define VALUE 3\n");
        VERIFY_RAN(project.cc(hipCompiler() + rest));
        QCOMPARE(project.jobsOf("a.o", Ran),
                 (Strings{"compile", "compile/gfx1030", "compile/gfx1030/codegen", "device-link/gfx1030", "package"}));
        QVERIFY(project.read("a.o") != before);

        project.write("a.cpp", deviceOnlyInclude + "int onHost() { return 1; }\n");
        VERIFY_RAN(project.cc(hipCompiler() + rest));
        QCOMPARE(project.jobsOf("a.o", Ran), (Strings{"compile", "compile/gfx1030", "compile/gfx906"}));

        VERIFY_RAN(project.cc(hipCompiler() + " --offload-arch=gfx908" + rest));
        QCOMPARE(project.jobsOf("a.o", Ran),
                 (Strings{"compile", "compile/gfx908", "compile/gfx908/codegen", "device-link/gfx908", "package"}));
        QCOMPARE(project.kernels("a.o"), "gfx1030: first; gfx906: first; gfx908: first");
    }

    void oneSourceCompiledTwiceLinks() {
        const LauncherProject project;
        project.write("a.cpp", "#include \"gpu.h\"\nstatic __device__ int own;\nKERNEL(NAME) { *out = own++; }\n");
        const std::string hip = hipCompiler("gfx906") + " -fgpu-rdc -fPIC -c a.cpp -o same.o -DNAME=";
        VERIFY_RAN(project.cc(hip + "one"));
        VERIFY_RAN(project.shell("mv same.o one.o"));
        VERIFY_RAN(project.cc(hip + "two"));
        VERIFY_RAN(
            project.shell("clang++-19 -O2 -shared -fgpu-rdc --hip-link --offload-arch=gfx906 one.o same.o -o both"));
        QCOMPARE(project.kernels("both"), "gfx906: one two");
    }

    void printsEachMessageOnceWithItsGpus() {
        const LauncherProject project;
        project.write("a.cpp", "#warning all\n#ifdef __gfx906__\n#warning one\n#endif\n");
        for (int run = 0; run < 2; ++run) {
            const ProcessResult result = project.cc(hipCompiler() + " -c a.cpp -lm");
            VERIFY_RAN(result);
            QCOMPARE(occurrences("a.cpp:1:2: warning: all [-W#warnings]\n    1 | #warning all\n", result.output), 1);
            QCOMPARE(occurrences("warning: one [-W#warnings] (gfx906 only)\n", result.output), 1);
            QCOMPARE(occurrences("-lm: 'linker' input unused", result.output), 1);
        }
    }

    void failsAsTheCompilerDoes_data() {
        QTest::addColumn<std::string>("line");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* name, const std::string& line, const std::string& message) {
            QTest::newRow(name) << line << message;
        };
        row("one arch", hipCompiler() + " -DBAD=__gfx1030__ -o a.o", "error: bad (gfx1030)");
        row("device link", hipCompiler() + " -o a.o", "undefined hidden symbol");
        row("crash", hipCompiler() + " -DCRASH -fno-crash-diagnostics -o a.o", "PLEASE submit a bug report");
        row("driver", hipCompiler() + " -fno-such-option -o a.o", "unknown argument");
        row("no folder", hipCompiler() + " -DFINE -o missing/a.o", "No such file or directory");
    }

    void failsAsTheCompilerDoes() {
        QFETCH(std::string, line);
        QFETCH(std::string, message);
        const LauncherProject project;
        project.write("a.cpp", "#include \"gpu.h\"\n#if BAD\n#error bad\n#elif CRASH\n#pragma clang __debug crash\n"
                               "#elif !FINE\n__device__ int f();\nKERNEL(k) { *out = f(); }\n#endif\n");
        const ProcessResult plain = project.shell(line + " -c a.cpp");
        const ProcessResult ours = project.cc(line + " -c a.cpp");
        QVERIFY(plain.exitCode != 0);
        QCOMPARE(ours.exitCode, plain.exitCode);
        VERIFY_CONTAINS(ours.output, message);
        QVERIFY(!isFile(project.path("a.o")));
    }

    void aFailureLeavesNoOldObject() {
        const LauncherProject project;
        project.write("a.o", "old");
        project.write("a.cpp", "wrong");
        QCOMPARE(project.cc(hipCompiler() + " -c a.cpp").exitCode, 1);
        QVERIFY(!isFile(project.path("a.o")));
        QVERIFY(!project.record().result.ok);
        QCOMPARE(project.record().result.diagnostics.at(0).location.file, "a.cpp");
    }

    void takesOddPathsAndResponseFiles() {
        const LauncherProject project;
        const std::string folder = "-dé $x, 'y'";
        project.write(folder + "/a b.cpp", "#include \"../gpu.h\"\nKERNEL(NAME) { *out = 1; }\n");
        const std::string line = hipCompiler("gfx906") + " @options -o " + shellQuoted("./" + folder + "/a b.o");
        for (const std::string name : {"one", "two"}) {
            project.write("options", "-MMD -DNAME=" + name + " -c\n\"./" + folder + "/a b.cpp\"\n");
            VERIFY_CONTAINS(project.cc("-v " + line).output, "Jobs: 5 run");
            QCOMPARE(project.kernels(folder + "/a b.o"), "gfx906: " + name);
        }
        QCOMPARE(parseDependencyFile(project.read(folder + "/a b.d")),
                 (Strings{folder + "/a b.cpp", folder + "/../gpu.h"}));
    }

    void worksWithoutACache() {
        const LauncherProject project;
        project.write("cache", "not a folder");
        VERIFY_RAN(project.cc(hipCompiler() + " -c main.cpp"));
        QCOMPARE(project.kernels("main.o"), "gfx1030: first; gfx906: first");
    }
};

FATLINE_TEST(CompileTest);
#include "compile_test.moc"
