#pragma once

#include "core/build/staleness.h"
#include "core/build/tool_run.h"
#include "core/plan/prelude_includes.h"

#include <set>

namespace fatline {

/// A prelude that is up to date on disk, and what it takes to make a job that uses it look like the plain job.
class ReadyPrelude {
public:
    /// `base` is the layer below, or null.
    ReadyPrelude(const Job& job, const JobRecord& record, const ReadyPrelude* base, const BuildState& state,
                 FileIndex& files);

    /// Whether the job, with its source as it is now, gives with this prelude what it gives without.
    bool suits(const Job& user) const;

    /// Gives the run the prelude's files and warnings, under the names that the plain job has for them.
    void complete(const Job& user, ToolRun& run) const;

private:
    bool changesMeaning() const;
    std::optional<std::vector<PreludeLayer>> layersOf(const Job& user) const;

    FileIndex& m_files;
    Strings m_headers; ///< from the lowest layer on, without one that is empty
    std::string m_besideFolder;
    Strings m_read;
    std::set<std::string> m_spellings; ///< what a user's dependency file says for those, and for the prelude itself
    std::string m_printed;
    bool m_isUsable = true;
};

} // namespace fatline
