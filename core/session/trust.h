#pragma once

// Planning runs the compiler with the project's flags, so a project file can have a program run, or a library loaded,
// before anything is built. With ProjectRequest::onlyIfTrusted, plan() does so only after the person has agreed.

#include "core/session/session.h"
#include "core/trust/trust_store.h"

namespace fatline::session {

struct Trust {
    Risks trusted;
    Risks untrusted;
};

/// The code of the one error that plan() gives in place of running something untrusted.
inline constexpr std::string_view untrustedCode = "untrusted-project";

/// `project` is what the request reads as, for a caller that has it already.
Trust trustOf(const ProjectRequest& request, std::stop_token stop = {});
Trust trustOf(const ProjectRequest& request, const Project& project, std::stop_token stop = {});

Result<Risks> untrustedIn(const ProjectRequest& request);

/// For the project file on disk, with the trust that the unsaved text had.
ProjectRequest asSaved(ProjectRequest request, const std::stop_token& stop);

/// Stores the trust in what the person has written.
Status trustOwnEdits(const ProjectRequest& request);

/// What the request reads as. If it asks for trust that is lacking, the one diagnostic says so.
ParsedProject usableProject(const ProjectRequest& request, std::stop_token stop = {});

/// The error with untrustedCode, which has a note for each risk.
Diagnostic refusalOf(const Risks& untrusted);

using fatline::grantTrust;
using fatline::revokeTrust;
using fatline::trustedFolders;

} // namespace fatline::session
