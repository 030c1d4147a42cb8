#pragma once

#include "core/support/origin.h"
#include "core/support/text.h"

#include <memory>

namespace fatline {

enum class Stage { Prelude, Compile, Codegen, Assemble, Package, DeviceLink, Wrap, Link, Archive };

/// As in JSON: "device-link".
std::string_view name(Stage stage);

/// One run of one tool, in the project's folder.
struct Job {
    std::string id; ///< stays the same while the settings change
    std::string target;
    Stage stage = Stage::Compile;
    std::string source; ///< empty for the jobs of a link
    std::string triple;
    std::string arch; ///< empty on the host, and where a job serves every arch
    std::string tool; ///< a short name: "clang", "lld", "bundler"

    Strings command;
    Strings inputs;
    Strings outputs;
    Strings needs;
    std::string dependencyFile;

    /// Classic HIP's driver writes one assembler file itself, from the symbols in a link's real inputs. The job that
    /// asks for it has this set to the bundle which the file must include; see driver_script.h.
    std::string scriptBundle;

    /// The job whose tool runs this step. Such a step is shown, but Fatline does not start it.
    std::string parent;
    /// Expanded with stand-ins for inputs that are not built yet, so the real command may differ.
    bool predicted = false;

    /// One for each argument of the command; null unless the plan was asked to trace them.
    std::shared_ptr<const std::vector<Origin>> origins;
};

} // namespace fatline
