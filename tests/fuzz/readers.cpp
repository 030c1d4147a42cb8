// One libFuzzer target for each reader. The program's name, fuzz_READER, says which.

#include "core/images/analysis/comparison.h"
#include "core/images/analysis/runs_on.h"
#include "core/images/analysis/saved_kernels.h"
#include "core/images/analysis/size_report.h"
#include "core/images/analysis/size_tree.h"
#include "core/images/code/code_listing.h"
#include "core/images/containers/containers.h"
#include "core/images/packages/packages.h"
#include "core/images/prune/prune.h"
#include "core/support/path.h"

namespace {

using namespace fatline;

void analyse(const std::vector<DeviceImage>& images) {
    for (const char* gpu : {"gfx90a", "sm_90"})
        judgeRunsOn(images, *parseTargetId(gpu));
    // One at a time, which keeps the work on the fuzzer's thread.
    for (const DeviceImage& image : images) {
        const KernelTable table = readKernelTable({&image, 1});
        measureSizeTree({.images = {image}}, table, measureSizes({&image, 1}, table));
        compare(table, table);
    }
}

template <Result<Container> (*read)(const Extent&)>
void fuzzContainer(const Extent& input) {
    if (const Result<Container> container = read(input))
        analyse(container->images);
}

void fuzzHost(const Extent& input) {
    analyse(listImages("input", input, {.scan = true}).images);
}

template <ImageKind kind>
void fuzzImage(const Extent& input) {
    DeviceImage image = plainImage(input, input.head(imageHeadBytes));
    image.kind = kind;
    analyse({image});
    // Listing the others is the work of nvdisasm and of LLVM's bitcode reader.
    if (readContents(image) && (kind == ImageKind::Ptx || kind == ImageKind::AmdgpuElf)) [[maybe_unused]]
        const Result<std::string> listing = listCode(image, "");
}

void fuzzPackage(const Extent& input) {
    const auto always = [](const std::string&, const auto&) { return true; };
    [[maybe_unused]] const Status walked = visitPackage("input", input, {always, always}, {});
}

void fuzzBaseline(const Extent& input) {
    if (Result<SavedKernels> saved = readSavedKernels(input.head(input.size()))) {
        const KernelTable table = tabulateKernels(saved->file.images, std::move(saved->kernels));
        compare(table, table, CompareCode::Yes);
        baselineText(saved->file, table);
    }
}

void fuzzPrune(const Extent& input) {
    const std::array gpus{*parseTargetId("gfx908"), *parseTargetId("sm_90")};
    [[maybe_unused]] const Result<std::string> pruned = pruneFile(input.head(input.size()), gpus);
}

void (*chosen)(const Extent&) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int*, char*** arguments) {
    const std::map<std::string, void (*)(const Extent&)> readers{
        {"fuzz_bundle", fuzzContainer<readBundle>},
        {"fuzz_compressed_bundle", fuzzContainer<readCompressedBundle>},
        {"fuzz_offload_binary", fuzzContainer<readOffloadBinary>},
        {"fuzz_fatbin", fuzzContainer<readFatbin>},
        {"fuzz_kpack", fuzzContainer<readKpack>},
        {"fuzz_package", fuzzPackage},
        {"fuzz_baseline", fuzzBaseline},
        {"fuzz_prune", fuzzPrune},
        {"fuzz_host", fuzzHost},
        {"fuzz_amdgpu", fuzzImage<ImageKind::AmdgpuElf>},
        {"fuzz_cubin", fuzzImage<ImageKind::Cubin>},
        {"fuzz_ptx", fuzzImage<ImageKind::Ptx>},
        {"fuzz_bitcode", fuzzImage<ImageKind::Bitcode>}};
    chosen = readers.at(fileName(**arguments));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    chosen(Extent(Bytes::copyOf({data, size})));
    return 0;
}
