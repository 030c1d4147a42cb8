#include "tests/app/inspect/inspecting.h"
#include "tests/harness/installed.h"

using namespace fatline;
using namespace fatline::test;

class PackagesTest : public QObject, Inspecting {
    Q_OBJECT

    void shell(const std::string& script) const {
        const ProcessResult result = m_samples.run({"sh", "-ec", script});
        QVERIFY2(result.succeeded(), result.output.c_str());
    }

    /// With one image, for gfx908, in the form that ROCm's packer writes.
    std::string sideFile(bool isCompressed) const {
        const auto number = [](uint64_t value, int bytes, bool isBig) {
            std::string text;
            for (int at = 0; at < bytes; ++at)
                text += static_cast<char>(value >> (8 * (isBig ? bytes - 1 - at : at)));
            return text;
        };
        const auto word = [](const std::string& text) { return static_cast<char>(0xa0 + text.size()) + text; };
        const auto field = [&](const std::string& key, uint64_t value) {
            return word(key) + "\xce" + number(value, 4, true);
        };
        const std::string image = m_samples.read("image.co");
        const std::string frame = m_samples.read("image.co.zst");
        const std::string blob = isCompressed ? number(1, 4, false) + number(frame.size(), 4, false) + frame : image;
        const std::string toc = word("toc") + "\x81" + word("lib/libk.so#0") + "\x81" + word("gfx908") + "\x82" +
                                field("ordinal", 0) + field("original_size", image.size());
        const std::string index =
            isCompressed ? "\x84" + toc + word("compression_scheme") + word("zstd-per-kernel") +
                               field("zstd_offset", 64) + field("zstd_size", blob.size())
                         : "\x82" + toc + word("blobs") + "\x91\x82" + field("offset", 64) + field("size", blob.size());
        return "KPAK" + number(1, 4, false) + number(64 + blob.size(), 8, false) + std::string(48, '\0') + blob + index;
    }

    static void checkSums(const JsonObject& box) {
        for (const char* key : {"size", "stored_size"}) {
            int64_t sum = 0;
            for (const JsonObject* part : objectsField(box, "parts"))
                sum += part->getInteger(key).value_or(-1);
            QVERIFY2(objectsField(box, "parts").empty() || box.getInteger(key) == sum, textField(box, "name").c_str());
        }
        for (const JsonObject* part : objectsField(box, "parts"))
            checkSums(*part);
    }

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22");
        m_samples.write("root/lib/notes ü.txt", "no code");
        m_samples.hip("root/lib/new.so", "--offload-arch=gfx90a,gfx942 -g -shared -no-hip-rt");
        m_samples.hip("root/lib/old.o", "--offload-arch=gfx908,gfx90a -DONLY_TEMPLATE --offload-compress -c");
        m_samples.hip("image.co", "--offload-arch=gfx908 --cuda-device-only --no-gpu-bundle-output");
        m_samples.write("deb/DEBIAN/control",
                        "Package: k\nVersion: 1\nArchitecture: all\nMaintainer: k\nDescription: k\n");
        shell(
            "cp /bin/true root/lib; cp -r root/lib deb; zstd -q image.co; cd root; for kind in gz bz2 xz zst; do tar caf ../k.tar.$kind ./lib; done;"
            "tar cf ../k.tar lib; cmake -E tar cf ../k.whl --format=zip lib; cd ..; cmake -E tar cf k.conda --format=zip k.tar.zst;"
            "dpkg-deb --nocheck -b deb k.deb");
    }

    void eachKindNamesTheLibraryThatWillNotRun_data() {
        QTest::addColumn<std::string>("within");
        for (const char* path : {"root", "k.whl", "k.tar", "k.tar.gz", "k.tar.bz2", "k.tar.xz", "k.tar.zst"})
            QTest::newRow(path) << std::string();
        QTest::newRow("k.conda") << std::string("k.tar.zst/");
        QTest::newRow("k.deb") << std::string("data.tar.xz/");
    }

    void eachKindNamesTheLibraryThatWillNotRun() {
        QFETCH(std::string, within);
        const std::string path = QTest::currentDataTag();
        const Strings before = listFolder(m_samples.folder());
        const ProcessResult refused = fatline("inspect " + path + " --runs-on MI300X");
        VERIFY_CONTAINS(refused.output, "These have no code for it: " + within + "lib/old.o\n");
        QCOMPARE(refused.exitCode, 1);
        QCOMPARE(fatline("inspect " + path + " --runs-on MI250").exitCode, 0);
        VERIFY_CONTAINS(fatline("inspect " + path).output, "Without: 1.\nRuns on: gfx90a\n");
        QCOMPARE(at(fatline("inspect " + path + "/" + within + "lib/old.o --kernels --json"), "images"),
                 at(fatline("inspect root/lib/old.o --kernels --json"), "images"));
        QCOMPARE(listFolder(m_samples.folder()), before);
    }

    void severalPathsGiveEachFileAsItIsAlone() {
        const ProcessResult both = fatline("inspect root/lib/old.o root/lib/new.so --kernels --runs-on gfx908 --json");
        QCOMPARE(at(both, "files.1"), at(fatline("inspect root/lib/new.so --kernels --runs-on gfx908 --json"), ""));
        QCOMPARE(at(both, "runs_on.gfx908"), "no");
        QCOMPARE(fatline("inspect root --code").exitCode, 2);
        QCOMPARE(fatline("inspect root absent").exitCode, 1);
        VERIFY_CONTAINS(fatline("inspect k.whl/lib/absent.so").output, "has no such member");
    }

    void linksAreNotFollowed() {
        shell(
            "mkdir links; ln -s ../root links/out; ln -s . links/loop; ln -s nowhere links/broken; mkfifo links/pipe");
        const ProcessResult result = fatline("inspect links --json");
        QCOMPARE(at(result, "files"), "[]");
        QCOMPARE(at(result, "diagnostics.0.code"), "links-not-followed");
    }

    void damageAndBombsAreRefused() {
        m_samples.write("short.tar.gz", m_samples.read("k.tar.gz").substr(0, 3000));
        m_samples.write("short.whl", m_samples.read("k.whl").substr(0, 3000));
        shell(
            "truncate -s 100G huge; tar cSzf bomb.tar.gz huge; rm huge; cp k.tar 0; for n in 0 1 2 3; do tar cf $((n + 1)) $n; done");
        for (const auto& [path, code] : {std::pair("short.tar.gz", "corrupt-file"),
                                         {"short.whl", "corrupt-file"},
                                         {"bomb.tar.gz", "limit-exceeded"},
                                         {"4", "limit-exceeded"}}) {
            const ProcessResult result = fatline(std::string("inspect ") + path);
            VERIFY_CONTAINS(result.output, code);
            QCOMPARE(result.exitCode, 1);
        }
        QCOMPARE(fatline("inspect 3").exitCode, 0);
    }

    void filesForOneGpuEachCountAsOneLibrary() {
        m_samples.write("loose/gfx908.kpack", sideFile(true));
        m_samples.hip("loose/gfx90a.co",
                      "--offload-arch=gfx90a -DONLY_TEMPLATE --cuda-device-only --no-gpu-bundle-output");
        VERIFY_CONTAINS(fatline("inspect loose").output, "Runs on: gfx908 gfx90a\n");
    }

    void anEmptyImageKeepsNothingFromRunning() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        m_samples.write("host.cu", "int f() { return 1; }");
        m_samples.write("variable.cu", "__device__ int value = 1;");
        shell(shellQuoted(cudaToolkit() + "/bin/nvcc") + " -c -gencode arch=compute_75,code=sm_75 host.cu variable.cu");
        m_samples.nvcc("kernels.o", "-arch=sm_90 -c");
        QCOMPARE(fatline("inspect host.o kernels.o --runs-on H100").exitCode, 0);
        QCOMPARE(fatline("inspect variable.o kernels.o --runs-on H100").exitCode, 1);
    }

    void readsSideFiles() {
        for (const bool isCompressed : {false, true}) {
            const std::string bytes = sideFile(isCompressed);
            m_samples.write("k.kpack", bytes);
            const ProcessResult result = fatline("inspect k.kpack --kernels --json");
            QCOMPARE(at(result, "images.0.member"), "lib/libk.so#0");
            QCOMPARE(at(result, "images.0.kernels"),
                     at(fatline("inspect image.co --kernels --json"), "images.0.kernels"));
            m_samples.write("k.kpack", bytes.substr(0, bytes.size() - 9));
            VERIFY_CONTAINS(fatline("inspect k.kpack").output, "corrupt-file");
        }
    }

    void sizesAddUpToTheFile() {
        m_samples.tool("llvm-ar-22 rc units.a root/lib/old.o image.co");
        for (const std::string path : {"root/lib/new.so", "root/lib/old.o", "units.a", "image.co"}) {
            const ProcessResult result = fatline("inspect --size --json " + path);
            QCOMPARE(at(result, "sizes.tree.stored_size"), std::to_string(m_samples.read(path).size()));
            const Json tree = llvm::cantFail(llvm::json::parse(at(result, "sizes.tree")));
            checkSums(*tree.getAsObject());
        }
    }

    void theSavingFromDebugInformationIsWhatLlvmCounts() {
        m_samples.hip("debug.co", "--offload-arch=gfx908 -g --cuda-device-only --no-gpu-bundle-output");
        uint64_t debug = 0;
        for (const std::string& line : split(m_samples.tool("llvm-size-22 -A debug.co"), '\n'))
            debug += line.starts_with(".debug") ? std::stoul(split(line, ' ').at(1)) : 0;
        VERIFY_CONTAINS(at(fatline("inspect debug.co --size --json"), "sizes.savings"),
                        "\"kind\":\"debug-information\",\"size\":" + std::to_string(debug) + ",");
    }
};

FATLINE_TEST(PackagesTest);
#include "packages_test.moc"
