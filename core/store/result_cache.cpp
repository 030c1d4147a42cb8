#include "core/store/result_cache.h"

#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/process/file_lock.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

#include <cmath>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;

constexpr size_t runsKeptPerJob = 32;
constexpr std::string_view listSuffix = ".runs";
/// Of the lists of 0.1.0, whose facts were not complete. They are never read, and leave as they grow old.
constexpr std::string_view oldListSuffix = ".job";

/// False if it is missing. Access times would not do: many file systems do not keep them.
bool markUsed(const std::string& path) {
    int descriptor = -1;
    if (fs::openFileForRead(path, descriptor))
        return false;
    const bool isAnothers = fs::setLastAccessAndModificationTime(descriptor, std::chrono::system_clock::now()) ==
                            std::errc::operation_not_permitted;
    std::ignore = llvm::sys::Process::SafelyCloseFileDescriptor(descriptor);
    // Only a file's owner may set its time, but any member of a team may replace it.
    if (isAnothers && std::chrono::nanoseconds(stampOf(path).modified) + std::chrono::hours(1) <
                          std::chrono::system_clock::now().time_since_epoch())
        if (const Result<std::string> content = readFile(path))
            std::ignore = writeCacheFile(path, *content);
    return true;
}

bool makeExecutable(const std::string& path) {
    const auto permissions = fs::getPermissions(path);
    return permissions && !fs::setPermissions(path, *permissions | fs::perms((*permissions & fs::all_read) >> 2));
}

} // namespace

Result<uint64_t> cacheLimit() {
    const std::string text = environmentVariable("FATLINE_CACHE_SIZE");
    if (text.empty())
        return uint64_t{5} << 30;
    const std::string upper = llvm::StringRef(text).trim().upper();
    llvm::StringRef number = upper;
    if (!number.consume_back("IB"))
        number.consume_back("B");
    const size_t unit = number.empty() ? std::string_view::npos : std::string_view("KMGT").find(number.back());
    const int shift = unit == std::string_view::npos ? 0 : 10 * (static_cast<int>(unit) + 1);
    double amount = 0;
    if (number.drop_back(shift ? 1 : 0).rtrim().getAsDouble(amount) ||
        !(amount >= 0 && std::ldexp(amount, shift) < 1e18))
        return makeError("bad-cache-size",
                         msg("FATLINE_CACHE_SIZE is '%1', which is not a size like 500M or 20G", text));
    return static_cast<uint64_t>(std::ldexp(amount, shift));
}

ResultCache::ResultCache(const std::string& cacheFolder, uint64_t limit)
    : m_folder(joinPath(cacheFolder, "results")), m_limit(limit) {}

std::string ResultCache::pathOf(const std::string& digest) const {
    return m_folder + "/" + digest.substr(0, 1) + "/" + digest;
}

std::string ResultCache::listPath(const Strings& given) const {
    return pathOf(digestOfFields(given)).append(listSuffix);
}

std::optional<std::string> ResultCache::readContent(const std::string& digest) const {
    Result<std::string> content = readFile(pathOf(digest));
    if (!content)
        return std::nullopt;
    if (digestOf(*content) == digest)
        return std::move(*content);
    std::ignore = removeFile(pathOf(digest));
    return std::nullopt;
}

bool ResultCache::write(const std::string& path, std::string_view content) {
    m_addedBytes += content.size();
    return static_cast<bool>(writeCacheFile(path, content));
}

std::vector<JobRecord> ResultCache::candidates(const Strings& given) const {
    const Result<std::string> list = readFile(listPath(given));
    auto records = decodeFrame<std::vector<JobRecord>>(list ? *list : "").value_or(std::vector<JobRecord>());
    std::erase_if(records, [&](const JobRecord& record) { return record.given != given; });
    return records;
}

Facts ResultCache::facts(const std::string& id) {
    const std::scoped_lock lock(m_mutex);
    Facts& set = m_facts[id];
    if (!set)
        if (const std::optional<std::string> content = readContent(id)) {
            FactSet read{id};
            if (std::string_view bytes = *content; decode(bytes, read.facts))
                set = std::make_shared<const FactSet>(std::move(read));
        }
    return set;
}

bool ResultCache::holdsOutputs(const JobRecord& record) const {
    return llvm::all_of(record.outputs, [&](const OutputRecord& output) { return isFile(pathOf(output.digest)); });
}

bool ResultCache::restore(const JobRecord& record, const Strings& paths) const {
    for (const auto& [output, path] : llvm::zip(record.outputs, paths)) {
        const std::optional<std::string> content = readContent(output.digest);
        if (!content || !writeFileAtomically(path, *content) || (output.executable && !makeExecutable(path)))
            return false;
        markUsed(pathOf(output.digest));
    }
    for (const std::string& id : record.discovered)
        markUsed(pathOf(id));
    markUsed(listPath(record.given));
    return true;
}

void ResultCache::store(const JobRecord& record, const std::vector<Facts>& discovered, const Strings& paths) {
    for (const auto& [output, path] : llvm::zip(record.outputs, paths))
        if (!markUsed(pathOf(output.digest))) {
            const Result<std::string> content = readFile(path);
            if (!content || content->size() > m_limit || !write(pathOf(output.digest), *content))
                return;
        }
    for (const Facts& set : discovered)
        if (!markUsed(pathOf(set->id)) && !write(pathOf(set->id), encode(set->facts)))
            return;

    // Of two processes that add to one list at once, one loses its entry, and no more.
    std::vector<JobRecord> records{record};
    for (JobRecord& other : candidates(record.given))
        if (other.discovered != record.discovered && records.size() < runsKeptPerJob)
            records.push_back(std::move(other));
    write(listPath(record.given), framed(encode(records)));
}

Strings ResultCache::storedFiles() const {
    Strings files;
    for (const char digit : std::string_view("0123456789abcdef"))
        llvm::append_range(files, listFolder(m_folder + "/" + digit));
    return files;
}

void ResultCache::trim() {
    if (m_addedBytes == 0)
        return;
    // A running total saves reading the whole folder after every build. It errs on the high side.
    const std::string lockPath = joinPath(m_folder, "lock");
    if (!isFile(lockPath))
        std::ignore = writeCacheFile(lockPath, "");
    const Result<FileLock> lock = FileLock::acquire(lockPath);
    const std::string totalPath = joinPath(m_folder, "total");
    const Result<std::string> text = readFile(totalPath);
    uint64_t total = decodeFrame<uint64_t>(text ? *text : "").value_or(m_limit) + m_addedBytes.exchange(0);
    if (total > m_limit) {
        std::vector<std::tuple<int64_t, uint64_t, std::string>> byAge;
        total = 0;
        for (std::string& file : storedFiles()) {
            const FileStamp stamp = stampOf(file);
            byAge.emplace_back(stamp.modified, stamp.size, std::move(file));
            total += stamp.size;
        }
        llvm::sort(byAge);
        const uint64_t goal = total > m_limit ? m_limit - m_limit / 5 : total;
        for (const auto& [used, size, file] : byAge)
            if (total > goal && removeFile(file))
                total -= size;
    }
    std::ignore = writeCacheFile(totalPath, framed(encode(total)));
}

CacheUsage ResultCache::usage() const {
    CacheUsage usage{.folder = m_folder, .limit = m_limit};
    for (const std::string& file : storedFiles()) {
        usage.bytes += stampOf(file).size;
        usage.jobs += file.ends_with(listSuffix);
        ++usage.files;
    }
    return usage;
}

CacheUsage ResultCache::verify() const {
    size_t damaged = 0;
    for (const std::string& file : storedFiles()) {
        const Result<std::string> content = readFile(file);
        if (!content || file.ends_with(".tmp") || file.ends_with(oldListSuffix))
            continue;
        if (file.ends_with(listSuffix) ? !decodeFrame<std::vector<JobRecord>>(*content)
                                       : digestOf(*content) != fileName(file)) {
            ++damaged;
            std::ignore = removeFile(file);
        }
    }
    CacheUsage result = usage();
    result.damaged = damaged;
    return result;
}

Status ResultCache::clear() const {
    for (const std::string& file : storedFiles())
        if (Status removed = removeFile(file); !removed)
            return removed;
    return removeFile(joinPath(m_folder, "total"));
}

} // namespace fatline
