#include "core/build/job_diagnostics.h"

#include "core/build/observe/observed_facts.h"
#include "core/checks/link_check.h"
#include "core/diagnostics/tool_output.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "core/shortcuts/parts/parts.h"
#include <set>

namespace fatline {
namespace {

/// File names spell the colon of "gfx90a:xnack+" in several ways.
std::string withoutSeparators(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(plain, [](char c) { return c == ':' || c == '@' || c == '_'; }, '-');
    return plain;
}

bool mentions(const std::string& text, const std::string& word) {
    for (size_t at = text.find(word); !word.empty() && at != std::string::npos; at = text.find(word, at + 1))
        if (!llvm::isAlnum(text[at + word.size()]) && (at == 0 || !llvm::isAlnum(text[at - 1])))
            return true;
    return false;
}

/// The inner steps that the text points to most clearly; none if it points to none.
std::vector<const Job*> likeliestSteps(const std::string& toolText, const Job& tool, const JobGraph& graph) {
    const std::string text = withoutSeparators(toolText);
    std::vector<const Job*> best;
    size_t bestScore = 1;
    for (const Job& step : graph.jobs()) {
        if (step.parent != tool.id || step.command.empty())
            continue;
        const std::string speaker = text.substr(0, toolText.find_first_of(": "));
        const bool isSpeaker = mentions(speaker, withoutSeparators(step.tool)) && step.tool != "clang" &&
                               (step.tool != "ld" || !mentions(speaker, "lld"));
        const size_t score = (mentions(text, withoutSeparators(step.arch)) ? 4 : 0) + (isSpeaker ? 2 : 0) +
                             (!step.arch.empty() && mentions(text, step.triple) ? 1 : 0);
        if (score > bestScore)
            best.clear();
        if (score >= bestScore) {
            bestScore = score;
            best.push_back(&step);
        }
    }
    return best;
}

void attribute(Diagnostic& diagnostic, const std::vector<const Job*>& steps) {
    diagnostic.stage = name(steps.front()->stage);
    diagnostic.jobs.clear();
    std::set<std::string> archs;
    for (const Job* step : steps) {
        diagnostic.jobs.push_back(step->id);
        archs.insert(step->arch);
    }
    if (archs.size() == 1 && !archs.contains(""))
        diagnostic.archs = {*archs.begin()};
}

} // namespace

Diagnostic labelled(Diagnostic diagnostic, const Job& job) {
    diagnostic.target = job.target;
    if (diagnostic.stage.empty())
        diagnostic.stage = name(job.stage);
    if (diagnostic.jobs.empty())
        diagnostic.jobs = {job.id};
    if (diagnostic.archs.empty() && !job.arch.empty())
        diagnostic.archs = {job.arch};
    return diagnostic;
}

Diagnostics diagnoseRun(const Job& job, const ToolRun& run, const JobGraph& graph) {
    Diagnostics diagnostics;
    if (job.tool == partsTool && run.succeeded() && !run.process.output.empty())
        return {labelled(staysWhole(run.process.output), job)};
    if (!run.process.output.empty() || !run.process.succeeded())
        diagnostics = diagnoseJob(job, run.process);
    if (job.source.empty())
        for (Diagnostic& diagnostic : diagnostics)
            if (const auto steps = likeliestSteps(diagnostic.toolText, job, graph); !steps.empty())
                attribute(diagnostic, steps);
    if (run.failure)
        diagnostics.push_back(labelled(*run.failure, job));
    return diagnostics;
}

Diagnostics checkIfOutput(const Job& job, const Plan& plan, const std::vector<Facts>& discovered) {
    Diagnostics diagnostics;
    for (const PlannedTarget& target : plan.targets)
        if (target.outputJob == job.id)
            for (Diagnostic& diagnostic : checkTarget(
                     plan.folder, target, job.source.empty() ? namesIn(discovered, Fact::Kind::File) : Strings()))
                diagnostics.push_back(labelled(std::move(diagnostic), job));
    return diagnostics;
}

} // namespace fatline
