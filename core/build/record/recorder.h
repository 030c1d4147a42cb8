#pragma once

#include "core/build/record/entry.h"

#include <future>

namespace fatline {

/// Where `fatline build` leaves its record.
std::string projectRecordPath(const std::string& projectFolder);

/// Follows the build of a project, and leaves a record of it unless every job was up to date.
class Recorder {
public:
    explicit Recorder(const Plan& plan) : m_plan(plan) {}

    void note(const BuildEvent& event);

    /// A record that cannot be written takes nothing from the build, so this does not fail.
    void save(BuildResult result);

private:
    const Plan& m_plan;
    std::chrono::system_clock::time_point m_started = std::chrono::system_clock::now();
    std::vector<BuildEvent> m_events;
    std::future<std::string> m_graph; ///< written down while the first job runs
};

} // namespace fatline
