#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/graph/plan_json.h"
#include "core/process/interrupts.h"
#include "core/session/session.h"
#include "core/support/message.h"
#include <llvm/Support/BuryPointer.h>

namespace fatline::cli {
namespace {

int statusOf(const Plan& plan) {
    if (stopOnInterrupt().stop_requested())
        return Interrupted;
    if (plan.settingsAreWrong)
        return WrongUse;
    return hasErrors(plan.diagnostics) ? Failure : Success;
}

/// Freeing a large plan takes a tenth of the time of making it.
const Plan& keptToTheEnd(Plan plan) {
    const auto* kept = new Plan(std::move(plan));
    llvm::BuryPointer(kept);
    return *kept;
}

void printHeading(const PlannedTarget& target, bool isCMakes) {
    const Strings archs = namesOf(target.settings.archIds());
    printLine(styled(Style::Bold, target.settings.name) + " -> " + target.output);
    printLine(
        "  " + std::string(name(target.settings.model.value.value_or(Model::Host))) +
        (archs.empty() ? "" : " for " + join(archs)) +
        (archs.empty() || target.usesNvcc || isCMakes ? "" : ", " + std::string(name(target.driver)) + " driver") +
        "; " + target.toolchainSummary);
    printLine(styled(Style::Dim, "  compiler " + target.compiler + ": " + target.toolchainReason));
    for (const Origin& workaround : target.workarounds)
        printLine(styled(Style::Dim, "  supplied [" + workaround.name + "]: " + workaround.reason));
}

std::string jobLine(const Job& job) {
    std::string line = "[" + job.id + "] " + job.tool;
    if (!job.parent.empty())
        line += ", inside [" + job.parent + "]";
    return job.predicted ? line + ", predicted" : line;
}

/// Neighbouring arguments with one origin share a line.
void printOrigins(const Job& job) {
    for (size_t begin = 0, end = 0; begin < job.command.size(); begin = end) {
        const Origin& origin = (*job.origins)[begin];
        Strings words;
        for (; end < job.command.size() && (*job.origins)[end] == origin; ++end)
            words.push_back(job.command[end]);
        printLine("    " + shellLine(words) +
                  (origin.kind == Origin::Kind::Driver ? "" : styled(Style::Green, "    # " + describe(origin))));
    }
}

void printReach(const Plan& plan, const std::string& setting) {
    const auto isAsked = [&](const SettingReach& reach) { return setting.empty() || reach.origin.name == setting; };
    if (!setting.empty() && !hasErrors(plan.diagnostics) && llvm::none_of(plan.reach, isAsked))
        printLine(msg("The project gives '%1' no value to follow.", setting));
    for (const SettingReach& reach : llvm::make_filter_range(plan.reach, isAsked)) {
        std::string line = reach.target + ": " + describe(reach.origin) + " = " + reach.value + ": ";
        if (reach.jobs.empty() && reach.overriddenIn.empty())
            line += styled(Style::Yellow, "ignored, it changes no command");
        else
            line += "reaches " + std::to_string(reach.jobs.size()) + (reach.jobs.size() == 1 ? " job" : " jobs");
        if (!reach.overriddenIn.empty())
            line += styled(Style::Yellow, ", overridden in " + std::to_string(reach.overriddenIn.size()));
        printLine(line);
        if (setting.empty())
            continue;
        for (const std::string& job : reach.jobs)
            if (!llvm::is_contained(reach.overriddenIn, job))
                printLine("    " + job);
        for (const std::string& job : reach.overriddenIn)
            printLine("    " + job + " (overridden)");
    }
}

class PlanCommand : public Subcommand {
public:
    std::string name() const override { return "plan"; }
    std::string summary() const override { return "Show every job and its command, and build nothing"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Only this target and those it uses"},
                {"--origins", &m_origins, "Show where each argument comes from, and what each setting reaches"},
                {"--setting", &m_setting, "List the jobs that this setting reaches"},
                {"--job", &m_job, "Only the jobs whose id holds this text"}};
    }

    int run(const CommonOptions& common) override {
        const bool traces = m_origins || !m_setting.empty();
        const session::ProjectRequest request = previewRequest(common);
        const Plan& plan = keptToTheEnd(
            session::plan(request, traces ? session::Detail::Origins : session::Detail::Commands, stopOnInterrupt()));
        if (common.json) {
            printJson(toJson(plan));
            return statusOf(plan);
        }
        if (plan.cmake && !plan.targets.empty() && m_setting.empty() && m_job.empty())
            printLine(styled(Style::Dim, msg("Build folder: %1", plan.cmake->buildFolder)) + "\n");
        if (m_setting.empty())
            for (const PlannedTarget& target : plan.targets)
                printTarget(plan, target);
        if (traces && m_job.empty())
            printReach(plan, m_setting);
        printDiagnostics(plan.diagnostics);
        return statusOf(plan);
    }

private:
    void printTarget(const Plan& plan, const PlannedTarget& target) const {
        if (m_job.empty())
            printHeading(target, plan.cmake != nullptr);
        std::string environment;
        for (const Job& job : plan.graph.jobs()) {
            if (job.target != target.settings.name || job.id.find(m_job) == std::string::npos)
                continue;
            if (const std::string own = shellAssignments(job); !own.empty() && own != std::exchange(environment, own))
                printLine("\n  " + styled(Style::Dim, msg("nvcc's steps run with: %1", own)));
            printLine("\n  " + styled(Style::Cyan, jobLine(job)));
            if (job.origins)
                printOrigins(job);
            else
                printLine("    " + shellLine(job.command));
        }
        printLine();
    }

    bool m_origins = false;
    std::string m_setting;
    std::string m_job;
};

/// A plan that shows only its diagnostics.
class CheckCommand : public Subcommand {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override { return "Report every problem that can be known without compiling"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Only this target and those it uses"}};
    }

    int run(const CommonOptions& common) override {
        session::ProjectRequest request = previewRequest(common);
        request.examinesHeaders = false;
        const Plan& plan = keptToTheEnd(session::plan(request, session::Detail::Commands, stopOnInterrupt()));
        if (common.json)
            printJson(JsonObject{{"ok", !hasErrors(plan.diagnostics)}, {"diagnostics", toJson(plan.diagnostics)}});
        else if (plan.diagnostics.empty())
            printLine("No problems found.");
        else
            printDiagnostics(plan.diagnostics);
        return statusOf(plan);
    }
};

const Registered<PlanCommand> registeredPlan;
const Registered<CheckCommand> registeredCheck;

} // namespace
} // namespace fatline::cli
