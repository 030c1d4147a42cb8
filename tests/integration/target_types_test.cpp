#include "tests/integration/driver_rows.h"

using namespace fatline;
using namespace fatline::test;

class TargetTypesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeHoldsEveryKernel_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<Strings>("archs");
        for (const std::string rdc : {"false", "true"})
            for (const std::string driver : {"classic", "new"}) {
                const std::string common = "rdc = " + rdc + "\ndriver = '" + driver + "'\n";
                for (const std::string clang : {"clang-19", "clang-22"})
                    QTest::addRow("hip %s %s rdc=%s", clang.c_str(), driver.c_str(), rdc.c_str())
                        << common + "model = 'hip'\ntoolchain = '" + clang + "'" << Strings{"gfx1030", "gfx90a:xnack+"};
                QTest::addRow("cuda %s rdc=%s", driver.c_str(), rdc.c_str())
                    << common + "model = 'cuda'" << Strings{"sm_80", "sm_90"};
            }
    }

    void everyTypeHoldsEveryKernel() {
        QFETCH(std::string, settings);
        QFETCH(Strings, archs);
        REQUIRE_HIP();
        REQUIRE_CUDA();
        const SampleProject project;
        project.write(
            "user.cpp",
            "#include \"gpu.h\"\nvoid useSecond();\nKERNEL(first) { *out = 1; }\nint main() { useSecond(); }\n");
        project.configureBare(settings + "\narchs = ['" + join(archs, "', '") + "']", R"(
            [targets.archive]
            type = "static"
            sources = ["second.cpp"]
            [targets.program]
            sources = ["user.cpp"]
            uses = ["archive"]
            [targets.dynamic]
            type = "shared"
            sources = ["second.cpp"]
            [targets.user]
            sources = ["user.cpp"]
            uses = ["dynamic"]
            [targets.whole]
            type = "object"
            device_link = true
            sources = ["second.cpp"]
            [targets.bare]
            type = "device"
            sources = ["main.cpp", "second.cpp"])");

        const BuildResult result = project.build();
        VERIFY_BUILT(result);

        const auto everywhere = [&](const std::string& kernels) {
            return archs[0] + ": " + kernels + "; " + archs[1] + ": " + kernels;
        };
        QCOMPARE(project.kernels(result.outputs.at("program")), everywhere("first second"));
        QCOMPARE(project.kernels(result.outputs.at("dynamic")), everywhere("second"));
        QCOMPARE(project.kernels(result.outputs.at("user")), everywhere("first"));
        QCOMPARE(project.kernels(result.outputs.at("whole")), everywhere("second"));
        if (archs[0].starts_with("sm_")) {
            QCOMPARE(project.kernels(result.outputs.at("bare")), everywhere("first second"));
        } else {
            const std::string listing =
                project.tool("clang-offload-bundler-22 --list --type=o --input=" + result.outputs.at("bare"));
            VERIFY_CONTAINS(listing, archs[0]);
            VERIFY_CONTAINS(listing, archs[1]);
        }
        VERIFY_CONTAINS(project.run({"ldd", result.outputs.at("user")}).output, "build/default/libdynamic.so");
    }

    void openMpLibrariesOffload_data() {
        QTest::addColumn<std::string>("type");
        QTest::newRow("static") << std::string("type = 'static'");
        QTest::newRow("shared") << std::string("type = 'shared'");
        QTest::newRow("object") << std::string("type = 'object'");
        QTest::newRow("finished") << std::string("type = 'static'\ndevice_link = true");
    }

    // Plain clang links the first of these without its device code, and the program crashes.
    void openMpLibrariesOffload() {
        QFETCH(std::string, type);
        REQUIRE_OPENMP();
        const SampleProject project;
        project.configure("", "[targets.lib]\n" + type + R"(
            model = "openmp"
            archs = ["host"]
            sources = ["region.c"]
            [targets.app]
            model = "host"
            sources = ["main.c"]
            uses = ["lib"])");
        const ProcessResult result = project.fatline({"run", "app"});
        QVERIFY2(result.succeeded(), result.output.c_str());
        VERIFY_CONTAINS(result.output, "[offloaded]");
    }

    void aLibraryPassesOnWhatItNeeds() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("base.c", "int base(void) { return 0; }\n");
        project.write("root.c", "double cbrt(double);\nint root(double value) { return cbrt(value); }\n");
        project.write("app.c",
                      "int base(void), root(double), alias(double);\nint main(void) { return base() + alias(27); }\n");
        project.configure("model = 'host'", R"(
            [targets.base]
            type = "shared"
            sources = ["base.c"]
            [targets.middle]
            type = "shared"
            sources = ["region.c"]
            uses = ["base"]
            [targets.root]
            type = "static"
            sources = ["root.c"]
            libraries = ["m"]
            link_flags = ["-Wl,-u,root,--defsym=alias=root"]
            [targets.app]
            sources = ["app.c"]
            uses = ["middle", "root"])");
        const ProcessResult result = project.fatline({"run"});
        QVERIFY2(result.exitCode == 3, result.output.c_str());
    }

    void perArchAndPerFileSettingsReachOnlyTheirJobs() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("main.cpp",
                      "#include \"gpu.h\"\nKERNEL(NAME) {}\nint plain();\nint main() { return plain(); }\n");
        project.write("plain.cpp",
                      "#if defined(__HIP__) || !defined(PLAIN)\n#error\n#endif\nint plain() { return 0; }\n");
        project.configureBare("archs = ['gfx90a:xnack+', 'gfx90a:xnack-', 'gfx1030']", R"(
            [targets.app]
            model = "hip"
            sources = ["main.cpp", "plain.cpp"]
            host_flags = ["-DNAME=onHost", "-fcf-protection=full"]
            [targets.app.device."gfx90a:xnack+"]
            defines = ["NAME=paged"]
            [targets.app.device."gfx90a:xnack-"]
            defines = ["NAME=pinned"]
            [targets.app.device.gfx1030]
            device_flags = ["-D", "NAME=rdna"]
            [targets.app.file."plain.cpp"]
            model = "host"
            defines = ["PLAIN"])");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), "gfx1030: rdna; gfx90a:xnack+: paged; gfx90a:xnack-: pinned");
    }

    void awkwardPathsStayText_data() { addHipDriverRows(); }
    void awkwardPathsStayText() {
        QFETCH(std::string, settings);
        REQUIRE_HIP();
        const SampleProject project;
        const std::string folder = "my $work, größe";
        project.write(folder + "/gpu.h", project.read("gpu.h"));
        project.write(folder + "/-a, \"b\" $c.cpp", project.read("main.cpp"));
        project.write(folder + "/one/same.cpp", project.read("caller.cpp"));
        project.write(folder + "/two/same.cpp", project.read("twice.cpp"));
        project.write(folder + "/fatline.toml", "version = 1\n[targets.app]\n" + settings +
                                                    "rdc = true\narchs = ['gfx90a']\nflags = ['-nogpuinc']\n"
                                                    "include_dirs = ['.']\nsources = ['**/*.cpp']\n");
        const ProcessResult result =
            project.fatline({"build", "-C", folder}, {{"FATLINE_CACHE_DIR", project.path("a cache")}});
        QVERIFY2(result.succeeded(), result.output.c_str());
        QCOMPARE(project.kernels(folder + "/build/default/app"), "gfx90a: caller first");
    }

    void anUnknownStepRunsTheDriverWholeEveryTime() {
        REQUIRE_HIP();
        const SampleProject project;
        project.configure("flags = ['-save-temps=obj']",
                          "[targets.app]\nmodel = 'host'\nsources = ['main.c', 'region.c']");
        const Plan plan = project.plan();
        VERIFY_REPORTS(plan.diagnostics, "unknown-step");
        VERIFY_BUILT(project.build());
        QVERIFY(project.run({project.path("build/default/app")}).succeeded());
        QVERIFY(!session::explain(plan).empty());
    }
};

FATLINE_TEST(TargetTypesTest);
#include "target_types_test.moc"
