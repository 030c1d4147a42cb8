#pragma once

#include "core/remedies/search.h"
#include "core/session/session.h"

namespace fatline::session {

/// Changes neither the project file nor the build's state and outputs.
Remedies findRemedies(const ProjectRequest& request, std::chrono::seconds budget, std::stop_token stop = {});

/// Refuses if the project file has changed since the search.
Status applyRemedies(const std::string& folder, const Remedies& remedies);

} // namespace fatline::session
