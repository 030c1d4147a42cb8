#pragma once

#include "core/options/arguments.h"

namespace fatline {

/// With the driver's wrapping, `-Wl,` and `-Xlinker`, taken off.
Arguments unwrapped(const Arguments& arguments);

/// What a link's arguments say about libraries, whether they are given to the linker or wrapped for the driver.
struct LinkerLine {
    Strings folders;
    std::vector<Argument> libraries; ///< "m", or ":libm.a"
    Strings otherWords;
    bool linksArchivesWhole = false;
};

LinkerLine readLinkerLine(const Arguments& arguments);

/// The paths that a linker tries for `-lNAME` or `-l:FILE`, in its order.
Strings libraryPaths(const std::string& library, const Strings& folders);

/// A leading '-' or '@' would make a tool read the path as an option.
std::string asOperand(const std::string& path);

} // namespace fatline
