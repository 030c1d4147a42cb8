#include "tests/app/inspect/inspecting.h"

using namespace fatline;
using namespace fatline::test;

class InspectTest : public QObject, Inspecting {
    Q_OBJECT

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22");
        m_samples.hip("old.o", "--offload-arch=gfx908,gfx90a:xnack-,gfx1030 -c");
        m_samples.hip("new.o", "--offload-arch=gfx90a:xnack-,gfx1030,gfx1100 -DNOT_ON_RDNA -DLIVE=150 -c");
        m_samples.hip("rdc.o", "--offload-arch=gfx908 -fgpu-rdc -c");
    }

    void listsWithoutAnyCompiler() {
        const ProcessResult listed = fatline("inspect old.o --kernels --json", {{"PATH", "/nonexistent"}});
        QCOMPARE(listed.exitCode, 0);
        const std::pair<const char*, const char*> fields[] = {{"container", "bundle"},
                                                              {"section", ".hip_fatbin"},
                                                              {"member", "null"},
                                                              {"kind", "amdgpu-elf"},
                                                              {"triple", "amdgcn-amd-amdhsa"},
                                                              {"arch", "gfx1030"},
                                                              {"kernels.1.name", "_Z6mirrorPf"},
                                                              {"kernels.1.demangled", "mirror(float*)"},
                                                              {"kernels.1.shared_bytes", "4000"},
                                                              {"kernels.1.wave_size", "32"},
                                                              {"kernels.1.spill_instructions", "null"},
                                                              {"kernels.1.occupancy.percent", "100"}};
        for (const auto& [field, value] : fields)
            QCOMPARE(at(listed, std::string("images.0.") + field), value);
        QCOMPARE(at(listed, "diagnostics"), "[]");
        QCOMPARE(at(fatline("inspect rdc.o --kernels --json"), "images.0.kernels.0.registers"), "null");
        VERIFY_CONTAINS(fatline("inspect old.o").output, "Images: 3. Containers: 1.");
        VERIFY_CONTAINS(fatline("inspect old.o --code --kernel mirror --arch MI100", {{"PATH", "/nonexistent"}}).output,
                        "s_barrier");
    }

    void exitsByWhatWentWrong() {
        m_samples.write("text", "no code");
        m_samples.write("host.c", "int x;");
        m_samples.tool("clang-22 -c host.c");
        m_samples.write("short.o", m_samples.read("old.o").substr(0, 5000));
        const std::tuple<const char*, int, const char*> cases[] = {
            {"inspect host.o", 0, "no-device-images"},
            {"inspect text", 1, "unsupported-format"},
            {"inspect short.o", 1, "corrupt-file"},
            {"inspect absent", 1, "cannot-read"},
            {"inspect old.o --arch sm_80", 0, "no-such-arch"},
            {"inspect old.o --kernel absent", 0, "no-such-kernel"},
            {"inspect old.o --runs-on gfx90a:xnack", 2, "invalid-arch"},
            {"inspect old.o --runs-on H1000", 2, "unknown-gpu"},
            {"inspect old.o --sort speed", 2, "invalid-metric"},
            {"diff old.o short.o", 1, "corrupt-file"},
            {"diff old.o new.o --fail-on spill", 2, "invalid-gate"},
            {"diff old.o new.o --fail-on arch-lost=3", 2, "invalid-gate"}};
        for (const auto& [arguments, status, code] : cases) {
            const ProcessResult asText = fatline(arguments);
            QCOMPARE(asText.exitCode, status);
            VERIFY_CONTAINS(asText.output, code);
            QCOMPARE(at(fatline(std::string(arguments) + " --json"), "diagnostics.0.code"), code);
        }
        const std::string program = FATLINE_BIN_DIR "/fatline";
        QCOMPARE(m_samples.run({program, "inspect", "old.o", "--runs-on", ""}).exitCode, 2);
        QCOMPARE(m_samples.run({program, "diff", "old.o", "new.o", "--fail-on", ""}).exitCode, 2);
    }

    void sortsAndFiltersTheKernelTable() {
        const Strings holes = split(fatline("inspect new.o --table wave-size --holes").output, '\n');
        QCOMPARE(split(holes.at(0), ' '), (Strings{"gfx90a:xnack-", "gfx1030", "gfx1100", "KERNEL"}));
        QCOMPARE(split(holes.at(1), ' '), (Strings{"64", "missing", "32", "wide(double*)"}));
        VERIFY_CONTAINS(fatline("inspect new.o --spills").output, "Kernels: 1. With spills: 1.");
        QVERIFY(split(fatline("inspect new.o --sort shared").output, '\n').at(1).ends_with("mirror(float*)"));
        QCOMPARE(at(fatline("inspect new.o --arch gfx90a --kernel mirror --block-size 64 --json"),
                    "images.0.kernels.0.occupancy.limited_by"),
                 "shared-memory");
    }

    void extractsOnlyWhereItIsTold() {
        const Strings before = listFolder(m_samples.folder());
        const Scratch target;
        QCOMPARE(fatline("inspect old.o --kernels --size --code --arch gfx90a --extract " + target.folder()).exitCode,
                 0);
        QCOMPARE(listFolder(m_samples.folder()), before);
        const std::string extracted = target.path("old.o.2.gfx90a_xnack-.co");
        QCOMPARE(listFolder(target.folder()), Strings{extracted});
        VERIFY_CONTAINS(m_samples.tool("llvm-readelf-22 --notes " + extracted), "gfx90a:xnack-");
    }

    void findsKernelsDuplicatedAcrossUnits() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.hip("a.o", "--offload-arch=gfx908 --offload-compress -c");
        m_samples.hip("b.o", "--offload-arch=gfx908 -DONLY_TEMPLATE -c");
        m_samples.cuda("c.o", "--offload-arch=sm_80 -c");
        m_samples.cuda("d.o", "--offload-arch=sm_80 -DONLY_TEMPLATE -c");
        m_samples.tool("llvm-ar-22 rc units.a a.o b.o c.o d.o");
        const ProcessResult sizes = fatline("inspect units.a --size --kernel scale --json");
        QCOMPARE(at(sizes, "sizes.archs.0.duplicated_size"), at(sizes, "images.1.kernels.0.code_size"));
        QCOMPARE(at(sizes, "sizes.archs.1.duplicated_size"), at(sizes, "images.3.kernels.0.code_size"));
        QCOMPARE(at(sizes, "sizes.kernels.0.duplicates"), "2");
        QVERIFY(std::stoi(at(sizes, "sizes.archs.0.stored_size")) < std::stoi(at(sizes, "sizes.archs.0.size")));
        VERIFY_CONTAINS(fatline("inspect units.a --size").output, "Kernels that several translation units hold");
        VERIFY_CONTAINS(fatline("diff a.o units.a").output, "Copies 1 → 2");
    }

    void saysWhatLoadsOnAnAmdGpu() {
        m_samples.hip("generic.o", "--offload-arch=gfx10-3-generic,gfx1030 -DONLY_TEMPLATE -c");
        m_samples.tool("ld.lld-22 -shared old.o generic.o -o both.so");
        const std::tuple<const char*, int, const char*> cases[] = {
            {"old.o --runs-on MI250", 0, "With HSA_XNACK=1, 0 of 1"},
            {"old.o --runs-on gfx90a:xnack+", 1, "it needs xnack off"},
            {"old.o --runs-on H100", 1, "it is for an AMD GPU"},
            {"rdc.o --runs-on gfx908", 1, "only inputs for a device link"},
            {"generic.o --runs-on gfx1031", 0, "Older HIP runtimes"},
            {"generic.o --runs-on gfx1030", 0, "passed-over"},
            {"both.so --runs-on gfx1030", 0, "Runs on gfx1030."},
            {"both.so --runs-on gfx1031", 0, "Runs in part on gfx1031: 1 of 2"}};
        for (const auto& [arguments, status, text] : cases) {
            const ProcessResult result = fatline(std::string("inspect ") + arguments);
            VERIFY_CONTAINS(result.output, text);
            QCOMPARE(result.exitCode, status);
        }
    }

    void saysWhatLoadsOnAnNvidiaGpu() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.cuda("cuda.o", "--offload-arch=sm_80,sm_86 --cuda-include-ptx=sm_86 -c");
        const std::pair<const char*, Strings> cases[] = {{"A100", {"loads", "refused", "refused", "full"}},
                                                         {"sm_89", {"passed-over", "loads", "passed-over", "full"}},
                                                         {"H100", {"refused", "refused", "compiled", "full"}},
                                                         {"T4", {"refused", "refused", "refused", "none"}}};
        for (const auto& [gpu, expected] : cases) {
            const ProcessResult result = fatline(std::string("inspect cuda.o --json --runs-on ") + gpu);
            QCOMPARE((Strings{at(result, "images.0.runs_on.status"), at(result, "images.1.runs_on.status"),
                              at(result, "images.2.runs_on.status"), at(result, "runs_on.coverage")}),
                     expected);
            QCOMPARE(result.exitCode, expected.back() == "none" ? 1 : 0);
        }
    }

    void reportsWhatChanged() {
        const ProcessResult result = fatline("diff old.o new.o --json");
        QCOMPARE(result.exitCode, 0);
        Strings changes;
        for (std::string path; at(result, path = "changes." + std::to_string(changes.size())) != "absent";)
            changes.push_back(at(result, path + ".change") + " " + at(result, path + ".variant") + " " +
                              at(result, path + ".kernel"));
        QCOMPARE(changes, (Strings{"arch-lost gfx908 null", "arch-added gfx1100 null",
                                   "kernel-added gfx90a:xnack- wide(double*)", "kernel-changed gfx90a:xnack- crowded",
                                   "kernel-changed gfx1030 crowded"}));
        const std::string text = fatline("diff old.o new.o").output;
        for (const char* part : {"Registers", "Spills 0 →", "Occupancy 100% → 50%", "Code size", "Instructions"})
            VERIFY_CONTAINS(text, part);
    }

    void failsOnlyOnWhatIsAsked() {
        for (const char* gate : {"any", "arch-lost", "kernel-added", "registers", "spills", "occupancy=49", "size=5%",
                                 "shared,instructions"})
            QVERIFY2(fatline(std::string("diff old.o new.o --fail-on ") + gate).exitCode == 1, gate);
        for (const char* gate : {"kernel-lost", "shared", "registers=200", "occupancy=50", "arch-lost --arch gfx1030"})
            QVERIFY2(fatline(std::string("diff old.o new.o --fail-on ") + gate).exitCode == 0, gate);
        QCOMPARE(fatline("diff new.o old.o --fail-on registers,spills,occupancy,size").exitCode, 0);
        QCOMPARE(fatline("diff new.o old.o --fail-on kernel-lost").exitCode, 1);
    }

    void ignoresUnitIdsAndOrder() {
        for (const std::string side : {"1", "2"}) {
            const std::string flags = "--offload-arch=gfx90a -fgpu-rdc -DSTATIC_KERNEL -cuid=" + side;
            m_samples.hip("static.o", flags + " -c");
            m_samples.hip("static.so", flags + " -shared -no-hip-rt");
            m_samples.tool("llvm-ar-22 rc " + side + ".a " +
                           (side == "1" ? "static.o static.so old.o new.o" : "new.o old.o static.so static.o"));
        }
        QVERIFY(at(fatline("inspect 1.a --kernel hidden --arch gfx90a:xnack+ --json"), "images.0.kernels.0.name") !=
                at(fatline("inspect 2.a --kernel hidden --arch gfx90a:xnack+ --json"), "images.1.kernels.0.name"));
        const ProcessResult result = fatline("diff 1.a 2.a --fail-on any");
        VERIFY_CONTAINS(result.output, "No change");
        QCOMPARE(result.exitCode, 0);
    }

    void followsOpenMpRegionsThatMoved() {
        const std::string source = *readFile(DeviceSamples::source("regions.c"));
        m_samples.write("first.c", source);
        m_samples.write("moved.c", "\n\n" + source);
        m_samples.tool("clang-19 -O2 -fopenmp --offload-arch=gfx90a -nogpulib -c first.c moved.c");
        VERIFY_CONTAINS(fatline("inspect moved.o --kernels").output, "twice, line 4");
        QCOMPARE(fatline("diff first.o moved.o --fail-on any").exitCode, 0);
    }
};

FATLINE_TEST(InspectTest);
#include "inspect_test.moc"
