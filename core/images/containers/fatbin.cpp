#include "core/images/containers/compression.h"
#include "core/images/containers/containers.h"
#include "core/images/limits.h"
#include "core/support/message.h"

namespace fatline {
namespace {

constexpr uint64_t headerBytes = 16;
constexpr uint64_t smallestEntryHeader = 48;
constexpr uint64_t longestEntryHeader = 1024;

enum Flags : uint64_t { Lz4 = 0x2000, Zstd = 0x8000, SuffixA = 0x100000, SuffixF = 0x200000 };

ImageKind kindOf(uint16_t number) {
    switch (number) {
    case 1: return ImageKind::Ptx;
    case 2: return ImageKind::Cubin;
    case 8: return ImageKind::LtoIr;
    default: return ImageKind::Unknown;
    }
}

Result<DeviceImage> readEntry(llvm::StringRef header, const Extent& stored) {
    const auto flags = fieldAt<uint64_t>(header, 40);
    DeviceImage image = plainImage(stored, {});
    image.containerType = ContainerType::Fatbin;
    image.kind = kindOf(fieldAt<uint16_t>(header, 0));
    image.triple = deviceTriple(Vendor::Nvidia);
    image.arch = "sm_" + std::to_string(fieldAt<uint32_t>(header, 28)) +
                 (flags & SuffixA   ? "a"
                  : flags & SuffixF ? "f"
                                    : "");
    image.sourceName = textAt(header.substr(fieldAt<uint32_t>(header, 32), fieldAt<uint32_t>(header, 36)), 0);
    if (image.kind == ImageKind::Ptx && fieldAt<uint16_t>(header, 26) != 0)
        image.ptxVersion =
            std::to_string(fieldAt<uint16_t>(header, 26)) + "." + std::to_string(fieldAt<uint16_t>(header, 24));

    // LTO-IR has the zstd flag, but is no zstd frame.
    if (!(flags & (Lz4 | Zstd)) || !(image.kind == ImageKind::Ptx || image.kind == ImageKind::Cubin))
        return image;
    const auto length = fieldAt<uint32_t>(header, 16);
    if (length > stored.size())
        return corrupt(msg("it claims %1 compressed bytes, but %2 are there", length, stored.size()));
    image.compression = flags & Zstd ? Compression::Zstd : Compression::Lz4;
    image.size = fieldAt<uint64_t>(header, 56);
    const Result<Extent> content =
        expandLazily({image.compression, stored.slice(0, length), image.size}, limits::imageBytes);
    if (!content)
        return content.error();
    image.content = *content;
    return image;
}

} // namespace

Result<Container> readFatbin(const Extent& bytes) {
    const std::string header = bytes.head(headerBytes);
    if (header.size() < headerBytes)
        return corrupt(msg("the container's header is cut short"));
    if (const auto version = fieldAt<uint16_t>(header, 4); version != 1)
        return unsupported(msg("Fatline does not know fatbins of version %1", version));
    if (fieldAt<uint16_t>(header, 6) != headerBytes)
        return corrupt(msg("the fatbin's header is damaged"));

    // A fatbin that is too long, or was cut short, still gives the entries that are whole.
    const auto claimed = fieldAt<uint64_t>(header, 8);
    const Extent entries = bytes.slice(headerBytes, claimed);
    Container container{.size = headerBytes + entries.size()};
    uint64_t offset = 0;
    for (size_t number = 1; offset < entries.size(); ++number) {
        if (number > limits::imagesInContainer)
            return pastLimit(msg("the container has more than %1 entries", limits::imagesInContainer));
        const std::string entry = entries.slice(offset).head(longestEntryHeader);
        const auto headerSize = fieldAt<uint32_t>(entry, 4);
        const auto storedSize = fieldAt<uint64_t>(entry, 8);
        if (ImageFinder::startsContainer(entry)) {
            container.size = headerBytes + offset;
            break;
        }
        if (headerSize < smallestEntryHeader || !entries.holds(offset + headerSize, storedSize)) {
            container.problems.push_back(corrupt(msg("entry %1 of the container is cut short or damaged", number)));
            return container;
        }
        if (Result<DeviceImage> image = readEntry(llvm::StringRef(entry).take_front(headerSize),
                                                  entries.slice(offset + headerSize, storedSize))) {
            container.images.push_back(std::move(*image));
        } else {
            container.problems.push_back(image.error());
            container.problems.back().message = msg("entry %1 of the fatbin: %2", number, image.error().message);
        }
        offset += headerSize + storedSize;
    }
    if (offset != claimed)
        container.problems.push_back(corrupt(msg("the container claims %1 bytes, but %2 are there", claimed, offset)));
    return container;
}

Result<std::string> pruneFatbin(const Extent& bytes, const std::vector<bool>& stays) {
    const Result<Bytes> whole = bytes.read();
    if (!whole)
        return whole.error();
    std::string fatbin = whole->view.take_front(headerBytes).str();
    llvm::StringRef rest = whole->view.substr(headerBytes);
    for (const bool isKept : stays) {
        const llvm::StringRef entry = rest.take_front(fieldAt<uint32_t>(rest, 4) + fieldAt<uint64_t>(rest, 8));
        fatbin += isKept ? entry : "";
        rest = rest.substr(entry.size());
    }
    setFieldAt<uint64_t>(fatbin, 8, fatbin.size() - headerBytes);
    return fatbin;
}

} // namespace fatline
