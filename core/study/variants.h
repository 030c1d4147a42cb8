#pragma once

// What other settings would make of a source's kernels. The figures are the compiler's: they say nothing of speed.

#include "core/study/kernel_code.h"
#include "core/support/setting_edit.h"

namespace fatline {

struct Variation {
    std::string setting; ///< KEY=VALUE, as for --set
    std::string caveat;  ///< what else it changes
};

/// "defines=TILE=8,16" is two: the commas after the last '=' separate them. A value in brackets or quotes is one.
std::vector<Variation> variationsIn(std::string_view text);

/// Those that are likely to matter to these kernels.
std::vector<Variation> likelyVariations(const Study& study, const ArchCode& code, const StudiedKernels& kernels);

struct Trial {
    Variation variation;
    std::map<std::string, StudiedKernels> kernels; ///< by arch
    std::vector<SettingEdit> edits;                ///< make it the project's; none if the local file would win
    Diagnostics diagnostics;                       ///< the errors
};

/// Compiles each, in parallel.
std::vector<Trial> tryVariations(const Project& project, const Selection& selection, const Study& study,
                                 const std::vector<Variation>& variations,
                                 const std::function<ParsedProject(const Strings& overrides)>& readProject,
                                 std::stop_token stop);

/// "Spills 190 → 0, Occupancy 50% → 25%"; or that no figure changes.
std::string describeEffect(const KernelCopy& before, const KernelCopy& after);

} // namespace fatline
