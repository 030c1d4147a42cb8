#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

class StandaloneTest : public QObject {
    Q_OBJECT

    static void writeSources(const SampleProject& project) {
        project.write("kernel.c", R"(
            int helper(int);
            #ifdef __NVPTX__
            __attribute__((nvptx_kernel))
            #else
            __attribute__((amdgpu_kernel, visibility("protected")))
            #endif
            void entry(int* out) { *out = helper(*out); })");
        project.write("helper.c", "int helper(int value) { return value + 1; }\n");
    }

private slots:
    void initTestCase() {
        REQUIRE_HIP();
        REQUIRE_CUDA();
    }

    void linksForEachArch_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("tool");
        QTest::addColumn<Strings>("expected");
        for (const std::string clang : {"clang-19", "clang-22"}) {
            const auto row = [&](const std::string& archs, const std::string& tool, const Strings& expected) {
                QTest::addRow("%s %s", clang.c_str(), archs.c_str())
                    << "toolchain = '" + clang + "'\narchs = [" + archs + "]" << tool << expected;
            };
            row("'gfx90a:xnack+'", "llvm-readelf-22 --notes ", {"amdhsa--gfx90a:xnack+", "entry.kd"});
            row("'gfx90a', 'gfx1100'", "clang-offload-bundler-22 --list --type=o --input=", {"gfx90a", "gfx1100"});
            row("'sm_80'", "cuobjdump -sass ", {"sm_80", "Function : entry"});
            row("'sm_80', 'sm_90'", "cuobjdump -sass ", {"sm_80", "sm_90", "Function : entry"});
            row("'gfx90a', 'sm_80'", "llvm-objdump-19 --offloading ", {"gfx90a", "sm_80"});
        }
    }

    void linksForEachArch() {
        QFETCH(std::string, settings);
        QFETCH(std::string, tool);
        QFETCH(Strings, expected);
        const SampleProject project;
        writeSources(project);
        project.configure("model = 'standalone'\n" + settings, "[targets.image]\nsources = ['kernel.c', 'helper.c']");
        const BuildResult result = project.build();
        QVERIFY2(result.ok && result.diagnostics.empty(), shown(result.diagnostics));
        const std::string listing = project.tool(tool + "build/default/image");
        for (const std::string& part : expected)
            VERIFY_CONTAINS(listing, part);
    }

    void codegenOptOverridesTheLevel() {
        const SampleProject project;
        writeSources(project);
        for (const std::string clang : {"clang-19", "clang-22"}) {
            project.configure("model = 'standalone'\narchs = ['gfx90a']\nopt = 's'\ncodegen_opt = 1\ntoolchain = '" +
                                  clang + "'",
                              "[targets.image]\nsources = ['kernel.c']");
            const Job link = jobsOf(project.plan(), Stage::DeviceLink).front();
            QCOMPARE(lastStartingWith(link, "-plugin-opt=O"), "-plugin-opt=O2");
            QCOMPARE(lastStartingWith(link, "--lto-CGO"), "--lto-CGO1");
        }
    }

    void aLibraryIsLinkedIn() {
        for (const std::string arch : {"gfx90a", "sm_80"}) {
            const SampleProject project;
            writeSources(project);
            project.configure(
                "model = 'standalone'\narchs = ['" + arch + "']",
                "[targets.lib]\ntype = 'static'\nsources = ['kernel.c']\n[targets.image]\nsources = ['helper.c']\nuses = ['lib']");
            VERIFY_BUILT(project.build());
            VERIFY_CONTAINS(project.kernels("build/default/image"), "entry");
        }
    }

    void hostOnlyLinkerArgumentsAreLeftOutOneByOne() {
        const SampleProject project;
        writeSources(project);
        project.configure("model = 'standalone'\narchs = ['sm_80']\ncache = false", R"(
            [targets.image]
            sources = ["kernel.c", "helper.c"]
            link_flags = ["-Wl,--color-diagnostics,-v", "-Wl,-rpath,/somewhere,-z,now", "-Xlinker", "--as-needed"]
            offload_linker_args = ["--gc-sections", "--suppress-stack-size-warning"])");
        std::string printed;
        const BuildResult result = session::build(
            {project.folder()}, {}, {.onEvent = [&](const BuildEvent& event) { printed += event.output; }});
        VERIFY_BUILT(result);
        VERIFY_CONTAINS(printed, "nvlink info");
        QCOMPARE(llvm::count_if(result.diagnostics,
                                [](const Diagnostic& each) { return each.code == "linker-argument-left-out"; }),
                 5);
        QVERIFY(llvm::is_contained(jobsOf(project.plan(), Stage::DeviceLink).front().command,
                                   "--suppress-stack-size-warning"));
    }
};

FATLINE_TEST(StandaloneTest);
#include "standalone_test.moc"
