#include "core/remedies/search.h"

#include "core/cmake/tool_run.h"
#include "core/diagnostics/evidence.h"
#include "core/diagnostics/tool_line.h"
#include "core/diagnostics/tool_output.h"
#include "core/project/text_edit.h"
#include "core/remedies/candidates.h"
#include "core/remedies/crash_report.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

#include <condition_variable>

namespace fatline {
namespace {

std::string sentences(Strings parts) {
    std::erase(parts, "");
    return join(parts, " ");
}

/// The search for one failure's remedy.
class Round {
public:
    Round(const Laboratory& laboratory, const std::string& text, const std::string& profile, const Failure& failure,
          std::stop_token stop)
        : m_laboratory(laboratory), m_text(text), m_profile(profile), m_failure(failure), m_stop(std::move(stop)),
          m_project(laboratory.projectWith(text)) {}

    bool findRemedy() {
        return tryInTurn(additionsFor(m_failure, m_project, m_profile)) || tryWithoutFlags() ||
               tryInTurn(exchangesFor(m_failure, m_project, m_profile, m_stop));
    }

    /// The error, with what was found out.
    Diagnostic verdict() const {
        Diagnostic error = m_failure.error;
        error.explanation = sentences({error.explanation, sentences(m_findings)});
        if (m_remedy) {
            error.fix = sentences({m_remedy->fix, m_remedy->caveat});
            error.edits = m_remedy->edits;
            error.tried = true;
        } else if (m_ownFixFailed) {
            error.notes.push_back({msg("this was tried, and is not enough: %1", std::exchange(error.fix, {}))});
            error.edits.clear();
        }
        return error;
    }

    std::string newText;
    std::optional<Failure> next;

private:
    bool passes(const PossibleRemedy& candidate) const {
        const Result<std::string> text = applyEdits(m_text, candidate.edits);
        return text && *text != m_text && m_laboratory.passes(*text, m_failure);
    }

    /// rdc, for one, only moves an undefined symbol from the source's jobs to the link.
    bool accept(const PossibleRemedy& candidate) {
        const std::string text = *applyEdits(m_text, candidate.edits);
        std::optional<Failure> after = candidate.fix.empty() ? std::nullopt : m_laboratory.firstFailure(text);
        const auto isTheSame = [&](const Diagnostic& error) {
            return error.message == m_failure.error.message
                       ? error.target == m_failure.error.target && error.location == m_failure.error.location
                       : !symbolOf(error).empty() && symbolOf(error) == symbolOf(m_failure.error);
        };
        if (after && (isTheSame(after->error) || llvm::any_of(after->others, isTheSame) ||
                      (after->error.message == m_failure.error.message && after->job && after->job->source.empty())))
            return false;
        // A change that costs something is not worth only another error in the same place.
        const bool hasMovedOn =
            !after || !after->error.edits.empty() ||
            (after->job && !after->job->source.empty() && m_failure.job && after->job->source != m_failure.job->source);
        if (!candidate.caveat.empty() && !hasMovedOn && m_failure.job)
            return false;
        const auto isAlike = [&](const std::string& finding) {
            return finding.substr(0, 20) == candidate.finding.substr(0, 20);
        };
        if (!candidate.finding.empty() && llvm::none_of(m_findings, isAlike))
            m_findings.push_back(candidate.finding);
        if (candidate.fix.empty())
            return false;
        m_remedy = candidate;
        newText = text;
        next = std::move(after);
        return true;
    }

    static std::string symbolOf(const Diagnostic& error) { return comparableName(symbolIn(error.message)); }

    bool tryInTurn(const std::vector<PossibleRemedy>& candidates) {
        for (auto rest = llvm::ArrayRef(candidates); !rest.empty() && !m_laboratory.isStopped();) {
            const auto batch = rest.take_front(availableCores());
            rest = rest.drop_front(batch.size());
            std::vector<char> passed(batch.size());
            forEachInParallel(batch.size(), [&](size_t index) { passed[index] = passes(batch[index]); });
            for (const auto& [candidate, hasPassed] : llvm::zip(batch, passed))
                if (hasPassed && accept(candidate))
                    return true;
                else if (candidate.edits == m_failure.error.edits && !m_laboratory.isStopped())
                    m_ownFixFailed = true;
        }
        return false;
    }

    /// Halves the flags for as long as it passes without them.
    bool tryWithoutFlags() {
        std::vector<WrittenFlag> dropped = flagsReaching(m_failure, m_project, m_profile);
        if (dropped.empty())
            return false;
        if (!passes(without(dropped, m_project)))
            return dropped.size() > 1 && tryWithoutEach(dropped);
        for (size_t length = dropped.size() / 2; length > 0; length /= 2)
            for (size_t at = 0; at < dropped.size() && dropped.size() > length;) {
                std::vector<WrittenFlag> fewer = dropped;
                fewer.erase(fewer.begin() + at, fewer.begin() + std::min(at + length, fewer.size()));
                if (passes(without(fewer, m_project)))
                    dropped = std::move(fewer);
                else
                    at += length;
            }
        return !m_laboratory.isStopped() && acceptWithout(dropped);
    }

    /// Where the source needs some of its flags.
    bool tryWithoutEach(const std::vector<WrittenFlag>& flags) {
        std::vector<char> passed(flags.size());
        forEachInParallel(flags.size(),
                          [&](size_t index) { passed[index] = passes(without({flags[index]}, m_project)); });
        return llvm::any_of(llvm::zip(flags, passed),
                            [&](const auto& each) { return std::get<1>(each) && acceptWithout({std::get<0>(each)}); });
    }

    bool acceptWithout(const std::vector<WrittenFlag>& flags) {
        const std::optional<PossibleRemedy> moved = forHostOnly(flags, m_project);
        return (moved && passes(*moved) && accept(*moved)) || accept(without(flags, m_project));
    }

    const Laboratory& m_laboratory;
    const std::string& m_text;
    const std::string& m_profile;
    const Failure& m_failure;
    std::stop_token m_stop;
    Project m_project;
    std::optional<PossibleRemedy> m_remedy;
    Strings m_findings;
    bool m_ownFixFailed = false;
};

} // namespace

Remedies searchRemedies(const Project& project, const std::string& text, const Selection& selection,
                        const RemedyOptions& options, std::stop_token stop) {
    constexpr size_t mostRounds = 12;
    Remedies result{.oldText = text, .newText = text};
    const Result<std::string> folder = sideFolderOf(project, selection.profile, "fix");
    if (!folder)
        return {.diagnostics = {folder.error()}};
    std::stop_source end;
    const std::stop_callback passOn(stop, [&] { end.request_stop(); });
    const std::jthread clock([&](std::stop_token done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, options.budget, [] { return false; });
        end.request_stop();
    });

    const Laboratory laboratory(project.folder, selection, *folder, end.get_token());
    std::optional<Failure> failure =
        options.failedSource.empty() ? std::nullopt : laboratory.firstFailure(text, options.failedSource);
    if (!failure)
        failure = laboratory.firstFailure(text);
    while (failure) {
        Round round(laboratory, result.newText, selection.profile, *failure, end.get_token());
        const bool isCrash = failure->error.code == "tool-crashed" && failure->job && failure->target;
        const Result<DiagnosticNote> report =
            isCrash ? writeCrashReport(*failure, joinPath(*folder, "crash-report"), end.get_token()) : DiagnosticNote();
        const bool isMended = result.diagnostics.size() < mostRounds && round.findRemedy();
        Diagnostic& verdict = result.diagnostics.emplace_back(round.verdict());
        if (project.isCMake())
            cmake::Rebase{failure->folder, realPath(project.folder)}(verdict);
        if (isCrash)
            verdict.notes.push_back(report ? *report : DiagnosticNote{report.error().message});
        if (project.isCMake() && !isMended && !missingHeaderIn(verdict.message).empty())
            verdict.notes.push_back(
                {msg("if the build generates that file, it is only missing because the build stopped")});
        if (!isMended)
            break;
        result.newText = round.newText;
        failure = std::move(round.next);
    }
    result.stopped = stop.stop_requested();
    result.ranOutOfTime = laboratory.isStopped() && !result.stopped;
    result.buildPasses = !failure && !laboratory.isStopped();
    if (result.buildPasses)
        llvm::append_range(result.diagnostics, laboratory.warnings());
    result.experiments = laboratory.experiments();
    return result;
}

} // namespace fatline
