#include "core/project/text_edit.h"
#include "tests/harness/installed.h"
#include "tests/integration/driver_rows.h"

using namespace fatline;
using namespace fatline::test;

class DeviceLinkTest : public QObject {
    Q_OBJECT

    static constexpr const char* app = "[targets.app]\nsources = ['main.cpp', 'caller.cpp', 'twice.cpp']\n";

    /// The levels of LTO and of code generation. clang 19's wrapper runs both itself, unless it leaves the second to
    /// lld.
    static std::string levelsOf(const Plan& plan) {
        const Job link = jobsOf(plan, Stage::DeviceLink, "gfx90a").back();
        const std::string inWrapper =
            link.parent.empty() ? "" : lastStartingWith(*plan.graph.find(link.parent), "--opt-level=");
        const std::string lto = inWrapper.empty() ? lastStartingWith(link, "-plugin-opt=O") : inWrapper;
        const std::string codegen = lastStartingWith(link, "--lto-CGO");
        return {lto.back(), (codegen.empty() ? inWrapper : codegen).back()};
    }

private slots:
    void theLevelReachesCodeGeneration_data() { addHipDriverRows(); }
    void theLevelReachesCodeGeneration() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        for (const auto& [level, expected] :
             std::map<std::string, std::string>{{"opt = 3", "33"},
                                                {"opt = 's'", "22"},
                                                {"opt = 'z'", "22"},
                                                {"opt = 3\ndevice_opt = 'g'", "11"},
                                                {"opt = 0", "00"},
                                                {"opt = 1\ncodegen_opt = 3", "13"},
                                                {"opt = 3\noffload_linker_args = ['--lto-CGO1']", "31"}}) {
            project.configureBare(settings + "rdc = true\narchs = ['gfx90a']\n" + level, app);
            const Plan plan = project.plan();
            QVERIFY2(plan.diagnostics.empty(), shown(plan.diagnostics));
            QVERIFY2(levelsOf(plan) == expected, (level + " gives " + levelsOf(plan)).c_str());
        }
    }

    void theCodeGenerationLevelChangesTheCode_data() { addHipDriverRows(); }
    void theCodeGenerationLevelChangesTheCode() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        for (const std::string rdc : {"rdc = true\n", "rdc = false\n"}) {
            Strings code;
            for (const std::string level : {"codegen_opt = 0", "codegen_opt = 2"}) {
                project.configureBare(settings + rdc + "archs = ['gfx90a']\n" + level,
                                      "[targets.app]\nsources = ['main.cpp']");
                VERIFY_BUILT(project.build());
                project.tool("llvm-objcopy-22 -O binary --only-section=.hip_fatbin build/default/app bundle");
                project.tool(
                    "clang-offload-bundler-22 --unbundle --type=o --input=bundle --output=image --targets=hip-amdgcn-amd-amdhsa--gfx90a");
                code.push_back(project.tool("llvm-objdump-22 -d image"));
            }
            QVERIFY2(code[0] != code[1], rdc.c_str());
        }
    }

    void anRdcDebugBuildWorks_data() { addHipDriverRows(); }
    void anRdcDebugBuildWorks() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        // The crash comes from functions of the real headers and device libraries that nothing calls.
        project.write(
            "real.hip",
            "#include <hip/hip_runtime.h>\nextern \"C\" __global__ void real(float* out) { out[threadIdx.x] = sqrtf(*out); }\nint main() {}\n");
        project.configure(settings + "rdc = true\narchs = ['gfx90a']\nopt = 0\ndebug = true",
                          "[targets.app]\nsources = ['real.hip']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), "gfx90a: real");
    }

    void openMpLinksAtEveryLevel() {
        REQUIRE_OPENMP();
        const SampleProject project;
        for (const std::string level : {"0", "1", "3"}) {
            project.configure("debug = true\nopt = " + level,
                              "[targets.app]\nmodel = 'openmp'\narchs = ['gfx90a']\nsources = ['*.c']");
            VERIFY_BUILT(project.build());
            QCOMPARE(project.kernels("build/default/app"), "gfx90a: region");
            QCOMPARE(levelsOf(project.plan()), (level == "3" ? "3" : "2") + level);
        }
    }

    void linkerArgumentsReachTheRealLinker_data() { addHipDriverRows(); }
    void linkerArgumentsReachTheRealLinker() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        for (const std::string rdc : {"true", "false"}) {
            // The wrapper takes what is before a '=' for a triple, unless it is given one.
            project.configureBare(settings + "archs = ['gfx90a']\noffload_linker_args = ['-Map=" + rdc +
                                      ".map']\ncache = false\nrdc = " + rdc,
                                  "[targets.app]\nsources = ['main.cpp']");
            VERIFY_BUILT(project.build());
            VERIFY_CONTAINS(project.read(rdc + ".map"), "first.kd");
        }
    }

    void linkerArgumentsKeepToTheirTripleAndArch() {
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
        const SampleProject project;
        project.configure("", R"(
            [targets.app]
            model = "openmp"
            archs = ["gfx90a", "sm_80"]
            sources = ["*.c"]
            [targets.app.device.nvptx64-nvidia-cuda]
            offload_linker_args = ["--suppress-stack-size-warning"]
            [targets.app.device.amdgcn-amd-amdhsa]
            offload_linker_args = ["--print-map"]
            [targets.hip]
            model = "hip"
            rdc = true
            archs = ["gfx906", "gfx908"]
            sources = ["main.cpp"]
            [targets.hip.device.gfx908]
            offload_linker_args = ["--print-map"])");
        Strings reached;
        for (const Job& job : jobsOf(project.plan(), Stage::DeviceLink))
            reached.push_back(job.arch + lastStartingWith(job, "--suppress") + lastStartingWith(job, "--print-map"));
        QCOMPARE(reached,
                 (Strings{"gfx90a--print-map", "sm_80--suppress-stack-size-warning", "gfx906", "gfx908--print-map"}));

        project.write("fatline.toml",
                      *applyEdit(project.read("fatline.toml"), {{"targets", "hip"}, "driver", std::string("new")}));
        VERIFY_REPORTS(project.plan().diagnostics, "link-settings-differ-by-arch");
    }

    void anArgumentThatReachesNoLinkerIsAWarning() {
        REQUIRE_CUDA();
        const SampleProject project;
        project.configureBare("model = 'cuda'\narchs = ['sm_80']\noffload_linker_args = ['-v']",
                              "[targets.app]\nsources = ['main.cpp']");
        const Plan plan = project.plan();
        VERIFY_REPORTS(plan.diagnostics, "linker-argument-unused");
        project.apply(*findCode(plan.diagnostics, "linker-argument-unused"));
        const Plan mended = project.plan();
        QVERIFY(!findCode(mended.diagnostics, "linker-argument-unused"));
        VERIFY_REPORTS(mended.diagnostics, "no-ptx");
    }

    void predictedStepsAreThoseThatTheWrapperRuns_data() {
        QTest::addColumn<std::string>("settings");
        QTest::newRow("hip 19") << std::string(
            "model = 'hip'\narchs = ['gfx90a:xnack+', 'gfx1030']\ntoolchain = 'clang-19'");
        QTest::newRow("hip 22") << std::string(
            "model = 'hip'\narchs = ['gfx90a:xnack+', 'gfx1030']\ntoolchain = 'clang-22'");
        QTest::newRow("cuda") << std::string("model = 'cuda'\narchs = ['sm_80', 'sm_90']");
    }

    void predictedStepsAreThoseThatTheWrapperRuns() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        REQUIRE_CUDA();
        const SampleProject project;
        project.configureBare(settings + "\ndriver = 'new'\nrdc = true", app);
        const Plan plan = project.plan();
        QVERIFY(!isFolder(project.path("build")));
        const Job& wrapper = *plan.graph.find("app/wrap");
        Strings stages;
        for (const Job& job : plan.graph.jobs())
            if (job.parent == wrapper.id && job.stage != Stage::Codegen)
                stages.emplace_back(name(job.stage));
        QCOMPARE(stages, (Strings{"device-link", "device-link", "package", "wrap", "wrap"}));
        QCOMPARE(lastStartingWith(wrapper, "--wrapper-jobs"), "--wrapper-jobs=2");

        VERIFY_BUILT(project.build());
        Strings verbose = wrapper.command;
        verbose.insert(verbose.end(), {"--wrapper-verbose", "--wrapper-jobs=1"});
        if (!settings.ends_with("19'"))
            verbose.emplace_back("--device-compiler=-v");
        const std::string ran = project.run(verbose).output;
        for (const Job& job : plan.graph.jobs())
            for (const std::string& word : job.command)
                if (job.parent == wrapper.id && job.command != wrapper.command && word.starts_with('-') &&
                    word.find("build/") == std::string::npos && !word.starts_with("-targets="))
                    VERIFY_CONTAINS(ran, word);
    }

    void aStepInsideTheWrapperHasItsOwnDiagnostics_data() { predictedStepsAreThoseThatTheWrapperRuns_data(); }
    void aStepInsideTheWrapperHasItsOwnDiagnostics() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        REQUIRE_CUDA();
        const SampleProject project;
        project.write("twice.cpp",
                      "#if !defined(__gfx1030__) && __CUDA_ARCH__ != 900\n" + project.read("twice.cpp") + "#endif\n");
        project.configureBare(settings + "\ndriver = 'new'\nrdc = true", app);
        const BuildResult result = project.build();
        QVERIFY(!result.ok);
        const std::string arch = settings.find("cuda") == std::string::npos ? "gfx1030" : "sm_90";
        QCOMPARE(result.diagnostics.front().archs, Strings{arch});
        QCOMPARE(result.diagnostics.front().jobs, Strings{"app/wrap/device-link/" + arch});
    }

    void theHostLinkIsSplitOffOnlyWhereTheArgumentsDivideWithCertainty_data() {
        QTest::addColumn<std::string>("flags");
        QTest::addColumn<bool>("isSplit");
        QTest::newRow("a library by name") << std::string("'-Lprebuilt', '-ltwice'") << true;
        QTest::newRow("an archive by path") << std::string("'-Wl,prebuilt/libtwice.a', '-fuse-ld=lld'") << true;
        QTest::newRow("a response file") << std::string("'-Wl,@prebuilt/arguments'") << false;
    }

    void theHostLinkIsSplitOffOnlyWhereTheArgumentsDivideWithCertainty() {
        QFETCH(std::string, flags);
        QFETCH(bool, isSplit);
        REQUIRE_HIP();
        const SampleProject project;
        const std::string settings = "model = 'hip'\narchs = ['gfx90a']\ndriver = 'new'\nrdc = true";
        project.configureBare(settings, "[targets.twice]\ntype = 'static'\nsources = ['twice.cpp']\n");
        VERIFY_BUILT(project.build());
        project.write("prebuilt/libtwice.a", project.read("build/default/libtwice.a"));
        project.write("prebuilt/arguments", "prebuilt/libtwice.a\n");
        project.configureBare(settings,
                              "[targets.app]\nsources = ['main.cpp', 'caller.cpp']\nlink_flags = [" + flags + "]\n");
        QCOMPARE(project.plan().graph.find("app/wrap") != nullptr, isSplit);
        // The kernel calls into the archive, so the device link fails without it.
        VERIFY_BUILT(project.build());
    }

    void theDeviceLinkUsesTheChosenToolkit() {
        REQUIRE_CUDA();
        const SampleProject project;
        project.write("toolkit/bin/nvlink", "#!/bin/sh\ntouch used\nexec " + cudaToolkit() + "/bin/nvlink \"$@\"\n");
        project.tool("chmod +x toolkit/bin/nvlink");
        for (const std::string part : {"bin/ptxas", "bin/fatbinary", "include", "lib", "lib64", "nvvm"})
            if (const std::string real = cudaToolkit() + "/" + part; isFile(real) || isFolder(real))
                project.tool("ln -s " + real + " toolkit/" + part);
        project.configureBare("model = 'cuda'\narchs = ['sm_80']\nrdc = true\ncuda_path = 'toolkit'", app);
        VERIFY_BUILT(project.build());
        QVERIFY(isFile(project.path("used")));
    }

    void aLostKernelFailsTheBuild() {
        REQUIRE_CUDA();
        const SampleProject project;
        project.configureBare(
            "model = 'cuda'\narchs = ['sm_80']\nrdc = true\noffload_linker_args = ['--kernels-used=first']", app);
        const BuildResult result = project.build();
        QVERIFY(!result.ok);
        VERIFY_REPORTS(result.diagnostics, "kernel-lost");
        VERIFY_CONTAINS(findCode(result.diagnostics, "kernel-lost")->notes.front().message, "caller");
    }

    void aLostImageFailsTheBuild() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("rename.ld", "SECTIONS { .elsewhere : { *(.hip_fatbin) } } INSERT AFTER .rodata;\n");
        project.configureBare("model = 'hip'\narchs = ['gfx90a']\nlink_flags = ['-Wl,-T,rename.ld']",
                              "[targets.app]\nsources = ['main.cpp']");
        VERIFY_REPORTS(project.build().diagnostics, "arch-lost");
    }

    void aSymbolDefinedTwiceIsNeverChosenSilently_data() { addHipDriverRows(); }
    void aSymbolDefinedTwiceIsNeverChosenSilently() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        project.write("again.cpp", project.read("twice.cpp"));
        project.configureBare(settings + "archs = ['gfx90a']\nrdc = true", "[targets.app]\nsources = ['*.cpp']");
        VERIFY_REPORTS(project.build().diagnostics, "duplicate-device-symbol");
    }

    void kernelsLimitedBySourceAndNoKernelsAtAllAreWarnings() {
        REQUIRE_HIP();
        const SampleProject project;
        project.configureBare("model = 'hip'\narchs = ['gfx90a', 'gfx1030']\nrdc = true",
                              "[targets.app]\nsources = ['main.cpp']");
        project.write("main.cpp", "#include \"gpu.h\"\n#ifndef __gfx1030__\nKERNEL(first) {}\n#endif\nint main() {}\n");
        const BuildResult limited = project.build();
        QVERIFY2(limited.ok && limited.diagnostics.size() == 1, shown(limited.diagnostics));
        VERIFY_REPORTS(limited.diagnostics, "missing-on-device");
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: ; gfx90a: first");

        project.write("main.cpp", "int main() {}\n");
        const BuildResult empty = project.build();
        VERIFY_BUILT(empty);
        VERIFY_REPORTS(empty.diagnostics, "no-kernels");
    }

    void anArchNamedInFlagsIsRefused() {
        REQUIRE_HIP();
        const SampleProject project;
        project.configure("model = 'hip'\narchs = ['gfx90a']\nflags = ['--offload-arch=gfx908']", app);
        VERIFY_REPORTS(project.plan().diagnostics, "flag-belongs-in-setting");
    }
};

FATLINE_TEST(DeviceLinkTest);
#include "device_link_test.moc"
