#include "core/checks/source_checks.h"

#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// The first `#pragma omp` with that word.
std::optional<SourceLocation> directiveIn(StringRef text, const std::string& file, StringRef word) {
    for (size_t at = text.find("pragma"); at != StringRef::npos; at = text.find("pragma", at + 1)) {
        const size_t start = text.rfind('\n', at) + 1;
        const StringRef rest = text.substr(at + 6).split('\n').first.ltrim();
        if (text.slice(start, at).trim() == "#" && rest.starts_with("omp") && rest.contains(word))
            return SourceLocation{file, static_cast<int>(text.take_front(at).count('\n')) + 1};
    }
    return std::nullopt;
}

struct SourceJobs {
    const Job* first = nullptr;
    bool hasOpenMp = false;
    std::set<std::string> archs;
};

/// An AMD GPU shares memory with the host by retrying after a page fault, which is what xnack is.
bool lacksSharedMemory(const std::string& arch) {
    return arch.starts_with("gfx") &&
           (StringRef(arch).contains("xnack-") || !parseTargetId(split(arch, ':').front() + ":xnack+"));
}

std::optional<Diagnostic> check(const SourceJobs& jobs, const Plan& plan) {
    const std::string& file = jobs.first->source;
    const Result<std::string> content = readFile(joinPath(plan.folder, file));
    const StringRef text = content ? StringRef(*content) : "";
    // A source that asks for _OPENMP is meant to do without it too.
    if (const auto place = directiveIn(text, file, "parallel"); place && !jobs.hasOpenMp && !text.contains("_OPENMP")) {
        Diagnostic warning = makeWarning("openmp-is-serial", msg("this OpenMP code will run on one thread"), *place);
        warning.explanation = msg(
            "It is compiled without OpenMP, so the directive is ignored. With clang that is also so for -fopenmp=libgomp.");
        warning.fix =
            msg("Use \"-fopenmp\" in 'flags' and 'link_flags'. With nvcc it is \"-fopenmp\" in 'host_flags'.");
        return warning;
    }
    const auto lacking = llvm::find_if(jobs.archs, lacksSharedMemory);
    if (const auto place = directiveIn(text, file, "unified_shared_memory"); place && lacking != jobs.archs.end()) {
        Diagnostic warning =
            makeWarning("gpu-lacks-requirement",
                        msg("this code requires unified shared memory, which %1 does not have", *lacking), *place);
        warning.explanation =
            msg("On AMD GPUs it takes xnack. Without that, a kernel faults when it touches the host's memory.");
        warning.fix =
            msg("Build for a GPU with xnack+ and run with HSA_XNACK=1, or map the data and remove the directive.");
        return warning;
    }
    return std::nullopt;
}

} // namespace

Diagnostics checkDirectives(const Plan& plan) {
    std::vector<SourceJobs> sources;
    for (const Job& job : plan.graph.jobs()) {
        if (job.source.empty())
            continue;
        if (sources.empty() || sources.back().first->source != job.source || sources.back().first->target != job.target)
            sources.push_back({&job});
        SourceJobs& own = sources.back();
        if (!job.arch.empty())
            own.archs.insert(job.arch);
        else
            own.hasOpenMp |= llvm::any_of(job.command, [](StringRef word) {
                return word.contains("openmp") && word.starts_with('-') && !word.ends_with("libgomp") &&
                       !word.ends_with("simd") && !word.contains('/');
            });
    }
    std::vector<std::optional<Diagnostic>> found(sources.size());
    forEachInParallel(sources.size(), [&](size_t index) { found[index] = check(sources[index], plan); });
    Diagnostics warnings;
    for (const auto& [source, warning] : llvm::zip(sources, found))
        if (warning && std::ranges::count(warnings, warning->code, &Diagnostic::code) < 3)
            warnings.emplace_back(std::move(*warning)).target = source.first->target;
    return warnings;
}

} // namespace fatline
