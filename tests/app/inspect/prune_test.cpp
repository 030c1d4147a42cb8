#include "tests/app/inspect/inspecting.h"
#include "tests/harness/installed.h"

using namespace fatline;
using namespace fatline::test;

class PruneTest : public QObject, Inspecting {
    Q_OBJECT

    void prune(const std::string& arguments) const {
        const ProcessResult result = fatline("prune " + arguments);
        QVERIFY2(result.succeeded(), result.output.c_str());
    }

    /// Of the images, as LLVM's tool finds them.
    std::set<std::string> archsIn(const std::string& file) const {
        const std::string text = m_samples.tool("llvm-objdump-22 --offloading " + file);
        std::set<std::string> archs;
        for (const char* arch : {"gfx908", "gfx90a", "gfx1030"})
            if (text.find(arch) != std::string::npos)
                archs.insert(arch);
        return archs;
    }

private slots:
    void initTestCase() { REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22"); }

    void hipObjectsLinkAsIfBuiltForTheGpu_data() {
        QTest::addColumn<std::string>("flags");
        for (const char* flags : {"-O2", "--offload-compress", "-fgpu-rdc", "-fgpu-rdc --offload-new-driver"})
            QTest::newRow(flags) << std::string(flags);
    }

    void hipObjectsLinkAsIfBuiltForTheGpu() {
        QFETCH(std::string, flags);
        m_samples.hip("all.o", flags + " -fPIC --offload-arch=gfx908,gfx90a,gfx1030 -c");
        m_samples.hip("one.o", flags + " -fPIC --offload-arch=gfx90a -c");
        prune("all.o --keep MI250 -o pruned.o");
        QVERIFY(m_samples.read("pruned.o").size() < m_samples.read("all.o").size());
        QCOMPARE(m_samples.tool("llvm-readelf-22 -SW pruned.o").find("gfx1030"), std::string::npos);
        QVERIFY(!archsIn("pruned.o").contains("gfx1030"));
        for (const std::string name : {"pruned", "one"})
            m_samples.tool("clang-22 -O2 --hip-link -no-hip-rt -nogpulib -shared --offload-arch=gfx90a " + flags + " " +
                           name + ".o -o " + name + ".so");
        QCOMPARE(archsIn("pruned.so"), std::set<std::string>{"gfx90a"});
        QCOMPARE(fatline("diff one.so pruned.so --fail-on any").exitCode, 0);
    }

    void aProgramFindsEachContainerOfAMergedObject() {
        m_samples.hip("a.o", "-fPIC --offload-arch=gfx908,gfx90a,gfx1030 -cuid=a -c");
        m_samples.hip("b.o", "-fPIC --offload-arch=gfx908,gfx90a -DONLY_TEMPLATE -cuid=b -c");
        m_samples.tool("ld.lld-22 -r a.o b.o -o merged.o");
        m_samples.tool("llvm-ar-22 rc merged.a merged.o");
        prune("merged.a --keep gfx90a gfx1030 -o pruned.a");
        VERIFY_CONTAINS(m_samples.tool("llvm-nm-22 --print-armap pruned.a"), "crowded in merged.o");
        m_samples.write("runtime.c", R"(#include <stdio.h>
struct Wrapper { int magic, version; const char* bundle; };
void* __hipRegisterFatBinary(struct Wrapper* w) { printf("%.24s %d\n", w->bundle, w->bundle[24]); return w; }
void __hipRegisterFunction() {} void __hipRegisterVar() {} void __hipUnregisterFatBinary() {}
void __hipPopCallConfiguration() {} void __hipPushCallConfiguration() {} void hipLaunchKernel() {}
int main() {})");
        for (const std::string linker : {"bfd", "lld"}) {
            m_samples.tool("clang-22 runtime.c -Wl,--whole-archive pruned.a -Wl,--no-whole-archive -o app -fuse-ld=" +
                           linker);
            QCOMPARE(m_samples.run({m_samples.path("app")}).output,
                     "__CLANG_OFFLOAD_BUNDLE__ 3\n__CLANG_OFFLOAD_BUNDLE__ 2\n");
        }
    }

    void cudaKeepsWhatWouldLoad() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        const std::string archs =
            "-gencode arch=compute_80,code=[sm_80,compute_80] -gencode arch=compute_86,code=sm_86 -Xcompiler -fPIC -c";
        m_samples.nvcc("all.o", archs);
        const auto listed = [&](const char* option) {
            return m_samples.run({program("cuobjdump"), option, "pruned.o"}).output;
        };
        prune("all.o --keep sm_89 -o pruned.o");
        QCOMPARE(split(listed("-lelf"), '\n').size(), 1);
        VERIFY_CONTAINS(listed("-sass"), "mirror");
        VERIFY_CONTAINS(listed("-lelf"), "sm_86");
        prune("all.o --keep H100 -o pruned.o");
        VERIFY_CONTAINS(listed("-lelf"), "No ELF file");
        VERIFY_CONTAINS(listed("-lptx"), "sm_80");

        m_samples.nvcc("rdc.o", archs + " -rdc=true");
        prune("rdc.o --keep A100 -o pruned.o");
        QCOMPARE(listed("-lelf").find("sm_86"), std::string::npos);
        QVERIFY(m_samples.run({cudaToolkit() + "/bin/nvcc", "-arch=sm_80", "-dlink", "pruned.o", "-o", "linked.o"})
                    .succeeded());
        VERIFY_CONTAINS(m_samples.tool("cuobjdump -sass linked.o"), "mirror");
    }

    void refusesWhatWouldLoseSomething() {
        m_samples.hip("k.o", "--offload-arch=gfx908,gfx90a -c");
        m_samples.hip("k.so", "--offload-arch=gfx908,gfx90a -shared -no-hip-rt");
        m_samples.tool("ln -s k.o link.o");
        const std::string before = m_samples.read("k.o");
        std::string damaged = before;
        const size_t symbolTableEntrySize = damaged.rfind(std::string("\x18\0\0\0\0\0\0\0", 8));
        damaged.at(symbolTableEntrySize) = 23;
        m_samples.write("damaged.o", damaged);
        m_samples.tool("llvm-ar-22 rcS damaged.a damaged.o");
        for (const auto& [arguments, text] : {std::pair("k.o --keep gfx908 -o link.o", "the input itself"),
                                              {"damaged.a --keep gfx908 -o out", "corrupt-file"},
                                              {"k.o --keep gfx908,H100 -o out", "nothing for sm_90"},
                                              {"k.so --keep MI100 -o out", "archs = [\"gfx908\"]"}}) {
            const ProcessResult result = fatline(std::string("prune ") + arguments);
            VERIFY_CONTAINS(result.output, text);
            QCOMPARE(result.exitCode, 1);
        }
        QVERIFY(m_samples.read("k.o") == before && !isFile(m_samples.path("out")));
    }
};

FATLINE_TEST(PruneTest);
#include "prune_test.moc"
