#include "core/diagnostics/explain.h"
#include "core/plan/planner.h"
#include "core/session/trust.h"

namespace fatline::session {

Plan plan(const ProjectRequest& request, Detail detail, std::stop_token stop) {
    const ParsedProject parsed = readProject(request.folder, request.unsavedText);
    if (hasErrors(parsed.diagnostics))
        return {.folder = parsed.project.folder, .diagnostics = parsed.diagnostics, .settingsAreWrong = true};
    if (request.onlyIfTrusted)
        if (const Risks untrusted = trustOf(request, parsed.project, stop).untrusted; !untrusted.empty())
            return {.folder = parsed.project.folder, .diagnostics = {refusalOf(untrusted)}};
    Plan plan =
        planProject(parsed.project, request.selection,
                    {detail, request.examinesHeaders ? Examine::IfNeeded : Examine::OnlyRecall}, std::move(stop));
    if (!plan.settingsAreWrong) {
        Diagnostics explained = plan.diagnostics;
        explainDiagnostics(explained, plan);
        plan.diagnostics = std::move(explained);
    }
    plan.diagnostics.insert(plan.diagnostics.begin(), parsed.diagnostics.begin(), parsed.diagnostics.end());
    return plan;
}

} // namespace fatline::session
