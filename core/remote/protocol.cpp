#include "core/remote/protocol.h"

#include <llvm/Support/Endian.h>

#include <zstd.h>

namespace fatline::remote {
namespace {

constexpr char plainMark = '\xFA';
constexpr char compressedMark = '\xFB';
constexpr size_t smallestCompressed = 2048;
/// 16 MiB hold the last plans of a large project.
constexpr int windowBits = 24;

struct Header {
    char mark;
    uint8_t kind;
    llvm::support::ulittle64_t call, number;
    llvm::support::ulittle32_t storedSize, size;

    bool isSound() const {
        return kind <= static_cast<uint8_t>(Frame::Kind::Refusal) && size <= largestBody &&
               (mark == plainMark ? storedSize == size
                                  : mark == compressedMark && storedSize <= ZSTD_compressBound(size));
    }
};

} // namespace

std::string FrameWriter::toBytes(const Frame& frame) {
    const bool compresses = frame.body.size() >= smallestCompressed;
    std::string stored = compresses ? std::string(ZSTD_compressBound(frame.body.size()), '\0') : frame.body;
    if (compresses) {
        if (!m_compressor) {
            m_compressor.reset(ZSTD_createCCtx(), ZSTD_freeCCtx);
            ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_compressionLevel, 1);
            ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_windowLog, windowBits);
            ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_enableLongDistanceMatching, 1);
        }
        ZSTD_inBuffer in{frame.body.data(), frame.body.size(), 0};
        ZSTD_outBuffer out{stored.data(), stored.size(), 0};
        // If this fails, the reader finds the body short.
        ZSTD_compressStream2(m_compressor.get(), &out, &in, ZSTD_e_flush);
        stored.resize(out.pos);
    }
    Header header{compresses ? compressedMark : plainMark, static_cast<uint8_t>(frame.kind)};
    header.call = frame.call;
    header.number = frame.number;
    header.storedSize = stored.size();
    header.size = frame.body.size();
    return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(stored);
}

std::optional<std::string> FrameReader::expanded(std::string_view stored, size_t size) {
    if (!m_expander) {
        m_expander.reset(ZSTD_createDCtx(), ZSTD_freeDCtx);
        ZSTD_DCtx_setParameter(m_expander.get(), ZSTD_d_windowLogMax, windowBits);
    }
    // The byte to spare shows a body that is longer than it claims.
    std::string body(size + 1, '\0');
    ZSTD_inBuffer in{stored.data(), stored.size(), 0};
    ZSTD_outBuffer out{body.data(), body.size(), 0};
    while (in.pos < in.size && out.pos < out.size)
        if (ZSTD_isError(ZSTD_decompressStream(m_expander.get(), &out, &in)))
            return std::nullopt;
    body.pop_back();
    return out.pos == size ? std::optional(std::move(body)) : std::nullopt;
}

bool FrameReader::read(std::string_view bytes, const std::function<void(Frame)>& onFrame) {
    if (m_isBroken)
        return false;
    m_bytes += bytes;
    std::string_view rest = m_bytes;
    while (rest.size() >= sizeof(Header)) {
        Header header{};
        rest.copy(reinterpret_cast<char*>(&header), sizeof header);
        m_isBroken = !header.isSound();
        if (m_isBroken || rest.size() - sizeof header < header.storedSize)
            break;
        const std::string_view stored = rest.substr(sizeof header, header.storedSize);
        std::optional<std::string> body =
            header.mark == plainMark ? std::string(stored) : expanded(stored, header.size);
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
