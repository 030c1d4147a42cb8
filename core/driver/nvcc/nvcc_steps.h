#pragma once

#include "core/driver/clang/expansion.h"
#include "core/driver/clang/steps.h"

namespace fatline {

struct NvccContext {
    std::string temporaryFolder; ///< nvcc's TMPDIR
    std::string hostTriple;
    /// Where the files of a source's steps are to lie; and for no source, those of the device link.
    std::function<std::string(const std::string& source)> folderOf;
    Asker ask;
    bool listsSystemHeaders = true;
};

/// Makes jobs of a dry run. Files get names that stay the same when other archs come and go, and each step that reads
/// a source gets a dependency file. Fails with unknownStepCode rather than guess.
Result<Steps> readNvccSteps(const Expansion& expansion, const NvccContext& context);

/// Copies an object or archive with nothing but what nvlink reads of it, which a change to host code leaves alone.
Strings devicePartCommand(const std::string& objcopy, const std::string& from, const std::string& to);

/// The option whose value is the source's whole path, with links resolved.
inline constexpr std::string_view realPathOption = "--orig_src_path_name";

} // namespace fatline
