#include "tests/harness/installed.h"
#include "tests/integration/driver_rows.h"

using namespace fatline;
using namespace fatline::test;

/// Links of what another build compiled. With plain clang, most of these succeed with kernels missing.
class PrebuiltTest : public QObject {
    Q_OBJECT

private slots:
    void objectsAloneNeedNoSettings_data() {
        addHipDriverRows();
        const std::string cuda = "-nogpuinc -fgpu-rdc -x cuda";
        QTest::newRow("cuda new") << std::string() << std::string("clang-22") << cuda;
        QTest::newRow("cuda classic") << std::string() << std::string("clang-22") << cuda + " --no-offload-new-driver";
    }

    void objectsAloneNeedNoSettings() {
        QFETCH(std::string, clang);
        QFETCH(std::string, flags);
        REQUIRE_HIP();
        REQUIRE_CUDA();
        const Strings archs =
            flags.find("cuda") == std::string::npos ? Strings{"gfx1030", "gfx90a"} : Strings{"sm_80", "sm_90"};
        const SampleProject project;
        for (const std::string name : {"main", "caller", "twice"})
            project.prebuild(clang, flags + " --offload-arch=" + join(archs, ","), name + ".cpp", name + ".o");
        project.tool("ar rcs liball.a main.o caller.o twice.o");
        project.tool("ar rcs libpart.a caller.o twice.o");
        project.configure("", R"(
            [targets.objects]
            objects = ["*.o"]
            [targets.archive]
            objects = ["liball.a"]
            [targets.finished]
            type = "static"
            device_link = true
            objects = ["libpart.a"])");

        VERIFY_BUILT(project.build());

        const auto everywhere = [&](const std::string& kernels) {
            return archs[0] + ": " + kernels + "; " + archs[1] + ": " + kernels;
        };
        QCOMPARE(project.kernels("build/default/objects"), everywhere("caller first"));
        QCOMPARE(project.kernels("build/default/archive"), everywhere("caller first"));
        project.write("plain.cpp", "void useCaller();\nint main() { useCaller(); }\n");
        project.tool("g++ plain.cpp build/default/libfinished.a -o plain " +
                     (archs[0] == "sm_80" ? "-L" + cudaToolkit() + "/lib -L" + cudaToolkit() + "/lib64 -lcudart"
                                          : "-lamdhip64"));
        QCOMPARE(project.kernels("plain"), everywhere("caller"));
    }

    void openMpObjectsAloneRun() {
        REQUIRE_OPENMP();
        const SampleProject project;
        project.prebuild("clang-19", "", "main.c", "main.o");
        project.prebuild("clang-19", "-fopenmp -fopenmp-targets=x86_64-pc-linux-gnu", "region.c", "region.o");
        project.tool("ar rcs libregion.a region.o");
        project.configure("", "[targets.app]\nobjects = ['main.o']\nlibraries = ['region']\nlibrary_dirs = ['.']");
        const ProcessResult result = project.fatline({"run"});
        QVERIFY2(result.succeeded(), result.output.c_str());
        VERIFY_CONTAINS(result.output, "[offloaded]");
    }

    void plainCodeServesBothXnackSettings_data() { addHipDriverRows(); }
    void plainCodeServesBothXnackSettings() {
        QFETCH(std::string, settings);
        QFETCH(std::string, clang);
        QFETCH(std::string, flags);
        REQUIRE_HIP();
        const SampleProject project;
        project.prebuild(clang, flags + " --offload-arch=gfx90a,gfx1030", "caller.cpp", "caller.o");
        project.prebuild(clang, flags + " --offload-arch=gfx90a", "twice.cpp", "twice.o");
        project.tool("ar rcs libtwice.a twice.o");
        project.configureBare(settings + "rdc = true", R"(
            [targets.lib]
            type = "static"
            archs = ["gfx90a"]
            sources = ["second.cpp"]
            [targets.app]
            archs = ["gfx90a:xnack+", "gfx90a:xnack-"]
            sources = ["main.cpp"]
            objects = ["caller.o", "libtwice.a"]
            uses = ["lib"])");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"),
                 "gfx90a:xnack+: caller first second; gfx90a:xnack-: caller first second");
    }

    void plainOpenMpCodeServesBothXnackSettings() {
        REQUIRE_OPENMP();
        const SampleProject project;
        project.prebuild("clang-19", "-fopenmp --offload-arch=gfx90a", "region.c", "region.o");
        project.write(
            "own.c",
            "int main(void) {\n    int value = 1;\n#pragma omp target map(value)\n    value = 0;\n    return value;\n}\n");
        project.configure(
            "",
            "[targets.app]\nmodel = 'openmp'\narchs = ['gfx90a:xnack+', 'gfx90a:xnack-']\nsources = ['own.c']\nobjects = ['region.o']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), "gfx90a:xnack+: main region; gfx90a:xnack-: main region");
    }

    void theMoreExactTargetIdIsTheOneLinked_data() { addHipDriverRows(); }
    void theMoreExactTargetIdIsTheOneLinked() {
        QFETCH(std::string, clang);
        QFETCH(std::string, flags);
        REQUIRE_HIP();
        const SampleProject project;
        project.prebuild(clang, flags + " --offload-arch=gfx90a", "main.cpp", "main.o");
        project.prebuild(clang, flags + " --offload-arch=gfx90a:xnack+", "second.cpp", "second.o");
        project.configure("", "[targets.app]\nobjects = ['*.o']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), "gfx90a:xnack+: first second");
    }

    void mismatchedInputsAreRefusedBeforeTheLink_data() {
        QTest::addColumn<std::string>("first");
        QTest::addColumn<std::string>("second");
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("code");
        QTest::addColumn<std::string>("afterFix");
        const auto row = [](const char* name, const std::string& first, const std::string& second,
                            const std::string& settings, const std::string& code, const std::string& afterFix = {}) {
            QTest::newRow(name) << first << second << settings << code << afterFix;
        };
        const std::string rdc = "clang-19 -fgpu-rdc --offload-arch=";
        const std::string both = "gfx90a: first second";
        row("opposite features", rdc + "gfx90a:xnack+", rdc + "gfx90a:xnack-", "", "input-target-id-mismatch");
        row("linked as plain", rdc + "gfx90a", rdc + "gfx90a:xnack+", "archs = ['gfx90a']", "input-target-id-mismatch",
            "gfx90a:xnack+: first second");
        row("one lacks an arch", rdc + "gfx90a,gfx1030", rdc + "gfx90a", "", "input-lacks-arch", both);
        row("finished code lacks an arch", rdc + "gfx90a,gfx1030", "clang-19 --offload-arch=gfx90a", "",
            "input-lacks-arch", both);
        row("all lack the arch", rdc + "gfx90a", rdc + "gfx90a", "archs = ['gfx906']", "input-lacks-arch", both);
        row("two drivers", rdc + "gfx90a", rdc + "gfx90a --offload-new-driver", "", "input-driver-mismatch");
        row("classic in a new link", rdc + "gfx90a", rdc + "gfx90a", "driver = 'new'", "input-driver-mismatch", both);
        row("new in a classic link", rdc + "gfx90a --offload-new-driver", rdc + "gfx90a --offload-new-driver",
            "driver = 'classic'", "input-driver-mismatch", both);
        row("two compilers", rdc + "gfx90a", "clang-22 -fgpu-rdc --offload-arch=gfx90a", "", "input-compiler-mismatch");
        row("another compiler", rdc + "gfx90a", rdc + "gfx90a", "toolchain = 'clang-22'", "input-compiler-mismatch",
            both);
    }

    void mismatchedInputsAreRefusedBeforeTheLink() {
        QFETCH(std::string, first);
        QFETCH(std::string, second);
        QFETCH(std::string, settings);
        QFETCH(std::string, code);
        QFETCH(std::string, afterFix);
        REQUIRE_HIP();
        const SampleProject project;
        project.prebuild(first, "-nogpuinc -x hip", "main.cpp", "main.o");
        project.prebuild(second, "-nogpuinc -x hip", "second.cpp", "second.o");
        project.configure("", "[targets.app]\nobjects = ['*.o']\n" + settings);

        const BuildResult result = project.build();
        QVERIFY(!result.ok);
        QVERIFY(!isFile(project.path("build/default/app")));
        VERIFY_REPORTS(result.diagnostics, code);
        if (afterFix.empty())
            return;
        project.apply(*findCode(result.diagnostics, code));
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), afterFix);
    }
};

FATLINE_TEST(PrebuiltTest);
#include "prebuilt_test.moc"
