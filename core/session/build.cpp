#include "core/build/builder.h"
#include "core/build/clean.h"
#include "core/build/record/recorder.h"
#include "core/build/staleness.h"
#include "core/build/verification.h"
#include "core/plan/planner.h"
#include "core/session/build_request.h"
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
    Plan plain = folder ? planProject(readProject(request.folder, request.unsavedText).project, request.selection,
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

} // namespace

std::vector<StaleJob> explain(const Plan& plan) {
    return staleJobs(plan);
}

BuildResult build(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer,
                  std::stop_token stop) {
    const auto start = std::chrono::steady_clock::now();
    // It is taken before planning, so that a change in between spoils the receipt and is not missed.
    const std::optional<std::string> digest = requestDigest(request, stop);
    std::optional<Receipt> receipt = digest ? readValidReceipt(receiptPath(request), *digest) : std::nullopt;
    ReceiptKeeper keepReceipt;
    if (digest && !receipt)
        keepReceipt = [&](Receipt made) {
            made.request = *digest;
            writeReceipt(receiptPath(request), made);
        };
    BuildResult result =
        receipt && !observer.onPlan && !options.verifies
            ? resultOf(std::move(*receipt))
            : buildAndRecord(plan(request, Detail::Commands, stop), request, options, observer, stop, keepReceipt);
    result.duration = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return result;
}

Result<size_t> clean(const std::string& folder) {
    if (!isFile(joinPath(folder, projectFileName)) && !isFolder(stateFolder(folder)))
        return makeError("no-project", msg("there is no %1 in '%2'", projectFileName, absolutePath(folder)));
    return removeBuildFiles(absolutePath(folder));
}

} // namespace fatline::session
