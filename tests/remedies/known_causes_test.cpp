#include "core/diagnostics/explain.h"
#include "core/diagnostics/known_cause_table.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <llvm/Support/Regex.h>

using namespace fatline;
using namespace fatline::test;

class KnownCausesTest : public QObject {
    Q_OBJECT

    static Diagnostic explained(Model model, bool usesNvcc, Diagnostic error) {
        const Scratch folder;
        const Plan plan{folder.folder(), {{.settings = {.name = "app", .model = {model}}, .usesNvcc = usesNvcc}}};
        error.target = "app";
        Diagnostics all{std::move(error)};
        explainDiagnostics(all, plan);
        return all.front();
    }

private slots:
    void eachIsValidAndNamesItsSource() {
        for (const KnownCause& cause : knownCauses())
            QVERIFY2(llvm::Regex(cause.pattern).isValid() && *cause.source, cause.pattern);
    }

    void recognisesWhatCompilersSay_data() {
        QTest::addColumn<std::string>("compiler");
        QTest::addColumn<std::string>("said");
        const auto add = [](const char* compiler, const char* message, const char* said) {
            QTest::addRow("%s: %s", compiler, message) << std::string(compiler) << std::string(said);
        };
        add("nvcc", "texture is not a template", "CUDA 12 removed");
        add("nvcc", R"(class "cudaDeviceProp" has no member "clockRate")", "removed 'clockRate'");
        add("nvcc", R"(identifier "cudaThreadSynchronize" is undefined)", "removed 'cudaThreadSynchronize'");
        add("nvcc", R"(identifier "__half" is undefined)", "'__half' is declared in a header");
        add("nvcc", R"x(function "atomicAdd(double *, double)" has already been defined)x", "defines 'atomicAdd'");
        add("nvcc", "entry function 'k()' with max regcount of 32 calls function 'f()' with regcount of 172",
            "than 'f()' uses");
        add("nvcc", "mpi.h: No such file or directory", "MPI's headers");
        add("cuda", "use of undeclared identifier '__stcs'", "nvcc has '__stcs'");
        add("cuda", "Unresolved extern function '__cxa_pure_virtual'", "pure virtual");
        add("cuda", "reference to __global__ function 'child' in __global__ function", "cannot launch another");
        add("cuda", "invalid % escape in inline assembly string", "doubled");
        add("hip", "use of undeclared identifier '__shfl_down_sync'; did you mean '__shfl_down'?",
            "declare '__shfl_down_sync'");
        add("hip", "no member named 'gcnArch' in 'hipDeviceProp_tR0600'", "ROCm 6 removed");
        add("hip", "'hipblas/hipblas.h' file not found", "'hipblas' is a library");
        add("hip", "cannot use 'throw' in __device__ function", "exceptions");
        // The same words mean nothing to the other vendor.
        add("hip", "texture is not a template", "");
        add("nvcc", R"(identifier "cudaThreadSynchronizeAll" is undefined)", "");
    }

    void recognisesWhatCompilersSay() {
        QFETCH(std::string, compiler);
        QFETCH(std::string, said);
        const Diagnostic error =
            explained(compiler == "hip" ? Model::Hip : Model::Cuda, compiler == "nvcc",
                      makeError("compile-error", std::string(QTest::currentDataTag()).substr(compiler.size() + 2)));
        VERIFY_CONTAINS(error.explanation, said);
        QCOMPARE(error.explanation.empty(), said.empty());
    }

    void anErrorInAnInstalledHeaderLeadsToTheCall() {
        Diagnostic error =
            makeError("compile-error", "reference to __host__ function 'f' in __host__ __device__ function",
                      {"/usr/include/c++/12/array", 208, 2});
        error.notes = {{"included from here", {"main.hip", 2}}, {"called by 'k'", {"main.hip", 5, 72}}};
        error = explained(Model::Hip, false, error);
        QCOMPARE(toString(error.location), "main.hip:5:72");
        QVERIFY(!error.fix.empty() && error.fix.find("Mark") == std::string::npos);
    }
};

FATLINE_TEST(KnownCausesTest);
#include "known_causes_test.moc"
