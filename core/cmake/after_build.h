#pragma once

// CMake's own `test` and `install`, for a project that has been built.

#include "core/project/resolve.h"

#include <chrono>
#include <stop_token>

namespace fatline {

enum class TestStatus { Passed, Failed, Skipped };

/// As in JSON.
std::string_view name(TestStatus status);

struct TestResult {
    std::string name;
    TestStatus status = TestStatus::Passed;
    std::string detail; ///< CTest's word for it: "Timeout", "Exception: SegFault"
    std::chrono::milliseconds duration{};
    std::string output; ///< of one that failed
    SourceLocation location;
};

struct TestOptions {
    std::string pattern; ///< a regular expression for the names; empty: all
    unsigned jobs = 0;   ///< 0: one at a time, since tests may share a GPU
    std::function<void(const TestResult&)> onResult;
};

struct AfterBuildResult {
    bool ok = false;
    bool stopped = false;
    std::vector<TestResult> tests;
    Strings installedFiles;
    Diagnostics diagnostics; ///< with an error for each test that failed
};

namespace cmake {

AfterBuildResult runTests(const Project& project, const Selection& selection, const TestOptions& options,
                          std::stop_token stop);

/// An empty prefix is that of the cache.
AfterBuildResult install(const Project& project, const Selection& selection, const std::string& prefix,
                         std::stop_token stop);

} // namespace cmake
} // namespace fatline
