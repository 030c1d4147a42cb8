#pragma once

// What `bear intercept` writes: a line for each process. Unlike the compile commands that Bear 3 derives from it, it
// has the links, the archives and the .hip files.

#include "core/import/reading/command_line.h"

namespace fatline::importing {

bool holdsBearEvents(std::string_view bytes);

/// A command for each source, and one for each link or archive, whose `source` is an input.
Result<std::vector<RecordedCommand>> readBearEvents(std::string_view bytes, const std::string& file,
                                                    ImportContext& context);

} // namespace fatline::importing
