#pragma once

#include "core/build/record/entry.h"
#include "core/launcher/command_plan.h"
#include "core/launcher/outer_build.h"

namespace fatline {

/// Adds what one command did to the record at `path`. It first gives ids and paths the form in which they hold for the
/// whole build. A record that cannot be written takes nothing from the build, so this does not fail.
void recordLaunch(RecordEntry entry, const std::vector<WantedFile>& files, const OuterBuild& build,
                  const std::string& path);

/// `chosen` is empty, or what the user named.
std::string recordPathOf(const OuterBuild& build, const std::string& chosen);

} // namespace fatline
