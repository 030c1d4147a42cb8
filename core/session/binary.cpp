#include "core/session/binary.h"

#include "core/images/code/code_listing.h"
#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

std::mutex lastMutex;

Binary& last() {
    static auto* const binary = new Binary;
    return *binary;
}

void keep(Binary binary) {
    const std::scoped_lock lock(lastMutex);
    std::swap(last(), binary);
}

int64_t timeOf(const std::string& path) {
    return stampOf(path).modified / 1'000'000;
}

Result<Binary> recall(const BinaryName& name, bool needsKernels, const std::stop_token& stop) {
    if (const std::scoped_lock lock(lastMutex); last().file && last().name == name && (last().kernels || !needsKernels))
        return last();
    Result<Binary> binary = readBinary(name.path, name.scan, [](const Binary&) {}, stop);
    if (binary && (!binary->file || binary->name != name))
        return makeError("cannot-read", msg("'%1' has changed since it was opened", name.path));
    return binary;
}

} // namespace

Result<Binary> readBinary(const std::string& path, bool scan, const std::function<void(const Binary&)>& onListed,
                          const std::stop_token& stop) {
    Binary binary{{path, scan, timeOf(path)}};
    if (needsSurvey({path}))
        return binary;
    const Diagnostic stopped = makeError("stopped", msg("stopped"));
    binary.file = std::make_shared<const ImageFile>(listImages(path, {scan, stop}));
    if (stop.stop_requested())
        return stopped;
    keep(binary);
    onListed(binary);
    binary.kernels = std::make_shared<const KernelTable>(readKernelTable(binary.file->images, stop));
    binary.sizes = std::make_shared<const SizeReport>(measureSizes(binary.file->images, *binary.kernels));
    if (stop.stop_requested())
        return stopped;
    keep(binary);
    return binary;
}

Result<std::string> codeOfKernel(const BinaryName& name, size_t image, const std::string& symbol,
                                 const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, false, stop);
    if (!binary)
        return binary.error();
    return image < binary->file->images.size() ? listCode(binary->file->images[image], symbol, stop) : std::string();
}

Result<SizeTree> sizeTreeOf(const BinaryName& name, const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, true, stop);
    if (!binary)
        return binary.error();
    return measureSizeTree(*binary->file, *binary->kernels, *binary->sizes, stop);
}

Result<KernelTable> countedKernels(const BinaryName& name, const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, true, stop);
    if (!binary)
        return binary.error();
    KernelTable kernels = *binary->kernels;
    countInstructions(binary->file->images, kernels, nullptr, stop);
    return kernels;
}

Strings whereItRuns(const BinaryName& name, const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, false, stop);
    return binary ? describeFits(fitsOn(binary->file->images, knownGpus())) : Strings{binary.error().message};
}

Result<RunsOn> verdictOn(const BinaryName& name, const TargetId& gpu, const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, false, stop);
    if (!binary)
        return binary.error();
    return judgeRunsOn(binary->file->images, gpu);
}

Extraction extractFrom(const BinaryName& name, std::optional<size_t> image, const std::string& folder,
                       const std::stop_token& stop) {
    const Result<Binary> binary = recall(name, false, stop);
    if (!binary)
        return {.diagnostics = {binary.error()}};
    const std::span<const DeviceImage> all = binary->file->images;
    return extractImages(image && *image < all.size() ? all.subspan(*image, 1) : all, folder, stop);
}

Status saveBaseline(const BinaryName& name, const std::string& path, const std::stop_token& stop) {
    const Inspection inspection = inspect({.path = name.path, .scan = name.scan, .baseline = true}, stop);
    if (hasErrors(inspection.diagnostics))
        return *std::ranges::find(inspection.diagnostics, Severity::Error, &Diagnostic::severity);
    return stop.stop_requested() ? makeError("stopped", msg("stopped"))
                                 : writeFileAtomically(path, inspection.baseline);
}

} // namespace fatline::session
