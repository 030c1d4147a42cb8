#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/core/images/image_checks.h"
#include "tests/harness/installed.h"

#include <llvm/Support/Compression.h>
#include <llvm/Support/MD5.h>

using namespace fatline;
using namespace fatline::test;

namespace {

const std::string twoAmd = "--offload-arch=gfx90a:xnack+,gfx1030 ";

std::string oldestCompressedBundle(const std::string& bundle) {
    llvm::SmallVector<uint8_t> packed;
    llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(bundle), packed);
    std::string header = "CCOB" + std::string(16, '\0');
    setField<uint16_t>(header, 4, 1);
    setField<uint32_t>(header, 8, bundle.size());
    setField<uint64_t>(header, 12, llvm::MD5::hash(llvm::arrayRefFromStringRef(bundle)).low());
    return header + llvm::toStringRef(packed).str();
}

Strings symbolsOf(const DeviceImage& image) {
    constexpr std::array bindings{"strong ", "weak ", "undefined ", "undefined weak "};
    const Result<ImageContents> contents = readContents(image);
    Strings symbols;
    for (const DeviceSymbol& symbol : contents->symbols)
        if (symbol.name.ends_with('f') && readableName(symbol.name).ends_with("(float)"))
            symbols.push_back(bindings.at(size_t(symbol.binding)) + readableName(symbol.name));
    llvm::sort(symbols);
    return symbols;
}

const Strings linkedSymbols{"strong offered(float)", "undefined elsewhere(float)", "weak replaceable(float)"};

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

    DeviceSamples m_samples;

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22");
        m_samples.hip("plain.o", twoAmd + "-c");
    }

    void extractsWhatTheBundlerDoes() {
        const ImageFile file = listImages(m_samples.hip("bare.hipfb", twoAmd + "--cuda-device-only"));
        QCOMPARE(outline(file), (Strings{"bundle gfx1030", "bundle gfx90a:xnack+"}));
        for (const DeviceImage& image : file.images) {
            m_samples.tool(
                "clang-offload-bundler-22 --unbundle --type=o --input=bare.hipfb --output=one.co --targets=hipv4-" +
                image.triple + "--" + image.arch);
            QVERIFY(bytesOf(image) == m_samples.read("one.co"));
            QCOMPARE(image.producer, Producer::Hip);
            QCOMPARE(kernelNames(image), sampleKernels);
            VERIFY_CONTAINS(readContents(image)->compilers.at(0), "clang version 22");
            QCOMPARE(outline(m_samples.path("one.co")), Strings{"none " + image.arch});
        }
    }

    void readsMixedBundlesInOneSection() {
        m_samples.hip("v2.o", "--offload-arch=gfx940 --offload-compress -DONLY_TEMPLATE -c", "clang-19");
        m_samples.hip("v3.o", "--offload-arch=gfx942,gfx950 --offload-compress -DONLY_TEMPLATE -c");
        m_samples.tool("ld.lld-22 -shared v2.o plain.o v3.o -o mixed.so");
        const ImageFile file = listImages(m_samples.path("mixed.so"));
        QCOMPARE(outline(file), (Strings{"compressed-bundle gfx940", "bundle gfx1030", "bundle gfx90a:xnack+",
                                         "compressed-bundle gfx942", "compressed-bundle gfx950"}));
        QCOMPARE(file.format, FileFormat::SharedLibrary);
        QCOMPARE(file.containers, 3U);
        for (const DeviceImage& image : file.images) {
            QCOMPARE(kernelNames(image).back(), sampleKernels.back());
            QCOMPARE(listBytes(bytesOf(image)).images.at(0).arch, image.arch);
        }
    }

    void findsTheEndOfTheOldestCompressedBundle() {
        m_samples.hip("one.hipfb", "--offload-arch=gfx908 --cuda-device-only");
        const std::string plain = m_samples.read("one.hipfb");
        const std::string packed = oldestCompressedBundle(plain);
        m_samples.write("v1.hipfb", packed);
        VERIFY_CONTAINS(m_samples.tool("clang-offload-bundler-22 --list --type=o --input=v1.hipfb"), "gfx908");
        const ImageFile file = listBytes(packed + packed + std::string(3, '\0') + plain);
        QCOMPARE(outline(file), (Strings{"compressed-bundle gfx908", "compressed-bundle gfx908", "bundle gfx908"}));
        QVERIFY(bytesOf(file.images[1]) == bytesOf(file.images[2]));
    }

    void readsRelocatableHipFromEitherDriver() {
        for (const std::string version : {"19", "22"}) {
            const std::string flags = "--offload-arch=gfx90a:xnack- -fgpu-rdc -DLINKED -c";
            const ImageFile classic = listImages(m_samples.hip("classic.o", flags, "clang-" + version));
            const ImageFile modern =
                listImages(m_samples.hip("new.o", flags + " --offload-new-driver", "clang-" + version));
            QCOMPARE(outline(classic), Strings{"bundle-sections gfx90a:xnack- (bitcode)"});
            QCOMPARE(outline(modern), Strings{"offload-binary gfx90a:xnack- (bitcode)"});
            for (const DeviceImage& image : {classic.images[0], modern.images[0]}) {
                QCOMPARE(image.producer, Producer::Hip);
                QCOMPARE(image.triple, "amdgcn-amd-amdhsa");
                QVERIFY(image.linkInput);
                QCOMPARE(kernelNames(image).size(), sampleKernels.size() + 1);
                QCOMPARE(symbolsOf(image), linkedSymbols);
                VERIFY_CONTAINS(readContents(image)->compilers.at(0), "clang version " + version);
                VERIFY_CONTAINS(readContents(image)->bitcodeWriter, "LLVM" + version);
                QCOMPARE(outline(listBytes(bytesOf(image))), Strings{"none gfx90a:xnack- (bitcode)"});
            }
        }
    }

    void readsArchivesByMember() {
        m_samples.hip("a rather long name.o", "--offload-arch=gfx908 -fgpu-rdc -c");
        m_samples.write("notes.txt", "no code");
        for (const char* mode : {"rc", "rcT"}) {
            const std::string archive = m_samples.path(std::string(mode) + ".a");
            QVERIFY(
                m_samples.run({program("llvm-ar-22"), mode, archive, "notes.txt", "plain.o", "a rather long name.o"})
                    .succeeded());
            const ImageFile file = listImages(archive);
            QCOMPARE(outline(file),
                     (Strings{"bundle gfx1030", "bundle gfx90a:xnack+", "bundle-sections gfx908 (bitcode)"}));
            QCOMPARE(fileName(file.images[2].place.member), "a rather long name.o");
            for (const DeviceImage& image : file.images)
                QCOMPARE(kernelNames(image), sampleKernels);
        }
        VERIFY_OK(removeFile(m_samples.path("a rather long name.o")));
        const ImageFile thin = listImages(m_samples.path("rcT.a"));
        QCOMPARE(outline(thin), (Strings{"bundle gfx1030", "bundle gfx90a:xnack+", "cannot-read"}));
        VERIFY_CONTAINS(thin.diagnostics[0].message, "a rather long name.o");
    }

    void readsWindowsFiles() {
        const ImageFile object = listImages(m_samples.hip("win.obj", twoAmd + "--target=x86_64-pc-windows-gnu -c"));
        m_samples.tool("lld-link-22 /dll /noentry /force:unresolved /out:win.dll win.obj");
        const ImageFile library = listImages(m_samples.path("win.dll"));
        QCOMPARE(library.format, FileFormat::SharedLibrary);
        for (const ImageFile& file : {object, library}) {
            QCOMPARE(outline(file), (Strings{"bundle gfx1030", "bundle gfx90a:xnack+"}));
            QCOMPARE(kernelNames(file.images[1]), sampleKernels);
        }
    }

    void readsHostBitcode() {
        const ImageFile file = listImages(m_samples.hip("lto.o", twoAmd + "-flto -c"));
        QCOMPARE(file.format, FileFormat::HostBitcode);
        QCOMPARE(outline(file), (Strings{"bundle gfx1030", "bundle gfx90a:xnack+"}));
        QCOMPARE(file.images[0].place.section, ".hip_fatbin");
        QCOMPARE(kernelNames(file.images[0]), sampleKernels);
        QCOMPARE(outline(m_samples.hip("lto-rdc.o", "--offload-arch=gfx908 -flto -fgpu-rdc --offload-new-driver -c")),
                 Strings{"offload-binary gfx908 (bitcode)"});
    }

    void extractsWhatCuobjdumpDoes() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.cuda("k.ptx", "--offload-arch=sm_80 --cuda-device-only -S");
        for (const char* arch : {"sm_80", "sm_90", "sm_90a", "sm_100f"})
            QVERIFY(m_samples
                        .run({findProgram("ptxas", {cudaToolkit() + "/bin"}).value_or(""), "-arch", arch, "k.ptx", "-o",
                              std::string(arch) + ".cubin"})
                        .succeeded());
        QCOMPARE(outline(m_samples.path("sm_90.cubin")), Strings{"none sm_90"});
        QCOMPARE(outline(m_samples.path("sm_90a.cubin")), Strings{"none sm_90a"});
        QCOMPARE(outline(m_samples.path("k.ptx")), Strings{"none sm_80 (ptx)"});

        const std::pair<std::string, Compression> modes[] = {
            {"none", Compression::None}, {"speed", Compression::Lz4}, {"size", Compression::Zstd}};
        for (const auto& [mode, compression] : modes) {
            const ProcessResult packed =
                m_samples.run({findProgram("fatbinary", {cudaToolkit() + "/bin"}).value_or(""), "-64",
                               "--create=k.fatbin", "--compress-all", "--compress-mode=" + mode,
                               "--image3=kind=elf,sm=80,file=sm_80.cubin", "--image3=kind=elf,sm=90a,file=sm_90a.cubin",
                               "--image3=kind=elf,sm=100f,file=sm_100f.cubin", "--image3=kind=ptx,sm=80,file=k.ptx"});
            QVERIFY2(packed.succeeded(), packed.output.c_str());
            const ImageFile file = listImages(m_samples.path("k.fatbin"));
            QCOMPARE(outline(file), (Strings{"fatbin sm_80", "fatbin sm_90a", "fatbin sm_100f", "fatbin sm_80 (ptx)"}));
            const std::string report =
                m_samples.tool("cuobjdump -xelf all k.fatbin") + m_samples.tool("cuobjdump -xptx all k.fatbin");
            const Strings extracted = split(report, '\n');
            QCOMPARE(extracted.size(), file.images.size());
            for (const auto& [image, line] : llvm::zip(file.images, extracted)) {
                QCOMPARE(image.compression, compression);
                QVERIFY2(bytesOf(image) ==
                             m_samples.read(fatline::split(llvm::StringRef(line).split(": ").second, ' ').at(0)),
                         line.c_str());
                QCOMPARE(kernelNames(image), sampleKernels);
            }
        }
    }

    void readsRelocatableCuda() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        const std::string flags = "--offload-arch=sm_80 -fgpu-rdc -DLINKED -c";
        const ImageFile modern = listImages(m_samples.cuda("rdc.o", flags));
        const ImageFile classic = listImages(m_samples.cuda("rdc-classic.o", flags + " --no-offload-new-driver"));
        QCOMPARE(outline(modern), Strings{"offload-binary sm_80 (relocatable)"});
        QCOMPARE(modern.images[0].producer, Producer::Cuda);
        QCOMPARE(outline(classic), (Strings{"fatbin sm_80 (relocatable)", "fatbin sm_80 (relocatable ptx)"}));
        for (const DeviceImage& image : {modern.images[0], classic.images[0], classic.images[1]}) {
            QCOMPARE(kernelNames(image).size(), sampleKernels.size() + 1);
            QCOMPARE(symbolsOf(image), linkedSymbols);
        }
        const ImageFile lto =
            listImages(m_samples.nvcc("lto.fatbin", "-fatbin -rdc=true -gencode arch=compute_80,code=lto_80"));
        QCOMPARE(outline(lto), Strings{"fatbin sm_80 (lto-ir)"});
        QCOMPARE(bytesOf(lto.images[0]).size(), lto.images[0].storedSize);
        QCOMPARE(readContents(lto.images[0]).error().code, "unsupported-format");
    }

    void findsNvptxKernelsInBitcodeOfEitherAge() {
        for (const char* clang : {"clang-19", "clang-22"}) {
            m_samples.write("n.c", "__attribute__((nvptx_kernel)) void entry(void) {} void helper(void) {}");
            m_samples.tool(std::string(clang) + " --cuda-feature=+ptx80" +
                           " --target=nvptx64-nvidia-cuda -march=sm_80 -w -g -c -emit-llvm n.c -o n.bc");
            const ImageFile file = listImages(m_samples.path("n.bc"));
            QCOMPARE(outline(file), Strings{"none sm_80 (bitcode)"});
            QCOMPARE(kernelNames(file.images[0]), Strings{"entry"});
        }
    }

    void readsOpenMpBeforeAndAfterTheLink() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildOpenMp(), "clang 19's OpenMP runtime");
        const std::string host = "-fopenmp-targets=" + split(m_samples.tool("clang-19 -dumpmachine"), '\n').at(0);
        const std::pair<std::string, Strings> builds[] = {
            {"--offload-arch=gfx90a,sm_80 -c",
             {"offload-binary gfx90a (bitcode)", "offload-binary sm_80 (relocatable)"}},
            {"--offload-arch=gfx90a", {"offload-binary gfx90a"}},
            {host + " -c", {"offload-binary host (relocatable)"}},
            {host + " -foffload-lto -c", {"offload-binary host (bitcode)"}},
            {host, {"offload-binary host"}}};
        for (const auto& [flags, expected] : builds) {
            const ImageFile file = listImages(m_samples.openMp("omp", flags));
            QCOMPARE(outline(file), expected);
            QCOMPARE(file.containers, 1U);
            QCOMPARE(file.format, flags.ends_with("-c") ? FileFormat::Object : FileFormat::Executable);
            for (const DeviceImage& image : file.images) {
                QCOMPARE(image.producer, Producer::OpenMp);
                QCOMPARE(kernelNames(image), Strings{"twice, line 2"});
            }
        }
    }

    void scansOtherSectionsOnlyWhenAsked() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.cuda("hidden.o", "--offload-arch=sm_86 -c");
        m_samples.tool("llvm-objcopy-22 --dump-section .nv_fatbin=hidden.fatbin hidden.o");
        m_samples.write("resource", "\x50\xed\x55\xba is no fatbin" + m_samples.read("hidden.fatbin") + "CCOB");
        m_samples.tool("llvm-objcopy-22 --add-section .resource=resource plain.o with-resource.o");
        QCOMPARE(outline(m_samples.path("with-resource.o")).size(), 2U);
        const ImageFile file = listImages(m_samples.path("with-resource.o"), {.scan = true});
        QCOMPARE(outline(file), (Strings{"bundle gfx1030", "bundle gfx90a:xnack+", "fatbin sm_86"}));
        QVERIFY(file.images[2].scanned && file.images[2].place.section == ".resource");
        QCOMPARE(kernelNames(file.images[2]), sampleKernels);
    }

    void readsAFileThatHasSinceBeenReplaced() {
        const ImageFile file = listImages(m_samples.write("replaced.o", m_samples.read("plain.o")));
        VERIFY_OK(writeFileAtomically(file.path, "gone"));
        QCOMPARE(kernelNames(file.images.at(0)), sampleKernels);
    }
};

FATLINE_TEST(ListingTest);
#include "listing_test.moc"
