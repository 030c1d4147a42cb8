#pragma once

#include "core/import/targets/imported_target.h"

namespace fatline::importing {

/// The targets and links of a File API reply. Each source has its flags from `commands`, which alone have rdc, or
/// failing that from the reply. `compilers` are by CMake's name for the language.
Result<ImportedTargets> readCMakeTargets(const std::string& codeModelFile, const std::vector<RecordedCommand>& commands,
                                         const std::map<std::string, std::string>& compilers, ImportContext& context);

} // namespace fatline::importing
