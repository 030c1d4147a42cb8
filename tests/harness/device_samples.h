#pragma once

#include "tests/harness/scratch.h"

namespace fatline::test {

/// Builds tests/inputs/images with the real compilers. Each function returns the output's path, and throws with the
/// tool's messages if it fails. `flags` are split at spaces.
class DeviceSamples : public Scratch {
public:
    static bool canBuildHip();
    static bool canBuildCuda();
    static bool canBuildOpenMp();

    std::string hip(const std::string& output, std::string_view flags, const std::string& clang = "clang-22") const;
    std::string cuda(const std::string& output, std::string_view flags) const;
    std::string nvcc(const std::string& output, std::string_view flags) const;
    std::string openMp(const std::string& output, std::string_view flags) const;

    /// Runs an installed tool in the folder, and returns what it printed.
    std::string tool(std::string_view line) const;

    static std::string source(const std::string& name);

private:
    std::string compile(Strings command, const std::string& output, std::string_view flags) const;
    std::string mustRun(const Strings& command) const;
};

} // namespace fatline::test
