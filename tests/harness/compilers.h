#pragma once

// What packaging/compilers.sh installs, and the system's two compilers.

#include "core/support/text.h"

namespace fatline::test {

struct TestedCompiler {
    int major = 0;

    /// Empty if it is not installed.
    std::string path() const;
    std::string hip() const;
    std::string deviceLibraries() const;
    /// Empty if none fits it.
    std::string cuda() const;

    bool hasClassicDriver() const { return major < 24; }
    bool defaultsToNewDriver() const { return major >= 23; }
};

/// As `packaging/dev matrix` does.
bool testsAllCompilers();

/// 19, 22 and 23; or all from 17 to 24.
std::vector<int> testedMajors();

std::string hip7();
std::string spirvTranslatorFolder();

} // namespace fatline::test
