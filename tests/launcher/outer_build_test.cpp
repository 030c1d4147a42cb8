#include "tests/harness/installed.h"
#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;
using enum JobStatus;

namespace {

size_t count(const BuildRecord& record, Stage stage, JobStatus status) {
    return llvm::count_if(record.events,
                          [&](const BuildEvent& event) { return event.stage == stage && event.status == status; });
}

/// A ptxas that notes how many of its kind run beside it, and takes this long.
std::string countingAssembler(const LauncherProject& project, const std::string& seconds) {
    project.write("ptxas", "#!/bin/sh\ncd " + shellQuoted(project.folder()) +
                               "\ntouch running.$$; ls running.* | wc -l >>counts; sleep " + seconds +
                               "; rm running.$$\nexec " + shellQuoted(cudaToolkit() + "/bin/ptxas") + " \"$@\"\n");
    project.shell("chmod +x ptxas");
    return cudaCompiler() + " --offload-arch=sm_86 --ptxas-path=" + shellQuoted(project.path("ptxas"));
}

} // namespace

class OuterBuildTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!program("make").empty() && !program("ninja").empty() && !program("cmake").empty(),
                          "make, Ninja and CMake");
    }

    void servesCMakeAndNinja() {
        const LauncherProject project;
        project.write("twice.cpp", "#include \"gpu.h\"\n#ifdef __gfx906__\n#include \"device.h\"\n#endif\n"
                                   "__device__ int twice(int value) { return 2 * value; }\n");
        project.write("device.h", "#warning device\n");
        project.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF) # it lists clang's temporary objects, so every build would link again
project(sample CXX)
add_library(solver SHARED caller.cpp twice.cpp)
set(gpus -O2 -fgpu-rdc --offload-arch=gfx906 --offload-arch=gfx1030)
target_compile_options(solver PRIVATE -xhip -nogpuinc -nogpulib ${gpus})
target_link_options(solver PRIVATE --hip-link ${gpus})
)");
        VERIFY_RAN(project.shell("export CXX=clang++-19 CMAKE_CXX_COMPILER_LAUNCHER=\"$FATLINE;cc\" "
                                 "CMAKE_CXX_LINKER_LAUNCHER=\"$FATLINE;cc;--strict\"; cmake -G Ninja -B out"));
        QVERIFY(!session::findRecord(project.path("out")));
        VERIFY_RAN(project.shell("cmake --build out"));
        QCOMPARE(project.kernels("out/libsolver.so"), "gfx1030: caller; gfx906: caller");
        VERIFY_CONTAINS(project.shell("ninja -C out").output, "no work to do");

        BuildRecord record = project.record("out");
        QCOMPARE(record.builtBy, "ninja");
        QCOMPARE(record.result.outputs.at("solver"), "libsolver.so");
        QVERIFY(llvm::is_contained(record.plan.graph.find("libsolver.so/link")->needs, "libsolver.so/wrap"));
        QCOMPARE(count(record, Stage::DeviceLink, Ran), 2);
        QCOMPARE(count(record, Stage::Compile, Ran), 6);
        QCOMPARE(record.result.diagnostics.at(0).seenOn, "gfx906 only");

        project.write("device.h", "KERNEL(added) { *out = 1; }\n");
        VERIFY_RAN(project.shell("ninja -C out"));
        QCOMPARE(project.kernels("out/libsolver.so"), "gfx1030: caller; gfx906: added caller");
        record = project.record("out");
        QCOMPARE(count(record, Stage::Compile, Ran), 1);
        QCOMPARE(count(record, Stage::Compile, Cached), 2);
        QCOMPARE(count(record, Stage::Compile, UpToDate), 3);
        QVERIFY(record.result.diagnostics.empty());
    }

    void aRecursiveMakeLeavesOneRecord() {
        const LauncherProject project;
        project.write("Makefile", "out: main.o sub\n\t$(CXX) -shared main.o sub/second.o -o $@\n.PHONY: sub\n"
                                  "sub:\n\t$(MAKE) -C sub\nmain.o: main.cpp\n\t$(HIP) -fPIC -c $<\n");
        project.write("sub/Makefile", "second.o: ../second.cpp\n\t$(HIP) -fPIC -c $<\n");
        VERIFY_RAN(project.shell("make -j2 CXX=\"$FATLINE cc clang++-19\" HIP=\"$FATLINE cc " + hipCompiler() + "\""));
        QCOMPARE(project.kernels("out"), "gfx1030: first second; gfx906: first second");
        QVERIFY(!session::findRecord(project.path("sub")));
        const BuildRecord record = project.record();
        QCOMPARE(record.builtBy, "make");
        QCOMPARE(record.plan.graph.find("out/link")->needs, (Strings{"main.o/compile", "sub/second.o/compile"}));
        QCOMPARE(record.plan.graph.find("sub/second.o/compile")->source, "second.cpp");
        QCOMPARE(record.workingFolders.at("sub/second.o/compile"), realPath(project.path("sub")));
    }

    void sharesTheJobSlots_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("most");
        QTest::newRow("serial make") << "make" << 1;
        QTest::newRow("make that hides its jobserver") << "make -j2" << 2;
        QTest::newRow("make's jobserver") << "make -j2 -f shared.mk OPTIONS=--slots=8" << 2;
        QTest::newRow("serial Ninja") << "ninja -j 1" << 1;
        QTest::newRow("Ninja") << "ninja -j2" << 2;
    }

    void sharesTheJobSlots() {
        REQUIRE_CUDA();
        QFETCH(QString, line);
        QFETCH(int, most);
        const LauncherProject project;
        const std::string command =
            shellQuoted(fatlinePath) + " cc ${OPTIONS} " + countingAssembler(project, "0.3") + " -c ";
        project.write("Makefile", "all: main.o second.o\n%.o: %.cpp\n\t" + command + "$<\n");
        project.write("shared.mk", "all: main.o second.o\n%.o: %.cpp\n\t+" + command + "$<\n");
        project.write("build.ninja", "rule cc\n command = " + command +
                                         "$in\nbuild main.o: cc main.cpp\nbuild second.o: cc second.cpp\n");
        const ProcessResult result = project.shell(line.toStdString());
        VERIFY_RAN(result);
        QCOMPARE(occurrences("jobserver", result.output), 0);
        const Strings counts = split(project.read("counts"), '\n');
        QCOMPARE(counts.size(), 6);
        QCOMPARE_LE(std::stoi(*std::ranges::max_element(counts)), most);
    }

    void anInterruptEndsItAndItsJobs() {
        REQUIRE_CUDA();
        const LauncherProject project;
        const ProcessResult result = project.shell(
            "(until test -s counts; do sleep 0.05; done; kill -TERM $$) & mkdir tmp; TMPDIR=$PWD/tmp exec \"$FATLINE\" cc " +
            countingAssembler(project, "100") + " -c main.cpp");
        QCOMPARE(result.signal, "Terminated");
        QVERIFY(!isFile(project.path("main.o")));
        QCOMPARE(listFolder(project.path("tmp")), Strings());
        QVERIFY(!project.shell("for file in running.*; do kill -0 ${file#*.} && exit; done; false").succeeded());
        QVERIFY(project.record().result.stopped);
    }

    void concurrentCommandsBuildEachPreludeOnce() {
        const LauncherProject project;
        const std::string hip = "clang++-19 -O2 -x hip --offload-arch=gfx906 -cuid=a -MMD -c --rocm-device-lib-path=" +
                                shellQuoted(rocmDeviceLibraries());
        project.write("common.h", "#include <hip/hip_runtime.h>\n#include \"value.h\"\n");
        project.write("value.h", "#define VALUE 1\n");
        for (const std::string name : {"a", "b", "c"})
            project.write(name + ".cpp",
                          "#include \"common.h\"\n__global__ void " + name + "(int* p) { *p = VALUE; }\n");
        VERIFY_RAN(project.cc(hip + " a.cpp"));
        QCOMPARE(llvm::count_if(project.record().events, [](const BuildEvent& e) { return e.stage == Stage::Prelude; }),
                 0);

        const std::string both = "for name in b c; do \"$FATLINE\" cc -v " + hip + " $name.cpp & done; wait";
        const std::string said = project.shell(both).output;
        // Five jobs for each source, and two layers for each side.
        size_t jobs = 0;
        for (const std::string& line : split(said, '\n'))
            jobs += std::stoul(line.substr(line.find("Jobs: ") + 6));
        QCOMPARE(jobs, 2 * 5 + 2 * 2);
        VERIFY_CONTAINS(project.read("c.d"), "value.h");

        project.write("value.h", "#define VALUE 2\n");
        VERIFY_RAN(project.shell(both));
        VERIFY_RAN(project.shell(hip + " c.cpp -o plain.o"));
        QVERIFY(project.read("c.o") == project.read("plain.o"));

        VERIFY_RAN(project.shell("\"$FATLINE\" cache clear"));
        QCOMPARE(project.shell("find cache -name '*.pch'").output, "");
    }
};

FATLINE_TEST(OuterBuildTest);
#include "outer_build_test.moc"
