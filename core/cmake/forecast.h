#pragma once

// The jobs that the launcher will make of a command, found by its own planner. The command's files need not exist yet,
// so others stand in for them.

#include "core/cmake/commands.h"
#include "core/driver/clang/steps.h"
#include "core/launcher/ruled_command.h"

namespace fatline::cmake {

struct Forecast {
    Steps steps; ///< a compile's have placeholders for its files
    std::string compiler;
    Model model = Model::Host;
    bool usesNvcc = false;
    bool hasRdc = false;
    std::vector<TargetId> archs;
    RuledCommand::Added added;
    Diagnostics diagnostics;
};

/// Thread-safe.
class Forecaster {
public:
    Forecaster(std::string scratchFolder, bool tracesOrigins, std::stop_token stop);

    /// Compiles for which this is the same can share a forecast.
    static Strings withoutFiles(const BuildCommand& compile);

    Forecast ofCompile(const BuildCommand& compile, const TargetRules& rules);
    /// The steps of a forecast for one of the compiles that share it.
    static Steps stepsFor(const BuildCommand& compile, const Forecast& forecast);

    /// `isMade` tells the files that the build makes, and `images` what device code they will hold.
    Forecast ofLink(const BuildCommand& link, const TargetRules& rules,
                    const std::function<bool(const std::string&)>& isMade,
                    std::vector<std::pair<Model, TargetId>> images);

    bool splitsCompiles = true;

private:
    std::string newFolder();

    std::string m_scratchFolder;
    bool m_tracesOrigins;
    std::stop_token m_stop;
    std::atomic<unsigned> m_folders = 0;
};

} // namespace fatline::cmake
