#include "core/session/session.h"
#include "tests/incremental/gpu_project.h"

#include <fstream>

using namespace fatline;
using namespace fatline::test;

/// The prelude, the early cut-off and the cache save the work that they promise, and change no result.
class ShortcutsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_INSTALLED(hasHip(), "clang 19, HIP and LLVM 22's tools"); }

    void theRuntimesHeadersAreParsedOncePerSide() {
        GpuProject project;
        const Scratch cache;
        project.environment["FATLINE_CACHE_DIR"] = cache.folder();
        project.useRuntime("hip", {"gfx90a"});
        project.writeSource("a", {.device = "__syncthreads(); p[threadIdx.x] = sqrtf(p[2]);"});
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("prelude"), (Strings{"", "", "gfx90a", "gfx90a"}));
        project.write("include/scale.h", "#define SCALE 3\n");
        VERIFY_BUILDS(project);
        QCOMPARE(project.last.ran("prelude"), (Strings{"", "gfx90a"}));

        const Plan plan = session::plan({project.folder()}, session::Detail::Origins);
        for (const Job& job : plan.graph.jobs())
            QVERIFY(job.stage == Stage::Link || (job.origins && job.origins->size() == job.command.size()));
    }

    void aPreludeIsUsedOnlyWhereItPaysAndCanBeTurnedOff() {
        GpuProject project;
        const auto plansPrelude = [&] {
            return project.fatline({"explain", "--json"}).output.find("\"prelude\"") != std::string::npos;
        };
        QVERIFY(plansPrelude());
        project.moreSettings = "prelude = false\n";
        QVERIFY(!plansPrelude());
        project.moreSettings = {};
        project.useRuntime("hip", {"gfx90a"});
        VERIFY_OK(removeFile(project.path("src/a.cpp")));
        QVERIFY(!plansPrelude());
    }

    void aMacroDefinedBeforeTheFirstInclude() {
        GpuProject project;
        project.write("include/scale.h", "#ifndef SCALE\n#define SCALE 2\n#endif\n");
        project.writeSource("c", {.first = "#define SCALE 9\n"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.ran("prelude").empty());
        QCOMPARE(project.printedByApp(), "a=2 b=2 c=9 main=2 ");
    }

    void aMacroThatAHeaderDefinesBeforeItsFirstInclude_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<int>("layers");
        QTest::newRow("a guard") << "#ifndef MY_CHECKS_H\n#define MY_CHECKS_H\n#include <stdio.h>\n#endif\n" << 2;
        QTest::newRow("like a guard") << "#ifndef NDEBUG\n#define NDEBUG\n#include <features.h>\n#endif\n" << 1;
        QTest::newRow("no guard") << "#pragma once\n#define _FORTIFY_SOURCE 2\n#include <features.h>\n" << 1;
    }
    void aMacroThatAHeaderDefinesBeforeItsFirstInclude() {
        QFETCH(QString, header);
        QFETCH(int, layers);
        GpuProject project;
        project.model = "host";
        project.flags = {};
        project.write("include/checks.h", header.toStdString());
        for (const char* name : {"a", "b", "main"})
            project.writeSource(name, {.first = "#include <checks.h>\n", .host = "v = __USE_FORTIFY_LEVEL;"});
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("prelude").size(), layers);
    }

    void aHeaderWithoutGuards() {
        GpuProject project;
        project.write("src/count.h",
                      "#ifdef ONCE\n#define TWICE\n#endif\n#define ONCE\n"
                      "static const char* where() { return __FILE__; }\nenum { first = __COUNTER__ };\n");
        for (const char* name : {"a", "b", "main"})
            project.writeSource(name,
                                {.first = "#include \"count.h\"\n",
                                 .host = "printf(\"%s\", where()); v = __COUNTER__;\n#ifdef TWICE\nv = 0;\n#endif\n"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.ran("prelude").empty());
        VERIFY_CONTAINS(project.printedByApp(), "src/count.ha=1");
    }

    void whatAPreludeWouldChangeIsCompiledPlainly_data() {
        QTest::addColumn<QString>("header");
        QTest::newRow("a path taken late") << "inline const char* at(const char* f = __builtin_FILE()) { return f; }\n"
                                              "template <class T> int pick(T) { return printf(\"%s\", at()); }\n";
        QTest::newRow("a header beside the sources only") << "#include \"local.h\"\n";
        QTest::newRow("an overload declared later") << "struct S {}; inline int rank(...) { return 1; }\n"
                                                       "template <class T> int late(T t) { return rank(t); }\n"
                                                       "inline int pick(int) { return late(S()); }\n#define LATE\n";
        QTest::newRow("a header that is whole only with the source") << "int pick(int) {\n#define OPEN\n";
    }
    void whatAPreludeWouldChangeIsCompiledPlainly() {
        QFETCH(QString, header);
        GpuProject project;
        project.archs = {"gfx90a"};
        project.write("include/odd.h",
                      "#include \"common.h\"\nnamespace {\n" + header.toStdString() + "#ifndef OPEN\n}\n#endif\n");
        project.write("src/local.h", "int pick(int) { return 1; }\n");
        project.write("first/local.h", "int pick(int) { return 2; }\n");
        project.write("src/beside.h", "\n");
        for (const char* name : {"a", "b", "main"})
            project.writeSource(name,
                                {.first = "#include \"beside.h\"\n#include <odd.h>\n#ifdef OPEN\nreturn 3; }}\n#endif\n"
                                          "#ifdef LATE\nnamespace { int rank(S) { return 4; } }\n#endif\n",
                                 .host = "v = pick(0);"});
        VERIFY_BUILT_RIGHT(project);
    }

    void warningsAreThePlainDriversFromAPreludeABackEndAndTheCache() {
        GpuProject project;
        project.write("include/scale.h",
                      "#define SCALE 2\n#warning early\ntemplate <class T> T late(T t) { return t / 0; }\n");
        project.writeSource("a",
                            {.device = "\n#pragma clang loop distribute(enable)\nfor (int i = 0; p[i]; ++i) p[i] = 1;",
                             .host = "if (!v) late(v);"});
        VERIFY_BUILT_RIGHT(project);
        const std::set<std::string> warnings = project.last.placedDiagnostics;
        for (const char* part : {"early", "division by zero", "loop not distributed"})
            VERIFY_CONTAINS(join({warnings.begin(), warnings.end()}), part);
        QVERIFY2(project.last.text.find(".prelude:") == std::string::npos, project.last.text.c_str());
        QCOMPARE(project.build().placedDiagnostics, warnings);
        QVERIFY(project.last.events.empty());
        project.writeSource("b", {.host = "++v;"});
        QCOMPARE(project.build().placedDiagnostics, warnings);
        project.fatline({"clean"});
        QCOMPARE(project.build().placedDiagnostics, warnings);
        QCOMPARE(project.last.ran(), Strings());
    }

    void aBackEndsErrorHasItsPlaceInTheSource() {
        GpuProject project;
        project.writeSource("a", {.device = "asm(\"no_such_instruction\");"});
        VERIFY_LIKE_PLAIN_BUILD(project);
        QCOMPARE(project.last.exitCode, 1);
        VERIFY_CONTAINS(project.last.text, "src/a.cpp:2:");
    }

    void aWarningThatMeansAWrongBinaryFailsEveryBuild() {
        REQUIRE_INSTALLED(!cudaToolkit().empty(), "CUDA");
        GpuProject project;
        project.useRuntime("cuda", {"sm_80"});
        project.writeSource("a", {.first = "extern __device__ int elsewhere;\n", .device = "p[2] = elsewhere;"});
        QCOMPARE(project.build().exitCode, 1);
        QCOMPARE(project.build().exitCode, 1);
        QVERIFY(!isFile(project.path(appPath)));
    }

    void aHostOnlyEditRunsNoDeviceCodeGenerationOrLink_data() {
        QTest::addColumn<bool>("rdc");
        QTest::newRow("without rdc") << false;
        QTest::newRow("with rdc") << true;
    }
    void aHostOnlyEditRunsNoDeviceCodeGenerationOrLink() {
        QFETCH(bool, rdc);
        GpuProject project;
        project.rdc = rdc;
        VERIFY_BUILDS(project);
        QVERIFY(!project.last.ran("device-link").empty());
        project.writeSource("a", {.first = "// Every line moves.\n", .host = "v = 17;"});
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("codegen"), Strings());
        QCOMPARE(project.last.ran("device-link"), Strings());
        VERIFY_CONTAINS(project.printedByApp(), "a=17");
    }

    void aHostOnlyEditRunsNoLinkerWrapper_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("arch");
        QTest::newRow("HIP") << "hip" << "gfx90a";
        QTest::newRow("CUDA") << "cuda" << "sm_80";
        QTest::newRow("OpenMP") << "openmp" << "gfx90a";
    }
    void aHostOnlyEditRunsNoLinkerWrapper() {
        QFETCH(QString, model);
        QFETCH(QString, arch);
        REQUIRE_INSTALLED(model != "cuda" || !cudaToolkit().empty(), "CUDA");
        REQUIRE_INSTALLED(model != "openmp" || !openMpLibraries().empty(), "OpenMP");
        GpuProject project;
        if (model != "hip")
            project.useRuntime(model.toStdString(), {arch.toStdString()});
        project.rdc = project.newDriver = model != "openmp";
        VERIFY_BUILDS(project);
        QVERIFY(!project.last.ran("device-link").empty());

        // In place, as the names of OpenMP's kernels hold their file's inode number.
        std::ofstream(project.path("src/a.cpp")) << project.sourceText("a", {.host = "v = 17;"});
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("codegen"), model == "openmp" ? Strings{"a.cpp"} : Strings()); // the host's
        QCOMPARE(project.last.ran("device-link"), Strings());
        VERIFY_CONTAINS(project.printedByApp(), "a=17");

        project.writeSource("a", {.device = "p[0] += 3;"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.ran("device-link").empty());
    }

    void anAddedArchLeavesTheOthersAloneAndEarlierSettingsAreCached() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        const std::string first = project.read(appPath);
        project.archs.emplace_back("gfx1030");
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(llvm::none_of(project.last.events, [](const Report::Event& event) { return event.arch == "gfx90a"; }));

        project.archs.pop_back();
        QCOMPARE(project.build().ran(), Strings());
        QVERIFY(project.read(appPath) == first);
        QVERIFY(project.fatline({"clean"}).succeeded());
        QCOMPARE(project.build().ran(), Strings());
        QVERIFY(project.read(appPath) == first);
        project.moreSettings = "[profiles.other]\n";
        QCOMPARE(project.build({"--profile", "other"}).ran(), Strings());
        QVERIFY(project.read("build/other/app") == first);

        const Scratch copy;
        QVERIFY(project.run({"cp", "-r", "fatline.toml", "first", "include", "src", copy.folder()}).succeeded());
        VERIFY_CONTAINS(copy.run({fatlinePath, "build"}).output, " 0 run,");
        QVERIFY(copy.read(appPath) == first);

        project.moreSettings = "cache = false\n";
        QVERIFY(project.fatline({"clean"}).succeeded());
        QCOMPARE(project.build().ran("codegen").size(), 3);
    }

    void aCompilerThatFailsItsProbeRunsNoJob() {
        GpuProject project;
        const Scratch cache;
        project.environment["FATLINE_CACHE_DIR"] = cache.folder();
        project.write("old/bin/clang", "#!/bin/sh\ncase \"$*\" in *probe.hip*) echo 'error: too old'; exit 1;; esac\n"
                                       "exec " +
                                           program("clang-19") + " \"$@\"\n");
        QVERIFY(project.run({"chmod", "+x", "old/bin/clang"}).succeeded());
        project.compiler = project.path("old/bin/clang");
        QCOMPARE(project.build().exitCode, 1);
        QVERIFY2(project.last.codes.contains("probe-failed"), project.last.text.c_str());
        QVERIFY(project.last.events.empty());
        QVERIFY(!isFile(project.path(appPath)));

        project.compiler = "clang-19";
        VERIFY_BUILDS(project);
        QCOMPARE(project.last.ran("codegen").size(), 6);
        VERIFY_CONTAINS(project.fatline({"build"}).output, "Up to date");
    }

    void withNothingToDoNoProcessStartsAndNothingIsWritten() {
        REQUIRE_INSTALLED(!program("strace").empty(), "strace");
        GpuProject project;
        VERIFY_BUILDS(project);
        const ProcessResult traced =
            project.run({"strace", "-f", "-o", "trace", "-e", "trace=%file", fatlinePath, "build"});
        VERIFY_CONTAINS(traced.output, "Up to date");
        const QString calls = QString::fromStdString(project.read("trace"));
        QCOMPARE(calls.count("execve("), 1);
        for (const char* writing : {"O_WRONLY", "O_RDWR", "mkdir", "rename", "unlink", "utimens"})
            QVERIFY2(!calls.contains(writing), writing);

        VERIFY_OK(removeFile(project.path(appPath)));
        QVERIFY(project.build().gaveReason("is missing"));
    }
};

FATLINE_TEST(ShortcutsTest);
#include "shortcuts_test.moc"
