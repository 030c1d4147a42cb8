#include "core/build/builder.h"
#include "core/build/clean.h"
#include "core/build/staleness.h"
#include "core/session/session.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline::session {

std::vector<StaleJob> explain(const Plan& plan) {
    return staleJobs(plan);
}

BuildResult build(const ProjectRequest& request, const BuildOptions& options, const BuildObserver& observer,
                  std::stop_token stop) {
    const auto start = std::chrono::steady_clock::now();
    const Plan planned = plan(request, Detail::Commands, stop);
    if (observer.onPlan)
        observer.onPlan(planned);
    BuildResult result = buildPlan(planned, options, observer.onEvent, stop);
    if (observer.onPlan && result.ok && llvm::any_of(planned.graph.jobs(), std::mem_fn(&Job::predicted)))
        if (const Plan real = plan(request, Detail::Commands, stop); !hasErrors(real.diagnostics))
            observer.onPlan(real);
    result.duration = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return result;
}

Result<size_t> clean(const std::string& folder) {
    if (!isFile(joinPath(folder, projectFileName)) && !isFolder(stateFolder(folder)))
        return makeError("no-project", msg("there is no %1 in '%2'", projectFileName, absolutePath(folder)));
    return removeBuildFiles(absolutePath(folder));
}

} // namespace fatline::session
