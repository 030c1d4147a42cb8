#pragma once

#include "core/driver/clang/expansion.h"
#include "core/gpu/target_id.h"
#include "core/graph/job.h"
#include "core/options/option.h"

#include <llvm/ADT/StringMap.h>
#include <map>

namespace fatline {

/// Jobs whose ids do not yet say which target and source they belong to.
using Steps = std::vector<Job>;

/// Hashed, since a link has one for each object.
using FileNames = llvm::StringMap<std::string>;

inline constexpr std::string_view unknownStepCode = "unknown-step";
inline constexpr std::string_view wrapperTool = "linker wrapper";

struct StepContext {
    std::string temporaryFolder;
    std::string hostTriple;
    std::vector<TargetId> archs;
    /// The real name of each input, by the name that the driver was given.
    FileNames inputs;
    std::string output;
    bool isLink = false;
};

/// Finds each command's stage, arch, inputs and outputs. Fails with unknownStepCode rather than guess.
Result<Steps> readSteps(const std::vector<Strings>& commands, const StepContext& context);

/// The note with unknownStepCode.
Diagnostic runsWhole(const std::string& unknown);

/// The temporary files that a command names.
Strings temporariesIn(const Strings& command, const std::string& temporaryFolder);

/// Drops the steps that `file` does not depend on.
void keepWhatMakes(Steps& steps, const std::string& file);

/// Gives each step its id, and each temporary file a lasting name below `workFolder`.
void nameSteps(Steps& steps, const std::string& temporaryFolder, const std::string& workFolder);

/// Also where an argument holds the name among other text.
void renameFiles(Steps& steps, const FileNames& names);

/// "compile/gfx90a", "link".
std::string stepId(Stage stage, std::string_view detail, std::string_view arch);

void setArch(Job& step, const TargetId& arch, const std::string& hostTriple);

} // namespace fatline
