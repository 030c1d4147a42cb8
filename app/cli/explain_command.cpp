#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/process/interrupts.h"
#include "core/session/session.h"
#include "core/support/message.h"

#include <llvm/ADT/MapVector.h>

namespace fatline::cli {
namespace {

Json toJson(const StaleJob& stale, const Job& job) {
    return JsonObject{{"id", jsonText(job.id)},
                      {"target", jsonText(job.target)},
                      {"stage", jsonText(name(job.stage))},
                      {"source", jsonTextOrNull(job.source)},
                      {"arch", jsonTextOrNull(job.arch)},
                      {"parent", jsonTextOrNull(job.parent)},
                      {"outlook", jsonText(name(stale.outlook))},
                      {"reason", jsonText(stale.reason)}};
}

std::string describe(Outlook outlook) {
    switch (outlook) {
    case Outlook::Runs: return msg("runs");
    case Outlook::Cached: return msg("comes from the cache");
    case Outlook::IfInputsChange: break;
    }
    return msg("runs if its inputs turn out different");
}

void printByReason(const std::vector<StaleJob>& jobs, const JobGraph& graph) {
    Strings reasons;
    std::map<std::string, std::vector<const StaleJob*>> byReason;
    size_t width = 0;
    for (const StaleJob& job : jobs) {
        if (!graph.find(job.id)->parent.empty())
            continue;
        if (!byReason.contains(job.reason))
            reasons.push_back(job.reason);
        byReason[job.reason].push_back(&job);
        width = std::max(width, job.id.size());
    }
    for (const std::string& reason : reasons) {
        printLine(styled(Style::Bold, msg("Because %1:", reason)));
        for (const StaleJob* job : byReason[reason])
            printLine("  " + job->id + std::string(width - job->id.size() + 2, ' ') +
                      styled(Style::Dim, describe(job->outlook)));
    }
    if (jobs.empty())
        printLine(msg("Up to date: the next build runs nothing."));
}

/// The jobs of each sentence, in the order of the plan.
auto preludeLimits(const JobGraph& graph) {
    llvm::MapVector<llvm::StringRef, std::vector<const Job*>> limits;
    for (const Job& job : graph.jobs())
        if (!job.preludeLimit.empty())
            limits[job.preludeLimit].push_back(&job);
    return limits;
}

void printPreludeLimits(const JobGraph& graph) {
    for (const auto& [limit, jobs] : preludeLimits(graph)) {
        printLine("\n" + limit.str() + ":");
        printLine("  " +
                  (jobs.size() == 1 ? jobs.front()->id : msg("%1 and %2 more", jobs.front()->id, jobs.size() - 1)));
    }
}

Json preludeLimitsJson(const JobGraph& graph) {
    JsonArray limits;
    for (const auto& [limit, jobs] : preludeLimits(graph)) {
        JsonArray ids;
        for (const Job* job : jobs)
            ids.push_back(jsonText(job->id));
        limits.push_back(JsonObject{{"reason", jsonText(limit)}, {"jobs", std::move(ids)}});
    }
    return limits;
}

class ExplainCommand : public Subcommand {
public:
    std::string name() const override { return "explain"; }
    std::string summary() const override { return "Say what the next build will run, and why"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Only this target and those it uses"}};
    }

    int run(const CommonOptions& common) override {
        const session::ProjectRequest request = previewRequest(common);
        const std::stop_token stop = stopOnInterrupt();
        const Plan plan = session::plan(request, session::Detail::Commands, stop);
        if (stop.stop_requested())
            return Interrupted;
        const bool isPlanned = !hasErrors(plan.diagnostics);
        const std::vector<StaleJob> stale = isPlanned ? session::explain(plan) : std::vector<StaleJob>();
        if (common.json) {
            JsonArray jobs;
            for (const StaleJob& job : stale)
                jobs.push_back(toJson(job, *plan.graph.find(job.id)));
            printJson(JsonObject{{"jobs", std::move(jobs)},
                                 {"prelude_limits", preludeLimitsJson(plan.graph)},
                                 {"diagnostics", fatline::toJson(plan.diagnostics)}});
        } else {
            printDiagnostics(plan.diagnostics);
            if (isPlanned)
                printByReason(stale, plan.graph);
            printPreludeLimits(plan.graph);
        }
        return isPlanned ? Success : plan.settingsAreWrong ? WrongUse : Failure;
    }
};

const Registered<ExplainCommand> registered;

} // namespace
} // namespace fatline::cli
