#pragma once

#include "core/build/build_event.h"
#include "core/graph/plan.h"
#include "core/support/result.h"

namespace fatline {

/// What an entry is about. It can be read without the rest.
struct EntryLabel {
    std::string run;     ///< the same for all entries of one run of make or Ninja
    std::string builtBy; ///< see BuildRecord
    std::string folder;  ///< where the entry's relative paths start
    std::string output;  ///< a later entry for the same one replaces this; empty for a whole project
    std::chrono::system_clock::time_point started;
};

/// One process's part of a record: a whole `fatline build`, or one `fatline cc`.
struct RecordEntry {
    EntryLabel label;
    std::string workingFolder;
    std::vector<PlannedTarget> targets;
    std::vector<Job> jobs;
    std::vector<BuildEvent> events; ///< a job without one was up to date, and had nothing to say
    BuildResult result;
};

// An entry is three lines of JSON. They are made apart, so that a large graph can be ready before its build ends.

std::string labelLine(const EntryLabel& label);
std::string graphLine(const Plan& plan, const std::string& workingFolder);
std::string outcomeLine(const std::vector<BuildEvent>& events, const BuildResult& result);

/// Both take the whole entry, and give none for one that is malformed.
std::optional<EntryLabel> parseLabel(std::string_view entry);
/// `room` is how many bytes its commands may take, and is reduced by them.
std::optional<RecordEntry> parseEntry(std::string_view entry, uint64_t& room);

} // namespace fatline
