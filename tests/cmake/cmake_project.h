#pragma once

#include "core/session/cmake.h"
#include "tests/integration/sample_project.h"

namespace fatline::test {

inline const std::string ownFolder = "build/fatline-default/";

/// Without a fatline.toml. Its program `app` prints the macro WORD of each of its files: app.c, and word.c of the
/// library `words`.
class CMakeProject : public SampleProject {
public:
    CMakeProject();

    /// In place of those targets.
    void setLists(const std::string& languages, const std::string& text) const;
    void addToLists(const std::string& text) const { write("CMakeLists.txt", read("CMakeLists.txt") + text + "\n"); }
    /// `cmake` goes into [cmake], and `rest` after it.
    void set(const std::string& cmake, const std::string& rest = {}) const;

    BuildResult build(const Selection& selection = {}, const BuildOptions& options = {});
    /// The ids of the last build's jobs with that status.
    Strings jobs(JobStatus status) const;
    std::string printed(const std::string& program = ownFolder + "app") const { return run({path(program)}).output; }
    /// As CMake itself lists it.
    std::string cached(const std::string& folder, const std::string& name) const;

private:
    std::map<std::string, JobStatus> m_statuses;
};

void addGenerators();

} // namespace fatline::test
