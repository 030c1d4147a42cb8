#include "core/images/containers/compression.h"
#include "core/images/containers/containers.h"
#include "core/images/limits.h"
#include "core/support/message.h"
#include <llvm/Support/Compression.h>
#include <llvm/Support/MD5.h>

namespace fatline {
namespace {

using llvm::StringRef;

constexpr uint64_t headerBytes = 32;
constexpr uint64_t entryBytes = 24;
constexpr uint64_t longestId = 512;

struct Entry {
    std::string id;
    uint64_t offset = 0;
    uint64_t size = 0;
};

struct EntryTable {
    std::vector<Entry> entries;
    uint64_t end = headerBytes;
};

Result<EntryTable> readEntryTable(const Extent& bytes) {
    const Result<Bytes> header = bytes.slice(0, headerBytes).read();
    if (!header)
        return header.error();
    if (header->view.size() < headerBytes || !header->view.starts_with(bundleMagic))
        return corrupt(msg("the bundle's header is cut short or damaged"));
    const auto count = fieldAt<uint64_t>(header->view, bundleMagic.size());
    if (count > bytes.size() / entryBytes)
        return corrupt(msg("the bundle claims %1 entries, more than it has room for", count));
    if (count > limits::imagesInContainer)
        return pastLimit(msg("the container has more than %1 entries", limits::imagesInContainer));
    EntryTable table;
    while (table.entries.size() < count) {
        const std::string entry = bytes.slice(table.end).head(entryBytes + longestId);
        const auto idLength = fieldAt<uint64_t>(entry, 16);
        if (entry.size() < entryBytes || idLength == 0 || idLength > entry.size() - entryBytes)
            return corrupt(msg("entry %1 of the container is cut short or damaged", table.entries.size() + 1));
        table.entries.push_back(
            {entry.substr(entryBytes, idLength), fieldAt<uint64_t>(entry, 0), fieldAt<uint64_t>(entry, 8)});
        table.end += entryBytes + idLength;
    }
    return table;
}

/// Where looking at an image means expanding all before it, the first one tells the kind of the others.
enum class Look { AtEach, AtFirst };

Result<Container> readEntries(const Extent& bytes, Look look) {
    const Result<EntryTable> table = readEntryTable(bytes);
    if (!table)
        return table.error();
    Container container{.size = table->end};
    uint64_t unclaimed = bytes.size();
    std::string head;
    for (const Entry& entry : table->entries) {
        if (!bytes.holds(entry.offset, entry.size) || entry.size > unclaimed) {
            container.problems.push_back(
                corrupt(msg("the entry '%1' claims %2 bytes at offset %3, but only %4 bytes are there", entry.id,
                            entry.size, entry.offset, bytes.size())));
            continue;
        }
        unclaimed -= entry.size;
        container.size = std::max(container.size, entry.offset + entry.size);
        const Extent content = bytes.slice(entry.offset, entry.size);
        if (look == Look::AtEach || container.images.empty() || container.images.back().arch == "amdgcnspirv" ||
            StringRef(entry.id).contains("spirv"))
            head = content.head(imageHeadBytes);
        if (auto image = bundleEntry(entry.id, content, head)) {
            image->containerType = ContainerType::Bundle;
            container.images.push_back(std::move(*image));
        }
    }
    return container;
}

struct Compressed {
    uint16_t version = 0;
    uint64_t headerSize = 0;
    CompressedData data;
};

Result<Compressed> readCompressedHeader(const Extent& bytes) {
    const std::string header = bytes.head(32);
    const auto version = fieldAt<uint16_t>(header, 4);
    const auto method = fieldAt<uint16_t>(header, 6);
    const uint64_t headerSize = version == 1 ? 20 : version == 2 ? 24 : 32;
    if (header.size() < headerSize)
        return corrupt(msg("the bundle's header is cut short or damaged"));
    if (version < 1 || version > 3 || method > 1)
        return unsupported(
            msg("Fatline does not know compressed bundles of version %1 with method %2", version, method));

    const uint64_t total = version == 1   ? bytes.size()
                           : version == 2 ? fieldAt<uint32_t>(header, 8)
                                          : fieldAt<uint64_t>(header, 8);
    if (total < headerSize || total > bytes.size())
        return corrupt(msg("the container claims %1 bytes, but %2 are there", total, bytes.size()));
    const CompressedData data{method == 0 ? Compression::Zlib : Compression::Zstd,
                              bytes.slice(headerSize, total - headerSize),
                              version == 3 ? fieldAt<uint64_t>(header, 16) : fieldAt<uint32_t>(header, headerSize - 12),
                              fieldAt<uint64_t>(header, headerSize - 8)};
    return Compressed{version, headerSize, data};
}

} // namespace

std::optional<DeviceImage> bundleEntry(StringRef id, const Extent& content, StringRef head) {
    const auto [producer, target] = id.split('-');
    if (producer == "host")
        return std::nullopt;
    DeviceImage image = plainImage(content, head);
    image.producer = producer.starts_with("hip") ? Producer::Hip
                     : producer == "openmp"      ? Producer::OpenMp
                                                 : Producer::Unrecorded;
    // The triple has three or four parts, and a target ID has hyphens of its own.
    const size_t archStart = std::min({target.find("-gfx"), target.find("-sm_"), target.find("-amdgcnspirv")});
    labelTarget(image, target.take_front(archStart).rtrim('-'), target.substr(archStart).substr(1));
    return image;
}

Result<Container> readBundle(const Extent& bytes) {
    return readEntries(bytes, Look::AtEach);
}

Result<Container> readCompressedBundle(const Extent& bytes) {
    const Result<Compressed> compressed = readCompressedHeader(bytes);
    if (!compressed)
        return compressed.error();
    const auto& [version, headerSize, data] = *compressed;
    uint64_t total = headerSize + data.stored.size();
    const Result<Extent> expanded = expandLazily(data, limits::expandedBundleBytes);
    if (!expanded)
        return expanded.error();
    if (version == 1) {
        const Result<uint64_t> length = measureStream(data);
        if (!length)
            return length.error();
        total = headerSize + *length;
    }

    // While this is held, the reads of the entries share one expansion.
    const Result<Bytes> start = expanded->slice(0, headerBytes).read();
    Result<Container> container = start ? readEntries(*expanded, Look::AtFirst) : start.error();
    if (!container)
        return Container{.size = total, .problems = {container.error()}};
    container->size = total;
    for (DeviceImage& image : container->images) {
        image.containerType = ContainerType::CompressedBundle;
        image.compression = data.method;
    }
    shareStoredSize(*container, bytes.offset());
    return container;
}

Result<std::string> pruneBundle(const Extent& bytes, const std::vector<bool>& stays) {
    Result<EntryTable> table = readEntryTable(bytes);
    if (!table)
        return table.error();
    std::vector<Entry> kept;
    uint64_t at = headerBytes;
    size_t image = 0;
    for (Entry& entry : table->entries) {
        if (!bundleEntry(entry.id, {}, {}) || stays.at(image++)) {
            at += entryBytes + entry.id.size();
            kept.push_back(std::move(entry));
        }
    }
    std::string bundle = bundleMagic.str();
    bundle.resize(at);
    setFieldAt<uint64_t>(bundle, bundleMagic.size(), kept.size());
    at = headerBytes;
    for (const Entry& entry : kept) {
        constexpr uint64_t pageBytes = 4096;
        const Result<Bytes> content = bytes.slice(entry.offset, entry.size).read();
        if (!content)
            return content.error();
        bundle.resize(llvm::alignTo(bundle.size(), llvm::MinAlign(entry.offset, pageBytes)));
        for (const uint64_t number : {uint64_t(bundle.size()), entry.size, uint64_t(entry.id.size())})
            setFieldAt(bundle, std::exchange(at, at + sizeof(number)), number);
        bundle.replace(std::exchange(at, at + entry.id.size()), entry.id.size(), entry.id);
        bundle += content->view;
    }
    return bundle;
}

Result<std::string> pruneCompressedBundle(const Extent& bytes, const std::vector<bool>& stays) {
    const Result<Compressed> compressed = readCompressedHeader(bytes);
    const Result<Extent> lazy =
        compressed ? expandLazily(compressed->data, limits::expandedBundleBytes) : compressed.error();
    const Result<Bytes> expanded = lazy ? lazy->read() : lazy.error();
    const Result<std::string> bundle = expanded ? pruneBundle(Extent(*expanded), stays) : expanded.error();
    if (!bundle)
        return bundle.error();
    const llvm::ArrayRef<uint8_t> plain = llvm::arrayRefFromStringRef(*bundle);
    llvm::SmallVector<uint8_t, 0> stream;
    if (compressed->data.method == Compression::Zlib)
        llvm::compression::zlib::compress(plain, stream);
    else
        llvm::compression::zstd::compress(plain, stream, llvm::compression::zstd::DefaultCompression,
                                          /*EnableLdm=*/true);

    // The version stays, since it is what the runtime that was built against can read.
    const uint64_t headerSize = compressed->headerSize;
    std::string result = bytes.head(headerSize) + llvm::toStringRef(stream).str();
    if (compressed->version == 3) {
        setFieldAt<uint64_t>(result, 8, result.size());
        setFieldAt<uint64_t>(result, 16, plain.size());
    } else {
        setFieldAt<uint32_t>(result, 8, result.size());
        setFieldAt<uint32_t>(result, headerSize - 12, plain.size());
    }
    setFieldAt<uint64_t>(result, headerSize - 8, llvm::MD5::hash(plain).low());
    return result;
}

} // namespace fatline
