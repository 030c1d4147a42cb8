#include "core/images/equivalence/equivalence.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

const std::string onlyInHostPass = R"(#include "gpu.h"
template <class T> __global__ void fill(T* p) { *p = 1; }
KERNEL(clear) { *out = 0; }
#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
void* launched = (void*)fill<float>;
#endif
int main() {}
)";

} // namespace

/// No spelling of a library, and no #if, lets a kernel go missing without a word.
class LinkChecksTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_HIP(); }

    void aKernelThatOnlyTheHostSeesIsNamed_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("arch");
        const QString hip = "model = 'hip'\narchs = ['gfx90a']\ntoolchain = 'clang-19'\n";
        const QString cuda = "model = 'cuda'\narchs = ['sm_80']\n";
        QTest::newRow("HIP") << hip << "gfx90a";
        QTest::newRow("unoptimised") << hip + "opt = '0'" << "gfx90a";
        QTest::newRow("a library") << hip + "type = 'static'" << "gfx90a";
        QTest::newRow("host bitcode") << hip + "host_flags = ['-flto']\nlink_flags = ['-fuse-ld=lld']" << "gfx90a";
        QTest::newRow("classic rdc") << hip + "rdc = true" << "gfx90a";
        QTest::newRow("new rdc") << hip + "rdc = true\ndriver = 'new'" << "gfx90a";
        QTest::newRow("CUDA") << cuda << "sm_80";
        QTest::newRow("CUDA rdc") << cuda + "rdc = true" << "sm_80";
    }
    void aKernelThatOnlyTheHostSeesIsNamed() {
        QFETCH(QString, settings);
        QFETCH(QString, arch);
        REQUIRE_CUDA();
        const SampleProject project;
        project.write("fill.cpp", onlyInHostPass);
        project.configureBare(settings.toStdString(), "[targets.app]\nsources = ['fill.cpp']");
        for (int build = 0; build < 2; ++build) {
            const BuildResult result = project.build();
            VERIFY_BUILT(result);
            VERIFY_REPORTS(result.diagnostics, "missing-on-device");
            QCOMPARE(findCode(result.diagnostics, "missing-on-device")->message,
                     "host code registers 'void fill<float>(float*)', which the code for " + arch.toStdString() +
                         " lacks");
        }
    }

    void kernelsForSomeGpusOnlyGiveOneWarningAndEmptyBodiesNone() {
        const SampleProject project;
        // As rocPRIM and ggml do it: every GPU has every kernel, and some do nothing.
        const std::string many =
            "#include \"gpu.h\"\nstatic const __device__ int table[] = {1, 2};\n__device__ int unused;\n"
            "__attribute__((used)) static __device__ int kept;\n"
            "template <int N> __global__ void k(int* p) {\n#ifdef __gfx90a__\n*p = table[N % 2];\n#endif\n}\n"
            "template <int N> void* all() { if constexpr (N > 0) if (!all<N - 1>()) return 0; return (void*)k<N>; }\n";
        project.configureBare("model = 'hip'\narchs = ['gfx90a', 'gfx1030']\ntoolchain = 'clang-19'\nopt = '0'",
                              "[targets.app]\ntype = 'static'\nsources = ['many.cpp']");
        project.write("many.cpp", many + "void* use = all<40>();\n");
        QCOMPARE(shown(project.build().diagnostics), "");
        project.write("many.cpp", many + "#ifndef __gfx1030__\nvoid* use = all<40>();\n#endif\n");
        const Diagnostics diagnostics = project.build().diagnostics;
        QCOMPARE(diagnostics.size(), 1);
        QCOMPARE(diagnostics.front().message,
                 "host code registers 41 kernels or variables that the code for gfx1030 lacks");
        QVERIFY(diagnostics.front().notes.size() < 10);
    }

    void aLibraryIsKnownByWhatItHolds_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"libraries = ['omplicated']", "libraries = ['cudadevrt']", "libraries = [':libk.a']",
              "link_flags = ['-lk']", "link_flags = ['-Wl,-l,k']", "link_flags = ['-Xlinker', '--library=k']"})
            QTest::newRow(settings) << settings;
    }
    void aLibraryIsKnownByWhatItHolds() {
        QFETCH(QString, settings);
        const SampleProject project;
        project.prebuild("clang-19", "-nogpuinc -nogpulib -fgpu-rdc --offload-arch=gfx90a -x hip", "second.cpp",
                         "second.o");
        for (const std::string name : {"k", "omplicated", "cudadevrt"})
            project.tool("ar rcs lib" + name + ".a second.o");
        project.write("user.cpp",
                      "#include \"gpu.h\"\nKERNEL(own) {}\nvoid useSecond();\nint main() { useSecond(); }\n");
        const auto buildFor = [&](const std::string& arch) {
            project.configureBare("model = 'hip'\nrdc = true\ntoolchain = 'clang-19'\narchs = ['" + arch + "']",
                                  "[targets.app]\nsources = ['user.cpp']\nlibrary_dirs = ['.']\n" +
                                      settings.toStdString());
            return project.build();
        };
        VERIFY_BUILT(buildFor("gfx90a"));
        QCOMPARE(project.kernels("build/default/app"), "gfx90a: own second");
        const BuildResult lacking = buildFor("gfx1030");
        QVERIFY(!lacking.ok);
        VERIFY_REPORTS(lacking.diagnostics, "input-lacks-arch");
    }

    void whatOnlyTheLinkerFindsIsCheckedAfterTheLink_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("a path") << "'libk.a'";
        QTest::newRow("a response file") << "'@link.rsp'";
        QTest::newRow("a linker script") << "'-L.', '-lscript'";
        QTest::newRow("linked whole") << "'-L.', '-Wl,--whole-archive,-lk,--no-whole-archive'";
    }
    void whatOnlyTheLinkerFindsIsCheckedAfterTheLink() {
        QFETCH(QString, flags);
        const SampleProject project;
        project.prebuild("clang-19", "-nogpuinc -nogpulib -fgpu-rdc --offload-new-driver --offload-arch=gfx90a -x hip",
                         "second.cpp", "second.o");
        project.tool("ar rcs libk.a second.o");
        project.write("link.rsp", "-L. -lk\n");
        project.write("libscript.so", "INPUT(libk.a)\n");
        project.write("user.cpp",
                      "#include \"gpu.h\"\nKERNEL(own) {}\nvoid useSecond();\nint main() { useSecond(); }\n");
        project.configureBare("model = 'hip'\nrdc = true\ndriver = 'new'\ntoolchain = 'clang-19'\narchs = ['gfx1030']",
                              "[targets.app]\nsources = ['user.cpp']\nlink_flags = [" + flags.toStdString() + "]");
        const BuildResult result = project.build();
        QVERIFY(!result.ok);
        VERIFY_REPORTS(result.diagnostics, "input-lacks-arch");
    }

    void theOrderOfDefinitionsIsNoDifference_data() {
        QTest::addColumn<QString>("clang");
        QTest::addColumn<QString>("flags");
        const QString hip = "-nogpuinc -nogpulib -cuid=1 --offload-arch=gfx90a -x hip";
        QTest::newRow("HIP") << "clang-19" << hip;
        QTest::newRow("unoptimised") << "clang-19" << "-O0 " + hip;
        QTest::newRow("bitcode") << "clang-19" << "-fgpu-rdc -flto " + hip;
        QTest::newRow("CUDA and PTX") << "clang-22"
                                      << "-nogpuinc -cuid=1 --offload-arch=sm_80 --cuda-include-ptx=all -x cuda";
    }
    void theOrderOfDefinitionsIsNoDifference() {
        QFETCH(QString, clang);
        QFETCH(QString, flags);
        REQUIRE_CUDA();
        const SampleProject project;
        const auto part = [](const QString& name, int number) {
            return QString(
                       "static __attribute__((noinline)) __device__ int d%1(int x) { return x * %2; }\n"
                       "KERNEL(k%1) { if (out[1]) *out = d%1(*out); }\nint puts(const char*);\n"
                       "static __attribute__((noinline)) int h%1() { static int calls; return puts(\"%1\") + ++calls; }\n"
                       "int f%1() { return h%1() * %2; }\n")
                .arg(name)
                .arg(number)
                .toStdString();
        };
        const auto build = [&](const std::string& text, const std::string& object) {
            project.write("order.cpp", "#include \"gpu.h\"\nextern \"C\" {\n" + text + "}\n");
            project.prebuild(clang.toStdString(), flags.toStdString(), "order.cpp", object);
            return project.path(object);
        };
        const std::string forward = build(part("a", 3) + part("b", 5), "forward.o");
        const std::string backward = build(part("b", 5) + part("a", 3), "backward.o");
        QVERIFY(project.read("forward.o") != project.read("backward.o"));
        const std::string difference = *firstDifference(forward, backward);
        QVERIFY2(difference.empty(), difference.c_str());
        VERIFY_CONTAINS(*firstDifference(forward, build(part("b", 7) + part("a", 3), "other.o")),
                        "the instructions of '");
    }
};

FATLINE_TEST(LinkChecksTest);
#include "link_checks_test.moc"
