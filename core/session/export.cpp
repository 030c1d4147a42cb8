#include "core/session/export.h"

#include "core/export/formats.h"
#include "core/export/plain_jobs.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

Result<std::string> textOf(const Plan& plan, ExportFormat format) {
    if (plan.cmake && format == ExportFormat::CMake)
        return plan.cmake->permanentLines;
    if (plan.cmake && format != ExportFormat::Dot)
        return makeError("left-to-cmake",
                         msg("in a CMake project, CMake writes the build files and the compile commands, in '%1'",
                             plan.cmake->buildFolder));
    switch (format) {
    case ExportFormat::Shell: return shellScript(plan, plainJobs(plan));
    case ExportFormat::Ninja: return ninjaFile(plan, jobsWithLinkedFiles(plan));
    case ExportFormat::CMake: return cmakeProject(plan, jobsWithLinkedFiles(plan));
    case ExportFormat::CompileCommands: return compileCommands(plan);
    case ExportFormat::Dot: break;
    }
    return dotGraph(plan);
}

} // namespace

const std::vector<ExportFormatInfo>& exportFormats() {
    using enum ExportFormat;
    static const std::vector<ExportFormatInfo> formats{
        {Shell, "sh", msgLater("Shell script"), "build.sh", true},
        {Ninja, "ninja", msgLater("Ninja file"), "build.ninja"},
        {CMake, "cmake", msgLater("CMake project"), "CMakeLists.txt"},
        {CompileCommands, "compile-commands", msgLater("Compile commands for clangd"), "compile_commands.json"},
        {Dot, "dot", msgLater("Job graph for Graphviz"), "jobs.dot"}};
    return formats;
}

Exported exportProject(ProjectRequest request, ExportFormat format, std::stop_token stop) {
    request.examinesHeaders = format == ExportFormat::Dot;
    // An exported build does without Fatline.
    if (format != ExportFormat::Dot && !projectOf(request).project.isCMake())
        request.selection.overrides.emplace_back("incremental=false");
    const Plan planned = plan(request, Detail::Commands, std::move(stop));
    Exported exported{.diagnostics = planned.diagnostics, .settingsAreWrong = planned.settingsAreWrong};
    if (hasErrors(planned.diagnostics))
        return exported;
    if (Result<std::string> text = textOf(planned, format))
        exported.text = std::move(*text);
    else
        exported.diagnostics.push_back(text.error());
    return exported;
}

} // namespace fatline::session
