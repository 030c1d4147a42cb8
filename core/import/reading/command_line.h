#pragma once

#include "core/import/import_context.h"

namespace fatline::importing {

/// One command of the original build.
struct RecordedCommand {
    std::string folder;
    Strings arguments;  ///< the first is the compiler, or a launcher
    std::string source; ///< absolute; empty for a link
    std::string output; ///< absolute; empty unless it was recorded beside the arguments
    bool isFromWindows = false;
};

/// As a POSIX shell or a Windows program would, but expanding nothing.
Strings splitCommand(std::string_view line, bool isFromWindows);

/// Replaces `@file` and nvcc's `--options-file file` by what they hold. A missing one is reported and left out.
Status expandResponseFiles(RecordedCommand& command, ImportContext& context);

} // namespace fatline::importing
