#include "core/images/limits.h"
#include "core/images/packages/packages.h"
#include "core/support/message.h"

#include <llvm/Support/SmallVectorMemoryBuffer.h>

#include <archive.h>
#include <archive_entry.h>

#include <cstdio>

namespace fatline {
namespace {

using llvm::StringRef;
using Archive = std::unique_ptr<archive, decltype(&archive_read_free)>;

constexpr uint64_t pieceBytes = 256 << 10;

/// The outermost package, in which a zip's directory can be sought.
struct FileInput {
    Extent content;
    uint64_t position = 0;
    Bytes piece;

    static la_ssize_t read(archive* reader, void* data, const void** buffer) {
        auto& input = *static_cast<FileInput*>(data);
        const Result<Bytes> piece = input.content.slice(input.position, pieceBytes).read();
        if (!piece) {
            archive_set_error(reader, EIO, "%s", piece.error().message.c_str());
            return ARCHIVE_FATAL;
        }
        input.piece = *piece;
        input.position += input.piece.view.size();
        *buffer = input.piece.view.data();
        return static_cast<la_ssize_t>(input.piece.view.size());
    }

    static la_int64_t seek(archive*, void* data, la_int64_t offset, int from) {
        auto& input = *static_cast<FileInput*>(data);
        const uint64_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? input.position : input.content.size();
        input.position = std::min(base + offset, input.content.size());
        return static_cast<la_int64_t>(input.position);
    }
};

/// A package within another, which is read as it is expanded.
struct MemberInput {
    archive* outer = nullptr;
    std::string piece; ///< at first, the head that was read to tell its kind
    bool hasGivenHead = false;

    static la_ssize_t read(archive* reader, void* data, const void** buffer) {
        auto& input = *static_cast<MemberInput*>(data);
        auto count = static_cast<la_ssize_t>(input.piece.size());
        if (std::exchange(input.hasGivenHead, true)) {
            input.piece.resize(pieceBytes);
            count = archive_read_data(input.outer, input.piece.data(), input.piece.size());
        }
        if (count < 0)
            archive_copy_error(reader, input.outer);
        *buffer = input.piece.data();
        return count;
    }
};

Archive newReader() {
    Archive reader(archive_read_new(), archive_read_free);
    // Raw is for one compressed file.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
          archive_read_support_format_ar, archive_read_support_format_raw})
        support(reader.get());
    return reader;
}

std::string memberName(archive_entry* entry) {
    const char* name = archive_entry_pathname_utf8(entry);
    name = name ? name : archive_entry_pathname(entry);
    Strings parts = split(name ? name : "?", '/');
    std::erase(parts, ".");
    return join(parts, "/");
}

class PackageReader {
public:
    PackageReader(uint64_t size, const MemberVisitor& visitor, const std::stop_token& stop)
        : m_limit(std::min(limits::packageBytes, limits::packageAllowanceBytes + (size * limits::packageRatio))),
          m_visitor(visitor), m_stop(stop) {}

    Status walk(archive* reader, const std::string& path, int depth) {
        if (archive_read_open1(reader) < ARCHIVE_WARN)
            return damage(reader, path);
        while (!m_hasEnded && !m_stop.stop_requested()) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(reader, &entry);
            if (status == ARCHIVE_EOF)
                break;
            if (status < ARCHIVE_WARN ||
                (archive_format(reader) == ARCHIVE_FORMAT_RAW && archive_filter_count(reader) < 2))
                return damage(reader, path);
            if (++m_members > limits::membersInPackage)
                return at(path, pastLimit(msg("the package has more than %1 members", limits::membersInPackage)));
            if (Status read = readMember(reader, entry, path + "/" + memberName(entry), depth); !read)
                return read;
        }
        return {};
    }

private:
    static Diagnostic at(const std::string& path, Diagnostic problem) {
        problem.location.file = path;
        return problem;
    }

    static Diagnostic damage(archive* reader, const std::string& path) {
        const char* reason = archive_error_string(reader);
        return at(path,
                  corrupt(msg("the file is cut short or damaged: %1", reason ? reason : msg("it does not decode"))));
    }

    Status spend(uint64_t bytes, const std::string& path) {
        if (bytes > m_limit - m_spent)
            return at(path, pastLimit(msg("the package would expand to more than %1, the limit for its size",
                                          formatBytes(m_limit))));
        m_spent += bytes;
        return {};
    }

    Status readMember(archive* reader, archive_entry* entry, const std::string& path, int depth) {
        const uint64_t stated = std::max<la_int64_t>(archive_entry_size(entry), 0);
        if (Status allowed = spend(stated, path); !allowed)
            return allowed;
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            return {};
        std::string head(fileHeadBytes, '\0');
        const la_ssize_t count = archive_read_data(reader, head.data(), head.size());
        if (count < 0)
            return damage(reader, path);
        head.resize(count);
        if (!startsPackage(head))
            return m_visitor.wants(path, head) ? visitMember(reader, path, head, stated) : Status();
        if (depth >= limits::nesting)
            return at(path, pastLimit(msg("archives and containers are nested more than %1 deep", limits::nesting)));
        MemberInput input{reader, head};
        const Archive inner = newReader();
        archive_read_set_callback_data(inner.get(), &input);
        archive_read_set_read_callback(inner.get(), MemberInput::read);
        return walk(inner.get(), path, depth + 1);
    }

    Status visitMember(archive* reader, const std::string& path, StringRef head, uint64_t stated) {
        llvm::SmallVector<char, 0> bytes(head.begin(), head.end());
        for (la_ssize_t count = 1; count > 0 && !m_stop.stop_requested();) {
            const uint64_t size = bytes.size();
            if (std::max(stated, size) > limits::memberBytes)
                return at(path, pastLimit(msg("it would expand to %1; the limit is %2",
                                              formatBytes(std::max(stated, size)), formatBytes(limits::memberBytes))));
            bytes.reserve(stated + pieceBytes);
            bytes.resize_for_overwrite(size + pieceBytes);
            count = archive_read_data(reader, bytes.data() + size, pieceBytes);
            if (count < 0)
                return damage(reader, path);
            bytes.truncate(size + count);
            // Not every format states sizes, and none has to be honest.
            if (Status allowed = spend(bytes.size() > stated ? count : 0, path); !allowed)
                return allowed;
        }
        if (!m_stop.stop_requested())
            m_hasEnded = !m_visitor.visit(path, Extent(Bytes::owning(std::make_shared<llvm::SmallVectorMemoryBuffer>(
                                                    std::move(bytes), /*RequiresNullTerminator=*/false))));
        return {};
    }

    uint64_t m_limit;
    const MemberVisitor& m_visitor;
    const std::stop_token& m_stop;
    uint64_t m_spent = 0;
    size_t m_members = 0;
    bool m_hasEnded = false;
};

} // namespace

bool startsPackage(StringRef head) {
    constexpr size_t tarMagicOffset = 257;
    constexpr std::array<StringRef, 5> magics{"PK\3\4", "\x1f\x8b\x08", "\3757zXZ", "\x28\xb5\x2f\xfd",
                                              "!<arch>\ndebian-binary"};
    return llvm::any_of(magics, [&](StringRef magic) { return head.starts_with(magic); }) ||
           (head.starts_with("BZh") && head.substr(4).starts_with("1AY&SY")) ||
           (head.substr(tarMagicOffset).starts_with("ustar") && !head.starts_with("\177ELF"));
}

Status visitPackage(const std::string& path, const Extent& content, const MemberVisitor& visitor,
                    const std::stop_token& stop) {
    FileInput input{content};
    const Archive reader = newReader();
    archive_read_set_callback_data(reader.get(), &input);
    archive_read_set_read_callback(reader.get(), FileInput::read);
    archive_read_set_seek_callback(reader.get(), FileInput::seek);
    return PackageReader(content.size(), visitor, stop).walk(reader.get(), path, 1);
}

} // namespace fatline
