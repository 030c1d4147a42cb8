#include "core/diagnostics/merge.h"

#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

/// An arch, or "" for the host.
using Sides = std::set<std::string>;

bool isForOneSide(const Job& job) {
    return !job.arch.empty() || job.stage <= Stage::Assemble;
}

std::string listed(const Diagnostic& diagnostic, bool includesHost) {
    Strings names = includesHost ? Strings{msg("host")} : Strings{};
    for (const std::string& arch : diagnostic.archs)
        names.push_back(arch == "host" ? msg("CPU plugin") : arch);
    return join(names);
}

class Reach {
public:
    Reach(const Plan& plan, const std::set<std::string>& finishedJobs) : m_plan(plan), m_finished(finishedJobs) {
        for (const Job& job : plan.graph.jobs())
            if (isForOneSide(job))
                m_peers[{job.target, job.source, job.stage}].push_back(&job);
    }

    std::string describe(const Diagnostic& diagnostic) const {
        Sides seen(diagnostic.archs.begin(), diagnostic.archs.end());
        Sides all;
        Sides silenced;
        for (const std::string& id : diagnostic.jobs) {
            const Job* job = m_plan.graph.find(id);
            if (!job || !isForOneSide(*job))
                continue;
            const std::vector<const Job*>& peers = m_peers.at({job->target, job->source, job->stage});
            if (peers.size() > 1 && job->arch.empty())
                seen.insert(job->arch);
            for (const Job* peer : peers) {
                all.insert(peer->arch);
                // A tool that fails in one inner step may never reach the others.
                if (!peer->parent.empty() || !m_finished.contains(peer->id))
                    silenced.insert(peer->arch);
            }
        }
        const bool onHost = seen.contains("");
        const bool onEveryGpu = diagnostic.archs.size() > 1 && diagnostic.archs.size() == archCount(diagnostic.target);
        if (std::ranges::includes(seen, all) && onHost && diagnostic.archs.size() == archCount(diagnostic.target))
            return msg("everywhere");
        if (onEveryGpu && !onHost)
            return msg("every GPU");
        const bool othersHadTheirSay = !std::ranges::includes(seen, all) && std::ranges::includes(seen, silenced);
        return othersHadTheirSay && !seen.empty() ? msg("%1 only", listed(diagnostic, onHost))
                                                  : listed(diagnostic, onHost);
    }

private:
    size_t archCount(const std::string& target) const {
        for (const PlannedTarget& planned : m_plan.targets)
            if (planned.settings.name == target)
                return planned.settings.archs.size();
        return 0;
    }

    const Plan& m_plan;
    const std::set<std::string>& m_finished;
    std::map<std::tuple<std::string, std::string, Stage>, std::vector<const Job*>> m_peers;
};

void shortenPaths(Diagnostic& diagnostic, const std::string& folder) {
    diagnostic.location.file = pathBelow(folder, diagnostic.location.file);
    for (DiagnosticNote& note : diagnostic.notes)
        note.location.file = pathBelow(folder, note.location.file);
}

/// Jobs end in any order, and the list must not depend on it.
void sortByJob(Diagnostics& diagnostics, const Plan& plan) {
    std::multimap<size_t, Diagnostic> sorted;
    for (Diagnostic& diagnostic : diagnostics) {
        const Job* job = diagnostic.jobs.empty() ? nullptr : plan.graph.find(diagnostic.jobs.front());
        sorted.emplace(job ? job - plan.graph.jobs().data() + 1 : 0, std::move(diagnostic));
    }
    std::ranges::move(llvm::make_second_range(sorted), diagnostics.begin());
}

} // namespace

void absorb(Diagnostic& diagnostic, const Diagnostic& repeat) {
    const size_t archCount = diagnostic.archs.size();
    for (const auto list : {&Diagnostic::jobs, &Diagnostic::archs})
        for (const std::string& item : repeat.*list)
            if (!llvm::is_contained(diagnostic.*list, item))
                (diagnostic.*list).push_back(item);
    std::ranges::sort(diagnostic.archs, archComesBefore);
    if (!diagnostic.seenOn.empty() && diagnostic.archs.size() != archCount)
        diagnostic.seenOn = listed(diagnostic, false);
}

Diagnostics mergeDiagnostics(Diagnostics diagnostics, const Plan& plan, const std::set<std::string>& finishedJobs) {
    sortByJob(diagnostics, plan);
    Diagnostics merged;
    std::map<std::tuple<Severity, std::string, SourceLocation, std::string, std::string>, size_t> indexOf;
    for (Diagnostic& diagnostic : diagnostics) {
        shortenPaths(diagnostic, plan.folder);
        // What a tool printed freely has its content in the notes.
        const std::string content = diagnostic.message + (diagnostic.code == "tool-output" ? diagnostic.toolText : "");
        const auto [known, isNew] = indexOf.try_emplace(
            {diagnostic.severity, diagnostic.code, diagnostic.location, content, diagnostic.target}, merged.size());
        if (isNew)
            merged.push_back(std::move(diagnostic));
        else
            absorb(merged[known->second], diagnostic);
    }

    const Reach reach(plan, finishedJobs);
    Diagnostics ordered;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        for (const Diagnostic& diagnostic : merged)
            if (diagnostic.severity == severity) {
                ordered.push_back(diagnostic);
                if (!diagnostic.jobs.empty() && diagnostic.seenOn.empty())
                    ordered.back().seenOn = reach.describe(diagnostic);
            }
    return ordered;
}

} // namespace fatline
