#pragma once

#include "core/build/file_index.h"
#include "core/graph/plan.h"

#include <unordered_set>

namespace fatline {

/// What the jobs whose commands differ only in their own files have in common.
struct CommandFacts {
    Facts facts;
    Strings toolFiles;
    bool tracksIdentity = false; ///< OpenMP kernel names hold the device and inode numbers of their file
};

/// What is known of a job before it runs. The name of the profile's folder is not part of it.
struct GivenFacts {
    const CommandFacts* command = nullptr;
    Facts own;
    Strings inputs;

    Strings ids() const { return {command->facts->id, own->id}; }
};

/// Finds the facts of a job's command and of its declared inputs. Thread-safe.
class FactFinder {
public:
    FactFinder(const Plan& plan, FileIndex& files);

    /// A job's prelude is left out, so that it can take the plain job's result.
    GivenFacts given(const Job& job);

private:
    const CommandFacts& commandFacts(const Job& job, const std::string& arguments);

    const Plan& m_plan;
    FileIndex& m_files;
    std::unordered_set<std::string_view> m_made;

    std::mutex m_mutex;
    std::unordered_map<std::string, CommandFacts> m_commands;
    std::unordered_map<std::string, Strings> m_programFiles;
};

/// The name under which facts know a job's output.
std::string portableName(const std::string& output);

/// For a Tool fact.
std::string toolStamp(const Strings& toolFiles, FileIndex& files);

/// Stands for one of a job's own files in the Arguments fact.
inline constexpr std::string_view ownFileMark = "\1";

/// Arguments are stored as one text with this between them.
inline constexpr std::string_view argumentSeparator{"\0", 1};

/// The first fact of that kind, or null.
const Fact* findFact(const std::vector<Facts>& sets, Fact::Kind kind);

} // namespace fatline
