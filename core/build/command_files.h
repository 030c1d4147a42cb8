#pragma once

#include "core/build/file_index.h"

namespace fatline {

/// What a command makes its tool read, besides the job's declared inputs and the headers of its dependency file.
struct CommandFiles {
    Strings named;          ///< existing files: named outright, in a response file or a linker script, or found by -l
    Strings includeFolders; ///< without "./" and a closing "/"; the project's own is the empty text
    bool writesOtherFiles = false;
};

CommandFiles filesOfCommand(const Strings& arguments, FileIndex& files);

/// The files that a linker script or a thin archive brings into a link.
Strings filesLinkedBy(const std::string& path, FileIndex& files);

} // namespace fatline
