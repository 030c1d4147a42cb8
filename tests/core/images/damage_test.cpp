#include "core/images/analysis/kernel_table.h"
#include "core/images/code/code_listing.h"
#include "core/images/extract.h"
#include "core/images/limits.h"
#include "tests/core/images/image_checks.h"

#include <random>

using namespace fatline;
using namespace fatline::test;

namespace {

template <typename Integer>
std::string withField(std::string bytes, size_t offset, Integer value) {
    setField(bytes, offset, value);
    return bytes;
}

std::string offloadBinary(uint32_t version, const std::string& arch, const std::string& image) {
    constexpr uint64_t entry = 32;
    constexpr uint64_t list = 72;
    constexpr uint64_t key = 96;
    std::string bytes = "\x10\xff\x10\xad" + std::string(key - 4, '\0') + "arch" + '\0' + arch + '\0';
    bytes.resize(llvm::alignTo(bytes.size(), 8));
    setField<uint32_t>(bytes, 4, version);
    setField<uint64_t>(bytes, 8, bytes.size() + image.size());
    setField<uint64_t>(bytes, 16, entry);
    setField<uint64_t>(bytes, 24, version == 1 ? 40 : 1);
    setField<uint64_t>(bytes, entry + 8, list);
    setField<uint64_t>(bytes, entry + 16, 1);
    setField<uint64_t>(bytes, entry + 24, bytes.size());
    setField<uint64_t>(bytes, entry + 32, image.size());
    setField<uint64_t>(bytes, list, key);
    setField<uint64_t>(bytes, list + 8, key + 5);
    setField<uint64_t>(bytes, list + 16, arch.size());
    return bytes + image;
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

    DeviceSamples m_samples;
    std::string m_bundle;
    std::string m_compressed;
    std::string m_fatbin;
    std::string m_codeObject;

    std::string built(const std::string& path) const { return *readFile(path); }

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip() && DeviceSamples::canBuildCuda(),
                          "clang 19 and 22 and a CUDA toolkit");
        const std::string flags = "--offload-arch=gfx908,gfx90a --cuda-device-only";
        m_bundle = built(m_samples.hip("plain.hipfb", flags));
        m_compressed = built(m_samples.hip("packed.hipfb", flags + " --offload-compress"));
        m_fatbin = built(m_samples.nvcc("k.fatbin", "-fatbin -arch=sm_80 -Xfatbin -compress-all"));
        m_codeObject = bytesOf(listBytes(m_bundle).images.at(0));
    }

    void tellsNoneFromUnsupportedFromCorrupt() {
        m_samples.write("host.c", "int x;");
        m_samples.tool("clang-22 -c host.c");
        const std::string host = m_samples.read("host.o");
        QCOMPARE(outline(listBytes(host)), Strings{});
        QCOMPARE(outline(listBytes("int x;")), Strings{"unsupported-format"});
        QCOMPARE(outline(listBytes("")), Strings{"unsupported-format"});
        QCOMPARE(outline(listBytes(withField<uint16_t>(m_compressed, 4, 9))), Strings{"unsupported-format"});
        QCOMPARE(outline(listBytes(host.substr(0, host.size() - 9))), Strings{"corrupt-file"});
        QCOMPARE(outline(m_samples.folder()), Strings{"cannot-read"});
        if (runsOnWindows)
            return;
        m_samples.tool("mkfifo pipe");
        QCOMPARE(outline(m_samples.path("pipe")), Strings{"cannot-read"});
    }

    void aDamagedContainerHidesNoOther() {
        const std::string damaged[] = {
            withField<uint64_t>(m_bundle, 24, UINT64_MAX), withField<uint64_t>(m_compressed, 8, 1 << 30),
            withField<uint32_t>(m_fatbin, 20, 0),
            withField<uint64_t>(offloadBinary(1, "gfx908", m_codeObject), 48, 1 << 30), "rubbish"};
        for (const std::string& middle : damaged) {
            const ImageFile file = listBytes(m_compressed + middle + m_fatbin);
            QCOMPARE(outline(file), (Strings{"compressed-bundle gfx908", "compressed-bundle gfx90a", "fatbin sm_80",
                                             "fatbin sm_80 (ptx)", "corrupt-file"}));
            VERIFY_CONTAINS(file.diagnostics[0].message, "offset 0x" + llvm::utohexstr(m_compressed.size(), true));
        }
        const ImageFile tooLong = listBytes(withField<uint64_t>(m_fatbin, 8, UINT64_MAX) + m_fatbin);
        QCOMPARE(tooLong.images.size(), 4U);
        QCOMPARE(tooLong.diagnostics.size(), 1U);
    }

    void aDamagedImageHidesNoOther() {
        QCOMPARE(outline(listBytes(m_bundle.substr(0, m_bundle.size() - 100))),
                 (Strings{"bundle gfx908", "corrupt-file"}));

        const ImageFile wiped =
            listBytes(withField<uint32_t>(m_bundle, listBytes(m_bundle).images.at(0).place.offset, 0));
        QCOMPARE(outline(wiped), (Strings{"bundle gfx908 (unknown)", "bundle gfx90a", "unknown-image"}));
        QCOMPARE(readKernelTable(wiped.images).diagnostics.at(0).code, "corrupt-file");

        m_samples.hip("member.o", "--offload-arch=gfx908,gfx90a -c");
        const uint64_t offset = listImages(m_samples.path("member.o")).images.at(0).place.offset;
        m_samples.write("member.o", withField<uint64_t>(m_samples.read("member.o"), offset + 40, 1 << 30));
        m_samples.tool("llvm-ar-22 rc damaged.a member.o");
        const KernelTable table = readKernelTable(listImages(m_samples.path("damaged.a")).images);
        QCOMPARE(table.rows.size(), sampleKernels.size());
        QVERIFY(!table.rows[0].hasHole);
        QCOMPARE(table.diagnostics.size(), 1U);
        VERIFY_CONTAINS(table.diagnostics[0].message, "member member.o, section .hip_fatbin, offset 0x");
    }

    void checksWhatItExpands() {
        VERIFY_CONTAINS(shown(listBytes(withField<uint64_t>(m_compressed, 24, 1)).diagnostics).toStdString(),
                        "checksum");
        constexpr size_t firstExpandedSize = 16 + 56;
        const uint64_t size = listBytes(m_fatbin).images.at(0).size;
        for (const uint64_t wrong : {size - 8, size + 8}) {
            const ImageFile file = listBytes(withField(m_fatbin, firstExpandedSize, wrong));
            QCOMPARE(loadImage(file.images.at(0)).error().code, "corrupt-file");
            QCOMPARE(kernelNames(file.images.at(1)), sampleKernels);
        }
    }

    void expandsALargeBundleOnlyForItsImages() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        std::string large = m_codeObject;
        while (large.size() < 1'000'000)
            large += static_cast<char>(random());
        m_samples.write("large.co", large);
        m_samples.tool(
            "clang-offload-bundler-22 --type=bc --compress --input=large.co --input=large.co --output=large.hipfb "
            "--targets=hipv4-amdgcn-amd-amdhsa--gfx908,hipv4-amdgcn-amd-amdhsa--gfx90a");
        std::string bundle = m_samples.read("large.hipfb");
        QVERIFY(bytesOf(listBytes(bundle).images.at(1)) == large);
        bundle[bundle.size() * 3 / 4] ^= 1;
        const ImageFile file = listBytes(bundle);
        QCOMPARE(outline(file), (Strings{"compressed-bundle gfx908", "compressed-bundle gfx90a"}));
        QCOMPARE(loadImage(file.images[0]).error().code, "corrupt-file");
    }

    void refusesWhatIsPastALimit() {
        QCOMPARE(outline(listBytes(withField(m_compressed, 16, limits::expandedBundleBytes + 1))),
                 Strings{"limit-exceeded"});
        QCOMPARE(outline(listBytes(withField(m_compressed, 16, limits::expandedBundleBytes))), Strings{"corrupt-file"});
        QCOMPARE(outline(listBytes(withField(m_fatbin, 16 + 56, limits::imageBytes + 1))),
                 (Strings{"fatbin sm_80 (ptx)", "limit-exceeded"}));
        QCOMPARE(outline(listBytes(
                     withField<uint64_t>(m_bundle + std::string(1 << 20, '\0'), 24, limits::imagesInContainer + 1))),
                 Strings{"limit-exceeded"});

        std::string nested = m_fatbin;
        for (int depth = 1; depth <= limits::nesting + 1; ++depth) {
            nested = offloadBinary(1, "sm_80", nested);
            QCOMPARE(outline(listBytes(nested)).front(), depth <= limits::nesting ? "fatbin sm_80" : "limit-exceeded");
        }
        std::string magics;
        while (magics.size() < 1'000'000)
            magics += "CCOB";
        QCOMPARE(listBytes(magics).diagnostics.size(), limits::problemsInFile + 1);
    }

    void readsTheNextVersionOfOffloadBinary() {
        const ImageFile file = listBytes(offloadBinary(2, "gfx908", m_codeObject));
        QCOMPARE(outline(file), Strings{"offload-binary gfx908"});
        QCOMPARE(kernelNames(file.images[0]), sampleKernels);
    }

    void extractsOnlyIntoTheFolder() {
        const ImageFile file = listBytes(offloadBinary(1, "../../" + std::string(300, 'x'), m_codeObject) +
                                         offloadBinary(1, "a/b\n", m_codeObject));
        const Extraction extraction = extractImages(file.images, m_samples.path("safe"));
        QVERIFY(extraction.diagnostics.empty());
        QCOMPARE(listFolder(m_samples.path("safe")), extraction.paths);
        QVERIFY(*readFile(extraction.paths[1]) == m_codeObject);
    }

    void noticesEveryTruncation() {
        const std::string object = built(m_samples.hip("rdc.o", "--offload-arch=gfx908 -fgpu-rdc -c"));
        for (const std::string& whole :
             {m_bundle, m_compressed, m_fatbin, m_codeObject, object, offloadBinary(1, "gfx908", m_codeObject)})
            for (size_t size = 0; size < whole.size(); size += size < 200 ? 1 : 61)
                QVERIFY2(hasErrors(listBytes(whole.substr(0, size)).diagnostics), qPrintable(QString::number(size)));
    }

    void listsCodeThatCrashesLlvm() {
        const ImageFile built =
            listImages(m_samples.hip("old.hipfb", "--offload-arch=gfx803 -DLIVE=200 --cuda-device-only"));
        const Kernel kernel = readKernelTable(built.images).rows.at(0).copies.at(0).kernel;
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (int round = 0; round < 8; ++round) {
            std::string bytes = bytesOf(built.images[0]);
            std::generate_n(bytes.begin() + kernel.codeOffset, *kernel.codeSize, std::ref(random));
            const Result<std::string> listing = listCode(listBytes(bytes).images.at(0), kernel.name);
            VERIFY_OK(listing);
            VERIFY_CONTAINS(*listing, ".long 0x");
        }
    }

    void survivesChangedBytes() {
        const std::string bitcode =
            bytesOf(listImages(m_samples.hip("rdc.o", "--offload-arch=gfx908 -g -fgpu-rdc -c")).images.at(0));
        const ImageFile fatbin = listBytes(m_fatbin);
        std::mt19937 random(2); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (const std::string& sound :
             {m_bundle, m_fatbin, m_codeObject, bitcode, bytesOf(fatbin.images[0]), bytesOf(fatbin.images[1])}) {
            size_t refusals = 0;
            for (int round = 0; round < 150; ++round) {
                std::string bytes = sound;
                for (int change = 0; change < 20; ++change)
                    bytes[random() % (change < 2 ? 200 : bytes.size())] = static_cast<char>(random());
                const ImageFile file = listBytes(bytes, {.scan = true});
                Diagnostics problems = readKernelTable(file.images).diagnostics;
                llvm::append_range(problems, file.diagnostics);
                refusals += problems.empty() ? 0 : 1;
                for (const Diagnostic& problem : problems)
                    QCOMPARE(problem.location.file, "memory");
            }
            QVERIFY(refusals > 0);
        }
    }
};

FATLINE_TEST(DamageTest);
#include "damage_test.moc"
