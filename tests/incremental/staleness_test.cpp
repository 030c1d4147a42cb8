#include "tests/incremental/gpu_project.h"

#include <QRandomGenerator>

using namespace fatline;
using namespace fatline::test;

/// After any change, a build equals a clean one by the plain driver.
class StalenessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_INSTALLED(hasHip(), "clang 19, HIP and LLVM 22's tools"); }

    void theComparisonNoticesOneChangedInstruction() {
        GpuProject project;
        project.flags.emplace_back("-DEXTRA=3");
        project.writeSource("a", {.device = "p[2] = EXTRA;"});
        project.moreSettings = "[targets.app.device.gfx1030]\nflags = [\"-UEXTRA\", \"-DEXTRA=4\"]\n";
        VERIFY_CONTAINS(project.differenceFromPlainBuild().toStdString(), "kernel_a");
    }

    void aHeaderIncludedOnlyOnTheDeviceOrForOneArch() {
        GpuProject project;
        project.write("src/device.h", "p[2] = 1;\n");
        project.write("src/rdna.h", "p[3] = 1;\n");
        project.writeSource("a", {.device = "\n#ifdef __HIP_DEVICE_COMPILE__\n#include \"device.h\"\n#endif\n"
                                            "#ifdef __gfx1030__\n#include \"rdna.h\"\n#endif\n"});
        VERIFY_BUILDS(project);
        project.write("src/device.h", "p[2] = 7;\n");
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("codegen"), (Strings{"a.cpp gfx1030", "a.cpp gfx90a"}));
        project.write("src/rdna.h", "p[3] = 9;\n");
        VERIFY_CONTAINS(project.fatline({"explain"}).output, "'src/rdna.h' changed");
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("codegen"), Strings{"a.cpp gfx1030"});
        for (const Report::Event& event : project.last.events)
            QCOMPARE(event.reason, "'src/rdna.h' changed");
    }

    void anEditUnderIfdefCudaArch() {
        REQUIRE_INSTALLED(!cudaToolkit().empty() && !program("cuobjdump").empty(), "CUDA and cuobjdump");
        GpuProject project;
        project.useRuntime("cuda", {"sm_80"});
        project.writeSource("a", {.device = "\n#ifdef __CUDA_ARCH__\np[2] = 1;\n#endif\n"});
        VERIFY_BUILDS(project);
        QVERIFY(!project.last.ran("prelude").empty());
        project.writeSource("a", {.device = "\n#ifdef __CUDA_ARCH__\np[2] = 7;\n#endif\n"});
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("codegen"), Strings{"a.cpp sm_80"});
    }

    void aNewHeaderShadowsAnOldOne_data() {
        QTest::addColumn<QString>("header");
        QTest::newRow("in an earlier folder") << "first/common.h";
        QTest::newRow("beside the source") << "src/common.h";
        QTest::newRow("named by a macro") << "src/named.h";
        QTest::newRow("asked for by __has_include") << "include/optional.h";
    }
    void aNewHeaderShadowsAnOldOne() {
        QFETCH(QString, header);
        GpuProject project;
        project.archs = {"gfx90a"};
        project.write("include/scale.h",
                      "#if __has_include(<optional.h>)\n#define SCALE 5\n#else\n#define SCALE 2\n#endif\n");
        project.write("include/named.h", "#include \"common.h\"\n");
        if (header == "src/named.h")
            for (const char* name : {"a", "b", "main"})
                project.writeSource(name, {.first = "#define NAME \"named.h\"\n#include NAME\n//"});
        VERIFY_BUILDS(project);
        project.write(header.toStdString(), "#include <runtime.h>\n#define SCALE 5\n");
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.printedByApp(), "a=5 b=5 main=5 ");
        QVERIFY(project.last.gaveReason(header.toStdString()));
    }

    void anEditThatKeepsTheSizeOrSetsAnOlderTime() {
        GpuProject project;
        VERIFY_BUILDS(project);
        QVERIFY(project
                    .run({"sh", "-c",
                          "cp -p include/scale.h old; sed s/2/3/ old > include/scale.h; touch -r old include/scale.h"})
                    .succeeded());
        VERIFY_BUILT_RIGHT(project);
        project.write("include/scale.h", "#define SCALE 44\n");
        QVERIFY(project.run({"touch", "-d", "2001-01-01", "include/scale.h"}).succeeded());
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.printedByApp(), "a=44 b=44 main=44 ");
    }

    void anEditDuringTheBuild() {
        GpuProject project;
        project.writeProjectFile();
        bool isEdited = false;
        const auto editOnce = [&](Stream, std::string_view text) {
            if (text.find("\"compile\"") != std::string_view::npos && !std::exchange(isEdited, true))
                project.write("include/scale.h", "#define SCALE 6\n");
        };
        VERIFY_OK(runProcess({{fatlinePath, "build", "--json", "-j1"}, project.folder()}, {{}, editOnce}));
        QVERIFY(isEdited);
        VERIFY_BUILT_RIGHT(project);
        // Nothing of that build may be in the cache under the old header's name.
        project.write("include/scale.h", "#pragma once\n#define SCALE 2\n");
        VERIFY_BUILT_RIGHT(project);
    }

    void aRemovedSource() {
        GpuProject project;
        VERIFY_BUILDS(project);
        VERIFY_OK(removeFile(project.path("src/b.cpp")));
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.printedByApp(), "a=2 main=2 ");
    }

    void aChangedPrebuiltArchive_data() {
        QTest::addColumn<QString>("update");
        QTest::newRow("ordinary") << "ar rcs libx.a x.o";
        QTest::newRow("thin") << "test -f libx.a || ar rcsT libx.a x.o";
    }
    void aChangedPrebuiltArchive() {
        QFETCH(QString, update);
        GpuProject project;
        project.archs = {"gfx90a"};
        project.objects = {"libx.a"};
        project.writeSource("a", {.host = "int given(); v = given();"});
        for (const std::string value : {"7", "8"}) {
            project.write("x.cpp", "int given() { return " + value + "; }");
            QVERIFY(project.run({"sh", "-c", "clang-19 -c x.cpp && " + update.toStdString()}).succeeded());
            VERIFY_BUILDS(project);
            VERIFY_CONTAINS(project.printedByApp(), "a=" + value);
        }
    }

    void aReplacedCompiler() {
        GpuProject project;
        project.model = "host";
        project.compiler = project.path("llvm/bin/clang");
        project.flags = {};
        for (const char* name : {"a", "b", "main"})
            project.writeSource(name, {.host = "v = __clang_major__;"});
        for (const std::string version : {"19", "22"}) {
            const std::string install =
                "rm -rf llvm; mkdir -p llvm/bin; cp $0 llvm/bin/clang; ln -s ${0%/*}/../lib llvm/lib";
            QVERIFY(project.run({"sh", "-c", install, realPath(program("clang-" + version))}).succeeded());
            VERIFY_BUILT_RIGHT(project);
            VERIFY_CONTAINS(project.printedByApp(), "a=" + version);
        }
        // The same version, built anew.
        QVERIFY(project.run({"sh", "-c", "echo >> llvm/bin/clang"}).succeeded());
        VERIFY_BUILDS(project);
        QCOMPARE(project.last.ran("compile").size(), 3);
        QVERIFY(project.last.gaveReason("llvm/bin/clang' changed"));
    }

    void aReplacedDeviceLibrary() {
        GpuProject project;
        project.archs = {"gfx90a"};
        QVERIFY(project.run({"cp", "-rL", rocmDeviceLibraries(), "bitcode"}).succeeded());
        project.flags = {"-nogpuinc", "--rocm-device-lib-path=" + project.path("bitcode")};
        project.writeSource(
            "a", {.first = "extern \"C\" __attribute__((device)) int answer();\n", .device = "p[2] = answer();"});
        for (const char* value : {"-DANSWER=7", "-DANSWER=8"}) {
            project.write("answer.c", "int answer(void) { return ANSWER; }");
            QVERIFY(project
                        .run({"clang-19", "--target=amdgcn-amd-amdhsa", "-nogpulib", "-O2", "-emit-llvm", value, "-c",
                              "answer.c", "-o", "bitcode/hip.bc"})
                        .succeeded());
            VERIFY_BUILT_RIGHT(project);
        }
        QVERIFY(project.last.gaveReason("hip.bc' changed"));
    }

    void cpathAndItsKind_data() {
        QTest::addColumn<QString>("variable");
        QTest::newRow("CPATH") << "CPATH";
        QTest::newRow("CPLUS_INCLUDE_PATH") << "CPLUS_INCLUDE_PATH";
    }
    void cpathAndItsKind() {
        QFETCH(QString, variable);
        GpuProject project;
        project.model = "host";
        project.flags = {};
        project.writeSource("a", {.first = "#include <chosen.h>\n", .host = "v = CHOSEN;"});
        for (const std::string value : {"7", "8"}) {
            project.write(value + "/chosen.h", "#define CHOSEN " + value + "\n");
            project.environment[variable.toStdString()] = project.path(value);
            VERIFY_BUILDS(project);
            VERIFY_CONTAINS(project.printedByApp(), "a=" + value);
        }
    }

    void libraryPath() {
        GpuProject project;
        project.model = "host";
        project.flags = {};
        project.moreSettings = "libraries = [\"x\"]\n";
        project.writeSource("a", {.host = "int given(); v = given();"});
        for (const std::string value : {"7", "8"}) {
            project.write(value + "/x.cpp", "int given() { return " + value + "; }");
            QVERIFY(project.run({"sh", "-c", "cd $0 && clang-19 -c x.cpp && ar rcs libx.a x.o", value}).succeeded());
        }
        for (const std::string value : {"7", "8"}) {
            project.environment["LIBRARY_PATH"] = project.path(value);
            VERIFY_BUILDS(project);
            VERIFY_CONTAINS(project.printedByApp(), "a=" + value);
        }
    }

    void aSourceThatUsesTheTimeIsAlwaysCompiled() {
        GpuProject project;
        project.archs = {"gfx90a"};
        project.writeSource("a", {.host = "printf(__TIME__);"});
        project.writeSource("b", {.last = "// __TIME__\n"});
        VERIFY_BUILDS(project);
        const std::string first = project.printedByApp();
        QTest::qSleep(1100);
        VERIFY_BUILDS(project);
        QCOMPARE(project.last.ran("compile"), (Strings{"a.cpp", "a.cpp gfx90a"}));
        QVERIFY(project.last.gaveReason("'src/a.cpp' uses __TIME__"));
        QVERIFY(project.printedByApp() != first);

        project.environment["SOURCE_DATE_EPOCH"] = "60";
        VERIFY_BUILDS(project);
        VERIFY_CONTAINS(project.printedByApp(), "00:01:00");
        QVERIFY(project.build().events.empty());
    }

    void debugInformationIsThePlainDrivers() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        project.debug = true;
        project.writeSource("a", {.first = "\n\n"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(project.last.ran("prelude").empty());
        const auto debugInformation = [&](const std::string& file) {
            const std::string text =
                project.run({program("llvm-dwarfdump-22"), "--debug-info", "--debug-line", file}).output;
            return text.substr(text.find('\n'));
        };
        VERIFY_CONTAINS(debugInformation(appPath), "a_value");
        QVERIFY(debugInformation(appPath) == debugInformation("plain/app"));

        // Debug information holds the folder, so a copy of the project may not take it from the cache.
        const Scratch copy;
        QVERIFY(project.run({"cp", "-r", "fatline.toml", "first", "include", "src", copy.folder()}).succeeded());
        QVERIFY(copy.run({fatlinePath, "build"}).succeeded());
        QVERIFY(copy.read(appPath).find(project.folder()) == std::string::npos);
    }

    void aResavedOpenMpSourceStillFindsItsKernels() {
        REQUIRE_INSTALLED(!openMpLibraries().empty(), "clang 19's OpenMP runtime");
        GpuProject project;
        project.useRuntime("openmp", {"host"});
        project.writeSource("b");
        project.environment["OMP_TARGET_OFFLOAD"] = "mandatory";
        VERIFY_BUILDS(project);
        project.writeSource("a");
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.gaveReason("renames its OpenMP kernels"));
        QCOMPARE(project.printedByApp(), "10 a=2 10 b=2 10 main=2 ");
    }

    void randomEditsAlwaysGiveThePlainBuild_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2})
            QTest::addRow("seed %d", seed) << seed + qEnvironmentVariableIntValue("FATLINE_TEST_SEED");
    }
    void randomEditsAlwaysGiveThePlainBuild() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const auto pick = [&](const Strings& choices) {
            return choices[random.bounded(static_cast<int>(choices.size()))];
        };
        GpuProject project;
        project.archs = {"gfx90a"};
        const auto toggle = [&](const std::string& file, const std::string& text) {
            if (isFile(project.path(file)))
                std::ignore = removeFile(project.path(file));
            else
                project.write(file, text);
        };
        // Few choices, so that the project often comes back to a state that the cache has seen.
        const std::vector<std::function<void()>> edits{
            [&] { project.writeSource(pick({"a", "b", "c"}), {.device = pick({"", "p[2] = 1;", "int unused;"})}); },
            [&] { project.writeSource(pick({"a", "main"}), {.host = pick({"", "v += __LINE__;", "v = 1 / 0;"})}); },
            [&] { project.writeSource("b", {.first = pick({"", "\n", "#define SCALE 9\n", "#include <scale.h>\n"})}); },
            [&] { project.writeSource("main", {.last = pick({"", "", "broken\n"})}); },
            [&] {
                project.write("include/scale.h", pick({"", "#warning scale\n"}) + "#ifndef SCALE\n#define SCALE " +
                                                     pick({"2", "3"}) + "\n#endif\n");
            },
            [&] {
                toggle(pick({"first", "src"}) + "/common.h",
                       "#include <runtime.h>\n#ifndef SCALE\n#define SCALE 5\n#endif\n");
            },
            [&] { toggle("src/c.cpp", project.sourceText("c", {})); },
            [&] { project.archs = split(pick({"gfx90a", "gfx1030", "gfx90a gfx1030"}), ' '); },
            [&] { project.opt = pick({"1", "2", "3"}); },
            [&] { project.rdc = !project.rdc; },
            [&] { project.moreSettings = pick({"", "prelude = false\n", "cache = false\n"}); },
            [&] { project.fatline({"clean"}); }};
        for (int step = 0; step < 12; ++step) {
            for (int count = 0; count < 2; ++count)
                edits[random.bounded(static_cast<int>(edits.size()))]();
            const QByteArray difference = project.differenceFromPlainBuild();
            QVERIFY2(difference.isEmpty(), "step " + QByteArray::number(step) + ": " + difference);
            QVERIFY(project.last.exitCode != 0 || project.build().events.empty());
        }
    }
};

FATLINE_TEST(StalenessTest);
#include "staleness_test.moc"
