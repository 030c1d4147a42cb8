#pragma once

#include "core/project/project.h"

#include <stop_token>

namespace fatline {

/// Something that a project names, and that is not known to be harmless.
struct Risk {
    std::string setting; ///< "toolchain"
    std::string value;   ///< "tools/clang"; a flag comes with its operands: "-Xclang -load"
    SourceLocation location;
    std::string reason; ///< for people: "a compiler that is not among the installed ones"

    /// Wherever it is written.
    bool operator==(const Risk& other) const { return setting == other.setting && value == other.value; }
};

using Risks = std::vector<Risk>;

/// Of every target and profile, in the order written, each once. An ordinary project has none. A setting that is added
/// later is a risk until it is declared harmless here. Runs nothing that the project names, but looks for the installed
/// compilers if it names a compiler or an SDK.
Risks risksOf(const Project& project, std::stop_token stop = {});

} // namespace fatline
