#include "core/images/bytes.h"

#include "core/support/message.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;

Diagnostic unreadable(const std::string& reason) {
    return makeError("cannot-read", msg("the file cannot be read: %1", reason));
}

class MemorySource : public ByteSource {
public:
    explicit MemorySource(Bytes bytes) : m_bytes(std::move(bytes)) {}

    Result<Bytes> read(uint64_t offset, uint64_t size) const override {
        return Bytes{m_bytes.view.substr(offset, size), m_bytes.owner};
    }

private:
    Bytes m_bytes;
};

class FileSource : public ByteSource {
public:
    explicit FileSource(fs::file_t file) : m_file(file) {}
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    ~FileSource() override { [[maybe_unused]] const std::error_code ignored = fs::closeFile(m_file); }

    Result<Bytes> read(uint64_t offset, uint64_t size) const override {
        auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(size);
        if (!buffer)
            return pastLimit(msg("there is not enough memory for %1", formatBytes(size)));
        for (uint64_t done = 0; done < size;) {
            auto count = fs::readNativeFileSlice(m_file, buffer->getBuffer().drop_front(done), offset + done);
            if (!count)
                return unreadable(llvm::toString(count.takeError()));
            if (*count == 0)
                return unreadable(msg("it has become shorter since it was opened"));
            done += *count;
        }
        return Bytes::owning(std::move(buffer));
    }

    Result<Bytes> map(uint64_t offset, uint64_t size) const override {
        auto buffer = llvm::MemoryBuffer::getOpenFileSlice(m_file, "", size, static_cast<int64_t>(offset));
        if (!buffer)
            return unreadable(buffer.getError().message());
        return Bytes::owning(std::move(*buffer));
    }

private:
    fs::file_t m_file;
};

class PathSource : public ByteSource {
public:
    explicit PathSource(std::string path) : m_path(std::move(path)) {}

    Result<Bytes> read(uint64_t offset, uint64_t size) const override {
        const Result<Extent> file = Extent::openFile(m_path);
        return file ? file->slice(offset, size).read() : file.error();
    }

private:
    std::string m_path;
};

} // namespace

Bytes Bytes::owning(std::shared_ptr<const llvm::MemoryBuffer> buffer) {
    const llvm::StringRef view = buffer->getBuffer();
    return {view, std::move(buffer)};
}

Bytes Bytes::copyOf(llvm::StringRef bytes) {
    return owning(llvm::MemoryBuffer::getMemBufferCopy(bytes));
}

Extent::Extent(Bytes bytes) : m_size(bytes.view.size()) {
    m_source = std::make_shared<MemorySource>(std::move(bytes));
}

Result<Extent> Extent::openFile(const std::string& path, KeepOpen keepOpen) {
    // Looked at before it is opened, because opening a named pipe waits for a writer.
    fs::file_status status;
    if (const std::error_code error = fs::status(path, status))
        return unreadable(error.message());
    if (!fs::is_regular_file(status))
        return unreadable(fs::is_directory(status) ? msg("it is a folder") : msg("it is not an ordinary file"));
    if (keepOpen == KeepOpen::No)
        return Extent(std::make_shared<PathSource>(path), status.getSize());
    auto file = fs::openNativeFileForRead(path);
    if (!file)
        return unreadable(llvm::toString(file.takeError()));
    auto source = std::make_shared<FileSource>(*file);
    if (const std::error_code error = fs::status(*file, status))
        return unreadable(error.message());
    return Extent(std::move(source), status.getSize());
}

Extent Extent::slice(uint64_t offset, uint64_t size) const {
    Extent part = *this;
    offset = std::min(offset, m_size);
    part.m_offset += offset;
    part.m_size = std::min(size, m_size - offset);
    return part;
}

Result<Bytes> Extent::read() const {
    return m_size == 0 ? Bytes{} : m_source->read(m_offset, m_size);
}

Result<Bytes> Extent::map() const {
    return m_size == 0 ? Bytes{} : m_source->map(m_offset, m_size);
}

std::string Extent::head(uint64_t size) const {
    const Result<Bytes> bytes = slice(0, size).read();
    return bytes ? bytes->view.str() : std::string();
}

Diagnostic corrupt(std::string message) {
    return makeError("corrupt-file", std::move(message));
}

Diagnostic unsupported(std::string message) {
    return makeError("unsupported-format", std::move(message));
}

Diagnostic pastLimit(std::string message) {
    return makeError("limit-exceeded", std::move(message));
}

} // namespace fatline
