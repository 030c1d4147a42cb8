#include "core/process/environment.h"
#include "core/session/init.h"
#include "core/session/session.h"
#include "tests/harness/test.h"
#include "tests/import/recorded_build.h"

using namespace fatline;
using namespace fatline::test;

namespace {

class KeptBuild : public RecordedBuild {
public:
    KeptBuild() { movesToClang = false; }
};

} // namespace

class KeptCompilerTest : public QObject {
    Q_OBJECT

private slots:
    void nvccKeepsItsFlags() {
        const ImportDraft draft = KeptBuild().import(
            {"nvcc -gencode arch=compute_100f,code=sm_100 -g --use_fast_math --expt-relaxed-constexpr -Xptxas -v "
             "-Xcompiler -fopenmp -ccbin g++-12 -cudart shared -o app main.cu"});
        for (const char* line : {"toolchain = \"nvcc\"", "archs = [\"sm_100f\"]", "host_compiler = \"g++-12\"",
                                 "cuda_runtime = \"shared\"",
                                 "flags = [\"--use_fast_math\", \"--expt-relaxed-constexpr\", \"-Xptxas=-v\"]",
                                 "host_flags = [\"-g\", \"-fopenmp\"]"})
            VERIFY_CONTAINS(draft.text, line);
        QVERIFY2(draft.text.find("device_opt") == std::string::npos && draft.diagnostics.empty(), draft.text.c_str());
    }

    void gccKeepsItsFilesBesideNvcc() {
        const ImportDraft draft = KeptBuild().import({"nvcc -arch=sm_80 -c k.cu", "g++ -fipa-pta -Werror -c main.cpp"});
        VERIFY_CONTAINS(draft.text, "host_flags = [\"-fipa-pta\", \"-Werror\"]");
    }

    void theMoveToClangWarns() {
        const ImportDraft draft = RecordedBuild().import({"nvcc -arch=sm_80 --use_fast_math -o app main.cu"});
        QVERIFY2(findCode(draft.diagnostics, "import-other-compiler") &&
                     findCode(draft.diagnostics, "import-flag-lost"),
                 shown(draft.diagnostics));
        VERIFY_CONTAINS(findCode(draft.diagnostics, "import-other-compiler")->fix, "fatline diff");
        VERIFY_CONTAINS(draft.text, "cuda_runtime = \"static\"");
    }

    void mesonsSharedLibraryStaysSharedAndLinked() {
        const KeptBuild build;
        const Strings compiles{"nvcc -arch=sm_80 -o libk.so.1.2.3.p/k.o -c k.cu",
                               "nvcc -arch=sm_80 -o prog.p/m.o -c main.cu"};
        VERIFY_CONTAINS(build.import(compiles).text, "type = \"shared\"\noutput_name = \"libk.so.1.2.3\"");
        Strings all = compiles;
        llvm::append_values(all, "nvcc -shared -Xlinker=-soname,libk.so.1 -o libk.so.1.2.3 libk.so.1.2.3.p/k.o",
                            "nvcc -o prog -Xlinker=libk.so.1.2.3 prog.p/m.o");
        const ImportDraft draft = build.import(all);
        VERIFY_CONTAINS(draft.text, "output_name = \"libk.so.1\"");
        VERIFY_CONTAINS(draft.text, "uses = [\"k\"]");
        QVERIFY2(findCode(draft.diagnostics, "import-names"), shown(draft.diagnostics));
    }

    void aHelperWithoutArchsFollowsTheOthers() {
        const ImportDraft draft =
            KeptBuild().import({"hipcc -o CMakeFiles/ver.dir/v.o -c v.cpp",
                                "hipcc --offload-arch=gfx90a -o CMakeFiles/app.dir/m.o -c main.cpp"});
        QVERIFY2(draft.text.find("native") == std::string::npos, draft.text.c_str());
    }

    void mpiBecomesAPackage() {
        const KeptBuild build;
        const Scratch mpi;
        mpi.write("include/mpi.h", "");
        mpi.write("lib/libmpi.so", "");
        for (const std::string& command : {"g++ -isystem " + mpi.path("include") + " -Wl,-rpath," + mpi.path("lib") +
                                               " " + mpi.path("lib/libmpi.so") + " -o app main.cpp",
                                           std::string("mpicxx -o app main.cpp")}) {
            const ImportDraft draft = build.import({command});
            VERIFY_CONTAINS(draft.text, "packages = [\"mpi\"]");
            QCOMPARE(draft.localText, "");
        }
    }

    void aHeaderThatMakeGeneratesIsReported() {
        const KeptBuild build;
        build.write("Makefile", "app: main.cpp ver.h\n\tc++ main.cpp\nplain.h: other.h\nver.h:\n\techo >$@\n");
        const Diagnostics diagnostics = build.import({"g++ -o app main.cpp"}).diagnostics;
        QVERIFY2(findCode(diagnostics, "import-generated"), shown(diagnostics));
        QCOMPARE(findCode(diagnostics, "import-generated")->notes, (std::vector<DiagnosticNote>{{"ver.h"}}));
    }

    void cmakesNamesSurviveAndItsShortFoldersAreUnderstood() {
        REQUIRE_INSTALLED(findProgram("nvcc") && findProgram("ninja"), "nvcc and Ninja");
        const Scratch project;
        project.write("k.cu", "__global__ void k() {}\nvoid go() { k<<<1, 1>>>(); }\n");
        project.write("m.cpp", "void go();\nint main(int count, char**) { if (count > 1) go(); }\n");
        project.write("CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.20)\nproject(x CXX CUDA)\nadd_library(core SHARED k.cu)\n"
                      "set_target_properties(core PROPERTIES VERSION 1.2.3 SOVERSION 1 CUDA_SEPARABLE_COMPILATION ON)\n"
                      "add_executable(tool m.cpp)\nset_target_properties(tool PROPERTIES OUTPUT_NAME my-tool)\n"
                      "target_link_libraries(tool core)\ninstall(TARGETS tool)\n");
        project.write("b/.cmake/api/v1/query/codemodel-v2", "");
        QVERIFY(project
                    .run({"cmake", "-B", "b", "-G", "Ninja", "-DCMAKE_CUDA_ARCHITECTURES=80",
                          "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"})
                    .succeeded());
        // As CMAKE_INTERMEDIATE_DIR_STRATEGY=SHORT names them, which needs CMake 4.2.
        project.write("b/compile_commands.json", QString::fromStdString(project.read("b/compile_commands.json"))
                                                     .replace("CMakeFiles/core.dir", ".o/1a2b3c4d")
                                                     .toStdString());
        const Result<ImportDraft> draft = session::previewImport({project.path("b"), project.folder()});
        VERIFY_OK(draft);
        VERIFY_CONTAINS(draft->text, "rdc = true");
        QVERIFY2(findCode(draft->diagnostics, "import-left-to-cmake"), shown(draft->diagnostics));
        VERIFY_OK(session::writeImport(*draft, project.folder(), session::Overwrite::No));
        const BuildResult built = session::build({project.folder()}, {}, {});
        QVERIFY2(built.ok, shown(built.diagnostics));
        const std::string library = project.run({"llvm-readelf-22", "-d", "build/default/libcore.so.1"}).output;
        VERIFY_CONTAINS(library, "soname: [libcore.so.1]");
        QVERIFY(library.find("cudart") == std::string::npos);
        QVERIFY(project.run({project.path("build/default/my-tool")}).succeeded());
    }

    void initSaysWhenItGuessesAmongBackEnds() {
        const Scratch project;
        project.write(
            "main.cpp",
            "#ifdef HIP\n#include <hip/hip_runtime.h>\n#else\n#include <cuda_runtime.h>\n#endif\nint main() {}\n");
        QVERIFY(findCode(session::draftProject({project.folder()})->diagnostics, "model-guessed"));
        QVERIFY(session::draftProject({project.folder(), "cuda"})->diagnostics.empty());
    }
};

FATLINE_TEST(KeptCompilerTest);
#include "kept_compiler_test.moc"
