#pragma once

#include "core/study/side_build.h"

namespace fatline {

/// One error of a build, with the job that gave it.
struct Failure {
    Diagnostic error;
    Diagnostics others;     ///< the same job's
    std::optional<Job> job; ///< none if planning failed; as the driver gave it
    bool isInBackEnd = false;
    std::string folder; ///< where the job runs
    std::optional<PlannedTarget> target;
};

/// Builds the project, or a piece of it, with another text for its project file. The real build is left alone.
class Laboratory {
public:
    Laboratory(std::string projectFolder, Selection selection, std::string folder, std::stop_token stop);

    Project projectWith(const std::string& text) const;

    /// The first failure of the whole build, or of one source. A run that was stopped gives none.
    std::optional<Failure> firstFailure(const std::string& text, const std::string& onlySource = {}) const;

    /// Whether the jobs of the failure's source, or its link, succeed. Thread-safe.
    bool passes(const std::string& text, const Failure& failure) const;

    /// Those with a fix, of the last search for a failure.
    const Diagnostics& warnings() const { return m_warnings; }
    bool isStopped() const { return m_stop.stop_requested(); }
    size_t experiments() const { return m_experiments; }

private:
    Plan planWith(const std::string& text, const std::string& folder, const std::string& onlySource) const;

    std::string m_projectFolder;
    Selection m_selection;
    std::string m_folder;
    std::stop_token m_stop;
    mutable Diagnostics m_warnings;
    mutable std::atomic<size_t> m_experiments = 0;
};

} // namespace fatline
