#pragma once

#include "core/build/staleness.h"
#include "core/build/tool_run.h"

#include <llvm/ADT/StringMap.h>

#include <map>

namespace fatline {

/// A prelude that is up to date on disk, and what it takes to make a job that uses it look like the plain job.
class ReadyPrelude {
public:
    /// `base` is the layer below, or null.
    ReadyPrelude(const Job& job, const JobRecord& record, const ReadyPrelude* base, const BuildState& state,
                 FileIndex& files);

    /// Whether the job's source and headers are still as they were when the plan found the prelude safe.
    bool suits(const Job& user) const;

    /// Gives the run the prelude's facts and warnings, under the names that the plain job has for them.
    void complete(const Job& user, ToolRun& run) const;

private:
    bool holds(const Basis& basis) const;
    void completeObservation(const Job& user, ToolRun& run) const;
    void completeMessages(const Job& user, std::string& text) const;

    FileIndex& m_files;
    Strings m_headers; ///< from the lowest layer on, without one that is empty
    std::vector<Facts> m_facts;
    /// By the path under which a user meets it: each file and folder that the layers read, as they spelled it. Empty
    /// for those that only the prelude has.
    llvm::StringMap<std::string> m_spellings;
    std::string m_printed;

    mutable std::mutex m_mutex;
    mutable std::map<const Basis*, bool> m_checked;
};

/// Takes a prelude's own header out of what its job was seen to read. That lies in the cache, and is named by its
/// content.
void forgetHeaderOf(const Job& prelude, ToolRun& run);

} // namespace fatline
