#pragma once

#include "core/remedies/experiment.h"

namespace fatline {

/// A change of the settings that might get past a failure.
struct PossibleRemedy {
    std::vector<SettingEdit> edits;
    std::string fix;     ///< empty if it is no cure, such as another GPU or a check that is turned off
    std::string finding; ///< what it shows if the failure goes away
    std::string caveat;  ///< what else it changes
};

/// The smallest first. The user's flags are not among them.
std::vector<PossibleRemedy> additionsFor(const Failure& failure, const Project& project, const std::string& profile);
/// Another level, compiler, SDK or GPU.
std::vector<PossibleRemedy> exchangesFor(const Failure& failure, const Project& project, const std::string& profile,
                                         std::stop_token stop);

/// One option with its value, or one macro, as the project file has it.
struct WrittenFlag {
    Strings table;
    std::string key;
    Strings words;
    size_t position = 0;
};
std::vector<WrittenFlag> flagsReaching(const Failure& failure, const Project& project, const std::string& profile);
PossibleRemedy without(const std::vector<WrittenFlag>& flags, const Project& project);
/// None unless they can be the host's alone and mean the same there.
std::optional<PossibleRemedy> forHostOnly(const std::vector<WrittenFlag>& flags, const Project& project);

} // namespace fatline
