#include "core/project/text_edit.h"
#include "core/support/path.h"
#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

/// All that a shell, a Makefile, an assembler or a list of options would read as something else. An #include cannot
/// name a header with a double quote, so those stand in the names of folders and sources.
const std::string odd = "a b,c=d 'e' $(f) $g #%;&ü日本";
const std::string oddFolder = "-" + odd + " \"h\":i";
/// Clang takes a % in its temporary folder for a pattern, and its wrappers print a double quote as it is.
const std::string oddCache = "-a b,c=d 'e' $(f) #;&ü:i";
const std::string includeFolder = oddFolder + "/@include";
const std::string header = "-" + odd + ".h";

/// A library and a program, in a folder and from files that all have odd names.
class OddProject : public SampleProject {
public:
    OddProject(const std::string& settings, const std::string& suffix) {
        const bool isC = suffix == ".c";
        put("gpu.h", read("gpu.h"));
        setKernel("before");
        put(oddFolder + "/" + oddFolder + suffix,
            "#include \"" + header + "\"\n" +
                (isC ? "int NAME(void) {\nint v = 0;\n#pragma omp target map(v)\nv = 42;\nreturn v;\n}\n"
                       "int use(void) { return NAME(); }\n"
                     : "#include \"gpu.h\"\nKERNEL(NAME) { *out = 2; }\nint use() { return 42; }\n"));
        put("@" + oddFolder + suffix, std::string(isC ? "" : "#include \"gpu.h\"\nKERNEL(first) { *out = 1; }\n") +
                                          "int use(void);\nint main(void) { return use() != 42; }\n");
        put("fatline.toml", "[settings]\ncache = false\n" + settings + (isC ? "" : "\nflags = ['-nogpuinc']") +
                                "\ninclude_dirs = " + tomlValue(Strings{includeFolder, "."}) + "\nlibrary_dirs = " +
                                tomlValue(oddFolder) + "\n[targets.'c++.lib-1']\ntype = 'object'\nsources = '*/*" +
                                suffix + "'\n[targets.'_app+1.0']\nuses = 'c++.lib-1'\nsources = " +
                                tomlValue("@" + oddFolder + suffix) + "\n[profiles.'O2+g.1']\n");
    }

    void setKernel(const std::string& name) const { put(includeFolder + "/" + header, "#define NAME " + name + "\n"); }

    session::ProjectRequest request() const { return {path(oddFolder), {}, {.profile = "O2+g.1"}}; }
    static std::string program() { return oddFolder + "/build/O2+g.1/_app+1.0"; }

private:
    void put(const std::string& name, const std::string& content) const { write(oddFolder + "/" + name, content); }
};

std::string renamed(const std::string& kernels) {
    return QString::fromStdString(kernels).replace("before", "changed").toStdString();
}

} // namespace

class OddNamesTest : public QObject {
    Q_OBJECT

private slots:
    void buildAndRebuild_data() {
        for (const char* column : {"model", "settings", "kernels"})
            QTest::addColumn<std::string>(column);
        const auto row = [](const char* name, const std::string& model, const std::string& settings,
                            const std::string& kernels) {
            QTest::newRow(name) << model << "model = '" + model + "'\n" + settings << kernels;
        };
        const std::string amd = "archs = 'gfx90a:xnack+'\n";
        const std::string both = "gfx90a:xnack+: before first";
        row("hip", "hip", amd + "toolchain = 'clang-19'", both);
        row("hip, classic rdc", "hip", amd + "toolchain = 'clang-19'\nrdc = true", both);
        row("hip, new rdc", "hip", amd + "toolchain = 'clang-19'\nrdc = true\ndriver = 'new'", both);
        row("hip 22, new", "hip", amd + "toolchain = 'clang-22'\ndriver = 'new'", both);
        row("hip 22, new rdc", "hip", amd + "toolchain = 'clang-22'\nrdc = true\ndriver = 'new'", both);
        row("cuda", "cuda", "archs = 'sm_80'", "sm_80: before first");
        row("cuda, classic rdc", "cuda", "archs = 'sm_80'\nrdc = true\ndriver = 'classic'", "sm_80: before first");
        row("cuda, new rdc", "cuda", "archs = 'sm_80'\nrdc = true\ndriver = 'new'", "sm_80: before first");
        row("openmp on the CPU", "openmp", "archs = 'host'", "host: before");
        row("openmp", "openmp", "archs = ['gfx90a', 'sm_80']", "gfx90a: before; sm_80: before");
    }

    void buildAndRebuild() {
        QFETCH(std::string, model);
        QFETCH(std::string, settings);
        QFETCH(std::string, kernels);
        REQUIRE_HIP();
        if (model == "openmp")
            REQUIRE_OPENMP();
        if (settings.find("sm_80") != std::string::npos)
            REQUIRE_CUDA();
        const OddProject project(settings, model == "openmp" ? ".c" : ".cpp");
        VERIFY_BUILT(session::build(project.request(), {}));
        QCOMPARE(project.kernels(project.program()), kernels);

        project.setKernel("changed");
        VERIFY_BUILT(session::build(project.request(), {}));
        QCOMPARE(project.kernels(project.program()), renamed(kernels));
        const Plan plan = session::plan(project.request());
        QVERIFY2(!hasErrors(plan.diagnostics), shown(plan.diagnostics));
        for (const StaleJob& job : session::explain(plan))
            QFAIL((job.id + ": " + job.reason).c_str());
        if (kernels.starts_with("host"))
            QCOMPARE(project.fatline({"-C", project.request().folder, "run", "--profile", "O2+g.1"}).exitCode, 0);
    }

    /// It holds the stand-ins, so the driver and the wrappers print its name.
    void theCacheMayHaveAnOddName() {
        REQUIRE_CUDA();
        REQUIRE_OPENMP();
        const SampleProject project;
        project.configure("sources = 'main.cpp'\nrdc = true",
                          "[targets.hip]\nmodel = 'hip'\narchs = 'gfx90a'\n"
                          "[targets.cuda]\nmodel = 'cuda'\narchs = 'sm_80'\n"
                          "[targets.openmp]\nmodel = 'openmp'\narchs = ['gfx90a', 'host']");
        const Scratch caches;
        const ProcessResult plan = project.fatline({"plan"}, {{"FATLINE_CACHE_DIR", caches.path(oddCache)}});
        QVERIFY2(plan.succeeded(), plan.output.c_str());
        QCOMPARE(jobIdsIn(plan.output), jobIdsIn(project.fatline({"plan"}).output));
    }

    void sourcesWithOneBaseNameKeepTheirKernels() {
        REQUIRE_HIP();
        const SampleProject project;
        Strings names;
        for (const char* source : {"a/k.cpp", "b/k.cpp", "a/k.cc", "a_k.cpp", "a k.cpp", "a/K.cpp"}) {
            names.push_back("k" + std::to_string(names.size()));
            project.write(source, "#include \"gpu.h\"\nstatic __device__ int own;\nKERNEL(" + names.back() +
                                      ") { *out = own++; }\n");
        }
        project.configureBare("model = 'hip'\narchs = 'gfx90a'\nrdc = true\ninclude_dirs = '.'",
                              "[targets.lib]\ntype = 'static'\nsources = ['*/*', 'a?k.cpp']\n"
                              "[targets.all]\ntype = 'shared'\nuses = 'lib'");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/liball.so"), "gfx90a: " + join(names, " "));
    }

    void aDiagnosticNamesItsOddSource() {
        REQUIRE_HIP();
        const SampleProject project;
        const std::string source = oddFolder + " (1).hip";
        project.write(source, "\nint main() { return qqqqqq; }\n");
        project.configureBare("archs = 'gfx90a'", "[targets.app]\nsources = '*.hip'");
        const Diagnostics diagnostics = project.build().diagnostics;
        QVERIFY2(diagnostics.size() == 1, shown(diagnostics));
        QCOMPARE(diagnostics[0].location.line, 2);
        QCOMPARE(realPath(project.path(diagnostics[0].location.file)), realPath(project.path(source)));
    }

private:
    static Strings jobIdsIn(const std::string& plan) {
        Strings lines = split(plan, '\n');
        std::erase_if(lines, [](const std::string& line) { return !line.starts_with("  ["); });
        return lines;
    }
};

FATLINE_TEST(OddNamesTest);
#include "odd_names_test.moc"
