#pragma once

#include "core/store/records.h"
#include "core/support/result.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace fatline {

/// Where a project's builds keep what they know: build/.fatline.
std::string stateFolder(const std::string& projectFolder);

/// What the builds of one project remember, in a journal of checksummed frames that is read as far as it is whole.
/// A database would add nothing: one build writes at a time, and losing the end only repeats work. Thread-safe.
class BuildState {
public:
    /// Reads the journal. Nothing is written before flush().
    explicit BuildState(const std::string& projectFolder);

    /// A job is known by its first output, since its id is the same in every profile. Null if there is none.
    std::shared_ptr<const JobRecord> job(const std::string& output) const;
    std::shared_ptr<const FileRecord> file(const std::string& path) const;
    Facts facts(const std::string& id) const;
    /// Those of the record's discovered sets that are still there.
    std::vector<Facts> discovered(const JobRecord& record) const;

    /// `sets` are those that the record names.
    void setJob(const std::string& output, JobRecord record, const std::vector<Facts>& sets);
    void setFile(const std::string& path, std::shared_ptr<const FileRecord> record);

    /// Marks a file among the user's as made by Fatline: with its digest, or none while it is being made.
    void claim(const std::string& path, const std::string& digest);
    std::optional<std::string> claimOf(const std::string& path) const;
    std::map<std::string, std::string> claims() const;

    /// Call it only with the project's lock.
    Status flush();

private:
    enum class Frame : uint8_t { Job, File, Facts, Claim };

    bool load(std::string_view payload);
    Status rewrite();

    std::string m_path;
    mutable std::mutex m_mutex;
    std::unordered_map<std::string, std::shared_ptr<const JobRecord>> m_jobs;
    std::unordered_map<std::string, std::shared_ptr<const FileRecord>> m_files;
    std::unordered_map<std::string, Facts> m_facts;
    std::map<std::string, std::string> m_claims;
    std::string m_unwritten;
    bool m_needsRewrite = false;
};

} // namespace fatline
