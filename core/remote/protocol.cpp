#include "core/remote/protocol.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Endian.h>

namespace fatline::remote {
namespace {

namespace zstd = llvm::compression::zstd;

constexpr char mark = '\xFA';
constexpr size_t smallestCompressed = 2048;

struct Header {
    char mark;
    uint8_t kind;
    llvm::support::ulittle64_t call, number;
    llvm::support::ulittle32_t storedSize, size; ///< they differ if the body is compressed
};

std::optional<std::string> expanded(std::string_view stored, size_t size) {
    if (stored.size() == size)
        return std::string(stored);
    std::string body(size, '\0');
    const bool failed = llvm::errorToBool(
        zstd::decompress(llvm::arrayRefFromStringRef(stored), reinterpret_cast<uint8_t*>(body.data()), size));
    return failed || size != body.size() ? std::nullopt : std::optional(std::move(body));
}

} // namespace

std::string toBytes(const Frame& frame) {
    llvm::SmallVector<uint8_t, 0> compressed;
    if (frame.body.size() >= smallestCompressed)
        zstd::compress(llvm::arrayRefFromStringRef(frame.body), compressed, zstd::BestSpeedCompression);
    const std::string_view stored = !compressed.empty() && compressed.size() < frame.body.size()
                                        ? std::string_view(llvm::toStringRef(compressed))
                                        : std::string_view(frame.body);
    Header header{mark, static_cast<uint8_t>(frame.kind)};
    header.call = frame.call;
    header.number = frame.number;
    header.storedSize = stored.size();
    header.size = frame.body.size();
    return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(stored);
}

bool FrameReader::read(std::string_view bytes, const std::function<void(Frame)>& onFrame) {
    if (m_isBroken)
        return false;
    m_bytes += bytes;
    std::string_view rest = m_bytes;
    while (rest.size() >= sizeof(Header)) {
        Header header{};
        rest.copy(reinterpret_cast<char*>(&header), sizeof header);
        m_isBroken = header.mark != mark || header.kind > static_cast<uint8_t>(Frame::Kind::Refusal) ||
                     header.size > largestBody || header.storedSize > header.size;
        if (m_isBroken || rest.size() - sizeof header < header.storedSize)
            break;
        std::optional<std::string> body = expanded(rest.substr(sizeof header, header.storedSize), header.size);
        m_isBroken = !body;
        if (!body)
            break;
        rest.remove_prefix(sizeof header + header.storedSize);
        onFrame({static_cast<Frame::Kind>(header.kind), header.call, header.number, std::move(*body)});
    }
    m_bytes.erase(0, m_bytes.size() - rest.size());
    return !m_isBroken;
}

} // namespace fatline::remote
