#include "core/session/session.h"
#include "core/support/path.h"
#include "tests/incremental/gpu_project.h"

#include <QRandomGenerator>

using namespace fatline;
using namespace fatline::test;

namespace {

/// Text for a shared header, and for the source behind it. `@` stands for a number that is unique in the header.
struct Piece {
    const char* header;
    const char* source = "";
};

/// A prelude must take all of these.
constexpr Piece harmless[] = {
    {"#pragma GCC visibility push(hidden)\ninline int v@() { return 1; }\n#pragma GCC visibility pop",
     "int u@() { return v@(); }"},
    {"#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wunused-variable\"\n#pragma clang diagnostic pop",
     "void u@() { int unused; }"},
    {"#pragma clang diagnostic ignored \"-Wunused-label\"", "void u@() { unused:; }"},
    {"#pragma pack(push, 1)\nstruct P@ { char c; int i; };\n#pragma pack(pop)",
     "struct Q@ { char c; int i; }; int u@ = sizeof(P@) * 10 + sizeof(Q@);"},
    {"#define M@ 1\n#pragma push_macro(\"M@\")\n#undef M@\n#pragma pop_macro(\"M@\")", "int u@ = M@;"},
    {"#define PUSH@ _Pragma(\"push_macro(\\\"M@\\\")\")\n#define M@ 1\nPUSH@\n#undef M@\n#pragma pop_macro(\"M@\")",
     "int u@ = M@;"},
    {"#pragma clang attribute push(__attribute__((noinline)), apply_to = function)\ninline int n@(int x) { return x; }\n#pragma clang attribute pop",
     "int u@() { return n@(2); }"},
    {"#pragma clang force_cuda_host_device begin\ninline int h@() { return 4; }\n#pragma clang force_cuda_host_device end",
     "__global__ void u@(int* p) { *p = h@(); }"},
    {"#pragma clang assume_nonnull begin\nint a@(int*);\n#pragma clang assume_nonnull end"},
    {"inline __device__ void l@(int* p) {\n#pragma unroll 2\nfor (int i = 0; i < p[0]; ++i) p[i] += i;\n#pragma clang loop unroll(disable)\nfor (int i = 0; i < 4; ++i) p[i] *= 3; }",
     "__global__ void u@(int* p) { l@(p); }"},
    {"inline __device__ float c@(float a) {\n#pragma clang fp contract(off)\nreturn a * a + a; }\ninline __device__ float d@(float a) {\n#pragma STDC FP_CONTRACT OFF\nreturn a * a + 1; }",
     "__global__ void u@(float* p) { p[0] = c@(p[1]) + d@(p[2]) * p[3] + p[4]; }"},
    {"#pragma GCC poison poisoned@\n#pragma region r\n#pragma endregion\n#pragma message(\"hello\")\n#pragma GCC warning \"careful\""},
    {"static __device__ int s@;", "void* w@() { return &s@; } __global__ void u@(int* p) { *p = s@; }"},
    {"static CONSTANT int s@[2] = {1, 2};\nstatic __device__ int g@(int i) { return s@[i]; }",
     "void* w@() { return s@; } __global__ void u@(int* p) { *p = g@(*p); }"},
    {"inline __device__ int s@ = 3; template <class T> __device__ T t@;", "void* u@[] = {&s@, &t@<int>};"},
    {"template <class T> __global__ void k@(T* p) { *p = 1; }\ninline void* a@() { return (void*)k@<long>; }",
     "void* u@ = a@();"},
    {"static __global__ void k@(int* p) { *p = 2; }\ninline void* a@() { return (void*)k@; }", "void* u@ = a@();"},
    {"inline const char* f@() { return __FILE__; } enum { line@ = __LINE__, count@ = __COUNTER__ };",
     "int u@ = printf(\"%s %d %d \", f@(), line@, count@ + __COUNTER__);"},
    {"#define HERE@ __builtin_FILE()\ninline const char* f@(const char* at = HERE@) { return at; }\ninline const char* g@() { return f@(); }",
     "int u@ = printf(\"%s %s \", f@(), g@());"},
    {"template <class T> const char* p@(T) { return __PRETTY_FUNCTION__; }\ninline const char* l@() { return p@([] {}); }",
     "int u@ = printf(\"%s \", l@());"},
    {"#include \"again.h\"",
     "#undef AGAIN\n#define AGAIN u@\n#include \"again.h\"\nint w@ = printf(\"%s \", u@);\n#undef AGAIN"},
};

/// A prelude would change what some of these give, and is not known to keep the others.
constexpr Piece hazardous[] = {
    {"static CONSTANT float coef@[4];\nstatic inline void* up@() { return coef@; }",
     "__global__ void u@(float* p) { *p = coef@[1]; } void* w@() { return up@(); }"},
    {"namespace { __device__ int a@ = 1, s@ = 2; }\nstruct H@ { void* at() { return &s@; } };",
     "__global__ void u@(int* p) { *p = s@ + a@; } void* w@() { return H@().at(); }"},
    {"inline __device__ int s@;\ninline void* up@() { return &s@; }", "void* w@() { return up@(); }"},
    {"template <class T = int> __device__ T s@;\ninline void* up@() { return &s@<>; }", "void* w@() { return up@(); }"},
    {"struct S@ { static void* up() { return &m; } static inline __device__ int m; };",
     "void* w@() { return S@::up(); }"},
    {"typedef const int C@; __device__ C@ s@(5);\ntemplate <class T> auto up@(T) { return &s@; }\ninline const void* at@() { return up@(1); }",
     "const void* w@() { return at@(); }"},
    {"static __device__ int (*s@)(int);\nstatic void* const at@ = &s@;", "void* w@() { return at@; }"},
    {"static int s@ __attribute__((device));\ninline __device__ int g@() { return [] { return s@; }(); }",
     "__global__ void u@(int* p) { *p = g@(); }"},
    {"static __device__ struct { int i; } s@;\ninline __attribute__((host)) __device__ int g@() { return sizeof s@ + !&s@; }",
     "int w@() { return g@(); }"},
    {"static const char* b@() { return __BASE_FILE__; }", "int u@ = printf(\"%s \", b@());"},
    {"#pragma GCC visibility push(hidden)", "int u@() { return 1; }\n#pragma GCC visibility pop"},
    {"#define M@ 1\n#pragma push_macro(\"M@\")\n#undef M@\n#define M@ 2",
     "#pragma pop_macro(\"M@\")\nint u@ = printf(\"%d \", M@);"},
    {"#define M@ 1\n#if 1\n#pragma push_macro(\"M@\")\n#endif\n#undef M@\n#if 0\n#pragma pop_macro(\"M@\")\n#endif",
     "#pragma pop_macro(\"M@\")\nint u@ = M@;"},
    {"#define DO@(x) _Pragma(#x)\n#define SAVE@(m) DO@(push_macro(#m))\n#define M@ 1\nSAVE@(M@)\n#undef M@",
     "#pragma pop_macro(\"M@\")\nint u@ = M@;"},
    {"#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wunused-variable\"",
     "#pragma GCC diagnostic pop\nvoid u@() { int unused; }"},
    {"#pragma clang fp eval_method(double)",
     "volatile float a@ = 16777216.f; int u@ = printf(\"%g \", a@ + 1.f - a@);"},
    {"#pragma clang fp contract(off)", "__global__ void u@(float* p) { p[0] = p[1] * p[2] + p[3]; }"},
    {"#pragma STDC FP_CONTRACT OFF\n#pragma STDC CX_LIMITED_RANGE ON",
     "__global__ void u@(float* p) { p[0] = p[1] * p[2] + p[3]; }"},
    {"#pragma float_control(precise, off)", "float u@(float a) { return a / 3 + 0; }"},
    {"#pragma clang section data=\"mine\"", "int u@ = 1;\n#pragma clang section data=\"\""},
    {"#pragma redefine_extname old@ new@", "extern \"C\" int old@() { return 1; }"},
    {"#pragma weak u@", "extern \"C\" int u@() { return 1; }"},
    {"#pragma pack(1)", "struct P@ { char c; int i; }; int u@ = sizeof(P@);\n#pragma pack()"},
    {"#pragma options align=packed", "struct P@ { char c; int i; }; int u@ = sizeof(P@);\n#pragma options align=reset"},
    {"#pragma ms_struct on", "struct P@ { char c : 1; int i : 1; }; int u@ = sizeof(P@);\n#pragma ms_struct off"},
    {"#pragma clang optimize off", "int u@(int a) { return a * 2 + a; }\n#pragma clang optimize on"},
    {"#pragma clang force_cuda_host_device begin", "int h@() { return 1; }\n#pragma clang force_cuda_host_device end"},
    {"#pragma comment(linker, \"x\")"},
    {"#pragma clang max_tokens_total 100000"},
    {"#define M@ 1\n#pragma clang deprecated(M@)", "int u@ = M@;"},
    {"#define M@ 1\n#pragma clang restrict_expansion(M@)", "int u@ = M@;"},
    {"#define M@ 1\n#pragma clang final(M@)", "#undef M@"},
    {"__attribute__((annotate(\"x\"))) inline int n@ = 1;", "int* u@ = &n@;"},
};

std::string numbered(const char* text, size_t number) {
    return QString(text).replace('@', QString::number(number)).toStdString() + "\n";
}

/// Three sources begin with the header, and one of them goes on with the pieces' other halves.
void writePieces(GpuProject& project, const std::vector<Piece>& pieces) {
    std::string header = "#include \"common.h\"\n#define CONSTANT __attribute__((constant))\n";
    std::string source;
    for (const auto& [number, piece] : llvm::enumerate(pieces)) {
        header += numbered(piece.header, number);
        source += numbered(piece.source, number);
    }
    project.archs = {"gfx90a"};
    project.flags = {"-nogpuinc", "-nogpulib", "-Wall", "-Wno-unused-function", "-std=c++17"};
    project.write("src/again.h", "#ifdef AGAIN\nconst char* AGAIN = __FILE__;\n#endif\n");
    project.write("src/shared.h", header);
    project.writeSource("a", {.first = "#include \"shared.h\"\n"});
    project.writeSource("main", {.first = "#include \"shared.h\"\n" + source});
    project.writeSource("b", {.first = "#include \"shared.h\"\n"});
}

std::string limitsOf(const GpuProject& project) {
    project.writeProjectFile();
    std::set<std::string> limits;
    const Plan plan = session::plan({project.folder()});
    for (const Job& job : plan.graph.jobs())
        limits.insert(job.preludeLimit);
    return join({limits.begin(), limits.end()}, "");
}

} // namespace

/// A prelude takes only what is known to come through it unchanged.
class PreludeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_INSTALLED(hasHip(), "clang 19, HIP and LLVM 22's tools"); }

    void aStaticConstantThatTheHeaderUploadsStaysInTheKernel_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("arch");
        QTest::addColumn<bool>("rdc");
        QTest::newRow("HIP") << "hip" << "gfx90a" << false;
        QTest::newRow("HIP with rdc") << "hip" << "gfx90a" << true;
        QTest::newRow("CUDA") << "cuda" << "sm_80" << false;
    }
    void aStaticConstantThatTheHeaderUploadsStaysInTheKernel() {
        QFETCH(QString, model);
        QFETCH(QString, arch);
        QFETCH(bool, rdc);
        REQUIRE_INSTALLED(model != "cuda" || !cudaToolkit().empty(), "CUDA");
        GpuProject project;
        project.useRuntime(model.toStdString(), {arch.toStdString()});
        project.rdc = rdc;
        project.write(
            "include/scale.h",
            "#define SCALE 2\nstatic __constant__ int coef[4];\nstatic inline void upload(const int* p) { (void)" +
                model.toStdString() + "MemcpyToSymbol(coef, p, 16); }\n");
        for (const char* name : {"a", "main"})
            project.writeSource(name, {.device = "p[2] = coef[1];",
                                       .host = "if (!v) upload(&v);",
                                       .last = "auto keep_" + std::string(name) + " = upload;\n"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.ran("prelude").empty());
        VERIFY_CONTAINS(
            project.fatline({"explain"}).output,
            "ends before \"common.h\", because host code in 'include/scale.h' may use the device variable 'coef'");
    }

    void allThatIsAllowedComesThrough_data() {
        QTest::addColumn<QString>("opt");
        QTest::addColumn<bool>("rdc");
        QTest::newRow("optimised") << "2" << false;
        QTest::newRow("unoptimised") << "0" << false;
        QTest::newRow("rdc") << "2" << true;
    }
    void allThatIsAllowedComesThrough() {
        QFETCH(QString, opt);
        QFETCH(bool, rdc);
        GpuProject project;
        project.opt = opt.toStdString();
        project.rdc = rdc;
        writePieces(project, {std::begin(harmless), std::end(harmless)});
        QCOMPARE(limitsOf(project), "");
        VERIFY_BUILT_RIGHT(project);
        QCOMPARE(project.last.ran("prelude").size(), 2);
        QVERIFY2(project.build({"--verify"}).codes.contains("verified"), project.last.text.c_str());
    }

    void eachHazardEndsThePrelude() {
        GpuProject project;
        for (const Piece& piece : hazardous) {
            writePieces(project, {piece});
            QVERIFY2(QString::fromStdString(limitsOf(project)).contains("src/shared.h"), piece.header);
        }
    }

    void generatedHeadersGiveThePlainBuild() {
        const int seed = 1 + qEnvironmentVariableIntValue("FATLINE_TEST_SEED");
        QRandomGenerator random(seed);
        GpuProject project;
        for (int round = 0; round < 10; ++round) {
            std::vector<Piece> pieces;
            for (int count = 0; count < 5; ++count)
                pieces.push_back(harmless[random.bounded(static_cast<int>(std::size(harmless)))]);
            if (round % 2)
                pieces.insert(pieces.begin() + random.bounded(6),
                              hazardous[random.bounded(static_cast<int>(std::size(hazardous)))]);
            writePieces(project, pieces);
            project.rdc = random.bounded(2);
            const QByteArray difference = project.differenceFromPlainBuild();
            QVERIFY2(difference.isEmpty(), (project.read("src/shared.h") + difference.toStdString()).c_str());
            QVERIFY2(project.last.exitCode == 0, project.last.text.c_str());
        }
    }

    void anOptionThatIsNotKnownToBeSafeMeansNoPrelude() {
        GpuProject project;
        project.flags.emplace_back("-foffload-implicit-host-device-templates");
        QCOMPARE(
            limitsOf(project),
            "There is no prelude, because the option -foffload-implicit-host-device-templates is not known to work the same with one");
    }

    void anUnguardedInstalledHeaderIsReadOnce() {
        GpuProject project;
        project.flags.insert(project.flags.end(), {"-idirafter", "system"});
        project.write("system/count.h",
                      "#ifdef COUNT\n#undef COUNT\n#define COUNT 2\n#else\n#define COUNT 1\n#endif\n");
        project.write("src/shared.h", "#include <count.h>\n");
        for (const char* name : {"a", "b", "main"})
            project.writeSource(name, {.first = "#include \"shared.h\"\n", .host = "v = COUNT;"});
        VERIFY_BUILT_RIGHT(project);
        QVERIFY(!project.last.ran("prelude").empty());
        QCOMPARE(project.printedByApp(), "a=1 b=1 main=1 ");
    }

    void aResultWithAPreludeDoesNotAnswerForOneWithout() {
        GpuProject project;
        project.archs = {"gfx90a"};
        VERIFY_BUILDS(project);
        project.moreSettings = "prelude = false\n";
        QCOMPARE(project.build().ran("compile").size(), 6);
        project.moreSettings = {};
        QCOMPARE(project.build().ran(), Strings());
    }

    void theUsualHeadersQualify_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("arch");
        QTest::addColumn<QString>("headers");
        QTest::newRow("HIP and libstdc++")
            << "hip" << "gfx90a" << "hip/hip_runtime.h hip/hip_fp16.h hip/hip_complex.h bits/stdc++.h";
        QTest::newRow("CUDA and Thrust")
            << "cuda" << "sm_80" << "cuda_fp16.h cooperative_groups.h thrust/device_vector.h thrust/sort.h cub/cub.cuh";
        QTest::newRow("OpenMP for AMD") << "openmp" << "gfx90a" << "omp.h cmath complex vector";
        QTest::newRow("OpenMP for NVIDIA") << "openmp" << "sm_80" << "omp.h cmath complex vector";
    }
    void theUsualHeadersQualify() {
        QFETCH(QString, model);
        QFETCH(QString, arch);
        QFETCH(QString, headers);
        REQUIRE_INSTALLED(!cudaToolkit().empty() && !openMpLibraries().empty(), "CUDA and OpenMP");
        GpuProject project;
        project.useRuntime(model.toStdString(), {arch.toStdString()});
        project.flags.emplace_back("-std=c++17");
        for (const char* name : {"a", "b", "main"})
            project.writeSource(
                name, {.first = ("#include <" + headers.split(' ').join(">\n#include <") + ">\n").toStdString()});
        QCOMPARE(limitsOf(project), "");
        VERIFY_CONTAINS(project.fatline({"explain"}).output, "/prelude/installed");
    }

    void verifyNamesTheFirstDifference_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("rdc");
        const QString kernel = "__global__ void k(int* p) { *p = N; }";
        QTest::newRow("a kernel") << kernel << "for gfx90a, the instructions of 'k(int*)' differ" << false;
        QTest::newRow("bitcode") << kernel << "(bitcode), the instructions of 'k(int*)' differ" << true;
        QTest::newRow("device data") << "__device__ int table[2] = {7, N};" << "the data of 'table' differs" << false;
        QTest::newRow("a host function") << "int f() { return N; }" << "for the host, the instructions of 'f()' differ"
                                         << false;
        QTest::newRow("a host string") << "const char* f() { return N == 1 ? \"ab\" : \"ba\"; }"
                                       << "the instructions of 'f()' differ" << false;
        QTest::newRow("a callee")
            << "void g(); void h(); void f() { N == 1 ? g() : h(); } __attribute__((weak)) void g() {} __attribute__((weak)) void h() {}"
            << "the instructions of 'f()' differ" << false;
        QTest::newRow("a symbol") << "#if N == 2\n__device__ int extra;\n#endif" << "the symbol 'extra' is missing"
                                  << false;
        QTest::newRow("visibility")
            << "#if N == 2\n#pragma GCC visibility push(hidden)\n#endif\nint x = 1;\n#if N == 2\n#pragma GCC visibility pop\n#endif"
            << "'x' has another linkage or visibility" << false;
        QTest::newRow("a registration") << "#if N == 2 || defined(__HIP_DEVICE_COMPILE__)\n__device__\n#endif\nint x;"
                                        << "registers 'x'" << false;
    }
    void verifyNamesTheFirstDifference() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QFETCH(bool, rdc);
        GpuProject project;
        project.archs = {"gfx90a"};
        project.rdc = rdc;
        project.writeSource("a", {.last = text.toStdString() + "\n"});
        // A compiler whose driver gives something else when it runs than it says it would.
        project.write("odd/bin/clang", "#!/bin/sh\ncase \"$*\" in *-###*) n=1;; *) n=2;; esac\nexec " +
                                           program("clang-19") + " -DN=$n \"$@\"\n");
        QVERIFY(project.run({"chmod", "+x", "odd/bin/clang"}).succeeded());
        project.compiler = project.path("odd/bin/clang");
        QCOMPARE(project.build({"--verify"}).exitCode, 1);
        QVERIFY2(project.last.codes.contains("verify-mismatch"), project.last.text.c_str());
        VERIFY_CONTAINS(project.last.text, message.toStdString());
    }
};

FATLINE_TEST(PreludeTest);
#include "prelude_test.moc"
