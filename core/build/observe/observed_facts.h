#pragma once

#include "core/build/job_facts.h"
#include "core/build/tool_run.h"

namespace fatline {

/// Turns what a job was seen to read and look for into facts, and says whether such facts still hold. Thread-safe.
class ObservedFacts {
public:
    ObservedFacts(const Plan& plan, FileIndex& files) : m_plan(plan), m_files(files) {}

    /// Of a run that has just succeeded, with a mark on each file that the tool did not see as it is now.
    std::vector<Facts> discover(const Job& job, const GivenFacts& given, const ToolRun& run);

    /// Today's facts about all that a discovered set names.
    Facts observeAgain(const Job& job, const Facts& discovered);

private:
    class Discovery;

    std::string valueOf(Fact::Kind kind, const std::string& name);
    std::string libraryValue(const std::string& path);
    Facts setOf(std::vector<Fact> facts);

    const Plan& m_plan;
    FileIndex& m_files;

    std::mutex m_mutex;
    std::unordered_map<std::string, std::string> m_libraries;
    std::unordered_map<std::string, Facts> m_observed;
};

/// Whether a discovered set says where and how its job ran, and nothing about files.
bool isAboutItsJob(const FactSet& discovered);

/// The names in the facts of that kind.
Strings namesIn(const std::vector<Facts>& sets, Fact::Kind kind);

} // namespace fatline
