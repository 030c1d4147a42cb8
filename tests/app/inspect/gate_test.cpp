#include "tests/app/inspect/inspecting.h"

#include "tests/harness/installed.h"
#include <QStringEncoder>

using namespace fatline;
using namespace fatline::test;

class GateTest : public QObject, Inspecting {
    Q_OBJECT

    void build(const std::string& output, const std::string& code) const {
        m_samples.write("k.hip",
                        "#define K __attribute__((global)) void\nextern \"C\" int hipLaunchKernel(...);\n" + code);
        m_samples.tool("clang-22 -O2 -nogpuinc -nogpulib --offload-arch=gfx90a --cuda-device-only k.hip -o " + output);
    }

    static std::string spilling(const std::string& name) {
        return "K " + name +
               "(volatile float* p, int n) { float a[200];\n#pragma unroll\nfor (int i = 0; i < 200; i++) a[i] = p[i * n];\n"
               "#pragma unroll\nfor (int i = 0; i < 200; i++) p[i * n] = a[199 - i]; }\n";
    }

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22");
        build("old", "K k(float* p) { *p = 1; }");
    }

    void aKernelThatGainsAParameterIsStillJudged() {
        build("new", spilling("k"));
        const ProcessResult result = fatline("diff old new --fail-on spills --json");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(at(result, "changes.0.old_kernel"), "k(float*)");
        QCOMPARE(at(result, "changes.1"), "absent");
        VERIFY_CONTAINS(fatline("diff old new --markdown").output,
                        "<code>k(float volatile&#42;, int)</code> | Its parameters changed, **Registers");
    }

    void newKernelsAreJudged() {
        build("light", "K k(float* p) { *p = 1; }\nK other(float* p) { *p = 2; }");
        build("heavy", "K k(float* p) { *p = 1; }\n" + spilling("other"));
        for (const std::string gate : {"spills", "scratch", "registers", "occupancy"}) {
            QCOMPARE(fatline("diff old light --fail-on " + gate).exitCode, 0);
            QCOMPARE(fatline("diff old heavy --fail-on " + gate).exitCode, 1);
        }
        QCOMPARE(fatline("diff old heavy --fail-on spills --kernel k(").exitCode, 0);
        QCOMPARE(fatline("diff old heavy --fail-on spills --kernel typo").exitCode, 1);
        for (const std::string command : {"inspect ", "diff old "}) {
            QCOMPARE(fatline(command + "light --budget spills=0,registers=128,occupancy=100%").exitCode, 0);
            VERIFY_CONTAINS(fatline(command + "heavy --budget spills=0").output, "over-budget");
            QCOMPARE(fatline(command + "heavy --budget occupancy=75").exitCode, 1);
            QCOMPARE(fatline(command + "heavy --budget spill=0").exitCode, 2);
        }
    }

    void aBudgetThatChecksNothingFails() {
        m_samples.hip("rdc.o", "--offload-arch=gfx908 -fgpu-rdc -c");
        const ProcessResult result = fatline("inspect rdc.o --budget spills=0");
        VERIFY_CONTAINS(result.output, "check-not-made");
        QCOMPARE(result.exitCode, 1);
    }

    void codeThatChangedWithTheSameFiguresIsShownOnRequest() {
        build("two", "K k(float* p) { *p = 2; }");
        QCOMPARE(fatline("diff old two --fail-on any").exitCode, 0);
        QCOMPARE(at(fatline("diff old two --code --json"), "changes.0.change"), "code-changed");
        QCOMPARE(fatline("diff old two --fail-on code-changed").exitCode, 1);
        QCOMPARE(fatline("diff old old --fail-on code-changed").exitCode, 0);
    }

    void whatWasSavedStandsForTheBinary() {
        m_samples.hip("a.o", "--offload-arch=gfx90a,gfx1030 -c");
        m_samples.hip("b.o", "--offload-arch=gfx90a,gfx1030 -DNOT_ON_RDNA -DLIVE=150 -c");
        const std::string baseline = fatline("inspect a.o --baseline").output;
        const QString windows = QString::fromStdString(baseline).replace("\n", "\r\n");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows);
        for (const std::string& saved : {baseline, "\xEF\xBB\xBF" + windows.toStdString(), wide.toStdString()}) {
            m_samples.write("saved", saved);
            QCOMPARE(fatline("diff saved b.o --code --block-size 64").output,
                     fatline("diff a.o b.o --code --block-size 64").output);
        }
        m_samples.write("saved", fatline("inspect a.o --kernels --json").output);
        QCOMPARE(fatline("diff a.o saved --fail-on any,code-changed").exitCode, 0);
        QCOMPARE(fatline("diff saved b.o --fail-on spills").exitCode, 1);
        VERIFY_CONTAINS(fatline("diff saved b.o --fail-on instructions").output, "check-not-made");
        for (const std::string& bad :
             {fatline("inspect a.o --json").output, baseline.substr(0, 300),
              QString(windows).replace("\"wave_size\":64", "\"wave_size\":\"64\"").toStdString(),
              "{\"a\":" + std::string(500'000, '[')}) {
            m_samples.write("saved", bad);
            QCOMPARE(fatline("diff saved a.o").exitCode, 1);
        }
    }

    void aBaselineOfVersionOneIsRead() {
        const std::string sample = DeviceSamples::source("baseline-1.json");
        const ProcessResult result = fatline("diff " + sample + " old --json");
        QCOMPARE(at(result, "changes.0.variant"), "sm_80");
        QCOMPARE(at(result, "changes.1.metrics.0"), R"({"metric":"registers","new":2,"old":100,"worse":false})");
    }

    void aBaselineOwesNothingToUnitIds() {
        Strings baselines;
        for (const std::string id : {"1", "2"}) {
            m_samples.hip("static.so",
                          "--offload-arch=gfx90a -fgpu-rdc -DSTATIC_KERNEL -shared -no-hip-rt -cuid=" + id);
            m_samples.write(id + ".c", *readFile(DeviceSamples::source("regions.c")));
            m_samples.tool("clang-19 -O2 -fopenmp --offload-arch=gfx90a -nogpulib -o regions.o -c " + id + ".c");
            baselines.push_back(fatline("inspect static.so --baseline").output +
                                fatline("inspect regions.o --baseline").output);
        }
        VERIFY_CONTAINS(baselines[0], "hidden");
        VERIFY_CONTAINS(baselines[0], "twice");
        QCOMPARE(baselines[0], baselines[1]);
    }

    void whatNvccLeavesOfItsDeviceLinkIsNoArch() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.write("a.cu", "__global__ void k(float* p) { *p = 1; }\nint main() { k<<<1, 1>>>(nullptr); }\n");
        for (const std::string rdc : {"true", "false"})
            QVERIFY(m_samples
                        .run({cudaToolkit() + "/bin/nvcc", "-gencode=arch=compute_80,code=sm_80", "-rdc=" + rdc, "a.cu",
                              "-o", rdc})
                        .succeeded());
        VERIFY_CONTAINS(fatline("inspect true").output, "link input");
        QCOMPARE(fatline("diff true false --fail-on arch-lost,kernel-lost").exitCode, 0);
    }
};

FATLINE_TEST(GateTest);
#include "gate_test.moc"
