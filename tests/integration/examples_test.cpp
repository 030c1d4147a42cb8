#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

class ExamplesTest : public QObject {
    Q_OBJECT

    static void initialise(const Scratch& folder, const std::string& example) {
        const ProcessResult result = folder.run({FATLINE_BIN_DIR "/fatline", "init", "--example", example});
        QVERIFY2(result.succeeded(), result.output.c_str());
    }

    /// The sample sources would be in an example's way.
    struct Example : SampleProject {
        explicit Example(const std::string& name) {
            for (const std::string& file : listFolder(folder()))
                std::ignore = removeFile(file);
            initialise(*this, name);
        }
    };

private slots:
    void hipBuildsInBothProfiles() {
        REQUIRE_HIP();
        const Example project("hip-heat");
        for (const std::string profile : {"default", "debug"}) {
            const ProcessResult result = project.fatline({"build", "--profile", profile});
            QVERIFY2(result.succeeded(), result.output.c_str());
            const Strings images = split(project.kernels("build/" + profile + "/heat"), ';');
            QCOMPARE(images.size(), 3U);
            const std::string kernels = images[0].substr(images[0].find(": "));
            VERIFY_CONTAINS(kernels, "_Z");
            QCOMPARE(images, (Strings{"gfx1030" + kernels, " gfx90a:xnack+" + kernels, " gfx90a:xnack-" + kernels}));
        }
    }

    void cudaHasBothArchsAndPtxForTheNewer() {
        REQUIRE_CUDA();
        const Example project("cuda-histogram");
        VERIFY_BUILT(project.build());
        const std::string usage = project.tool("cuobjdump -res-usage build/default/histogram");
        VERIFY_CONTAINS(usage, "arch = sm_80");
        VERIFY_CONTAINS(usage, "arch = sm_90");
        VERIFY_CONTAINS(usage, "Function _Z");
        const std::string ptx = project.tool("cuobjdump -lptx build/default/histogram");
        VERIFY_CONTAINS(ptx, "sm_90.ptx");
        QVERIFY(ptx.find("sm_80") == std::string::npos);
    }

    void openMpHoldsTheSameKernelsForBothVendors() {
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
        const Example project("openmp-jacobi");
        VERIFY_BUILT(project.build());
        const Strings images = split(project.kernels("build/default/jacobi"), ';');
        QCOMPARE(images.size(), 2U);
        const std::string kernels = images[0].substr(images[0].find(": "));
        QVERIFY(kernels.size() > 2);
        QCOMPARE(images, (Strings{"gfx90a" + kernels, " sm_80" + kernels}));
    }

    void openMpOnTheHostRunsAndLaunchesKernels() {
        REQUIRE_OPENMP();
        const Example project("openmp-host");
        const ProcessResult result = project.fatline({"run"});
        QVERIFY2(result.succeeded(), result.output.c_str());
        VERIFY_CONTAINS(result.output, "[offloaded]");
        QVERIFY2(result.output.find("Launching kernel") == std::string::npos, result.output.c_str());

        const ProcessResult direct = project.run({project.path("build/default/primes")}, {{"LIBOMPTARGET_INFO", "16"}});
        QVERIFY(direct.succeeded());
        VERIFY_CONTAINS(direct.output, "Launching kernel __omp_offloading_");
    }
};

FATLINE_TEST(ExamplesTest);
#include "examples_test.moc"
