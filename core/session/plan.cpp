#include "core/cmake/preview.h"
#include "core/diagnostics/explain.h"
#include "core/plan/planner.h"
#include "core/session/trust.h"

namespace fatline::session {

namespace {

bool namesUnsavedFolder(const ProjectRequest& request, const Project& project) {
    const auto folderIn = [&](const Project& each) {
        return Layers(each.tablesFor({}, request.selection.profile)).text("build_dir").value;
    };
    return request.unsavedText && !folderIn(project).empty() &&
           folderIn(project) != folderIn(readProject(request.folder, {}, request.selection.overrides).project);
}

} // namespace

ParsedProject projectOf(const ProjectRequest& request) {
    return readProject(request.folder, request.unsavedText, request.selection.overrides);
}

Plan plan(const ProjectRequest& request, Detail detail, std::stop_token stop) {
    const ParsedProject parsed = usableProject(request, stop);
    if (hasErrors(parsed.diagnostics))
        return {.folder = parsed.project.folder,
                .diagnostics = parsed.diagnostics,
                .settingsAreWrong = parsed.diagnostics.front().code != untrustedCode};
    if (parsed.project.isCMake())
        return cmake::planProject(parsed.project, request.selection,
                                  {.folderIsUnsaved = namesUnsavedFolder(request, parsed.project)}, detail,
                                  std::move(stop));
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
