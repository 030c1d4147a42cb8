#include "core/images/containers/compression.h"
#include "core/images/containers/containers.h"
#include "core/images/limits.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/MsgPackReader.h>

namespace fatline {
namespace {

namespace msgpack = llvm::msgpack;
using llvm::StringRef;

constexpr uint64_t headerBytes = 16;

struct Range {
    uint64_t offset = 0;
    uint64_t size = 0;
};

/// The MessagePack map at the file's end.
class Index {
public:
    struct Entry {
        uint64_t ordinal = UINT64_MAX;
        uint64_t size = 0;
    };

    /// LLVM's document reader is not used, since it aborts on a key that is a map.
    bool read(msgpack::Reader& reader) {
        constexpr size_t deepest = 16;
        msgpack::Object value;
        if (m_keys.size() > deepest || !next(reader, value))
            return false;
        if (value.Kind != msgpack::Type::Map && value.Kind != msgpack::Type::Array) {
            take(value);
            return true;
        }
        for (size_t item = 0; item < value.Length; ++item) {
            msgpack::Object key;
            if (value.Kind == msgpack::Type::Map && (!next(reader, key) || key.Kind != msgpack::Type::String))
                return false;
            if (m_keys.size() == 1 && m_keys[0] == "blobs")
                blobs.emplace_back();
            m_keys.push_back(value.Kind == msgpack::Type::Map ? key.Raw : "");
            if (!read(reader) || std::max(blobs.size(), entries.size()) > limits::imagesInFile)
                return false;
            m_keys.pop_back();
        }
        return true;
    }

    StringRef scheme = "none";
    Range frames;
    std::vector<Range> blobs;
    std::map<std::pair<StringRef, StringRef>, Entry> entries; ///< by unit and arch

private:
    static bool next(msgpack::Reader& reader, msgpack::Object& value) {
        return llvm::expectedToOptional(reader.read(value)).value_or(false);
    }

    void take(const msgpack::Object& value) {
        if (m_keys.empty())
            return;
        const StringRef key = m_keys.back();
        if (m_keys.size() == 1 && key == "compression_scheme" && value.Kind == msgpack::Type::String)
            scheme = value.Raw;
        if (value.Kind != msgpack::Type::UInt && value.Kind != msgpack::Type::Int)
            return;
        const uint64_t number = value.Kind == msgpack::Type::UInt ? value.UInt : uint64_t(value.Int);
        if (m_keys.size() == 1 && (key == "zstd_offset" || key == "zstd_size")) {
            (key == "zstd_size" ? frames.size : frames.offset) = number;
        } else if (m_keys.size() == 3 && m_keys[0] == "blobs" && (key == "offset" || key == "size")) {
            (key == "size" ? blobs.back().size : blobs.back().offset) = number;
        } else if (m_keys.size() == 4 && m_keys[0] == "toc" && (key == "ordinal" || key == "original_size")) {
            Entry& entry = entries[{m_keys[1], m_keys[2]}];
            (key == "ordinal" ? entry.ordinal : entry.size) = number;
        }
    }

    std::vector<StringRef> m_keys;
};

/// A count, then each frame after its length.
std::vector<Range> framesIn(const Extent& file, Range range) {
    constexpr uint64_t numberBytes = 4;
    const Extent bytes = file.slice(range.offset, range.size);
    const uint64_t count = std::min<uint64_t>(fieldAt<uint32_t>(bytes.head(numberBytes), 0), limits::imagesInFile);
    std::vector<Range> frames;
    for (uint64_t offset = numberBytes; frames.size() < count && bytes.holds(offset, numberBytes);) {
        frames.push_back(
            {range.offset + offset + numberBytes, fieldAt<uint32_t>(bytes.slice(offset).head(numberBytes), 0)});
        offset += numberBytes + frames.back().size;
    }
    return frames;
}

} // namespace

Result<Container> readKpack(const Extent& bytes) {
    const std::string header = bytes.head(headerBytes);
    if (header.size() < headerBytes)
        return corrupt(msg("the container's header is cut short"));
    const Extent stored = bytes.slice(fieldAt<uint64_t>(header, 8));
    if (stored.size() > limits::indexBytes)
        return pastLimit(
            msg("its index has %1; the limit is %2", formatBytes(stored.size()), formatBytes(limits::indexBytes)));
    const Result<Bytes> text = stored.read();
    if (!text)
        return text.error();
    msgpack::Reader reader(text->view);
    Index index;
    const bool isSound = index.read(reader);
    const bool isCompressed = index.scheme == "zstd-per-kernel";
    if (const auto version = fieldAt<uint32_t>(header, 4); version != 1 || (!isCompressed && index.scheme != "none"))
        return unsupported(
            msg("Fatline does not know .kpack files of version %1 with compression '%2'", version, index.scheme));
    if (!isSound)
        return corrupt(msg("its index is cut short or damaged"));

    const std::vector<Range> ranges = isCompressed ? framesIn(bytes, index.frames) : index.blobs;
    Container container{.size = bytes.size()};
    for (const auto& [key, entry] : index.entries) {
        if (entry.ordinal >= ranges.size() || !bytes.holds(ranges[entry.ordinal].offset, ranges[entry.ordinal].size))
            return corrupt(msg("entry %1 of the container is cut short or damaged", container.images.size() + 1));
        DeviceImage image = plainImage(bytes.slice(ranges[entry.ordinal].offset, ranges[entry.ordinal].size), {});
        if (isCompressed) {
            const Result<Extent> content =
                expandLazily({Compression::Zstd, image.content, entry.size}, limits::imageBytes);
            if (!content)
                return content.error();
            image.content = *content;
            image.size = entry.size;
            image.compression = Compression::Zstd;
        }
        image.containerType = ContainerType::Kpack;
        image.kind = key.second == "amdgcnspirv" ? ImageKind::SpirV : ImageKind::AmdgpuElf;
        image.producer = Producer::Hip;
        image.place.member = key.first;
        labelTarget(image, deviceTriple(Vendor::Amd), key.second);
        container.images.push_back(std::move(image));
    }
    return container;
}

} // namespace fatline
