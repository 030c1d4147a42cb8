#include "core/build/file_index.h"

#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <set>
#include <thread>

namespace fatline {
namespace {

/// Installed libraries reach gigabytes. Past this size their stamp stands for their content.
constexpr uint64_t largestInstalledFileRead = uint64_t{4} << 20;

} // namespace

FileIndex::FileIndex(std::string folder, BuildState& state, int64_t horizon)
    : m_folder(std::move(folder)), m_state(state), m_horizon(horizon) {}

std::string FileIndex::fullPath(const std::string& path) const {
    return joinPath(m_folder, path);
}

FileIndex::Entry FileIndex::entry(const std::string& path) {
    const std::scoped_lock lock(m_mutex);
    const auto [found, isNew] = m_entries.try_emplace(path);
    if (isNew)
        found->second.stamp = stampOf(fullPath(path));
    return found->second;
}

void FileIndex::set(const std::string& path, Entry entry) {
    const std::scoped_lock lock(m_mutex);
    m_entries[path] = std::move(entry);
}

FileStamp FileIndex::stamp(const std::string& path) {
    return entry(path).stamp;
}

std::shared_ptr<const FileRecord> FileIndex::load(const std::string& path, const FileStamp& stamp, bool isMade) const {
    const std::string full = fullPath(path);
    if (!isFile(full))
        return nullptr;
    FileRecord record{stamp};
    if (!isMade && full == path && stamp.size > largestInstalledFileRead &&
        (path.ends_with(".a") || fileName(path).find(".so") != std::string::npos)) {
        record.digest = digestOf(stampText(path));
    } else {
        // readFile would copy it once more, and preludes are large.
        const auto content = llvm::MemoryBuffer::getFile(full, false, false, /*IsVolatile=*/true);
        if (!content)
            return nullptr;
        record.digest = digestOf((*content)->getBuffer());
    }
    return std::make_shared<const FileRecord>(std::move(record));
}

std::shared_ptr<const FileRecord> FileIndex::read(const std::string& path) {
    Entry known = entry(path);
    if (known.record || !known.stamp.exists())
        return known.record.value_or(nullptr);
    std::shared_ptr<const FileRecord> record = m_state.file(path);
    if (!record || record->stamp != known.stamp) {
        record = load(path, known.stamp, false);
        if (record && isSettled(path))
            m_state.setFile(path, record);
    }
    const std::scoped_lock lock(m_mutex);
    auto& slot = m_entries[path].record;
    return slot ? *slot : slot.emplace(record);
}

std::string FileIndex::digest(const std::string& path) {
    const auto record = read(path);
    return record ? record->digest : "";
}

bool FileIndex::isFolder(const std::string& path) {
    if (const Entry known = entry(path); known.isFolder || !known.stamp.exists())
        return known.isFolder.value_or(false);
    const bool answer = fatline::isFolder(fullPath(path));
    const std::scoped_lock lock(m_mutex);
    return m_entries[path].isFolder.emplace(answer);
}

std::string FileIndex::listing(const std::string& folder) {
    if (const Entry known = entry(folder); known.listing)
        return *known.listing;
    std::string digest = listingDigest(fullPath(folder));
    const std::scoped_lock lock(m_mutex);
    return m_entries[folder].listing.emplace(std::move(digest));
}

std::string FileIndex::variable(const std::string& name) {
    const std::scoped_lock lock(m_mutex);
    const auto [found, isNew] = m_variables.try_emplace(name);
    return isNew ? found->second = variableDigest(name) : found->second;
}

void FileIndex::markIntermediate(const std::string& path) {
    const std::scoped_lock lock(m_mutex);
    m_intermediates.insert(path);
}

std::string FileIndex::made(const std::string& path, const std::string& digest) {
    const FileStamp stamp = stampOf(fullPath(path));
    const auto record =
        digest.empty() ? load(path, stamp, true) : std::make_shared<const FileRecord>(FileRecord{stamp, digest});
    set(path, {stamp, record, true});
    if (!record)
        return {};
    m_state.setFile(path, record);
    return record->digest;
}

void FileIndex::assume(const std::string& path, const std::string& digest) {
    const FileStamp stamp{.changed = 1};
    set(path, {stamp, std::make_shared<const FileRecord>(FileRecord{stamp, digest}), true});
}

bool FileIndex::isSettled(const std::string& path) {
    const Entry known = entry(path);
    return (known.isMade || known.stamp.changed < m_horizon) && stampOf(fullPath(path)) == known.stamp;
}

std::optional<Receipt> FileIndex::receipt() const {
    const std::scoped_lock lock(m_mutex);
    Receipt receipt;
    for (const auto& [name, digest] : m_variables)
        receipt.variables.push_back({name, digest});
    Strings absent;
    std::set<std::string> intermediateFolders;
    for (const auto& [path, known] : m_entries) {
        const std::string full = fullPath(path);
        if (!known.stamp.exists())
            absent.push_back(full);
        else if (m_intermediates.contains(path))
            intermediateFolders.insert(parentPath(full));
        else if (!known.listing && !known.record.value_or(nullptr) && fatline::isFolder(full))
            continue;
        else if (known.isMade || known.stamp.changed < m_horizon)
            receipt.files.push_back({full, known.stamp});
        else
            return std::nullopt;
    }
    // The outputs are right whatever has become of these; their folders show if one was removed.
    for (const std::string& folder : intermediateFolders)
        receipt.files.push_back({folder, stampOf(folder)});
    receipt.addAbsent(absent, m_horizon);
    return receipt;
}

bool isIntermediate(std::string_view output) {
    return output.find("/.jobs/") != std::string_view::npos;
}

Result<int64_t> fileSystemTime(const std::string& clock) {
    // Times advance in ticks of some milliseconds. A tick of a second is not waited for: a file that was saved within
    // it counts as unsettled.
    constexpr int longestWait = 20;
    int64_t first = 0;
    for (int waited = 0;; ++waited) {
        if (const Status written = writeFileAtomically(clock, ""); !written)
            return written.error();
        const int64_t now = stampOf(clock).changed;
        std::ignore = removeFile(clock);
        if (waited == 0)
            first = now;
        else if (now > first || waited == longestWait)
            return now;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace fatline
