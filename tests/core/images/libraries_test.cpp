#include "core/images/analysis/kernel_table.h"
#include "core/images/analysis/runs_on.h"
#include "core/images/code/code_listing.h"
#include "tests/core/images/image_checks.h"
#include "tests/harness/installed.h"

using namespace fatline;
using namespace fatline::test;

namespace {

/// Counted with other tools, for the release of the library that has this file size.
struct Library {
    std::string path;
    uint64_t fileSize;
    size_t containers;
    uint64_t expandedSize;
    std::string images;
    std::string kernelVariant;
    size_t kernels;
    size_t distinctKernels;
};

std::vector<Library> libraries() {
    const std::string cuda = cudaToolkit() + "/lib64/";
    return {
        {cuda + "libcurand.so.10", 132698328, 11, 101'097'505,
         "sm_75 11, sm_80 11, sm_86 11, sm_89 11, sm_90 11, sm_100 11, sm_103 11, sm_120 11, sm_121 11, sm_121 (ptx) 10",
         "sm_80", 296, 281},
        {cuda + "libcublas.so.13", 54177976, 193, 438'957'176,
         "sm_75 190, sm_80 191, sm_86 114, sm_90 191, sm_100 191, sm_120 192, sm_120 (ptx) 188", "sm_80", 4137, 3575},
        {cuda + "libcublasLt.so.13", 541595600, 2782, 1'430'793'305,
         "sm_75 166, sm_80 482, sm_86 105, sm_89 247, sm_90 221, sm_90a 1376, sm_100 1187, sm_100a 1, sm_103 64, "
         "sm_120 463, sm_120f 1133, sm_121 4, sm_75 (ptx) 1, sm_120 (ptx) 287",
         "sm_80", 7222, 6991},
        {cuda + "libnccl.so.2", 217995896, 16 + 127, 1'338'124'264,
         "sm_75 12, sm_80 12, sm_90 12, sm_100 12, sm_100f 4, sm_110 12, sm_120 12, sm_120 (ptx) 11, "
         "sm_75 (relocatable) 127, sm_80 (relocatable) 127, sm_90 (relocatable) 127, sm_100 (relocatable) 127, "
         "sm_110 (relocatable) 127, sm_120 (relocatable) 127, sm_120 (relocatable ptx) 127",
         "sm_80", 85, 85},
        {cuda + "libcudadevrt.a", 1024340, 1, 11'239'353,
         "sm_75 (relocatable) 1, sm_80 (relocatable) 1, sm_86 (relocatable) 1, sm_89 (relocatable) 1, "
         "sm_90 (relocatable) 1, sm_100 (relocatable) 1, sm_103 (relocatable) 1, sm_110 (relocatable) 1, "
         "sm_120 (relocatable) 1, sm_121 (relocatable) 1, sm_121 (relocatable ptx) 1",
         "sm_80 (relocatable)", 32, 32},
        {"/usr/lib/x86_64-linux-gnu/librocsparse.so.0", 1310496488, 111, 1'294'631'272,
         "gfx803 111, gfx900:xnack- 111, gfx906:xnack- 111, gfx908:xnack- 111, gfx90a:xnack+ 111, gfx90a:xnack- 111, "
         "gfx1030 111",
         "gfx90a:xnack-", 12591, 11431},
    };
}

std::string countsOf(const std::vector<DeviceImage>& images) {
    Strings counts;
    for (const Variant& variant : variantsOf(images).all)
        counts.push_back(variant.name + " " + std::to_string(variant.images));
    return join(counts);
}

} // namespace

/// These libraries are large, and no part of the set-up, so a missing one is skipped in CI too.
class LibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void countsImagesAndKernels_data() {
        QTest::addColumn<size_t>("number");
        size_t number = 0;
        for (const Library& library : libraries())
            QTest::newRow(library.path.c_str()) << number++;
    }

    void countsImagesAndKernels() {
        QFETCH(size_t, number);
        const Library library = libraries()[number];
        ImageFile file = listImages(library.path);
        if (file.size != library.fileSize)
            QSKIP("that release of the library is not installed");
        QVERIFY2(file.diagnostics.empty(), shown(file.diagnostics));
        QCOMPARE(file.containers, library.containers);
        QCOMPARE(countsOf(file.images), library.images);
        uint64_t expandedSize = 0;
        for (const DeviceImage& image : file.images)
            expandedSize += image.size;
        QCOMPARE(expandedSize, library.expandedSize);

        std::erase_if(file.images,
                      [&](const DeviceImage& image) { return variantName(image) != library.kernelVariant; });
        std::multiset<std::string> symbols;
        for (const KernelRow& row : readKernelTable(file.images).rows) {
            for (const KernelCopy& copy : row.copies) {
                symbols.insert(copy.kernel.name);
                QVERIFY2(copy.kernel.registers && copy.occupancy, row.name.c_str());
            }
        }
        QCOMPARE(symbols.size(), library.kernels);
        QCOMPARE(std::set(symbols.begin(), symbols.end()).size(), library.distinctKernels);
    }

    void liveRegistersAgreeWithWhatKernelsDeclare_data() {
        QTest::addColumn<size_t>("number");
        QTest::addColumn<std::string>("arch");
        QTest::addColumn<size_t>("stride");
        for (const char* arch : {"gfx906:xnack-", "gfx90a:xnack-", "gfx1030"})
            QTest::newRow(arch) << libraries().size() - 1 << std::string(arch) << size_t{6};
        if (findNvdisasm())
            QTest::newRow("sm_80") << size_t{0} << std::string("sm_80") << size_t{4};
    }

    /// A kernel is under pressure if it has 64 registers or more.
    void liveRegistersAgreeWithWhatKernelsDeclare() {
        QFETCH(size_t, number);
        QFETCH(std::string, arch);
        QFETCH(size_t, stride);
        ImageFile file = listImages(libraries()[number].path);
        if (file.size != libraries()[number].fileSize)
            QSKIP("that release of the library is not installed");
        std::erase_if(file.images, [&](const DeviceImage& image) { return variantName(image) != arch; });
        std::vector<double> shares;
        size_t count = 0;
        for (size_t index = 0; index < file.images.size(); index += stride) {
            const std::vector<Kernel> kernels = readContents(file.images[index])->kernels;
            const Result<Listings> listings = readListings(file.images[index], {}, {false, true});
            for (const Listing& listing : *listings)
                if (const auto kernel = std::ranges::find(kernels, listing.symbol, &Kernel::name);
                    kernel != kernels.end()) {
                    const auto peak =
                        std::ranges::max_element(listing.lines, {}, &CodeLine::liveRegisters)->liveRegisters;
                    QVERIFY2(peak && peak <= kernel->registers, listing.symbol.c_str());
                    ++count;
                    if (kernel->registers >= 64U)
                        shares.push_back(double(*peak) / *kernel->registers);
                }
        }
        QVERIFY(!shares.empty());
        llvm::sort(shares);
        qInfo(
            "%zu kernels; of %zu under pressure, the peak is at least %.0f%% of what is declared, and %.0f%% at the median",
            count, shares.size(), shares.front() * 100, shares[shares.size() / 2] * 100);
        QVERIFY(shares[shares.size() / 2] > 0.85);
    }

    void scansAndJudgesCublasLt() {
        const Library library = libraries()[2];
        const ImageFile file = listImages(library.path);
        if (file.size != library.fileSize)
            QSKIP("that release of the library is not installed");
        const RunsOn verdict = judgeRunsOn(file.images, *parseTargetId("sm_86"));
        QCOMPARE(verdict.coverage, Coverage::Partial);
        QCOMPARE(verdict.loading + verdict.compiled, 482U);

        std::vector<DeviceImage> found = listImages(library.path, {.scan = true}).images;
        std::erase_if(found, [](const DeviceImage& image) { return !image.scanned; });
        QCOMPARE(countsOf(found), "sm_100a 29, sm_100f 326, sm_103f 12, sm_120f 16");
    }
};

FATLINE_TEST(LibrariesTest);
#include "libraries_test.moc"
