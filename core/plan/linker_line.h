#pragma once

#include "core/project/target_settings.h"
#include "core/toolchain/argument.h"

namespace fatline {

/// What a link's arguments say about libraries, whether they are given to the linker or wrapped for the driver.
struct LinkerLine {
    SourcedList folders;
    SourcedList libraries; ///< "m", or ":libm.a"
    Strings otherWords;
    bool linksArchivesWhole = false;
};

LinkerLine readLinkerLine(const Arguments& arguments);

/// The names that a linker tries in each folder for `-lNAME` or `-l:FILE`, in its order.
Strings libraryFileNames(const std::string& library);

} // namespace fatline
