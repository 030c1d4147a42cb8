#include "core/build/builder.h"
#include "core/build/clean.h"
#include "core/build/record/recorder.h"
#include "core/build/staleness.h"
#include "core/build/verification.h"
#include "core/cmake/builder.h"
#include "core/cmake/upkeep.h"
#include "core/plan/planner.h"
#include "core/session/build_request.h"
#include "core/session/trust.h"
#include "core/study/side_build.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

BuildResult resultOf(Receipt receipt) {
    BuildResult result{.ok = true, .diagnostics = std::move(receipt.diagnostics)};
    for (const auto& [target, path] : receipt.outputs)
        result.outputs[target] = path;
    return result;
}

void verify(const Plan& built, const ProjectRequest& request, const BuildOptions& options, std::stop_token stop,
            BuildResult& result) {
    const Result<TemporaryFolder> folder = TemporaryFolder::create(stateFolder(built.folder));
    Plan plain = folder ? planProject(projectOf(request).project, request.selection,
                                      {.plainFolder = pathBelow(built.folder, folder->path())}, stop)
                        : Plan{.diagnostics = {folder.error()}};
    verifyBuild(built, std::move(plain), folder ? folder->path() : "", options, stop, result);
}

BuildResult buildAndRecord(const Plan& planned, const ProjectRequest& request, const BuildOptions& options,
                           const BuildObserver& observer, std::stop_token stop, const ReceiptKeeper& keepReceipt) {
    if (observer.onPlan)
        observer.onPlan(planned);
    Recorder recorder(planned);
    const auto onEvent = [&](const BuildEvent& event) {
        recorder.note(event);
        if (observer.onEvent)
            observer.onEvent(event);
    };
    BuildResult result = buildPlan(planned, options, onEvent, stop, keepReceipt);
    if (options.verifies && result.ok)
        verify(planned, request, options, stop, result);
    recorder.save(result);
    return result;
}

/// None unless the selection names a file that is not a target too.
std::optional<Plan> planOneSource(ProjectRequest request, const std::stop_token& stop) {
    const std::string named = std::exchange(request.selection.target, {});
    const std::string source = realPath(joinPath(request.folder, named));
    if (!isFile(source) || llvm::is_contained(projectOf(request).project.targetNames(), named))
        return std::nullopt;
    Plan planned = plan(request, Detail::Commands, stop);
    std::vector<const Job*> goals;
    for (const Job& job : planned.graph.jobs())
        if (!job.source.empty() && job.stage != Stage::Prelude &&
            realPath(joinPath(planned.folder, job.source)) == source)
            goals.push_back(&job);
    if (goals.empty() && !hasErrors(planned.diagnostics)) {
        planned.diagnostics.push_back(makeError("unknown-target", msg("no target compiles '%1'", named)));
        planned.settingsAreWrong = true;
    }
    planned.graph = JobGraph(sliceOf(planned.graph, goals));
    for (PlannedTarget& target : planned.targets)
        if (!planned.graph.find(target.outputJob))
            target.outputJob.clear();
    return planned;
}

BuildResult buildOwn(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer,
                     std::stop_token stop) {
    if (const std::optional<Plan> one = planOneSource(request, stop)) {
        BuildOptions unverified = options;
        unverified.verifies = false;
        BuildResult result = buildAndRecord(*one, request, unverified, observer, stop, {});
        if (options.verifies)
            result.diagnostics.push_back(makeWarning("check-not-made", msg("--verify needs a whole target")));
        return result;
    }
    // It is taken before planning, so that a change in between spoils the receipt and is not missed.
    const std::optional<std::string> digest = requestDigest(request, stop);
    std::optional<Receipt> receipt = digest ? readValidReceipt(receiptPath(request), *digest) : std::nullopt;
    ReceiptKeeper keepReceipt;
    if (digest && !receipt)
        keepReceipt = [&](Receipt made) {
            made.request = *digest;
            writeReceipt(receiptPath(request), made);
        };
    return receipt && !observer.onPlan && !options.verifies
               ? resultOf(std::move(*receipt))
               : buildAndRecord(plan(request, Detail::Commands, stop), request, options, observer, stop, keepReceipt);
}

BuildResult buildByCMake(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer,
                         std::stop_token stop) {
    const ParsedProject parsed = usableProject(request, stop);
    if (hasErrors(parsed.diagnostics))
        return {.settingsAreWrong = parsed.diagnostics.front().code != untrustedCode,
                .diagnostics = parsed.diagnostics};
    return cmake::buildProject(parsed.project, request.selection, options,
                               {observer.onPlan, observer.onEvent, observer.onOutput}, stop);
}

} // namespace

std::vector<StaleJob> explain(const Plan& plan) {
    return plan.cmake ? cmake::staleJobs(plan) : staleJobs(plan);
}

BuildResult build(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer,
                  std::stop_token stop) {
    const auto start = std::chrono::steady_clock::now();
    const bool isCMake = projectOf(request).project.isCMake();
    BuildResult result = (isCMake ? buildByCMake : buildOwn)(request, options, observer, std::move(stop));
    result.duration = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return result;
}

Result<size_t> clean(const std::string& folder) {
    if (const Project project = readProject(folder).project; project.isCMake())
        return cmake::cleanProject(project);
    if (!isFile(joinPath(folder, projectFileName)) && !isFolder(stateFolder(folder)))
        return makeError("no-project", msg("there is no %1 in '%2'", projectFileName, absolutePath(folder)));
    return removeBuildFiles(absolutePath(folder));
}

} // namespace fatline::session
