#pragma once

#include "core/session/record.h"
#include "tests/integration/sample_project.h"

namespace fatline::test {

inline const std::string fatlinePath = FATLINE_BIN_DIR "/fatline";

/// The starts of commands, which the shell reads.
std::string hipCompiler(const std::string& archs = "gfx906,gfx1030");
std::string cudaCompiler();
std::string openMpCompiler();

#define VERIFY_RAN(process)                                                                                            \
    do {                                                                                                               \
        const ProcessResult& ran = (process);                                                                          \
        QVERIFY2(ran.succeeded(), ran.output.c_str());                                                                 \
    } while (false)

/// The sample sources with a cache of their own, outside any make that runs the tests.
class LauncherProject : public SampleProject {
public:
    ProcessResult shell(const std::string& line) const;
    /// Runs `fatline cc LINE`.
    ProcessResult cc(const std::string& line) const;

    /// Throws if there is none.
    BuildRecord record(const std::string& folder = ".") const;
    /// The ids of the jobs of the last command for `output`, with that status.
    Strings jobsOf(const std::string& output, JobStatus status) const;
};

size_t occurrences(std::string_view part, std::string_view text);

} // namespace fatline::test
