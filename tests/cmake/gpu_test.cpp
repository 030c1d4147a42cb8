#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/cmake/cmake_project.h"
#include "tests/harness/compilers.h"
#include "tests/harness/installed.h"

#include <QScopeGuard>

using namespace fatline;
using namespace fatline::test;

class CMakeGpuTest : public QObject {
    Q_OBJECT

    static void writeHipWithRdc(const CMakeProject& project) {
        project.setLists("CXX HIP",
                         "if(NOT hip-lang_VERSION VERSION_GREATER 5)\n  message(FATAL_ERROR \"no version\")\nendif()\n"
                         "set_source_files_properties(main.cpp caller.cpp twice.cpp PROPERTIES LANGUAGE HIP)\n"
                         "add_compile_options(-fgpu-rdc -nogpuinc)\nadd_library(twice STATIC twice.cpp)\n"
                         "add_executable(app main.cpp caller.cpp)\ntarget_link_libraries(app twice)\n"
                         "target_link_options(app PRIVATE -fgpu-rdc)");
    }

    static Strings idsOf(const Plan& plan) {
        Strings ids;
        llvm::transform(plan.graph.jobs(), std::back_inserter(ids), std::mem_fn(&Job::id));
        llvm::sort(ids);
        return ids;
    }

    static Strings doneJobs(const CMakeProject& project) {
        Strings ids = project.jobs(JobStatus::Ran);
        llvm::append_range(ids, project.jobs(JobStatus::Cached));
        std::erase_if(ids, [](const std::string& id) { return id.starts_with("prelude/"); });
        llvm::sort(ids);
        return ids;
    }

private slots:
    void hipIsForeseenAndEachSideGetsItsSettings() {
        REQUIRE_HIP();
        CMakeProject project;
        writeHipWithRdc(project);
        project.write("main.cpp", project.read("main.cpp") + "#ifdef MORE\nKERNEL(more) {}\n#endif\n");
        project.set(
            "",
            "[settings]\narchs = ['gfx90a:xnack+', 'gfx1030']\noffload_linker_args = ['--lto-CGO1']\ndevice_opt = '1'\n"
            "[settings.device.gfx1030]\ndefines = ['MORE']");
        const Plan plan = project.plan(session::Detail::Origins);
        QCOMPARE(shown(plan.diagnostics), "");
        const Job link = jobsOf(plan, Stage::DeviceLink, "gfx1030").at(0);
        QCOMPARE(lastStartingWith(link, "--lto-CGO") + lastStartingWith(link, "-plugin-opt=O"),
                 "--lto-CGO1-plugin-opt=O1");
        const auto more = std::ranges::find(plan.reach, "MORE", &SettingReach::value);
        QCOMPARE(more->origin.location.line, 8);
        QCOMPARE(more->jobs, Strings{"CMakeFiles/twice.dir/twice.cpp.o/compile/gfx1030"});

        VERIFY_BUILT(project.build());
        QCOMPARE(doneJobs(project), idsOf(plan));
        QCOMPARE(project.kernels(ownFolder + "app"), "gfx1030: caller first more; gfx90a:xnack+: caller first");
    }

    void aLinkThatLosesKernelsFailsEachTime() {
        REQUIRE_HIP();
        CMakeProject project;
        writeHipWithRdc(project);
        project.addToLists("set(CMAKE_HIP_LINK_EXECUTABLE \"${CMAKE_HIP_LINK_EXECUTABLE} --no-offload-arch=gfx1030\")");
        const std::string settings = "[settings]\narchs = ['gfx90a', 'gfx1030']";
        project.set("", settings);
        for (int build = 0; build < 2; ++build) {
            const BuildResult result = project.build();
            QVERIFY(!result.ok);
            VERIFY_REPORTS(result.diagnostics, "arch-lost");
        }
        project.set("allow_lost_kernels = true", settings);
        VERIFY_BUILT(project.build());
    }

    void cudaSaysWhenTheProjectOverridesTheGpus() {
        REQUIRE_CUDA();
        CMakeProject project;
        project.write(
            "main.cu",
            "__device__ int twice(int);\nextern \"C\" __global__ void first(int* out) { *out = twice(*out); }\n"
            "int main() { first<<<1, 1>>>(nullptr); }\n");
        project.write("twice.cu", "__device__ int twice(int x) { return 2 * x; }\n");
        project.setLists("CUDA", "set(CMAKE_CUDA_ARCHITECTURES 75)\nadd_executable(app main.cu twice.cu)\n"
                                 "set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)");
        project.set("variables = ['CMAKE_GENERATOR=Unix Makefiles', 'CMAKE_BUILD_TYPE=Release']",
                    "[settings]\narchs = ['A100']\nopt = '1'\noffload_linker_args = ['--suppress-stack-size-warning']");
        const Diagnostics overridden = project.plan().diagnostics;
        QVERIFY2(findCode(overridden, "archs-overridden"), shown(overridden));
        VERIFY_CONTAINS(overridden.front().message, "builds for sm_75");
        project.apply(overridden.front());

        const Plan plan = project.plan();
        QVERIFY(llvm::is_contained(jobsOf(plan, Stage::DeviceLink, "sm_80").at(0).command,
                                   "--suppress-stack-size-warning"));
        const BuildResult result = project.build({}, {.verifies = true});
        VERIFY_BUILT(result);
        QVERIFY2(!findCode(result.diagnostics, "archs-overridden") && !findCode(result.diagnostics, "tool-warning"),
                 shown(result.diagnostics));
        QCOMPARE(doneJobs(project), idsOf(plan));
        QCOMPARE(project.kernels(ownFolder + "app"), "sm_80: first");
    }

    void gpusGoToTheVariableThatTheProjectReads_data() {
        QTest::addColumn<std::string>("lists");
        QTest::addColumn<std::string>("arch");
        QTest::addColumn<std::string>("expected");
        const auto add = [](const char* name, const std::string& lists, const char* arch, const char* expected) {
            QTest::newRow(name) << lists << std::string(arch) << std::string(expected);
        };
        add("ROCm's", "message(WARNING \"${GPU_TARGETS} ${AMDGPU_TARGETS}\")", "gfx90a:xnack-",
            "gfx90a:xnack- gfx90a:xnack-");
        add("CUDA's", "message(WARNING \"${CMAKE_CUDA_ARCHITECTURES}\")", "sm_90a,sm_80,sm_86", "80-real;86;90a-real");
        add("Kokkos's",
            "project(Kokkos LANGUAGES NONE)\nmessage(WARNING \"${Kokkos_ENABLE_CUDA} ${Kokkos_ARCH_HOPPER90}\")",
            "H100", "ON ON");
        add("one that it asks for",
            "if(NOT CUDA_ARCH)\nmessage(FATAL_ERROR \"`CUDA_ARCH` is not set (such as sm_70)\")\nendif()\nmessage(WARNING ${CUDA_ARCH})",
            "sm_80", "sm_80");
    }
    void gpusGoToTheVariableThatTheProjectReads() {
        QFETCH(const std::string, lists);
        QFETCH(const std::string, arch);
        QFETCH(const std::string, expected);
        const CMakeProject project;
        project.setLists("NONE", "option(SAMPLE_CUDA \"\" OFF)\noption(SAMPLE_HIP \"\" OFF)\n" + lists);
        const Diagnostics said = session::plan({project.folder(), {}, {.archs = {arch}}}).diagnostics;
        QVERIFY2(findCode(said, "cmake-warning"), shown(said));
        QCOMPARE(findCode(said, "cmake-warning")->message, expected);
        VERIFY_CONTAINS(findCode(said, "archs-unused")->fix,
                        arch.starts_with("gfx") ? "SAMPLE_HIP=ON" : "SAMPLE_CUDA=ON");
    }

    void openMpGetsItsGpusFromTheLauncher() {
        REQUIRE_OPENMP();
        CMakeProject project;
        project.setLists(
            "C",
            "find_package(OpenMP REQUIRED)\nadd_executable(app main.c region.c)\ntarget_link_libraries(app OpenMP::OpenMP_C)");
        project.set("", "[settings]\nmodel = 'openmp'\narchs = ['gfx90a']\nopt = '2'");
        QCOMPARE(jobsOf(project.plan(), Stage::DeviceLink, "gfx90a").empty(), false);
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels(ownFolder + "app"), "gfx90a: region");
    }

    /// It keeps objects in folders that do not name their target.
    void theExampleWithTheNewestCMake() {
        const std::string newest = joinPath(parentPath(hip7()), "cmake-4/bin");
        REQUIRE_HIP();
        REQUIRE_INSTALLED(isFolder(newest), "CMake 4");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", newest + ":" + environmentVariable("PATH"));
        const Scratch example;
        QVERIFY(example.run({FATLINE_BIN_DIR "/fatline", "init", "--example", "cmake-blur"}).succeeded());
        const Selection selection{.archs = {"gfx1030"},
                                  .overrides = {"variables=CMAKE_INTERMEDIATE_DIR_STRATEGY=SHORT",
                                                "variables=CMAKE_GENERATOR=Unix Makefiles"}};
        const session::ProjectRequest request{example.folder(), {}, selection};
        const Plan plan = session::plan(request);
        QCOMPARE(jobsOf(plan, Stage::DeviceLink, "gfx1030").at(0).target, "kernels");
        QCOMPARE(plan.graph.find("blur/link")->needs.size(), 2U);
        VERIFY_BUILT(session::build(request, {}));
        VERIFY_CONTAINS(SampleProject().kernels(example.path(ownFolder + "blur")), "gfx1030: _Z4blur");
        QVERIFY(session::test(request, {}).ok);
    }
};

FATLINE_TEST(CMakeGpuTest);
#include "gpu_test.moc"
