#include "core/session/fix.h"

#include "core/session/record.h"
#include "core/session/trust.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

std::string lastFailedSource(const std::string& folder) {
    const std::optional<std::string> path = findRecord(folder);
    if (const Result<BuildRecord> record = path ? readRecord(*path) : Diagnostic())
        for (const BuildEvent& event : record->events)
            if (const Job* job = record->plan.graph.find(event.id); job && event.status == JobStatus::Failed)
                return job->source;
    return {};
}

} // namespace

Remedies findRemedies(const ProjectRequest& request, std::chrono::seconds budget, std::stop_token stop) {
    const ParsedProject parsed = usableProject(request, stop);
    const Result<std::string> text =
        request.unsavedText ? *request.unsavedText : readProjectText(absolutePath(request.folder), projectFileName);
    if (!text || (!parsed.diagnostics.empty() && parsed.diagnostics.front().code == untrustedCode))
        return {.diagnostics = parsed.diagnostics};
    return searchRemedies(parsed.project, *text, request.selection, {budget, lastFailedSource(parsed.project.folder)},
                          std::move(stop));
}

Status applyRemedies(const std::string& folder, const Remedies& remedies) {
    const Result<std::string> now = readProjectText(absolutePath(folder), projectFileName);
    if (!now || *now != remedies.oldText)
        return makeError("cannot-write", msg("%1 changed during the search, and was left as it is", projectFileName));
    return writeFileAtomically(joinPath(folder, projectFileName), remedies.newText);
}

} // namespace fatline::session
