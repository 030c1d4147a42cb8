#include "core/build/verification.h"

#include "core/build/builder.h"
#include "core/checks/plain_comparison.h"
#include "core/process/file_lock.h"
#include "core/store/build_state.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

class Verification {
public:
    Verification(const Plan& built, Plan plain, const std::string& plainFolder, const BuildOptions& options,
                 std::stop_token stop)
        : m_built(built), m_plain(std::move(plain)), m_stop(std::move(stop)),
          m_options{.jobs = options.jobs, .guest = GuestOptions{plainFolder, joinPath(plainFolder, "clock")}} {
        for (const auto& [ours, theirs] : llvm::zip(built.targets, m_plain.targets)) {
            for (const auto& [object, plainObject] : llvm::zip(ours.objects, theirs.objects))
                m_objects.push_back({ours.settings.name, object.source, object.path, plainObject.path});
            if (llvm::none_of(ours.objects, [&](const CompiledObject& each) { return each.path == ours.output; }))
                m_outputs.push_back({ours.settings.name, ours.output, ours.output, theirs.output});
            theirs.settings.cache.value = false;
            theirs.outputJob.clear();
        }
    }

    Diagnostics run() {
        if (runJobs(/*compiles=*/true) && compare(m_objects) && lendObjects() && runJobs(/*compiles=*/false) &&
            compare(m_outputs) && m_findings.empty())
            m_findings.push_back(
                makeNote("verified", msg("the plain driver gives the same; objects compared: %1, outputs: %2",
                                         m_objects.size(), m_outputs.size())));
        return std::move(m_findings);
    }

private:
    struct Pair {
        std::string target;
        std::string shownAs;
        std::string ours;
        std::string plain;
    };

    std::string fullPath(const std::string& path) const { return joinPath(m_built.folder, path); }

    bool runJobs(bool compiles) {
        std::vector<Job> jobs;
        llvm::copy_if(m_plain.graph.jobs(), std::back_inserter(jobs),
                      [&](const Job& job) { return job.source.empty() != compiles; });
        const auto noteFailure = [&](const BuildEvent& event) {
            if (event.status == JobStatus::Failed && event.parent.empty() && m_findings.empty())
                m_findings.emplace_back(plainFails(compiles ? event.source : event.target, event.output)).target =
                    event.target;
        };
        const BuildResult result =
            buildPlan({m_plain.folder, m_plain.targets, JobGraph(std::move(jobs))}, m_options, noteFailure, m_stop);
        if (!result.ok && !result.stopped && !hasErrors(m_findings))
            m_findings = result.diagnostics;
        return result.ok;
    }

    bool compare(const std::vector<Pair>& pairs) {
        std::vector<std::optional<Diagnostic>> findings(pairs.size());
        forEachInParallel(pairs.size(), [&](size_t index) {
            findings[index] =
                compareWithPlain(fullPath(pairs[index].ours), fullPath(pairs[index].plain), pairs[index].shownAs,
                                 isIncremental(m_built, {.target = pairs[index].target}));
        });
        for (const auto& [pair, finding] : llvm::zip(pairs, findings))
            if (finding)
                m_findings.emplace_back(std::move(*finding)).target = pair.target;
        return !hasErrors(m_findings);
    }

    bool lendObjects() {
        for (const Pair& pair : m_objects) {
            const Result<std::string> bytes = readFile(fullPath(pair.ours));
            if (const Status written = bytes ? writeFileAtomically(fullPath(pair.plain), *bytes) : bytes.error();
                !written) {
                m_findings.push_back(written.error());
                return false;
            }
        }
        return true;
    }

    const Plan& m_built;
    Plan m_plain;
    std::stop_token m_stop;
    BuildOptions m_options;
    std::vector<Pair> m_objects;
    std::vector<Pair> m_outputs;
    Diagnostics m_findings;
};

} // namespace

void verifyBuild(const Plan& built, Plan plain, const std::string& plainFolder, const BuildOptions& options,
                 std::stop_token stop, BuildResult& result) {
    const Result<FileLock> lock = FileLock::acquire(joinPath(stateFolder(built.folder), "lock"), stop, options.onWait);
    const Diagnostics findings = !lock ? Diagnostics{lock.error()}
                                 : hasErrors(plain.diagnostics)
                                     ? plain.diagnostics
                                     : Verification(built, std::move(plain), plainFolder, options, stop).run();
    result.stopped = stop.stop_requested();
    result.ok = !result.stopped && !hasErrors(findings);
    if (!result.stopped)
        result.diagnostics.insert(result.ok ? result.diagnostics.end() : result.diagnostics.begin(), findings.begin(),
                                  findings.end());
    if (!result.ok)
        result.outputs.clear();
}

} // namespace fatline
