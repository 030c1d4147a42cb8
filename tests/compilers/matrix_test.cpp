#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/harness/compilers.h"
#include "tests/harness/installed.h"
#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

const std::string bare = "flags = ['-nogpuinc', '-Werror']\n";
const std::string app = "[targets.app]\nsources = ['main.cpp']\n";
const std::string appWithLibrary = "[targets.lib]\ntype = 'static'\nsources = ['twice.cpp']\n"
                                   "[targets.app]\nsources = ['main.cpp', 'caller.cpp']\nuses = ['lib']\n";

const std::string sourceThatChecksItsSide =
    "#include \"gpu.h\"\n"
    "#if defined(__HIP_DEVICE_COMPILE__) != defined(ON_DEVICE) || defined(__HIP_DEVICE_COMPILE__) == defined(ON_HOST)\n"
    "#error side flags\n"
    "#endif\n"
    "#if defined(__HIP_DEVICE_COMPILE__) != defined(__OPTIMIZE_SIZE__) || defined(__gfx1030__) != defined(OF_TABLE)\n"
    "#error level or table\n"
    "#endif\n"
    "KERNEL(first) { *out = 1; }\n"
    "int main() {}\n";

/// For the compiler and the driver of the current data row.
class RowProject : public LauncherProject {
public:
    RowProject() {
        QFETCH(int, major);
        QFETCH(std::string, driver);
        compiler = {major};
        isNew = driver == "new" || (driver == "auto" && compiler.defaultsToNewDriver());
        m_settings = "toolchain = '" + compiler.path() + "'\ndriver = '" + driver + "'\n";
        m_flags = driver == "auto" ? "" : isNew ? " --offload-new-driver" : " --no-offload-new-driver";
    }

    TestedCompiler compiler;
    bool isNew = false;

    void setUp(const std::string& model, const std::string& settings, const std::string& rest) const {
        const std::string sdks = model == "cuda" ? "cuda_path = '" + compiler.cuda() + "'\n"
                                                 : "hip_path = '" + compiler.hip() + "'\ndevice_lib_path = '" +
                                                       compiler.deviceLibraries() + "'\n";
        configure(m_settings + sdks + "model = '" + model + "'\n" + settings, rest);
    }

    std::string plainHip() const { return compiler.path() + " -O2 -fPIC -x hip -nogpuinc -nogpulib" + m_flags; }

    /// The stages and archs of the jobs that a build ran.
    Strings buildAndList(bool verifies = false) const {
        std::set<std::string> ran;
        const auto note = [&](const BuildEvent& event) {
            if (event.status == JobStatus::Ran && event.parent.empty())
                ran.insert(std::string(name(event.stage)) + (event.arch.empty() ? "" : " " + event.arch));
        };
        const BuildResult result = session::build({folder()}, {.verifies = verifies}, {.onEvent = note});
        // clang 17's own wrapper for rdc code does not say that the stack needs no execution.
        const auto isFault = [&](const Diagnostic& each) {
            return (each.severity != Severity::Note && !(compiler.major == 17 && each.code == "link-warning")) ||
                   each.code == "unknown-step";
        };
        if (!result.ok || llvm::any_of(result.diagnostics, isFault))
            throw std::runtime_error(shown(result.diagnostics).toStdString() + result.diagnostics.at(0).toolText);
        return {ran.begin(), ran.end()};
    }

    std::string machineCode(const std::string& arch) const {
        tool("llvm-objcopy-22 -O binary --only-section=.hip_fatbin build/default/app bundle");
        tool(
            "clang-offload-bundler-22 --unbundle --type=o --input=bundle --output=image --targets=hip-amdgcn-amd-amdhsa--" +
            arch);
        return tool("llvm-objdump-22 -d image");
    }

private:
    std::string m_settings;
    std::string m_flags;
};

} // namespace

class MatrixTest : public QObject {
    Q_OBJECT

    static void addRows(bool withOtherDriver, int firstMajor = 0) {
        QTest::addColumn<int>("major");
        QTest::addColumn<std::string>("driver");
        for (const int major : testedMajors()) {
            if (major < firstMajor)
                continue;
            const TestedCompiler compiler{major};
            QTest::addRow("%d", major) << major << std::string("auto");
            if (const char* other = compiler.defaultsToNewDriver() ? "classic" : "new";
                withOtherDriver && compiler.hasClassicDriver())
                QTest::addRow("%d %s", major, other) << major << std::string(other);
        }
    }

private slots:
    void init() {
        QFETCH(int, major);
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!TestedCompiler{major}.path().empty() && !hip7().empty(),
                          "what packaging/compilers.sh installs");
        qputenv("FATLINE_CACHE_DIR", m_cache.folder());
    }

    void eachSideGetsItsOwnSettings_data() { addRows(true); }
    void eachSideGetsItsOwnSettings() {
        const RowProject project;
        project.write("main.cpp", sourceThatChecksItsSide);
        const std::string settings =
            bare + "device_flags = ['-DON_DEVICE']\nhost_flags = ['-DON_HOST']\ndevice_opt = 's'\n";
        const std::string table = "[targets.app.device.gfx1030]\ndefines = ['OF_TABLE']\n";
        project.setUp("hip", settings + "archs = ['gfx1030']", app + table);
        project.buildAndList();
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: first");

        project.setUp("hip", settings + "archs = ['gfx1030', 'gfx90a']", app + table);
        project.buildAndList(true);
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: first; gfx90a: first");
        QCOMPARE(project.buildAndList(), Strings());
    }

    void theDriverIsTheCompilersDefault_data() { addRows(false); }
    void theDriverIsTheCompilersDefault() {
        const RowProject project;
        project.setUp("hip", bare + "archs = ['gfx90a', 'gfx1030']\nrdc = true", app);
        const bool plainPacks = project.tool(project.plainHip() + " -### -fgpu-rdc --offload-arch=gfx90a -c main.cpp")
                                    .find("-fembed-offload-object") != std::string::npos;
        QCOMPARE(project.plan().targets.at(0).driver, plainPacks ? Driver::New : Driver::Classic);

        project.setUp("hip", bare + "archs = ['gfx90a', 'gfx1030']\nrdc = true",
                      app + "[targets.app.device.gfx90a]\ncodegen_opt = 1");
        if (project.compiler.hasClassicDriver())
            QCOMPARE(project.plan().targets.at(0).driver, Driver::Classic);
        else
            VERIFY_REPORTS(project.plan().diagnostics, "link-settings-differ-by-arch");
    }

    void theShortcutsWorkWithRealHeaders_data() { addRows(false); }
    void theShortcutsWorkWithRealHeaders() {
        const RowProject project;
        const std::string isChosen =
            project.compiler.hip() == hip7() ? "HIP_VERSION_MAJOR == 7" : "HIP_VERSION_MINOR == 7";
        const std::string start = "#include <hip/hip_runtime.h>\nstatic_assert(" + isChosen + ", \"\");\n";
        const std::string kernel = "(float* out) { __syncthreads(); out[threadIdx.x] = sqrtf(*out); }\n";
        project.write("a.hip", start + "extern \"C\" __global__ void a" + kernel + "int main() { return 0; }\n");
        project.write("b.hip", start + "extern \"C\" __global__ void b" + kernel);
        project.write("host.c",
                      "#if __has_include(<hip/hip_version.h>)\n#include <hip/hip_version.h>\n_Static_assert(" +
                          isChosen + ", \"\");\n#endif\n");
        const std::string target = "[targets.app]\nsources = ['*.hip', 'host.c']\n";
        project.setUp("hip", "archs = ['gfx90a']", target);
        QVERIFY(llvm::is_contained(project.buildAndList(true), "prelude gfx90a"));

        project.write("a.hip", start + "extern \"C\" __global__ void a" + kernel + "int main() { return 1; }\n");
        QCOMPARE(project.buildAndList(), (Strings{"compile", "compile gfx90a", "link"}));

        project.setUp("hip", "archs = ['gfx90a', 'gfx1030']", target);
        for (const std::string& job : project.buildAndList())
            QVERIFY2(!job.ends_with("gfx90a"), job.c_str());
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: a b; gfx90a: a b");
    }

    void targetIdsAndALibraryWithRdc_data() { addRows(true); }
    void targetIdsAndALibraryWithRdc() {
        const RowProject project;
        project.setUp("hip", bare + "rdc = true\narchs = ['gfx90a:xnack+', 'gfx90a:xnack-']", appWithLibrary);
        if (project.compiler.major == 17 && project.isNew) {
            // It labels both images gfx90a.
            VERIFY_REPORTS(project.plan().diagnostics, "setting-not-applied");
            project.setUp("hip", bare + "rdc = true\narchs = ['gfx90a']", appWithLibrary);
            project.buildAndList(true);
            QCOMPARE(project.kernels("build/default/app"), "gfx90a: caller first");
            return;
        }
        project.buildAndList(true);
        QCOMPARE(project.kernels("build/default/app"), "gfx90a:xnack+: caller first; gfx90a:xnack-: caller first");
    }

    void linksFromObjectsAlone_data() { addRows(true); }
    void linksFromObjectsAlone() {
        const RowProject project;
        for (const std::string name : {"main", "caller", "twice"})
            project.tool(project.plainHip() + " -fgpu-rdc --offload-arch=gfx90a --offload-arch=gfx1030 -c " + name +
                         ".cpp -o " + name + ".o");
        project.tool("llvm-ar-22 rcs libtwice.a twice.o");
        const std::string target = "[targets.app]\nobjects = ['main.o', 'caller.o', 'libtwice.a']\n";
        project.setUp("hip", {}, target);
        project.buildAndList();
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: caller first; gfx90a: caller first");

        project.setUp("hip", "archs = ['gfx1030']", target);
        project.buildAndList();
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: caller first");
    }

    void objectsOfEachVersionAreRead_data() { addRows(false, 19); }
    void objectsOfEachVersionAreRead() {
        const RowProject project;
        const std::string rdc = project.plainHip() + " -fgpu-rdc --offload-arch=gfx90a -c main.cpp";
        project.tool(rdc + " --offload-new-driver -o main.o");
        Strings files{"main.o"};
        if (project.compiler.major >= 24) {
            project.tool(rdc + " --offload-device-only -emit-llvm --no-gpu-bundle-output -o main.bc");
            for (const std::string format : {"zstd", "zlib"}) {
                project.tool(
                    parentPath(realPath(project.compiler.path())) +
                    "/llvm-offload-binary --image=file=main.bc,triple=amdgpu9.0a-amd-amdhsa,arch=gfx90a,kind=hip"
                    " --compress --compression-format=" +
                    format + " -o " + format);
                files.push_back(format);
            }
        }
        for (const std::string& file : files) {
            const ProcessResult listed = project.fatline({"inspect", "--kernels", file});
            VERIFY_RAN(listed);
            VERIFY_CONTAINS(listed.output, "gfx90a (bitcode)");
            VERIFY_CONTAINS(listed.output, " first\n");
        }
    }

    void levelsAndArgumentsReachTheDeviceLinker_data() { addRows(true); }
    void levelsAndArgumentsReachTheDeviceLinker() {
        const RowProject project;
        project.write("main.cpp", "#pragma comment(lib, \"m\")\n" + project.read("main.cpp"));
        // Compiled with -O2 each time, so only the link's level differs.
        project.tool(project.plainHip() + " -fgpu-rdc --offload-arch=gfx90a -c main.cpp -o main.o");
        Strings code;
        for (const std::string level : {"0", "3"}) {
            project.setUp("hip", "offload_linker_args = ['-Map=" + level + ".map']\nopt = " + level,
                          "[targets.app]\nobjects = ['main.o']\n");
            project.buildAndList();
            VERIFY_CONTAINS(project.read(level + ".map"), "first.kd");
            code.push_back(project.machineCode("gfx90a"));
        }
        QVERIFY(code[0] != code[1]);

        project.setUp("hip", bare + "archs = ['gfx90a']\noffload_linker_args = ['-Map=own.map']\ncodegen_opt = 0", app);
        project.buildAndList();
        VERIFY_CONTAINS(project.read("own.map"), "first.kd");
        QVERIFY(project.machineCode("gfx90a") != code[1]);
    }

    void theLauncherCachesCodeGeneration_data() { addRows(true); }
    void theLauncherCachesCodeGeneration() {
        const RowProject project;
        const std::string listed = project.plainHip() + " --offload-arch=gfx90a,gfx908 -c main.cpp -o listed.o";
        project.tool(listed);
        const bool plainKeepsBoth = project.kernels("listed.o") == "gfx908: first; gfx90a: first";
        QCOMPARE(occurrences("[arch-lost]", project.cc(listed).output), plainKeepsBoth ? 0U : 1U);

        const std::string command =
            project.plainHip() + " --offload-arch=gfx90a:xnack+ --offload-arch=gfx1030 -c main.cpp -o main.o";
        VERIFY_RAN(project.cc("--strict --verify " + command));
        QCOMPARE(project.kernels("main.o"), "gfx1030: first; gfx90a:xnack+: first");
        VERIFY_RAN(project.cc("--strict " + command));
        QCOMPARE(project.jobsOf("main.o", JobStatus::Ran), Strings());
        QVERIFY(llvm::any_of(project.jobsOf("main.o", JobStatus::Cached),
                             [](const std::string& id) { return id.starts_with("device-link"); }));
    }

    void cuda_data() { addRows(false, testsAllCompilers() ? 0 : 22); }
    void cuda() {
        REQUIRE_CUDA();
        const RowProject project;
        project.setUp("cuda", bare + "archs = ['sm_75', 'sm_80']\ndevice_flags = ['-DON_DEVICE']", app);
        project.buildAndList(true);
        QCOMPARE(project.kernels("build/default/app"), "sm_75: first; sm_80: first");

        project.write("first/fatbinary", "#!/bin/sh\nexit 1\n");
        project.tool("chmod +x first/fatbinary");
        project.setUp("cuda", "archs = ['sm_80']\nrdc = true\noffload_linker_args = ['-v']", appWithLibrary);
        project.write("gpu.h", "#define KERNEL(name) extern \"C\" __global__ void name(int* out)\n");
        const ProcessResult built =
            project.fatline({"build"}, {{"PATH", project.path("first") + ":" + environmentVariable("PATH")}});
        VERIFY_RAN(built);
        QCOMPARE(project.kernels("build/default/app"), "sm_80: caller first");
    }

    void openMp_data() {
        QTest::addColumn<int>("major");
        QTest::addColumn<std::string>("driver");
        // The others come without an offload runtime.
        for (const int major : testedMajors())
            if (major == 19 || major >= 23)
                QTest::addRow("%d", major) << major << std::string("auto");
    }
    void openMp() {
        const RowProject project;
        project.write("region.c", "#pragma comment(lib, \"m\")\n" + project.read("region.c"));
        project.setUp("openmp", "archs = ['host']\nflags = ['-Werror']",
                      "[targets.lib]\ntype = 'static'\nsources = ['region.c']\n"
                      "[targets.app]\nsources = ['main.c']\nuses = ['lib']\n");
        project.buildAndList();
        project.tool(parentPath(realPath(project.compiler.path())) + "/llvm-objdump --offloading build/default/app");
        VERIFY_CONTAINS(project.fatline({"inspect", "--kernels", "build/default/app"}).output, "region");
    }

    void standaloneCodeForTheNewestGpus_data() { addRows(false); }
    void standaloneCodeForTheNewestGpus() {
        const RowProject project;
        project.write(
            "kernel.cpp",
            "#pragma comment(lib, \"m\")\nextern \"C\" [[clang::amdgpu_kernel, gnu::visibility(\"protected\")]] void k(int* out) { *out = 1; }\n");
        Strings archs{"gfx90a:xnack+"};
        if (project.compiler.major >= 23)
            archs = {"gfx1154", "gfx1172", "gfx1310", "gfx12-5-generic"};
        // Fatline does not have this one's number.
        if (project.compiler.major >= 24)
            archs.emplace_back("gfx1250-strict");
        for (const std::string& arch : archs) {
            project.setUp("standalone", "archs = ['" + arch + "']", "[targets.app]\nsources = ['kernel.cpp']\n");
            project.buildAndList();
            VERIFY_CONTAINS(project.tool("llvm-readelf-22 --notes build/default/app"), arch);
            VERIFY_RAN(project.fatline(
                {"inspect", "--runs-on", arch == "gfx12-5-generic" ? "gfx1250" : arch, "build/default/app"}));
        }
        project.setUp("hip", "flags = ['-nogpuinc', '-nogpulib']\narchs = ['" + archs.back() + "']", app);
        project.buildAndList();
        QCOMPARE(project.kernels("build/default/app"), archs.back() + ": first");
    }

    void portableAmdCode_data() { addRows(false, 22); }
    void portableAmdCode() {
        const RowProject project;
        if (testsAllCompilers() && project.compiler.major == 22) {
            project.write("real.hip",
                          "#include <hip/hip_runtime.h>\n__global__ void k() { __syncthreads(); }\nint main() {}\n");
            project.setUp("hip", "archs = ['amdgcnspirv']", "[targets.app]\nsources = ['real.hip']\n");
            VERIFY_REPORTS(project.plan().diagnostics, "no-spirv");
            const ProcessResult built =
                project.fatline({"build"}, {{"PATH", spirvTranslatorFolder() + ":" + environmentVariable("PATH")}});
            VERIFY_RAN(built);
            QVERIFY2(occurrences("[no-kernels]", built.output) == 0, built.output.c_str());
        }
        project.setUp("hip", bare + "archs = ['amdgcnspirv', 'gfx90a']", app);
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        for (const Diagnostic& diagnostic : result.diagnostics)
            QVERIFY2(diagnostic.code == "unknown-step" || diagnostic.code == "check-not-made", shown({diagnostic}));
        VERIFY_CONTAINS(project.tool("strings build/default/app"), "spirv64-amd-amdhsa--amdgcnspirv");
        VERIFY_RAN(project.fatline({"inspect", "--runs-on", "gfx1201", "build/default/app"}));
        QCOMPARE(session::explain(project.plan()).size(), 0U);

        project.write("gpu.h", project.read("gpu.h") + "#error changed\n");
        QVERIFY(!project.build().ok);
    }

private:
    Scratch m_cache;
};

FATLINE_TEST(MatrixTest);
#include "matrix_test.moc"
