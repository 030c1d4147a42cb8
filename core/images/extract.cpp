#include "core/images/extract.h"

#include "core/images/each_image.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::string_view suffixOf(ImageKind kind) {
    constexpr std::array suffixes{"co", "cubin", "ptx", "bc", "ltoir", "spv", "elf", "bin"};
    return suffixes.at(static_cast<size_t>(kind));
}

} // namespace

std::string extractedName(const DeviceImage& image) {
    constexpr size_t longestPart = 60;
    Strings parts{fileName(image.place.file), fileName(image.place.member), std::to_string(image.index), image.arch,
                  std::string(suffixOf(image.kind))};
    std::erase(parts, "");
    for (std::string& part : parts)
        part.resize(std::min(part.size(), longestPart));
    return safeFileName(join(parts, "."));
}

Extraction extractImages(std::span<const DeviceImage> images, const std::string& folder, std::stop_token stop) {
    Extraction extraction{Strings(images.size())};
    if (const Status made = makeFolders(folder); !made) {
        extraction.diagnostics = {made.error()};
        return extraction;
    }
    const auto write = [&](size_t position, llvm::StringRef bytes) {
        const std::string path = joinPath(folder, extractedName(images[position]));
        Status status = writeFileAtomically(path, bytes);
        if (status)
            extraction.paths[position] = path;
        return status;
    };
    extraction.diagnostics = visitImages(images, [](size_t) { return true; }, write, stop);
    return extraction;
}

} // namespace fatline
