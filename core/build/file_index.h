#pragma once

#include "core/store/build_state.h"
#include "core/store/receipt.h"

#include <limits>
#include <set>

namespace fatline {

/// One build's view of the files: each is looked at once, and read only if its stamp is not the remembered one.
/// Relative paths start in the project's folder. Thread-safe.
class FileIndex {
public:
    /// `horizon` is the file system's time when the build began. A file that changed later, unless a job made it, may
    /// have been read in either state, so nothing about it is remembered.
    FileIndex(std::string folder, BuildState& state, int64_t horizon = std::numeric_limits<int64_t>::max());

    std::string fullPath(const std::string& path) const;
    FileStamp stamp(const std::string& path);

    /// Null unless it is a file that can be read.
    std::shared_ptr<const FileRecord> read(const std::string& path);
    /// Empty where read() gives null.
    std::string digest(const std::string& path);

    bool isFolder(const std::string& path);
    /// The digest of the names in a folder.
    std::string listing(const std::string& folder);
    /// As variableDigest.
    std::string variable(const std::string& name);

    /// Marks a file between jobs. Once the outputs are made, nothing depends on what becomes of it.
    void markIntermediate(const std::string& path);

    /// Looks again at a file that a job has just made. It is read unless `digest` is given.
    std::string made(const std::string& path, const std::string& digest = {});
    /// Takes an output to have this content, without remembering it.
    void assume(const std::string& path, const std::string& digest);

    /// Asks the file system again whether the file has been as it is now since before the build.
    bool isSettled(const std::string& path);

    /// Everything that was looked at; none if some of it was not settled.
    std::optional<Receipt> receipt() const;

private:
    struct Entry {
        FileStamp stamp;
        std::optional<std::shared_ptr<const FileRecord>> record;
        bool isMade = false;
        std::optional<bool> isFolder;
        std::optional<std::string> listing;
    };

    Entry entry(const std::string& path);
    void set(const std::string& path, Entry entry);
    std::shared_ptr<const FileRecord> load(const std::string& path, const FileStamp& stamp, bool isMade) const;

    std::string m_folder;
    BuildState& m_state;
    int64_t m_horizon;
    mutable std::mutex m_mutex;
    std::unordered_map<std::string, Entry> m_entries;
    std::set<std::string> m_intermediates;
    std::map<std::string, std::string> m_variables;
};

/// Whether a job's output is one of the files between jobs, which lie in a folder that is wholly Fatline's. It says
/// nothing about any other path: users' folders may have the same name.
bool isIntermediate(std::string_view output);

/// A time by the clock of the file system, later than every change that was made before the call. It is read off a file
/// that is written at `clock` and removed again.
Result<int64_t> fileSystemTime(const std::string& clock);

} // namespace fatline
