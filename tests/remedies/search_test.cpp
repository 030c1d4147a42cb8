#include "core/session/fix.h"
#include "core/support/json.h"
#include "core/support/path.h"
#include "tests/cmake/cmake_project.h"

using namespace fatline;
using namespace fatline::test;
using namespace std::chrono_literals;

class SearchTest : public QObject {
    Q_OBJECT

    const std::string hip = "model = 'hip'\narchs = ['gfx90a']\ntoolchain = 'clang-19'\n";

    static void copyCase(const Scratch& project, const std::string& name) {
        for (const std::string& file : listFolder(joinPath(FATLINE_SOURCE_DIR "/tests/inputs/failures", name)))
            project.write(fileName(file), *readFile(file));
    }

    static Remedies search(const Scratch& project) { return session::findRemedies({project.folder()}, 600s); }

    static std::string allOf(const Diagnostic& each) {
        return toString(each.location) + " " + each.message + " " + each.explanation + " " + each.fix;
    }

private slots:
    void init() {
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
    }

    void mendsReportedFailures_data() {
        QTest::addColumn<std::string>("written");
        QTest::newRow("cuda-needs-sm90a") << std::string("archs = [\"sm_90a\"]");
        QTest::newRow("cuda-thrust-needs-cxx17") << std::string("std = \"c++17\"");
        QTest::newRow("hip-glibcxx-assertions") << std::string("host_flags = [\"-D_GLIBCXX_ASSERTIONS\"]");
        QTest::newRow("hip-isystem-usr-include") << std::string("archs = [\"gfx90a\"]\nsources");
    }

    void mendsReportedFailures() {
        QFETCH(std::string, written);
        const SampleProject project;
        copyCase(project, QTest::currentDataTag());
        const Remedies found = search(project);
        QVERIFY2(found.buildPasses && found.diagnostics.at(0).tried, shown(found.diagnostics));
        VERIFY_CONTAINS(found.newText, written);
        QVERIFY(!isFolder(project.path("build/default")));
    }

    void explainsReportedFailures_data() {
        QTest::addColumn<std::string>("code");
        QTest::addColumn<std::string>("said");
        const auto add = [](const char* name, const char* code, const char* said) {
            QTest::newRow(name) << std::string(code) << std::string(said);
        };
        add("cuda-texture-reference-removed", "removed-from-sdk", "texture or surface objects");
        add("hip-cxx-library-not-found", "no-cxx-library", "-stdlib=libc++");
        add("hip-fopenmp-libgomp-is-serial", "openmp-is-serial", "-fopenmp=libgomp");
        add("hip-kernel-only-in-host-pass", "missing-on-device", "fill<float>");
        add("hip-lto-objects-from-two-compilers", "gcc-lto-object", "-ffat-lto-objects");
        add("openmp-printf-on-amd", "no-device-libc", "main.c:5:");
    }

    void explainsReportedFailures() {
        QFETCH(std::string, code);
        QFETCH(std::string, said);
        const SampleProject project;
        copyCase(project, QTest::currentDataTag());
        if (code == "gcc-lto-object")
            project.tool("g++ -flto -c main.cpp -o main.o");
        if (code == "no-cxx-library" &&
            project.run({"clang++-19", "-stdlib=libc++", "-E", "-include", "cmath", "second.cpp"}).succeeded())
            QSKIP("libc++ is installed");
        const Diagnostics diagnostics = project.build().diagnostics;
        QVERIFY2(findCode(diagnostics, code), shown(diagnostics));
        VERIFY_CONTAINS(allOf(*findCode(diagnostics, code)), said);
    }

    void hostOpenMpGetsItsRuntime() {
        const SampleProject project;
        copyCase(project, "hip-host-openmp-runtime");
        VERIFY_BUILT(project.build());
        VERIFY_CONTAINS(project.run({project.path("build/default/app")}, {{"OMP_NUM_THREADS", "4"}}).output,
                        "threads=4");
    }

    void warnsOfWhatTheGpuCannotMeet() {
        const SampleProject project;
        project.write("main.c", "#pragma omp requires unified_shared_memory\nint main(void) {}\n");
        for (const std::string arch : {"gfx1030", "gfx90a:xnack-", "gfx90a", "sm_80"}) {
            project.configure("model = 'openmp'\narchs = ['" + arch + "']", "[targets.app]\nsources = ['main.c']\n");
            QCOMPARE(findCode(project.plan().diagnostics, "gpu-lacks-requirement") != nullptr, arch.size() > 6);
        }
    }

    void goesOnUntilTheBuildPasses() {
        const SampleProject project;
        project.write("late.cpp", "template <typename T> concept Any = true;\n");
        project.configureBare(hip + "defines = ['ONE', 'TWO']",
                              "[targets.app]\nsources = ['main.cpp', 'caller.cpp', 'twice.cpp', 'late.cpp']\n");
        const std::string before = project.read("fatline.toml");
        const ProcessResult failed = project.fatline({"build"});
        QVERIFY2(failed.output.ends_with("'fatline fix' tries remedies.\n"), failed.output.c_str());
        const std::string state = project.read("build/.fatline/state");

        const ProcessResult tried = project.fatline({"fix", "--json"});
        QCOMPARE(tried.exitCode, 0);
        const Json json = llvm::cantFail(llvm::json::parse(tried.output));
        const auto diagnostics = objectsField(*json.getAsObject(), "diagnostics");
        QCOMPARE(diagnostics.size(), 2U);
        QVERIFY(llvm::all_of(diagnostics, [](const JsonObject* each) { return each->getBoolean("tried") == true; }));
        QVERIFY(project.read("fatline.toml") == before && project.read("build/.fatline/state") == state);

        QCOMPARE(project.fatline({"fix", "--apply"}).exitCode, 0);
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), "gfx90a: caller first");
    }

    void dropsNoCheckNoMacroAndNoGpu_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("finding");
        QTest::newRow("check") << std::string("host_flags = ['-Wall', '-fno-rtti', '-Werror', '-g0']")
                               << std::string("only with \"-W");
        QTest::newRow("macro") << std::string("defines = ['ONE', 'BROKEN']") << std::string("only with \"BROKEN\".");
        QTest::newRow("gpu") << std::string("defines = ['ON_ONE']\narchs = ['gfx906']")
                             << std::string("passes for gfx90a");
    }

    void dropsNoCheckNoMacroAndNoGpu() {
        QFETCH(std::string, settings);
        QFETCH(std::string, finding);
        const SampleProject project;
        project.write("main.cpp", project.read("main.cpp") +
                                      "void f() { int unused; }\n#ifdef BROKEN\n#error broken\n#endif\n"
                                      "#ifdef __gfx906__\n#error here\n#endif\n");
        project.configureBare(hip, "[targets.app]\nsources = ['main.cpp']\n" + settings);
        const Remedies found = search(project);
        QVERIFY2(!found.buildPasses && found.newText == found.oldText && !found.diagnostics.at(0).tried,
                 shown(found.diagnostics));
        VERIFY_CONTAINS(found.diagnostics[0].explanation, finding);
    }

    void aCrashGetsItsFunctionAndAReport() {
        const SampleProject project;
        project.write("main.cpp",
                      "#include \"gpu.h\"\nvoid unlucky() {\nint\n#pragma clang __debug parser_crash\nx;\n}\n");
        project.configureBare(hip, "[targets.app]\nsources = ['main.cpp']\n");
        const Diagnostic crash = search(project).diagnostics.at(0);
        VERIFY_CONTAINS(crash.explanation, "'unlucky'");
        VERIFY_CONTAINS(crash.notes.back().message, "fails there too");
        const Scratch elsewhere;
        for (const std::string& file : listFolder(project.path("build/.fatline/fix/default/crash-report")))
            elsewhere.write(fileName(file), *readFile(file));
        VERIFY_CONTAINS(elsewhere.run({"sh", "command.sh"}).output, "unlucky");
    }

    void worksThroughACMakeProjectsSettings() {
        CMakeProject project;
        project.write(
            "k.cu",
            "template <class F> __global__ void k(F f) { f(); }\nint main() { k<<<1, 1>>>([] __device__() {}); }\n");
        project.setLists("CUDA", "add_executable(app k.cu)");
        project.set("", "[settings]\narchs = ['sm_80']");
        QVERIFY(!project.build().ok);
        const Remedies found = search(project);
        QVERIFY2(found.buildPasses, shown(found.diagnostics));
        VERIFY_OK(session::applyRemedies(project.folder(), found));
        QVERIFY(!session::applyRemedies(project.folder(), found));
        VERIFY_BUILT(project.build());
    }

    void namesACMakeProjectsFilesAsItsBuildDoes() {
        CMakeProject project;
        project.write("main.cpp", "int main() { return oops; }\n");
        project.setLists("CXX", "add_executable(app main.cpp)");
        const SourceLocation built = project.build().diagnostics.at(0).location;
        QCOMPARE(built.file, "main.cpp");
        QCOMPARE(toString(search(project).diagnostics.at(0).location), toString(built));
    }

    void keepsToItsBudgetAndShowsTheLine() {
        const SampleProject project;
        project.write("main.cpp", "int main() {\n\treturn /*ä*/ oops;\n}\n");
        project.configureBare(hip, "[targets.app]\nsources = ['main.cpp']\n");
        VERIFY_CONTAINS(project.fatline({"build"}).output, "    2 | \treturn /*ä*/ oops;\n      | \t             ^\n");
        const Remedies found = session::findRemedies({project.folder()}, 0s);
        QVERIFY(found.ranOutOfTime && !found.buildPasses);
    }
};

FATLINE_TEST(SearchTest);
#include "search_test.moc"
