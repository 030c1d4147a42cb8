#pragma once

#include "core/support/result.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Endian.h>

namespace llvm {
class MemoryBuffer;
}

namespace fatline {

/// Bytes in memory, which live as long as any copy of this.
struct Bytes {
    llvm::StringRef view;
    std::shared_ptr<const llvm::MemoryBuffer> owner;

    static Bytes owning(std::shared_ptr<const llvm::MemoryBuffer> buffer);
    static Bytes copyOf(llvm::StringRef bytes);
};

/// Where bytes come from. It may be read from several threads at once.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual Result<Bytes> read(uint64_t offset, uint64_t size) const = 0;

    /// For a large range of which little will be touched. Not to be kept: a mapped file that shrinks ends the process.
    virtual Result<Bytes> map(uint64_t offset, uint64_t size) const { return read(offset, size); }
};

/// A range of a source, not yet read. Headers are read in small pieces instead of through a mapping, because the kernel
/// maps many pages around each one that is touched, which for a large library is most of it.
class Extent {
public:
    Extent() = default;
    Extent(std::shared_ptr<const ByteSource> source, uint64_t size) : m_source(std::move(source)), m_size(size) {}
    explicit Extent(Bytes bytes);

    /// A file that is kept open can still be read after a build has replaced it.
    enum class KeepOpen { No, Yes };
    static Result<Extent> openFile(const std::string& path, KeepOpen keepOpen = KeepOpen::Yes);

    uint64_t offset() const { return m_offset; }
    uint64_t size() const { return m_size; }
    bool holds(uint64_t offset, uint64_t size) const { return offset <= m_size && size <= m_size - offset; }

    /// Cut short where this ends.
    Extent slice(uint64_t offset, uint64_t size = UINT64_MAX) const;

    Result<Bytes> read() const;
    Result<Bytes> map() const;

    /// The first `size` bytes, or fewer if there are no more or they cannot be read.
    std::string head(uint64_t size) const;

private:
    std::shared_ptr<const ByteSource> m_source;
    uint64_t m_offset = 0;
    uint64_t m_size = 0;
};

/// A little-endian integer; 0 if it does not lie within `bytes`.
template <typename Integer>
Integer fieldAt(llvm::StringRef bytes, uint64_t offset) {
    if (offset > bytes.size() || sizeof(Integer) > bytes.size() - offset)
        return 0;
    return llvm::support::endian::read<Integer>(bytes.data() + offset, llvm::endianness::little);
}

template <typename Integer>
void setFieldAt(std::string& bytes, uint64_t offset, Integer value) {
    assert(offset + sizeof(Integer) <= bytes.size());
    llvm::support::endian::write(bytes.data() + offset, value, llvm::endianness::little);
}

/// Up to the first NUL or the end.
inline llvm::StringRef textAt(llvm::StringRef bytes, uint64_t offset) {
    const llvm::StringRef rest = bytes.substr(offset);
    return rest.take_front(rest.find('\0'));
}

// The ways in which reading fails. The caller adds the place.
Diagnostic corrupt(std::string message);
Diagnostic unsupported(std::string message);
Diagnostic pastLimit(std::string message);

} // namespace fatline
