#pragma once

#include "core/build/builder.h"
#include "tests/harness/scratch.h"

namespace fatline::test {

inline const std::string jobsFolder = "build/default/.jobs/app/";
inline const std::string appPath = "build/default/app";

/// A job that runs a shell script with its inputs as arguments, and its output as $0.
Job shellJob(const std::string& id, const std::string& script, Strings inputs, const std::string& output);

/// A project with a cache of its own, whose jobs are shell scripts: a.txt and b.txt are each turned to upper case, and
/// then joined into the target's output.
class ShellProject : public Scratch {
public:
    ShellProject();

    Plan plan() const;
    BuildResult build(const BuildOptions& options = {}, std::stop_token stop = {});

    /// In the last build, sorted.
    Strings jobsThat(JobStatus status) const;

    std::vector<Job> jobs;
    std::map<std::string, BuildEvent> events;
    BuildListener onEvent;
};

} // namespace fatline::test
