#pragma once

#include "app/cli/command.h"
#include "core/session/session.h"

namespace fatline::cli {

bool personIsThere(const CommonOptions& common);
/// Whether a command that only looks at the project refuses what is not trusted.
bool requiresTrust(const CommonOptions& common);

/// The request of a command that only looks at the project. A person at a terminal is first asked about what is not
/// trusted yet. Planning refuses what then remains untrusted, except in a script without FATLINE_REQUIRE_TRUST.
session::ProjectRequest previewRequest(const CommonOptions& common);

} // namespace fatline::cli
