#pragma once

#include "core/build/record/entry.h"
#include "core/launcher/command_plan.h"
#include "core/launcher/outer_build.h"

namespace fatline {

/// The entry as a record has it. Its ids and paths get the form in which they hold for the whole build.
std::string entryText(RecordEntry entry, const std::vector<WantedFile>& files, const OuterBuild& build);

/// A record that cannot be written takes nothing from the build, so this does not fail.
void recordLaunch(std::string_view entry, const std::string& path);

/// `chosen` is empty, or what the user named.
std::string recordPathOf(const OuterBuild& build, const std::string& chosen);

} // namespace fatline
