#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

class AutolinkTest : public QObject {
    Q_OBJECT

    static void addModels() {
        QTest::addColumn<std::string>("target");
        const std::string gpu = "[targets.app]\nsources = ['main.cpp']\nflags = ['-nogpuinc']\n";
        QTest::newRow("hip") << gpu + "model = 'hip'\narchs = ['gfx90a']\n";
        QTest::newRow("hip rdc") << gpu + "model = 'hip'\narchs = ['gfx90a']\nrdc = true\n";
        QTest::newRow("cuda") << gpu + "model = 'cuda'\narchs = ['sm_80']\nrdc = true\n";
        QTest::newRow("openmp") << std::string(
            "[targets.app]\nsources = ['*.c']\nmodel = 'openmp'\narchs = ['gfx90a', 'sm_80']\n");
    }

    /// "host" or "device", for each side that has a front-end job with -fno-autolink.
    static std::string sidesWithoutAutolink(const Plan& plan) {
        std::set<std::string> sides;
        for (const Job& job : jobsOf(plan, Stage::Compile))
            if (llvm::is_contained(job.command, "-fno-autolink"))
                sides.insert(job.arch.empty() ? "host" : "device");
            else if (!job.arch.empty() && job.parent.empty())
                sides.insert("not every device");
        return join({sides.begin(), sides.end()});
    }

private slots:
    void initTestCase() {
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
    }

    void windowsIsPlannedWithoutItsSdk_data() { addModels(); }
    void windowsIsPlannedWithoutItsSdk() {
        QFETCH(std::string, target);
        const SampleProject project;
        project.configure("host_triple = 'x86_64-pc-windows-msvc'", target);
        const Plan plan = project.plan();
        QVERIFY2(!hasErrors(plan.diagnostics), shown(plan.diagnostics));
        QCOMPARE(plan.targets.front().output, "build/default/app.exe");
        QCOMPARE(sidesWithoutAutolink(plan), "device");
        QVERIFY(!jobsOf(plan, Stage::DeviceLink).empty());

        project.configure("host_triple = 'x86_64-pc-windows-msvc'\ndevice_flags = ['-fautolink']", target);
        QCOMPARE(sidesWithoutAutolink(project.plan()), "not every device");
    }

    void aLibraryInAPragmaIsForTheHostAlone_data() { addModels(); }
    void aLibraryInAPragmaIsForTheHostAlone() {
        QFETCH(std::string, target);
        const SampleProject project;
        project.write("answer.c", "int answer(void) { return 0; }\n");
        project.tool("clang-19 -c answer.c -o answer.o");
        project.tool("ar rcs libanswer.a answer.o");
        VERIFY_OK(removeFile(project.path("answer.c")));
        const std::string pragma = "#pragma comment(lib, \"answer\")\n";
        project.write(
            "main.cpp",
            pragma +
                "#include \"gpu.h\"\nKERNEL(first) {}\nextern \"C\" int answer();\nint main() { return answer(); }\n");
        project.write("main.c", pragma + "int answer(void);\nint main(void) { return answer(); }\n");
        project.write("region.c", pragma + project.read("region.c"));
        // Of the linkers for ELF, only lld follows the pragma.
        project.configure("link_flags = ['-fuse-ld=lld']\nlibrary_dirs = ['.']", target);
        VERIFY_BUILT(project.build());
        VERIFY_CONTAINS(project.tool("llvm-nm-22 build/default/app"), "T answer");
    }
};

FATLINE_TEST(AutolinkTest);
#include "autolink_test.moc"
