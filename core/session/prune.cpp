#include "core/images/prune/prune.h"

#include "core/images/packages/packages.h"
#include "core/session/inspect.h"
#include "core/support/files.h"
#include "core/support/message.h"

#include <llvm/Support/FileSystem.h>

namespace fatline::session {
namespace {

Diagnostic cannotPrune(std::string message) {
    return makeError("cannot-prune", std::move(message));
}

std::vector<DeviceImage> neededOf(const ImageFile& file, std::span<const TargetId> gpus) {
    std::vector<DeviceImage> images;
    for (const auto& [image, isNeeded] : llvm::zip(file.images, neededImages(file.images, gpus)))
        if (isNeeded)
            images.push_back(image);
    return images;
}

void describeChange(Pruning& pruning, const ImageFile& file, const std::vector<DeviceImage>& left) {
    for (const Variant& variant : variantsOf(left).all) {
        pruning.kept.push_back(variant.name);
        if (variant.vendor != Vendor::Cpu && !llvm::is_contained(pruning.archs, variant.arch))
            pruning.archs.push_back(variant.arch);
    }
    for (const Variant& variant : variantsOf(file.images).all)
        if (!llvm::is_contained(pruning.kept, variant.name))
            pruning.removed.push_back(variant.name);
}

/// The copy is read like any other file, and must hold each needed image, byte for byte.
bool holdsAll(const ImageFile& copy, const std::vector<DeviceImage>& needed) {
    auto candidate = copy.images.begin();
    for (const DeviceImage& image : needed) {
        const Result<Bytes> bytes = image.content.read();
        candidate = std::find_if(candidate, copy.images.end(), [&](const DeviceImage& each) {
            if (!bytes || each.size != image.size || variantName(each) != variantName(image))
                return false;
            const Result<Bytes> theirs = each.content.read();
            return theirs && theirs->view == bytes->view;
        });
        if (candidate == copy.images.end())
            return false;
        ++candidate;
    }
    return !hasErrors(copy.diagnostics);
}

Diagnostic refuseLinked(Pruning& pruning, const ImageFile& file, const std::vector<DeviceImage>& needed) {
    describeChange(pruning, file, needed);
    pruning.newSize = file.size;
    for (const DeviceImage& image : file.images)
        pruning.newSize -= image.storedSize;
    for (const DeviceImage& image : needed)
        pruning.newSize += image.storedSize;
    Diagnostic refusal =
        cannotPrune(msg("a linked file cannot be pruned, because its code has the addresses of what would move"));
    refusal.explanation = msg("Built for these GPUs alone, it would have about %1 in place of %2.",
                              formatBytes(pruning.newSize), formatBytes(file.size));
    refusal.fix =
        msg("Build it with archs = [\"%1\"], or prune its objects and link them again.", join(pruning.archs, "\", \""));
    return refusal;
}

Status write(Pruning& pruning, const std::string& path, const std::vector<TargetId>& gpus, const std::string& output) {
    if (llvm::sys::fs::equivalent(path, output))
        return cannotPrune(msg("the output is the input itself; name another file"));
    const Result<Extent> content = openFileOrMember(path, {});
    if (!content)
        return content.error();
    const ImageFile file = listImages(path, *content);
    pruning.oldSize = file.size;
    pruning.diagnostics = file.diagnostics;
    if (hasErrors(file.diagnostics))
        return {};
    for (const TargetId& gpu : gpus)
        if (llvm::none_of(neededOf(file, {&gpu, 1}),
                          [&](const DeviceImage& image) { return vendorOf(image) == gpu.vendor; }))
            return cannotPrune(msg("the file has nothing for %1", toString(gpu)));
    const std::vector<DeviceImage> needed = neededOf(file, gpus);
    if (file.format == FileFormat::Executable || file.format == FileFormat::SharedLibrary)
        return refuseLinked(pruning, file, needed);

    const Result<Bytes> bytes = content->read();
    const Result<std::string> pruned = bytes ? pruneFile(bytes->view, gpus) : bytes.error();
    if (!pruned)
        return pruned.error();
    const ImageFile copy = listImages(output, Extent(Bytes{*pruned}));
    if (!holdsAll(copy, needed))
        return cannotPrune(msg("the copy would not hold all that these GPUs need, so it was not written"));
    if (Status written = writeFileAtomically(output, *pruned); !written)
        return written;
    pruning.wasWritten = true;
    pruning.newSize = copy.size;
    describeChange(pruning, file, copy.images);
    pruning.summary = msg("Wrote '%1': %2 in place of %3, with %4.", output, formatBytes(copy.size),
                          formatBytes(file.size), join(pruning.kept));
    if (copy.containers < file.containers)
        pruning.diagnostics.push_back(makeWarning(
            "container-emptied",
            msg("containers that had nothing for these GPUs, and are now empty: %1", file.containers - copy.containers),
            {output}));
    return {};
}

} // namespace

Pruning prune(const std::string& path, const std::vector<TargetId>& gpus, const std::string& output) {
    Pruning pruning;
    if (const Status written = write(pruning, path, gpus, output); !written)
        pruning.diagnostics.push_back(locate(written.error(), {path}));
    return pruning;
}

} // namespace fatline::session
