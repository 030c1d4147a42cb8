#include "tests/export/exported.h"
#include "tests/harness/installed.h"

#include <QXmlStreamReader>

using namespace fatline;
using namespace fatline::test;
using session::ExportFormat;

class DescriptionsTest : public QObject {
    Q_OBJECT

private slots:
    void clangdReadsTheCompileCommands_data() {
        QTest::addColumn<std::string>("clangd");
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("code");
        const std::string kernel = "__global__ void kernel(int* out) { out[threadIdx.x] = VALUE; }\n"
                                   "int main() { kernel<<<1, 1>>>(nullptr); }\n";
        const std::string hip = "#include <hip/hip_runtime.h>\n" + kernel;
        const std::string old = "clangd-19";
        const std::string recent = "clangd-22";
        QTest::newRow("HIP") << old
                             << std::string("model = 'hip'\narchs = ['gfx90a', 'gfx1030']\ncodegen_opt = 1\n"
                                            "offload_linker_args = ['--lto-partitions=2']")
                             << hip;
        QTest::newRow("HIP rdc") << recent
                                 << std::string("model = 'hip'\narchs = ['gfx90a']\nrdc = true\ndriver = 'new'\n"
                                                "toolchain = 'clang-22'")
                                 << hip;
        QTest::newRow("CUDA") << recent << std::string("model = 'cuda'\narchs = ['sm_80', 'sm_90']") << kernel;
        QTest::newRow("OpenMP") << old << std::string("model = 'openmp'\narchs = ['gfx90a', 'host']")
                                << std::string("#include <omp.h>\nstatic_assert(_OPENMP);\nint main() {\n"
                                               "#pragma omp target\nomp_is_initial_device();\nreturn VALUE;\n}\n");
        QTest::newRow("standalone") << old
                                    << std::string(
                                           "model = 'standalone'\narchs = ['gfx90a', 'gfx1030']\ntype = 'device'")
                                    << std::string("int f() { return __builtin_amdgcn_workitem_id_x() + VALUE; }\n");
    }

    void clangdReadsTheCompileCommands() {
        QFETCH(std::string, clangd);
        QFETCH(std::string, settings);
        QFETCH(std::string, code);
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
        REQUIRE_INSTALLED(!program(clangd).empty(), "clangd 19 and 22");
        const SampleProject project;
        const std::string source = project.write("-a b,$'é'.cpp", "#include <value.h>\n" + code);
        project.write("in $c; é/value.h", "#define VALUE sizeof(GIVEN)\n");
        project.configure(settings + "\ninclude_dirs = ['in $c; é']\ndefines = ['GIVEN=\"a b, $c; é\"']",
                          "[targets.app]\nsources = [\"-a b,$'é'.cpp\"]");
        project.write("compile_commands.json", exported(project.folder(), ExportFormat::CompileCommands));
        // Without the range it tries every refactoring on every word.
        const std::string report = outputOf(project, {clangd, "--check=" + source, "--check-lines=1"});
        VERIFY_CONTAINS(report, "Compile command from CDB");
        VERIFY_CONTAINS(report, "All checks completed, 0 errors");
    }

    void graphvizDrawsEveryJob() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!program("dot").empty(), "Graphviz");
        const SampleProject project;
        const std::string source = "-a \"b\" &lt;<i>, $é;.cpp";
        project.write(source, project.read("main.cpp"));
        project.configureBare("model = 'hip'\narchs = ['gfx90a:xnack+', 'gfx1030']\nrdc = true\ndriver = 'new'",
                              "[targets.lib]\ntype = 'static'\nsources = ['twice.cpp']\n"
                              "[targets.app]\nuses = ['lib']\nsources = ['" +
                                  source + "']");
        project.write("jobs.dot", exported(project.folder(), ExportFormat::Dot));
        std::map<QString, size_t> shapes;
        Strings texts;
        QXmlStreamReader svg(QString::fromStdString(outputOf(project, {"dot", "-Tsvg", "jobs.dot"})));
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement) {
                ++shapes[svg.attributes().value("class").toString()];
                if (svg.name() == u"text")
                    texts.push_back(svg.readElementText().toStdString());
            }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));

        const Plan plan = project.plan();
        size_t edges = 0;
        for (const Job& job : plan.graph.jobs())
            edges += job.needs.size();
        QCOMPARE(shapes["node"], plan.graph.jobs().size());
        QCOMPARE_GE(shapes["edge"], edges);
        QCOMPARE(shapes["cluster"], 2U);
        for (const std::string& text : Strings{source, "gfx90a:xnack+", "build/default/liblib.a"})
            QVERIFY2(llvm::is_contained(texts, text), text.c_str());
    }
};

FATLINE_TEST(DescriptionsTest);
#include "descriptions_test.moc"
