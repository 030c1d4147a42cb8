#include "core/session/trust.h"

#include "core/support/message.h"
#include "core/trust/trust_store.h"

namespace fatline::session {

Trust trustOf(const ProjectRequest& request, std::stop_token stop) {
    return trustOf(request, projectOf(request).project, std::move(stop));
}

Trust trustOf(const ProjectRequest& request, const Project& project, std::stop_token stop) {
    Trust trust;
    const Risks risks = risksOf(project, std::move(stop));
    const Grants grants = risks.empty() ? Grants() : grantsFor(project.folder);
    for (const Risk& risk : risks) {
        const bool isTrusted =
            grants.contains({risk.setting, risk.value}) || llvm::is_contained(request.alsoTrusted, risk);
        (isTrusted ? trust.trusted : trust.untrusted).push_back(risk);
    }
    return trust;
}

ParsedProject usableProject(const ProjectRequest& request, std::stop_token stop) {
    ParsedProject parsed = projectOf(request);
    if (request.onlyIfTrusted && !hasErrors(parsed.diagnostics))
        if (const Risks untrusted = trustOf(request, parsed.project, std::move(stop)).untrusted; !untrusted.empty())
            parsed.diagnostics = {refusalOf(untrusted)};
    return parsed;
}

Diagnostic refusalOf(const Risks& untrusted) {
    Diagnostic error = makeError(std::string(untrustedCode), msg("this project names things that you have not trusted"),
                                 untrusted.front().location);
    for (const Risk& risk : untrusted)
        error.notes.push_back({msg("%1 has '%2': %3", risk.setting, risk.value, risk.reason), risk.location});
    error.explanation = msg("Even a preview runs the compiler with the project's settings, so these could run code.");
    error.fix = msg("If you trust the project's authors, run 'fatline trust --grant'.");
    return error;
}

} // namespace fatline::session
