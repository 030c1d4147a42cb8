#pragma once

#include "core/import/reading/command_line.h"

namespace fatline::importing {

/// The entries in their order, with response files expanded. `file` is absolute: where the bytes came from.
Result<std::vector<RecordedCommand>> readCompileCommands(std::string_view bytes, const std::string& file,
                                                         ImportContext& context);

} // namespace fatline::importing
