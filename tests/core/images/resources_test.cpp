#include "core/images/analysis/kernel_table.h"
#include "core/images/code/code_listing.h"
#include "core/images/extract.h"
#include "tests/core/images/image_checks.h"
#include "tests/harness/installed.h"

#include <QRegularExpression>

#include <sstream>

using namespace fatline;
using namespace fatline::test;

namespace {

QStringList captures(const std::string& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
        found << match.capturedTexts().mid(1).join(' ');
    return found;
}

QString words(std::initializer_list<Kernel::Count> counts) {
    QStringList texts;
    for (const Kernel::Count& count : counts)
        texts << (count ? QString::number(*count) : "none");
    return texts.join(' ');
}

/// Kernels that claim given registers and shared memory.
std::string demandingKernels() {
    std::string source;
    int number = 0;
    for (const int blockSize : {64, 192, 256, 1024})
        for (const int vector : {3, 27, 50, 63, 100, 170})
            for (const auto& [scalar, shared] : {std::pair(20, 0), {85, 0}, {99, 3000}, {20, 21000}})
                source += "extern \"C\" __attribute__((global, amdgpu_flat_work_group_size(" +
                          std::to_string(blockSize) + "," + std::to_string(blockSize) + "))) void k" +
                          std::to_string(number++) + "(int i) {" +
                          (shared ? "__attribute__((shared)) volatile char s[" + std::to_string(shared) + "]; s[i] = 1;"
                                  : "") +
                          "asm volatile(\"\" ::: \"v" + std::to_string(blockSize == 1024 ? vector / 3 : vector) +
                          "\", \"s" + std::to_string(scalar) + "\"); }\n";
    return "struct dim3 { unsigned x, y, z; };\n"
           "extern \"C\" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);\n" +
           source;
}

} // namespace

class ResourcesTest : public QObject {
    Q_OBJECT

    DeviceSamples m_samples;

private slots:
    void initTestCase() { REQUIRE_INSTALLED(DeviceSamples::canBuildHip(), "clang 19 and 22"); }

    void amdResourcesAreThoseOfReadelf() {
        // The new driver splits the link, which leaves several notes in each image.
        const ImageFile file = listImages(m_samples.hip(
            "split.so", "--offload-arch=gfx90a,gfx1100 -DLIVE=250 -fgpu-rdc --offload-new-driver -shared -no-hip-rt"));
        const Strings paths = extractImages(file.images, m_samples.path("split")).paths;
        QCOMPARE(paths.size(), 2U);
        for (const auto& [image, path] : llvm::zip(file.images, paths)) {
            const std::string notes = m_samples.run({program("llvm-readelf-22"), "--notes", "--symbols", path}).output;
            QVERIFY(captures(notes, "(NT_AMDGPU_METADATA)").size() > 1);
            const Result<ImageContents> contents = readContents(image);
            QStringList ours;
            for (const Kernel& kernel : contents->kernels) {
                ours << words({kernel.sharedBytes, kernel.argumentBytes, kernel.maxBlockSize, kernel.scratchBytes,
                               kernel.scalarRegisters, kernel.scalarSpills, kernel.registers, kernel.vectorSpills,
                               kernel.waveSize})
                            .split(' ');
                QCOMPARE(
                    captures(notes, QString(R"((\d+) FUNC .* %1\n)").arg(kernel.name.c_str())).value(0).toULongLong(),
                    *kernel.codeSize);
                QCOMPARE(kernel.spills() > 0U, kernel.name == "crowded");
            }
            QCOMPARE(
                ours,
                captures(
                    notes,
                    R"(\.(?:\w+_segment_fixed_size|kernarg_segment_size|max_flat_workgroup_size|[sv]gpr_\w*count|wavefront_size): +(\d+))"));
            QCOMPARE(kernelNames(image), sampleKernels);
        }
    }

    void nvidiaResourcesAreThoseOfCuobjdump() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        const ImageFile file = listImages(m_samples.cuda("k.o", "--offload-arch=sm_75,sm_90,sm_120 -DLIVE=100 -c"));
        QStringList ours;
        qsizetype spills = 0;
        qsizetype instructions = 0;
        for (const DeviceImage& image : file.images) {
            const Result<ImageContents> contents = readContents(image);
            for (const Kernel& kernel : contents->kernels) {
                ours << kernel.name.c_str() + (' ' + words({kernel.registers, kernel.scratchBytes, kernel.sharedBytes,
                                                            kernel.constantBytes}));
                spills += *kernel.spills();
                instructions += *kernel.instructions;
                if (kernel.name == "_Z6mirrorPf")
                    QCOMPARE(words({*kernel.sharedBytes - kernel.reservedSharedBytes, kernel.maxBlockSize}),
                             "4000 256");
            }
        }
        QStringList theirs =
            captures(m_samples.tool("cuobjdump -res-usage k.o"),
                     R"(Function (\w+):\s+REG:(\d+) STACK:(\d+) SHARED:(\d+) LOCAL:0 CONSTANT\[0\]:(\d+))");
        ours.sort();
        theirs.sort();
        QCOMPARE(ours.size(), 9);
        QCOMPARE(ours, theirs);
        QVERIFY(spills > 0 && instructions > 0);
        qsizetype listedSpills = 0;
        qsizetype listedInstructions = 0;
        for (const std::string& path : extractImages(file.images, m_samples.path("cubins")).paths) {
            const std::string code = m_samples.run({program("nvdisasm"), "-c", path}).output;
            listedSpills += captures(code, R"(\b(STL|LDL)\b)").size();
            listedInstructions += captures(code, R"((/\*[0-9a-f]{4}\*/))").size();
        }
        QCOMPARE(spills, listedSpills);
        QCOMPARE(instructions, listedInstructions);
    }

    void amdOccupancyIsThatOfClangsRemarks() {
        m_samples.write("grid.hip", demandingKernels());
        for (const char* target :
             {"gfx803", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010", "gfx1030", "gfx1030 -mcumode",
              "gfx1100", "gfx1100 -mwavefrontsize64", "gfx1151", "gfx1201", "gfx11-generic", "gfx12-generic"}) {
            const std::string remarks = m_samples.tool(
                std::string(
                    "clang-22 -O1 -nogpuinc -nogpulib --cuda-device-only -Rpass-analysis=kernel-resource-usage -fno-caret-diagnostics grid.hip -o grid.hipfb --offload-arch=") +
                target);
            QStringList theirs = captures(remarks, R"((?s)Function Name: (\w+).*?Occupancy \[waves/SIMD\]: (\d+))");
            QStringList ours;
            for (const KernelRow& row : readKernelTable(listImages(m_samples.path("grid.hipfb")).images).rows)
                ours << row.name.c_str() + (' ' + words({row.copies[0].occupancy.value().waves}));
            theirs.sort();
            QCOMPARE(ours.size(), 96);
            QVERIFY2(ours == theirs, target);
        }
    }

    void nvidiaOccupancyIsThatOfTheToolkitsCalculator() {
        SKIP_ON_WINDOWS("a compiler for programs that run there");
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        QVERIFY(m_samples
                    .run({program("clang++-22"), "-I", cudaToolkit() + "/include",
                          DeviceSamples::source("cuda_occupancy.cpp"), "-o", "calculator"})
                    .succeeded());
        std::istringstream answers(m_samples.run({m_samples.path("calculator")}).output);
        int cases = 0;
        ResourceUse use{.waveSize = 32};
        for (uint32_t sm = 0, blocks = 0; answers >> sm >> use.blockSize >> use.registers >> use.sharedBytes >> blocks;
             ++cases)
            QVERIFY2(occupancyOf("sm_" + std::to_string(sm), use).value().waves == blocks * ((use.blockSize + 31) / 32),
                     qPrintable(words({sm, use.blockSize, use.registers, use.sharedBytes, blocks})));
        QVERIFY(cases > 4000);
    }

    void namesWhatLimitsOccupancy() {
        using enum Occupancy::Limit;
        QCOMPARE(occupancyOf("sm_80", {256, 32, 0, 0, 32})->limit, None);
        QCOMPARE(occupancyOf("sm_90a", {256, 64, 0, 0, 32})->limit, Registers);
        QCOMPARE(occupancyOf("sm_80", {256, 32, 0, 40000, 32})->limit, SharedMemory);
        QCOMPARE(occupancyOf("sm_80", {32, 32, 0, 0, 32})->limit, BlockSize);
        QCOMPARE(occupancyOf("gfx906:xnack-", {256, 8, 96, 0, 64})->limit, ScalarRegisters);
        QVERIFY(!occupancyOf("gfx1399", {256, 8, 8, 0, 32}));
    }

    void disassemblesAsObjdumpDoes() {
        m_samples.write(
            "loop.cl",
            "kernel void loop(global volatile int* p, int n) {\n  for (int i = 0; i < n; ++i)\n    p[i] = i;\n}\n");
        for (const char* target : {"gfx803", "gfx90a", "gfx1030 -mwavefrontsize64", "gfx1201"}) {
            m_samples.tool(
                std::string("clang-22 --target=amdgcn-amd-amdhsa -nogpulib -O1 -g loop.cl -o loop.co -mcpu=") + target);
            const Result<std::string> listing = listCode(listImages(m_samples.path("loop.co")).images.at(0), "loop");
            VERIFY_OK(listing);
            const QStringList ours = captures(*listing, R"(\n    (\w+))");
            QCOMPARE(ours, captures(m_samples.tool("llvm-objdump-22 -d loop.co"), R"(\n\t(\w+))").mid(0, ours.size()));
            QCOMPARE(ours.back(), "s_endpgm");
            QVERIFY(!captures(*listing, R"(s_cbranch\w+ (\.L\d))").empty());
            VERIFY_CONTAINS(*listing, "; loop.cl:3  p[i] = i;");
        }
    }

    void listsOneKernelWithItsSourceLines() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildCuda(), "a CUDA toolkit with cuobjdump");
        const ImageFile cuda = listImages(m_samples.nvcc("lines.fatbin", "-fatbin -lineinfo -arch=sm_80"));
        const ImageFile hip = listImages(m_samples.hip("lines.o", "--offload-arch=gfx90a -g -fgpu-rdc -c", "clang-19"));
        const std::pair<DeviceImage, const char*> cases[] = {{cuda.images.at(0), "BAR.SYNC"},
                                                             {cuda.images.at(1), "bar.sync"},
                                                             {hip.images.at(0), "@llvm.amdgcn.s.barrier"}};
        for (const auto& [image, barrier] : cases) {
            const Result<std::string> listing = listCode(image, "_Z6mirrorPf");
            VERIFY_OK(listing);
            VERIFY_CONTAINS(*listing, barrier);
            VERIFY_CONTAINS(*listing, "tile[THREAD] = values[THREAD];");
            QVERIFY(listing->find("LIVE") == std::string::npos);
            VERIFY_CONTAINS(*listCode(image, ""), "crowded");
            QCOMPARE(listCode(image, "absent").error().code, "no-such-kernel");
        }
    }

    void givesNamesWithoutUnitIds() {
        const std::pair<const char*, const char*> names[] = {
            {"_ZL6hiddenPi.intern.f764abee664a469d", "hidden(int*)"},
            {"_ZL6hiddenPi__intern__f764abee664a469d", "hidden(int*)"},
            {"__nv_static_32__06162fcc_10_kernels_cu_c9be56bc__Z6hiddenPi", "hidden(int*)"},
            {"_ZN41_INTERNAL_06162fcc_10_kernels_cu_c9be56bc1kEv", "k()"},
            {"__omp_offloading_fd00_1a2b_my_loop_l12", "my_loop, line 12"},
            {"__omp_offloading_fd00_1a2b__Z3runi_l7_1", "run(int), line 7 #2"},
            {"__omp_offloading_fd00_1a2b_main_l12_debug__", "__omp_offloading_fd00_1a2b_main_l12_debug__"}};
        for (const auto& [symbol, readable] : names)
            QCOMPARE(readableName(symbol), readable);
    }
};

FATLINE_TEST(ResourcesTest);
#include "resources_test.moc"
