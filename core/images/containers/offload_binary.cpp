#include "core/images/containers/compression.h"
#include "core/images/containers/containers.h"
#include "core/images/limits.h"
#include "core/support/message.h"

namespace fatline {
namespace {

constexpr uint64_t headerBytes = 32;
constexpr uint64_t entryBytes = 40;
constexpr uint64_t mostStrings = 256;
constexpr uint64_t longestString = 512;

Producer producerOf(uint16_t number) {
    switch (number) {
    case 1: return Producer::OpenMp;
    case 2: return Producer::Cuda;
    case 3: // until LLVM 20
    case 4: return Producer::Hip;
    case 8: return Producer::Sycl;
    default: return Producer::Unrecorded;
    }
}

/// What the offsets of an offload binary point into. They count its header, which is left out where it is compressed.
struct Body {
    Extent bytes;
    uint64_t start = 0;
    Compression compression = Compression::None;

    uint64_t size() const { return start + bytes.size(); }
    bool holds(uint64_t offset, uint64_t length) const { return bytes.holds(offset - start, length); }
    Extent slice(uint64_t offset, uint64_t length = UINT64_MAX) const { return bytes.slice(offset - start, length); }
};

Result<Body> bodyOf(const Extent& binary, uint32_t version) {
    constexpr uint64_t longHeaderBytes = 40;
    const std::string head = binary.head(longHeaderBytes + 4);
    const uint64_t expandedSize = version < 3 ? 0 : fieldAt<uint64_t>(head, headerBytes);
    if (expandedSize == 0)
        return Body{binary};
    constexpr uint32_t zstdMagic = 0xFD2FB528;
    const Compression method =
        fieldAt<uint32_t>(head, longHeaderBytes) == zstdMagic ? Compression::Zstd : Compression::Zlib;
    const Result<Extent> expanded = expandLazily(
        {method, binary.slice(longHeaderBytes), expandedSize - longHeaderBytes}, limits::expandedBundleBytes);
    return expanded ? Result<Body>({*expanded, longHeaderBytes, method}) : expanded.error();
}

Result<std::map<std::string, std::string>> readStrings(const Body& binary, uint32_t version, llvm::StringRef entry) {
    const uint64_t recordBytes = version == 1 ? 16 : 24;
    const auto offset = fieldAt<uint64_t>(entry, 8);
    const auto count = fieldAt<uint64_t>(entry, 16);
    if (count > mostStrings || !binary.holds(offset, count * recordBytes))
        return corrupt(msg("the offload binary's list of %1 strings at offset %2 does not fit in it", count, offset));
    const std::string records = binary.slice(offset).head(count * recordBytes);
    std::map<std::string, std::string> strings;
    for (uint64_t at = 0; at < records.size(); at += recordBytes) {
        const Extent key = binary.slice(fieldAt<uint64_t>(records, at));
        const Extent value = binary.slice(fieldAt<uint64_t>(records, at + 8));
        if (key.size() == 0 || value.size() == 0)
            return corrupt(msg("a string of the offload binary lies outside it"));
        const uint64_t length =
            version == 1 ? longestString : std::min(longestString, fieldAt<uint64_t>(records, at + 16));
        strings.emplace(textAt(key.head(longestString), 0), textAt(value.head(length), 0));
    }
    return strings;
}

Result<DeviceImage> readEntry(const Body& binary, uint32_t version, llvm::StringRef entry) {
    auto strings = readStrings(binary, version, entry);
    if (!strings)
        return strings.error();
    const auto offset = fieldAt<uint64_t>(entry, 24);
    const auto size = fieldAt<uint64_t>(entry, 32);
    if (!binary.holds(offset, size))
        return corrupt(msg("the entry '%1' claims %2 bytes at offset %3, but only %4 bytes are there",
                           (*strings)["arch"], size, offset, binary.size()));
    const Extent content = binary.slice(offset, size);
    DeviceImage image = plainImage(content, content.head(imageHeadBytes));
    constexpr uint16_t ptxKind = 5;
    if (image.kind == ImageKind::Unknown && fieldAt<uint16_t>(entry, 0) == ptxKind)
        image.kind = ImageKind::Ptx;
    image.containerType = ContainerType::OffloadBinary;
    image.compression = binary.compression;
    image.producer = producerOf(fieldAt<uint16_t>(entry, 2));
    labelTarget(image, (*strings)["triple"], (*strings)["arch"]);
    return image;
}

} // namespace

Result<Container> readOffloadBinary(const Extent& bytes) {
    const std::string header = bytes.head(headerBytes);
    if (header.size() < headerBytes)
        return corrupt(msg("the container's header is cut short"));
    const auto version = fieldAt<uint32_t>(header, 4);
    if (version < 1 || version > 3)
        return unsupported(msg("Fatline does not know offload binaries of version %1", version));
    Container container{.size = fieldAt<uint64_t>(header, 8)};
    if (container.size < headerBytes || container.size > bytes.size())
        return corrupt(msg("the container claims %1 bytes, but %2 are there", container.size, bytes.size()));
    const uint64_t count = version == 1 ? 1 : fieldAt<uint64_t>(header, 24);
    if (count > limits::imagesInContainer)
        return pastLimit(msg("the container has more than %1 entries", limits::imagesInContainer));

    const Result<Body> binary = bodyOf(bytes.slice(0, container.size), version);
    if (!binary)
        return Container{.size = container.size, .problems = {binary.error()}};
    // While this is held, the reads of the entries share one expansion.
    const Result<Bytes> held = binary->start == 0 ? Bytes() : binary->slice(binary->size() - 1).read();
    if (!held)
        return Container{.size = container.size, .problems = {held.error()}};
    const Extent entries = binary->slice(fieldAt<uint64_t>(header, 16));
    for (uint64_t index = 0; index < count; ++index) {
        const std::string entry = entries.slice(index * entryBytes).head(entryBytes);
        if (entry.size() < entryBytes) {
            container.problems.push_back(corrupt(msg("entry %1 of the container is cut short or damaged", index + 1)));
            break;
        }
        constexpr uint32_t withoutImage = 1;
        if (version > 1 && (fieldAt<uint32_t>(entry, 4) & withoutImage))
            continue;
        if (Result<DeviceImage> image = readEntry(*binary, version, entry))
            container.images.push_back(std::move(*image));
        else
            container.problems.push_back(image.error());
    }
    if (binary->compression != Compression::None)
        shareStoredSize(container, bytes.offset());
    return container;
}

} // namespace fatline
