#include "core/session/trust.h"

#include "core/support/message.h"
#include "core/trust/trust_store.h"

namespace fatline::session {
namespace {

/// The risks in the unsaved text, but for settings that had an untrusted value in any of the starting texts.
Risks ownRisks(const ProjectRequest& request, const std::stop_token& stop) {
    const Strings& starts = request.startingTexts;
    if (starts.empty() || !request.unsavedText || request.unsavedText == starts.back())
        return {};
    Risks own = risksOf(readProject(request.folder, request.unsavedText).project, stop);
    for (auto start = starts.rbegin(); start != starts.rend() && !own.empty(); ++start) {
        const ParsedProject parsed = readProject(request.folder, *start);
        // An error can hide risks, and whoever mends it has not written them.
        if (start == starts.rbegin() && hasErrors(parsed.diagnostics))
            return {};
        // By setting, since a stranger's value with one letter changed is still the stranger's.
        for (const Risk& foreign : trustOf({request.folder}, parsed.project, stop).untrusted)
            std::erase_if(own, [&](const Risk& risk) { return risk.setting == foreign.setting; });
    }
    return own;
}

} // namespace

Trust trustOf(const ProjectRequest& request, std::stop_token stop) {
    return trustOf(request, projectOf(request).project, std::move(stop));
}

Trust trustOf(const ProjectRequest& request, const Project& project, std::stop_token stop) {
    Trust trust;
    const Risks risks = risksOf(project, stop);
    const Risks own = risks.empty() ? Risks() : ownRisks(request, stop);
    const Grants grants = risks.empty() ? Grants() : grantsFor(project.folder);
    for (const Risk& risk : risks) {
        const bool isTrusted = grants.contains({risk.setting, risk.value}) ||
                               llvm::is_contained(request.alsoTrusted, risk) || llvm::is_contained(own, risk);
        (isTrusted ? trust.trusted : trust.untrusted).push_back(risk);
    }
    return trust;
}

Result<Risks> untrustedIn(const ProjectRequest& request) {
    return trustOf(request).untrusted;
}

ProjectRequest asSaved(ProjectRequest request, const std::stop_token& stop) {
    llvm::append_range(request.alsoTrusted, ownRisks(request, stop));
    request.unsavedText.reset();
    return request;
}

Status trustOwnEdits(const ProjectRequest& request) {
    const Risks own = ownRisks(request, {});
    return own.empty() ? Status() : grantTrust(request.folder, own);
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
