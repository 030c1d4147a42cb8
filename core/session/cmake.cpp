#include "core/session/cmake.h"

#include "core/cmake/preview.h"
#include "core/project/text_edit.h"
#include "core/session/trust.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

Result<Project> cmakeProject(const ProjectRequest& request, std::stop_token stop) {
    ParsedProject parsed = usableProject(request, std::move(stop));
    if (hasErrors(parsed.diagnostics))
        return *std::ranges::find(parsed.diagnostics, Severity::Error, &Diagnostic::severity);
    if (!parsed.project.isCMake())
        return makeError("not-cmake", msg("only a CMake project can do that, and %1 has no [cmake]", projectFileName));
    return std::move(parsed.project);
}

} // namespace

Status requireCMake(const ProjectRequest& request) {
    const Result<Project> project = cmakeProject(request, {});
    return project ? Status() : project.error();
}

Plan configure(const ProjectRequest& request, bool emptiesCache, const std::function<void(std::string_view)>& onOutput,
               std::stop_token stop) {
    const Result<Project> project = cmakeProject(request, stop);
    if (!project)
        return {.diagnostics = {project.error()}, .settingsAreWrong = true};
    return cmake::planProject(*project, request.selection, {true, emptiesCache, onOutput}, Detail::Commands, stop);
}

Status saveSelection(const ProjectRequest& request) {
    const Selection& selection = request.selection;
    Strings overrides = selection.overrides;
    if (!selection.archs.empty())
        overrides.push_back("archs=" + join(selection.archs, ","));
    Result<std::string> text = readProjectText(request.folder, projectFileName);
    for (const std::string& each : overrides) {
        if (!text)
            break;
        const ParsedProject parsed = readProject(request.folder, *text, {each});
        if (hasErrors(parsed.diagnostics))
            return parsed.diagnostics.front();
        const SettingsTable& table = parsed.project.tables.back();
        const auto& [key, written] = *table.values.begin();
        Strings path = selection.profile.empty() ? Strings() : Strings{"profiles", selection.profile};
        if (path.empty() || table.kind == TableKind::CMake)
            path.push_back(table.path.front());
        SettingEdit edit{path, key, written.value};
        if (findSetting(key)->appends)
            edit = parsed.project.additionsTo(path, key, std::get<Strings>(written.value));
        text = applyEdit(*text, edit);
    }
    return text ? writeFileAtomically(joinPath(request.folder, projectFileName), *text) : text.error();
}

AfterBuildResult test(const ProjectRequest& request, const TestOptions& options, std::stop_token stop) {
    const Result<Project> project = cmakeProject(request, stop);
    return project ? cmake::runTests(*project, request.selection, options, stop)
                   : AfterBuildResult{.diagnostics = {project.error()}};
}

AfterBuildResult install(const ProjectRequest& request, const std::string& prefix, std::stop_token stop) {
    const Result<Project> project = cmakeProject(request, stop);
    return project ? cmake::install(*project, request.selection, prefix, stop)
                   : AfterBuildResult{.diagnostics = {project.error()}};
}

} // namespace fatline::session
