#pragma once

#include "core/build/command_files.h"
#include "core/plan/plan.h"

namespace fatline {

/// What the jobs whose commands differ only in their own files have in common.
struct CommandFacts {
    Facts facts;
    CommandFiles files;
    Strings toolFiles;
    bool tracksIdentity = false; ///< OpenMP kernel names hold the device and inode numbers of their file
    bool hasFixedTime = false;
};

/// What is known of a job before it runs. The name of the profile's folder is not part of it.
struct GivenFacts {
    const CommandFacts* command = nullptr;
    Facts own;
    Strings inputs;

    Strings ids() const { return {command->facts->id, own->id}; }
};

/// Observes the facts that jobs depend on. Thread-safe.
class FactFinder {
public:
    FactFinder(const Plan& plan, FileIndex& files, const BuildState& state);

    /// A prelude changes no result, so its job's facts are those of the plain job.
    GivenFacts given(const Job& job);

    /// The facts of the files that a job has just read, with a mark on each that changed during the build.
    std::vector<Facts> discover(const Job& job, const GivenFacts& given, const Strings& paths);

    /// Today's facts of the files that a discovered set names.
    Facts observeAgain(const GivenFacts& given, const FactSet& discovered);

private:
    const CommandFacts& commandFacts(const Job& job, const std::string& arguments);
    void addTool(const std::string& program, std::vector<Fact>& facts, Strings& toolFiles);
    const std::vector<Fact>& factsOfFile(const CommandFacts& command, const std::string& path);
    Strings candidatesFor(const CommandFacts& command, const std::string& path, const Mentions& mentions) const;

    const Plan& m_plan;
    FileIndex& m_files;
    const BuildState& m_state;
    std::unordered_map<std::string_view, const Job*> m_makers;
    std::unordered_map<std::string_view, std::vector<const Job*>> m_innerSteps;

    std::mutex m_mutex;
    std::unordered_map<std::string, CommandFacts> m_commands;
    std::unordered_map<std::string, Strings> m_programFiles;
    std::map<const CommandFacts*, std::unordered_map<std::string, std::vector<Fact>>> m_fileFacts;
    std::map<std::pair<const CommandFacts*, std::string>, Facts> m_observed;
};

/// The environment variables that tools read, as far as they are set.
std::vector<Fact> toolEnvironment();

/// The name under which facts know a job's own file.
std::string portableName(const std::string& path);

/// Stands for one of a job's own files in the Arguments fact.
inline constexpr std::string_view ownFileMark = "\1";

/// Arguments are stored as one text with this between them.
inline constexpr std::string_view argumentSeparator{"\0", 1};

/// The first fact of that kind, or null.
const Fact* findFact(const std::vector<Facts>& sets, Fact::Kind kind);

} // namespace fatline
