#include "core/images/containers/compression.h"

#include "core/support/message.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/MD5.h>
#include <llvm/Support/MemoryBuffer.h>

#include <lz4.h>
#include <zlib.h>
#include <zstd.h>

#include <climits>
#include <mutex>

namespace fatline {
namespace {

using Output = llvm::MutableArrayRef<char>;

constexpr uint64_t headBytes = 64 << 10;

struct Progress {
    uint64_t consumed = 0;
    uint64_t produced = 0;
    bool ended = false;
};

Diagnostic damaged(Compression method, std::string_view reason) {
    return corrupt(msg("the %1 data is damaged: %2", name(method), reason));
}

// The streaming decoders stop at the end of the stream, or when they can make no more progress.

Result<Progress> decodeZstd(llvm::StringRef input, Output output) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_reset(context.get(), ZSTD_reset_session_only);
    // Bundles are written with a window as large as themselves.
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const size_t status = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(status))
        return damaged(Compression::Zstd, ZSTD_getErrorName(status));
    return Progress{in.pos, out.pos, status == 0};
}

Result<Progress> decodeZlib(llvm::StringRef input, Output output) {
    z_stream stream{};
    int status = inflateInit(&stream);
    const llvm::scope_exit release([&] { inflateEnd(&stream); });
    stream.next_in = const_cast<Bytef*>(input.bytes_begin());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    while (status == Z_OK) {
        stream.avail_in = std::min<uint64_t>(input.size() - stream.total_in, UINT_MAX);
        stream.avail_out = std::min<uint64_t>(output.size() - stream.total_out, UINT_MAX);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (status != Z_STREAM_END && status != Z_BUF_ERROR)
        return damaged(Compression::Zlib, stream.msg ? stream.msg : zError(status));
    return Progress{stream.total_in, stream.total_out, status == Z_STREAM_END};
}

Result<Progress> decodeLz4(llvm::StringRef input, Output output) {
    const auto clamped = [](size_t size) { return static_cast<int>(std::min<size_t>(size, INT_MAX)); };
    const int produced =
        LZ4_decompress_safe(input.data(), output.data(), clamped(input.size()), clamped(output.size()));
    if (produced < 0)
        return damaged(Compression::Lz4, msg("it does not decode"));
    return Progress{input.size(), static_cast<uint64_t>(produced), true};
}

struct Expansion {
    Bytes bytes;
    uint64_t consumed = 0;
};

Result<Expansion> expand(const CompressedData& data, const Result<Bytes>& input, uint64_t size) {
    if (!input)
        return input.error();
    auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(size);
    if (!buffer)
        return pastLimit(msg("there is not enough memory for %1", formatBytes(size)));
    const auto decode = data.method == Compression::Zstd   ? decodeZstd
                        : data.method == Compression::Zlib ? decodeZlib
                                                           : decodeLz4;
    const Result<Progress> progress = decode(input->view, buffer->getBuffer());
    if (!progress)
        return progress.error();
    const bool isWhole = size == data.expandedSize;
    if (progress->produced != size || (isWhole && !progress->ended))
        return damaged(data.method, msg("it does not expand to the stated %1 bytes", data.expandedSize));
    Bytes bytes = Bytes::owning(std::move(buffer));
    if (isWhole && data.md5Prefix && llvm::MD5::hash(llvm::arrayRefFromStringRef(bytes.view)).low() != *data.md5Prefix)
        return damaged(data.method, msg("its checksum is wrong"));
    return Expansion{std::move(bytes), progress->consumed};
}

class ExpandingSource : public ByteSource {
public:
    explicit ExpandingSource(CompressedData data) : m_data(std::move(data)) {}

    Result<Bytes> read(uint64_t offset, uint64_t size) const override {
        // Only a bundle's headers are read piecemeal. Its images must pass the checksum, wherever they lie.
        constexpr uint64_t largestHeaderRead = 1024;
        const bool isHeader = m_data.md5Prefix && size <= largestHeaderRead && offset + size <= headBytes &&
                              m_data.expandedSize > headBytes;
        Result<Bytes> bytes = isHeader ? head() : whole();
        if (bytes)
            bytes->view = bytes->view.substr(offset, size);
        return bytes;
    }

private:
    Result<Bytes> head() const {
        // Enough for the largest zstd block, which is decoded whole.
        constexpr uint64_t storedHeadBytes = 256 << 10;
        return shared(m_head, m_data.stored.slice(0, storedHeadBytes), headBytes);
    }

    Result<Bytes> whole() const { return shared(m_whole, m_data.stored, m_data.expandedSize); }

    Result<Bytes> shared(std::weak_ptr<const llvm::MemoryBuffer>& kept, const Extent& input, uint64_t size) const {
        const std::lock_guard lock(m_mutex);
        if (auto buffer = kept.lock())
            return Bytes::owning(std::move(buffer));
        if (m_failure && size == m_data.expandedSize)
            return *m_failure;
        const Result<Expansion> expansion = expand(m_data, input.read(), size);
        if (!expansion) {
            m_failure = std::make_unique<Diagnostic>(expansion.error());
            return expansion.error();
        }
        kept = expansion->bytes.owner;
        return expansion->bytes;
    }

    CompressedData m_data;
    mutable std::mutex m_mutex;
    mutable std::weak_ptr<const llvm::MemoryBuffer> m_head;
    mutable std::weak_ptr<const llvm::MemoryBuffer> m_whole;
    mutable std::unique_ptr<Diagnostic> m_failure;
};

uint64_t bestRatio(Compression method) {
    return method == Compression::Lz4 ? 256 : method == Compression::Zlib ? 1032 : 32768;
}

} // namespace

Result<Extent> expandLazily(CompressedData data, uint64_t limit) {
    const uint64_t size = data.expandedSize;
    if (size > limit)
        return pastLimit(msg("it would expand to %1; the limit is %2", formatBytes(size), formatBytes(limit)));
    if (size == 0 || size / bestRatio(data.method) > data.stored.size())
        return corrupt(msg("%1 bytes of %2 data cannot expand to the stated %3 bytes", data.stored.size(),
                           name(data.method), size));
    return Extent(std::make_shared<ExpandingSource>(std::move(data)), size);
}

Result<uint64_t> measureStream(const CompressedData& data) {
    const Result<Expansion> expansion = expand(data, data.stored.map(), data.expandedSize);
    if (!expansion)
        return expansion.error();
    return expansion->consumed;
}

} // namespace fatline
