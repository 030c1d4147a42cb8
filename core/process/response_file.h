#pragma once

#include "core/support/text.h"

namespace fatline {

/// A command with its arguments moved into a file.
struct ResponseFile {
    Strings arguments; ///< the short command, which names the file
    std::string text;
};

/// None for a program that is not known to read such files: it could take "@path" for an input.
std::optional<ResponseFile> responseFileFor(const Strings& arguments, const std::string& path);

} // namespace fatline
