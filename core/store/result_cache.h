#pragma once

#include "core/store/records.h"
#include "core/support/result.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace fatline {

struct CacheUsage {
    std::string folder;
    uint64_t bytes = 0;
    uint64_t limit = 0;
    size_t jobs = 0;    ///< distinct commands with their inputs
    size_t files = 0;   ///< everything stored
    size_t damaged = 0; ///< found and removed by verify()
};

/// FATLINE_CACHE_SIZE ("500M", "20G"), or 5 GiB.
Result<uint64_t> cacheLimit();

/// The results of jobs, for every project, profile and process of one user. Files are named by their digest, appear by
/// renaming and are checked when read, so there is no lock, and damage is a miss. Thread-safe.
class ResultCache {
public:
    ResultCache(const std::string& cacheFolder, uint64_t limit);

    /// The runs with these given facts, newest first. They differ in what they discovered.
    std::vector<JobRecord> candidates(const Strings& given) const;
    /// Null if it is gone.
    Facts facts(const std::string& id);
    bool holdsOutputs(const JobRecord& record) const;

    /// False if an output is gone or damaged, or cannot be written.
    bool restore(const JobRecord& record, const Strings& paths) const;
    /// A cache that cannot be written only makes later builds slower, so this does not fail.
    void store(const JobRecord& record, const std::vector<Facts>& discovered, const Strings& paths);

    /// If what was stored has passed the limit, removes the files that were used longest ago.
    void trim();

    CacheUsage usage() const;
    CacheUsage verify() const;
    Status clear() const;

private:
    std::string pathOf(const std::string& digest) const;
    std::string listPath(const Strings& given) const;
    std::optional<std::string> readContent(const std::string& digest) const;
    bool write(const std::string& path, std::string_view content);
    Strings storedFiles() const;

    std::string m_folder;
    uint64_t m_limit;
    std::atomic<uint64_t> m_addedBytes = 0;
    std::mutex m_mutex;
    std::unordered_map<std::string, Facts> m_facts;
};

} // namespace fatline
