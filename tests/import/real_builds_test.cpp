#include "core/session/import.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

namespace fatline::test {
namespace {

std::string hipFlags() {
    return "-nogpuinc --rocm-device-lib-path=" + rocmDeviceLibraries() + " --offload-arch=gfx90a";
}

void runOriginal(const Scratch& project, const Strings& command, std::map<std::string, std::string> environment = {}) {
    if (const ProcessResult result = project.run(command, std::move(environment)); !result.succeeded())
        throw std::runtime_error(result.output);
}

ImportDraft importInto(const std::string& folder, const std::string& path) {
    const Result<ImportDraft> draft = session::previewImport({path, folder, true});
    if (!draft)
        throw std::runtime_error(draft.error().message + draft.error().toolText);
    if (const Result<Strings> written = session::writeImport(*draft, folder, session::Overwrite::Yes); !written)
        throw std::runtime_error(written.error().message);
    return *draft;
}

void writeCMakeLists(const Scratch& project, const std::string& languages, const Strings& lines,
                     const std::string& folder = {}) {
    project.write(joinPath(folder, "CMakeLists.txt"),
                  "cmake_minimum_required(VERSION 3.20)\nproject(p " + languages + ")\n" + join(lines, "\n") + "\n");
}

} // namespace

/// Each builds the original, then the import, and has LLVM's or NVIDIA's tools list the kernels of both.
class RealBuilds : public QObject {
    Q_OBJECT

private slots:
    void cmakeWithNvccAndRdc() {
        REQUIRE_CUDA();
        const std::string nvcc = joinPath(cudaToolkit(), "bin/nvcc");
        REQUIRE_INSTALLED(isFile(nvcc) && !program("cmake").empty(), "nvcc and CMake");
        const SampleProject project;
        project.write("math/twice.cu", "__device__ int twice(int value) { return FACTOR * value; }\n");
        project.write("math/include/twice.h", "__device__ int twice(int);\n");
        project.write("app.cu",
                      "#include <twice.h>\nextern \"C\" __global__ void caller(int* out) { *out = twice(*out); }\n"
                      "int devices();\nint main() { return devices(); }\n");
        project.write("host.cpp", "#include <cuda_runtime_api.h>\n"
                                  "int devices() { int count; return cudaGetDeviceCount(&count); }\n");
        writeCMakeLists(
            project, "CXX CUDA",
            {"set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)",
             ("add_compile_options(\"$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda;--use_fast_math;-lineinfo;"
              "--maxrregcount=64;-Xcompiler=-Wall;--fmad=false>\")"),
             "add_library(math STATIC math/twice.cu)", "target_compile_definitions(math PRIVATE FACTOR=2)",
             "target_include_directories(math PUBLIC math/include)", "add_executable(app app.cu host.cpp)",
             "target_include_directories(app PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})",
             "target_link_libraries(app math)", "set_target_properties(app PROPERTIES LINKER_LANGUAGE CUDA)"});
        runOriginal(project, {"cmake", "-G", "Unix Makefiles", "-B", "b", "-DCMAKE_CUDA_COMPILER=" + nvcc,
                              "-DCMAKE_CUDA_ARCHITECTURES=80;90"});
        runOriginal(project, {"cmake", "--build", "b"});

        const ImportDraft draft = importInto(project.folder(), project.path("b"));
        QCOMPARE(draft.targets, (Strings{"app", "math"}));
        QVERIFY2(draft.text.find(" \"/") == std::string::npos, draft.text.c_str());
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("b/app"), "sm_80: caller; sm_90: caller");
        QCOMPARE(project.kernels("build/default/app"), project.kernels("b/app"));

        VERIFY_OK(removeFile(project.path("b/compile_commands.json")));
        const Result<ImportDraft> fromReply = session::previewImport({project.path("b"), project.folder()});
        VERIFY_OK(fromReply);
        VERIFY_REPORTS(fromReply->diagnostics, "import-rdc-unknown");
        QCOMPARE(fromReply->text, QString::fromStdString(draft.text).remove("rdc = true\n").toStdString());
    }

    void cmakeWithEveryKindOfLibrary() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!program("cmake").empty(), "CMake");
        const SampleProject project;
        project.write("plugin.cpp", "#include \"gpu.h\"\nKERNEL(plugin) { *out = 3; }\n");
        project.write("version.cpp", "int version() { return 1; }\n");
        writeCMakeLists(
            project, "CXX",
            {"add_library(version SHARED version.cpp)", "set_target_properties(version PROPERTIES VERSION 1.2)",
             "add_compile_options(-xhip -O2 " + hipFlags() + ")", "add_library(parts OBJECT second.cpp)",
             "add_library(plugins STATIC plugin.cpp)", "add_executable(app main.cpp)",
             "target_link_libraries(app parts -Wl,--whole-archive plugins -Wl,--no-whole-archive version amdhip64)"});
        runOriginal(project, {"cmake", "-G", "Ninja", "-B", "b", "-DCMAKE_CXX_COMPILER=clang++-19"});
        runOriginal(project, {"cmake", "--build", "b"});

        VERIFY_CONTAINS(importInto(project.folder(), project.path("b")).text, "uses = [\"parts\", \"version\"]");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("b/app"), "gfx90a: first plugin second");
        QCOMPARE(project.kernels("build/default/app"), project.kernels("b/app"));
    }

    void cmakeInAnOddFolderWithGeneratedFiles() {
        REQUIRE_INSTALLED(!program("cmake").empty() && !program("clang-19").empty(), "CMake and clang");
        const Scratch scratch;
        const std::string folder = "-né $HOME, it's";
        scratch.write(folder + "/main.c",
                      "#include <made.h>\n#include <stdio.h>\nint main(void) { puts(TEXT MADE); }\n");
        scratch.write(folder + "/made.in", "#define MADE \"!\"\n");
        writeCMakeLists(scratch, "C",
                        {"add_custom_command(OUTPUT made.h COMMAND ${CMAKE_COMMAND} -E copy ../made.in made.h)",
                         "add_executable(app main.c made.h)", "target_include_directories(app PRIVATE b)",
                         "target_compile_definitions(app PRIVATE [[TEXT=\"$5, 'a b'\"]])"},
                        folder);
        const std::string project = scratch.path(folder);
        runOriginal(scratch, {"cmake", "-G", "Ninja", "-S", project, "-B", project + "/b"});

        const ImportDraft draft = importInto(project, project + "/b");
        VERIFY_REPORTS(draft.diagnostics, "import-custom-steps");
        VERIFY_REPORTS(draft.diagnostics, "import-generated");
        runOriginal(scratch, {"cmake", "--build", project + "/b", "--target", "made.h"});
        VERIFY_BUILT(session::build({project}, {}));
        QCOMPARE(scratch.run({project + "/build/default/app"}).output, "$5, 'a b'!\n");
    }

    void ninjasOwnListWithItsLinks() {
        REQUIRE_INSTALLED(!program("cmake").empty(), "CMake");
        const Scratch project;
        project.write("main.c", "int answer(void);\nint main(void) { return answer(); }\n");
        project.write("answer.c", "int answer(void) { return 42; }\n");
        writeCMakeLists(project, "C",
                        {"add_library(answer STATIC answer.c)", "add_executable(app main.c)",
                         "target_link_libraries(app answer dl)"});
        runOriginal(project, {"cmake", "-G", "Ninja", "-B", "b"});
        project.write("compile_commands.json", project.run({"ninja", "-C", "b", "-t", "compdb"}).output);

        const ImportDraft draft = importInto(project.folder(), project.folder());
        QVERIFY2(!findCode(draft.diagnostics, "import-links-unknown") &&
                     !findCode(draft.diagnostics, "import-flag-lost"),
                 shown(draft.diagnostics));
        VERIFY_CONTAINS(draft.text, "uses = [\"answer\"]\nlibraries = [\"dl\"]");
        VERIFY_BUILT(session::build({project.folder()}, {}));
        QCOMPARE(project.run({project.path("build/default/app")}).exitCode, 42);
    }

    void makeWithHipAndADeviceLibrary() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!program("bear").empty() && !program("make").empty(), "Bear and make");
        const SampleProject project;
        project.write("Makefile", "HIP = clang++-19 -O2 -fgpu-rdc --offload-arch=gfx1030 " + hipFlags() +
                                      "\napp: libmath.a caller.o\n"
                                      "\t$(HIP) -o app caller.o libmath.a -x hip main.cpp -lamdhip64\n"
                                      "libmath.a: twice.o\n\tar rcs $@ $^\n"
                                      "%.o: %.cpp\n\t$(HIP) -x hip -c $<\n");
        runOriginal(project, {"bear", "--", "make"});

        const ImportDraft draft = importInto(project.folder(), project.path("compile_commands.json"));
        QCOMPARE(draft.targets, (Strings{"app", "math"}));
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("app"), "gfx1030: caller first; gfx90a: caller first");
        QCOMPARE(project.kernels("build/default/app"), project.kernels("app"));
    }

    void makeWithHipSuffixesThroughBearsEvents() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!program("bear").empty() && !program("make").empty(), "Bear and make");
        const SampleProject project;
        project.write("library.hip", project.read("second.cpp"));
        project.write("module.hip", project.read("second.cpp"));
        project.write("host.cpp", "void useSecond();\nint main() { useSecond(); }\n");
        project.write("Makefile", "HIP = clang++-19 -O2 -fPIC " + hipFlags() +
                                      "\napp: host.o libk.a module.co\n\tg++ -o app host.o -L. -lk -ldl -lamdhip64\n"
                                      "libk.a: library.hip\n\t$(HIP) -c $<\n\tar rcs $@ library.o\n"
                                      "module.co: module.hip\n\t$(HIP) --cuda-device-only -c -o $@ $<\n");
        runOriginal(project, {"bear", "intercept", "--", "make"});

        const ImportDraft draft = importInto(project.folder(), project.path("events.json"));
        QVERIFY2(draft.diagnostics.empty(), shown(draft.diagnostics));
        QCOMPARE(draft.sourceCount, 3);
        VERIFY_CONTAINS(draft.text, "[targets.module]\ntype = \"device\"");
        VERIFY_CONTAINS(draft.text, "libraries = [\"dl\"]");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("app"), "gfx90a: second");
        QCOMPARE(project.kernels("build/default/app"), project.kernels("app"));
    }

    void archsThatOnlyTheObjectsShow() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("plain.cpp", "int plain() { return 1; }\n");
        JsonArray entries;
        for (const std::string name : {"plain", "main"}) {
            project.tool("clang++-19 -xhip " + hipFlags() + " -c " + name + ".cpp");
            entries.push_back(
                JsonObject{{"directory", "."}, {"file", name + ".cpp"}, {"command", "hipcc -c " + name + ".cpp"}});
        }
        project.write("compile_commands.json", toString(Json(std::move(entries))));

        const ImportDraft draft = importInto(project.folder(), project.folder());
        QCOMPARE(draft.targets.size(), 1);
        VERIFY_CONTAINS(draft.text, "archs = [\"gfx90a\"]");
    }

    void makeWithNvccsOwnArch() {
        REQUIRE_CUDA();
        const std::string nvcc = joinPath(cudaToolkit(), "bin/nvcc");
        REQUIRE_INSTALLED(isFile(nvcc) && !program("bear").empty(), "nvcc and Bear");
        const SampleProject project;
        project.write("app.cu", "extern \"C\" __global__ void only(int* out) { *out = 1; }\nint main() {}\n");
        project.write("Makefile", "app: app.cu\n\t" + nvcc + " -Xcompiler -Wall -G -o $@ $< -lm\n");
        runOriginal(project, {"bear", "--", "make"});

        QVERIFY(!findCode(importInto(project.folder(), project.folder()).diagnostics, "import-no-archs"));
        VERIFY_BUILT(project.build());
        VERIFY_CONTAINS(project.kernels("app"), ": only");
        QCOMPARE(project.kernels("build/default/app"), project.kernels("app"));
    }

    void makeWithOpenMp() {
        REQUIRE_OPENMP();
        REQUIRE_INSTALLED(!program("bear").empty() && !program("make").empty(), "Bear and make");
        const SampleProject project;
        project.write("Makefile", "CC = clang-19 -O2 -fopenmp -fopenmp-targets=amdgcn-amd-amdhsa -march=native "
                                  "-Xopenmp-target=amdgcn-amd-amdhsa -march=gfx90a --rocm-device-lib-path=" +
                                      rocmDeviceLibraries() + "\napp: main.o region.o\n\t$(CC) -o $@ $^\n");
        runOriginal(project, {"bear", "--", "make"}, {{"LIBRARY_PATH", openMpLibraries()}});

        const ImportDraft draft = importInto(project.folder(), project.folder());
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("app"), "gfx90a: region");
        QCOMPARE(project.kernels("build/default/" + draft.targets.front()), project.kernels("app"));
    }
};

FATLINE_TEST(RealBuilds);

} // namespace fatline::test

#include "real_builds_test.moc"
