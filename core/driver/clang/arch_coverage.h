#pragma once

#include "core/driver/clang/capability.h"

namespace fatline {

/// Which processors a compiler and its SDKs have what it takes for.
class ArchCoverage {
public:
    ArchCoverage(const Compiler& compiler, const Capability& capability, std::stop_token stop);

    /// None if it can be built for.
    std::optional<Obstacle> obstacleFor(const std::string& processor) const;

    /// One that can be built for, to probe with.
    std::optional<std::string> sample() const;

private:
    std::optional<Obstacle> openMpObstacleFor(const std::string& processor) const;

    const Compiler& m_compiler;
    const Capability& m_capability;
    Strings m_knownToCompiler;
    std::string m_ptxasHelp;
};

} // namespace fatline
