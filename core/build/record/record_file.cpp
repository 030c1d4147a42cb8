#include "core/build/record/record_file.h"

#include "core/build/record/entry.h"
#include "core/process/file_lock.h"
#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

#include <zstd.h>

namespace fatline {
namespace {

constexpr uint64_t recordVersion = 1;
constexpr llvm::StringLiteral headingStart = R"({"format":"fatline-record","version":)";
constexpr llvm::StringLiteral sizeField = R"(,"compacted_bytes":)";
constexpr std::string_view frameStart = "\x28\xB5\x2F\xFD";
constexpr uint64_t longestHeading = 1024;
constexpr uint64_t smallestWorthCompacting = uint64_t{128} << 10;

std::string frameOf(std::string_view text) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(text.size()), '\0');
    const size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), text.data(), text.size());
    frame.resize(ZSTD_isError(size) ? 0 : size);
    return frame;
}

/// 0 where no frame begins.
uint64_t expandedSize(std::string_view bytes) {
    const uint64_t size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    return size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN ? 0 : size;
}

/// Consumes the frame, unless it is damaged.
std::optional<std::string> takeFrame(std::string_view& bytes) {
    const size_t stored = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
    if (ZSTD_isError(stored))
        return std::nullopt;
    std::string text(expandedSize(bytes), '\0');
    if (ZSTD_decompress(text.data(), text.size(), bytes.data(), stored) != text.size())
        return std::nullopt;
    bytes.remove_prefix(stored);
    return text;
}

struct Heading {
    uint64_t version = 0;
    uint64_t compactedBytes = 0;
};

std::optional<Heading> takeHeading(std::string_view& bytes) {
    const std::string text = expandedSize(bytes) <= longestHeading ? takeFrame(bytes).value_or("") : "";
    llvm::StringRef rest = text;
    Heading heading;
    if (!rest.consume_front(headingStart) || rest.consumeInteger(10, heading.version))
        return std::nullopt;
    if (rest.consume_front(sizeField))
        rest.consumeInteger(10, heading.compactedBytes);
    return heading;
}

Status writeFrames(const std::string& path, const std::string& frames) {
    const std::string heading = llvm::formatv("{0}{1}{2}{3}}\n", headingStart, recordVersion, sizeField, frames.size());
    return writeFileAtomically(path, frameOf(heading) + frames);
}

bool hasRoomToGrow(const std::string& path) {
    const uint64_t size = stampOf(path).size;
    const std::string start = readStart(path, longestHeading);
    std::string_view bytes = start;
    const std::optional<Heading> heading = takeHeading(bytes);
    return heading && heading->version == recordVersion &&
           size < std::clamp(2 * heading->compactedBytes, smallestWorthCompacting, largestRecordFile / 2);
}

/// The frames of the entries that still say something, as many of the newest as leave room to double.
std::string compacted(const Strings& entries) {
    Strings frames;
    std::set<std::string> outputs;
    std::string lastRun;
    uint64_t stored = 0;
    uint64_t expanded = 0;
    for (const std::string& entry : llvm::reverse(entries)) {
        const std::optional<EntryLabel> label = parseLabel(entry);
        if (!label || !outputs.insert(label->output).second)
            continue;
        if (frames.empty())
            lastRun = label->run;
        else if ((label->run != lastRun || lastRun.empty()) && !isFile(joinPath(label->folder, label->output)))
            continue;
        stored += frames.emplace_back(frameOf(entry)).size();
        expanded += entry.size();
        if (stored > largestRecordFile / 4 || expanded > largestExpandedRecord / 4)
            break;
    }
    std::ranges::reverse(frames);
    return join(frames, "");
}

} // namespace

Diagnostic recordTooLarge(const std::string& path) {
    return makeError("record-too-large", msg("'%1' is too large: a build record may take %2, and %3 when expanded",
                                             path, formatBytes(largestRecordFile), formatBytes(largestExpandedRecord)));
}

Result<RecordContent> readRecordFile(const std::string& path) {
    const FileStamp stamp = stampOf(path);
    if (stamp.size > largestRecordFile)
        return recordTooLarge(path);
    const Result<std::string> file = stamp.exists() && !isFile(path) ? std::string() : readFile(path);
    if (!file)
        return file.error();
    std::string_view bytes = *file;
    const std::optional<Heading> heading = takeHeading(bytes);
    if (!heading)
        return makeError("not-a-record", msg("'%1' is not a build record, or its beginning is damaged", path));
    if (heading->version > recordVersion) {
        Diagnostic error = makeError(
            "record-too-new", msg("'%1' is a build record of version %2, and this Fatline reads up to version %3", path,
                                  heading->version, recordVersion));
        error.fix = msg("Open it with a newer Fatline.");
        return error;
    }
    RecordContent content;
    for (uint64_t room = largestExpandedRecord; !bytes.empty();) {
        // Each try counts, so that a file full of false starts is given up quickly.
        const uint64_t cost = std::max(expandedSize(bytes), longestHeading);
        if (cost > room)
            return recordTooLarge(path);
        room -= cost;
        if (std::optional<std::string> entry = takeFrame(bytes)) {
            content.entries.push_back(std::move(*entry));
        } else {
            ++content.damagedEntries;
            bytes.remove_prefix(std::min(bytes.find(frameStart, 1), bytes.size()));
        }
    }
    return content;
}

Status writeRecordFile(const std::string& path, std::string_view entry) {
    return writeFrames(path, frameOf(entry));
}

Status appendToRecordFile(const std::string& path, std::string_view entry, const std::string& lockPath) {
    const std::string frame = frameOf(entry);
    const Result<FileLock> lock = FileLock::acquire(lockPath);
    if (!lock)
        return lock.error();
    if (hasRoomToGrow(path) && appendToFile(path, frame))
        return {};
    Result<RecordContent> content = readRecordFile(path);
    Strings entries = content ? std::move(content->entries) : Strings();
    entries.emplace_back(entry);
    return writeFrames(path, compacted(entries));
}

} // namespace fatline
