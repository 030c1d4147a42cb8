#include "core/images/image_file.h"
#include "core/shortcuts/parts/partition.h"
#include "core/support/path.h"
#include "tests/harness/compilers.h"
#include "tests/integration/sample_project.h"

#include <QLibrary>
#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

class PartsTest : public QObject {
    Q_OBJECT

    static void writeSources(const Scratch& project) {
        for (const char* name : {"shared.h", "main.hip"})
            project.write(name, *readFile(joinPath(FATLINE_SOURCE_DIR "/tests/inputs/parts", name)));
    }

    static void edit(const Scratch& project, const std::string& file, const char* from, const char* to) {
        project.write(file, QString::fromStdString(project.read(file)).replace(from, to).toStdString());
    }

    /// The ids of those that started a tool.
    static QStringList build(const Scratch& project, const BuildOptions& options = {}) {
        QStringList ran;
        const auto note = [&](const BuildEvent& event) {
            if (event.status == JobStatus::Ran && event.peakMemory > 0)
                ran << QString::fromStdString(event.id);
        };
        const BuildResult result = session::build({project.folder()}, options, {.onEvent = note});
        if (!result.ok || findCode(result.diagnostics, "not-in-parts"))
            throw std::runtime_error(shown(result.diagnostics).toStdString());
        return ran;
    }

    /// How many kernels ROCm's own library finds in the metadata, which it has to merge; -1 if it refuses.
    static int kernelsByComgr(const std::string& image) {
        static QLibrary comgr("amd_comgr", 2);
        const auto call = [](const char* name, auto... arguments) {
            return reinterpret_cast<int (*)(decltype(arguments)...)>(comgr.resolve(name))(arguments...) == 0;
        };
        constexpr int executable = 8;
        uint64_t data = 0, root = 0, kernels = 0, symbol = 0;
        size_t count = 0;
        return call("amd_comgr_create_data", executable, &data) &&
                       call("amd_comgr_set_data", data, image.size(), image.data()) &&
                       call("amd_comgr_get_data_metadata", data, &root) &&
                       call("amd_comgr_metadata_lookup", root, "amdhsa.kernels", &kernels) &&
                       call("amd_comgr_get_metadata_list_size", kernels, &count) &&
                       call("amd_comgr_symbol_lookup", data, "coefficients", &symbol)
                   ? static_cast<int>(count)
                   : -1;
    }

    /// Kernels with enough work for a part each, all of which end with `last`.
    static std::string moduleWith(const std::string& before, const std::string& last) {
        std::string text = before + "\n";
        for (const char* name : {"a", "b", "c", "d"}) {
            text += "define protected amdgpu_kernel void @" + std::string(name) + "(ptr %p) {\n";
            for (int line = 0; line < 1000; ++line)
                text += "  store volatile i32 0, ptr %p\n";
            text += "  " + last + "\n  ret void\n}\n";
        }
        return text;
    }

private slots:
    void anEditReachesOnePart_data() {
        QTest::addColumn<int>("major");
        QTest::addColumn<bool>("rdc");
        QTest::newRow("19") << 19 << false;
        QTest::newRow("22 with rdc") << 22 << true;
        QTest::newRow("23") << 23 << false;
    }

    void anEditReachesOnePart() {
        REQUIRE_HIP();
        QFETCH(int, major);
        QFETCH(bool, rdc);
        const TestedCompiler compiler{major};
        REQUIRE_INSTALLED(!compiler.path().empty() && QLibrary("amd_comgr", 2).load(), "that clang, and comgr");
        const SampleProject project;
        qputenv("FATLINE_CACHE_DIR", project.path("cache"));
        writeSources(project);
        project.configure("archs = ['gfx90a']\nincremental = true\nprelude = false\ntoolchain = '" + compiler.path() +
                              "'\n" +
                              (major == 23 ? "hip_path = '" + compiler.hip() + "'"
                               : rdc       ? "rdc = true"
                                           : ""),
                          "[targets.app]\nsources = ['main.hip']\n");
        const QRegularExpression part("/part/[0-9]+$");
        QVERIFY(build(project, {.verifies = rdc}).filter(part).size() >= 4);
        edit(project, "main.hip", "1.25f", "tiled(table[threadIdx.x % 3]) + Pair(2).count");
        // The first part has the unit ID, which follows the text outside of functions.
        QCOMPARE(build(project).filter(part).filter(QRegularExpression("[^/]0$|[1-9]$")).size(), 1);

        const DeviceImage image = listImages(project.path("build/default/app")).images.at(0);
        const std::string bytes = loadImage(image)->view.str();
        QCOMPARE(kernelsByComgr(bytes), 12);
        // A second copy of a variable would go unnoticed until kernels failed to see each other's values.
        const QString symbols = QString::fromStdString(project.tool("llvm-nm-22 " + project.write("image", bytes)));
        for (const char* variable : {" counter", "hidden", "coefficients", "3own"})
            QCOMPARE(symbols.count(variable), 1);
        QVERIFY2(!symbols.contains(" U "), qPrintable(symbols));
    }

    void theLauncherKeepsPartsInTheCache() {
        REQUIRE_HIP();
        const SampleProject project;
        writeSources(project);
        const auto compile = [&] {
            return project.fatline({"cc", "-v", "--incremental", "--no-prelude", "clang++-19", "-O2", "-nogpulib",
                                    "--offload-arch=gfx90a", "--offload-device-only", "-c", "main.hip", "-o", "main.o"},
                                   {{"FATLINE_CACHE_DIR", project.path("cache")}});
        };
        edit(project, "main.hip", "sinf", "");
        edit(project, "shared.h", "#include <hip/hip_runtime.h>",
             "#include <hip/hip_runtime.h>\n#define threadIdx dim3(1)\n#define __syncthreads()");
        const ProcessResult first = compile();
        QVERIFY2(first.succeeded(), first.output.c_str());
        edit(project, "main.hip", "1.25f", "1.5f");
        QVERIFY(QString::fromStdString(compile().output).contains(QRegularExpression(" [4-9] from the cache")));
    }

    void saysWhyCodeStaysWhole_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("reason");
        const std::string helper = "define internal void @f() {\n  ret void\n}";
        const auto add = [](const char* reason, const std::string& before, const std::string& last) {
            QTest::newRow(reason) << moduleWith(before, last) << std::string(reason);
        };
        add("", helper, "call void @f()");
        add("through a pointer", "", "call void %p()");
        add("address of 'f'", helper, "store ptr @f, ptr %p");
        add("the address of 'f'", helper + "\n@table = addrspace(1) constant [1 x ptr] [ptr @f]", "");
        add("address of 'a'", "", "store ptr @a, ptr %p");
        add("calls itself", "define internal void @f() {\n  call void @f()\n  ret void\n}", "call void @f()");
        add("module asm", "module asm \".globl x\"", "");
        add("llvm.global_ctors", "@llvm.global_ctors = appending global [0 x i8] zeroinitializer", "");
        add("debug information", "!llvm.dbg.cu = !{}", "");
        add("printf", "!llvm.printf.fmts = !{}", "");
    }

    void saysWhyCodeStaysWhole() {
        QFETCH(std::string, text);
        QFETCH(std::string, reason);
        const Partition cut = partition(text, 5);
        VERIFY_CONTAINS(cut.whyWhole, reason);
        QCOMPARE(cut.whyWhole.empty(), reason.empty());
        QCOMPARE(llvm::is_contained(cut.parts, text), !reason.empty());
    }

    void aLargeSharedHelperIsNotCompiledAgainAndAgain() {
        std::string helper = "define internal void @f(ptr %p) {\n";
        for (int line = 0; line < 2000; ++line)
            helper += "  store volatile i32 0, ptr %p\n";
        const std::string text = moduleWith(helper + "  ret void\n}", "call void @f(ptr %p)");
        QVERIFY(llvm::is_contained(partition(text, 5).parts, text));
    }

    void aHostEditNeverRepeatsTheDeviceLink() {
        REQUIRE_HIP();
        const SampleProject project;
        qputenv("FATLINE_CACHE_DIR", project.path("cache"));
        std::string launches;
        for (int number = 0; number < 12; ++number)
            launches += "k<" + std::to_string(number) + "><<<1, 1>>>();\n";
        const std::string start =
            "#define __global__ __attribute__((global))\n"
            "struct dim3 { unsigned x, y, z; dim3(int); };\n"
            "extern \"C\" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);\n"
            "extern \"C\" int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);\n"
            "dim3::dim3(int) {}\ntemplate <int> __global__ void k() {}\nint main() {\n";
        project.write("main.cpp", start + launches + "return 0; }\n");
        project.configureBare("model = 'hip'\narchs = ['gfx90a']\nrdc = true\ntoolchain = 'clang-19'",
                              "[targets.app]\nsources = ['main.cpp']\n");
        QVERIFY(!build(project).filter("device-link").empty());
        for (int round = 1; round < 5; ++round) {
            project.write("main.cpp", start + launches + "return " + std::to_string(round) + "; }\n");
            QCOMPARE(build(project).filter("device-link"), QStringList());
        }
    }

    void openMpSurvivesAnEditorThatReplacesTheFile() {
        REQUIRE_OPENMP();
        const SampleProject project;
        qputenv("FATLINE_CACHE_DIR", project.path("cache"));
        project.write("main.c", "int main(void) {\nint x = 0;\n#pragma omp target map(x)\nx = 1;\nreturn x - 1; }\n");
        project.configure("model = 'openmp'\narchs = ['gfx90a']", "[targets.app]\nsources = ['main.c']\n");
        QVERIFY(build(project, {.verifies = true}).contains("app/wrap"));
        // The link keeps the file system from using the inode again.
        project.tool("ln main.c old.c");
        edit(project, "main.c", "x - 1", "x * 2 - 2");
        QVERIFY(!build(project).contains("app/wrap"));
        project.configure("model = 'openmp'\narchs = ['host']", "[targets.app]\nsources = ['main.c']\n");
        VERIFY_CONTAINS(project.fatline({"run"}).output, "kernel launches: 1");
    }

    void lineTablesAreTheSameWithAPreludeAndAnotherProjectStartsWarm() {
        REQUIRE_HIP();
        const Scratch cache;
        qputenv("FATLINE_CACHE_DIR", cache.folder());
        const auto make = [](const SampleProject& project, const std::string& target, const std::string& more) {
            project.write(
                "src/own.h",
                "#pragma once\n#include <hip/hip_runtime.h>\n__device__ inline int own(int x) { return abs(x) * 3; }\n");
            for (const char* name : {"a", "b"})
                project.write("src/" + std::string(name) + ".hip", "#include \"own.h\"\n__global__ void " +
                                                                       std::string(name) +
                                                                       "(int* p) { *p = own(p[threadIdx.x]); }\n");
            project.configure("archs = ['gfx90a']\ntype = 'shared'\n" + more,
                              "[targets." + target + "]\nsources = ['src/*.hip']\n");
            return build(project);
        };
        const auto lines = [](const SampleProject& project) {
            const DeviceImage image = listImages(project.path("build/default/libone.so")).images.at(0);
            return project.tool("llvm-dwarfdump-22 --debug-line --debug-info " +
                                project.write("image", loadImage(image)->view));
        };
        const SampleProject first, second;
        QVERIFY(!make(first, "one", "device_flags = ['-gline-tables-only']").filter("gfx90a/prelude").empty());
        const std::string withPrelude = lines(first);
        VERIFY_CONTAINS(withPrelude, "own.h");
        first.fatline({"clean"});
        QVERIFY(!make(first, "one", "device_flags = ['-gline-tables-only']\nprelude = false\ncache = false")
                     .filter("compile/gfx90a")
                     .empty());
        QCOMPARE(withPrelude, lines(first));
        QCOMPARE(make(second, "two", "device_flags = ['-gline-tables-only']").filter("host/prelude/installed"),
                 QStringList());
    }
};

FATLINE_TEST(PartsTest);
#include "parts_test.moc"
