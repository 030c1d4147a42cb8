#include "core/export/plain_jobs.h"

#include "core/options/linker_line.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

Strings pathsNamedBy(const Job& link) {
    Arguments arguments;
    arguments.add({link.command.begin() + 1, link.command.end()}, {});
    const LinkerLine line = readLinkerLine(arguments);
    Strings paths;
    for (const llvm::StringRef word : line.otherWords)
        paths.emplace_back(word.starts_with("-") ? word.rsplit('=').second : word.drop_front(word.starts_with("@")));
    for (const SourcedText& library : line.libraries)
        llvm::append_range(paths, libraryPaths(library.value, line.folders));
    return paths;
}

} // namespace

std::vector<Job> plainJobs(const Plan& plan) {
    std::vector<Job> jobs;
    for (const Job& job : plan.graph.jobs()) {
        if (!job.parent.empty() || job.stage == Stage::Prelude)
            continue;
        if (std::optional<Job> whole = unsplit(job, plan.graph)) {
            Job& frontEnd = *std::ranges::find(jobs.rbegin(), jobs.rend(), job.needs.front(), &Job::id);
            whole->id = frontEnd.id;
            whole->stage = frontEnd.stage;
            frontEnd = std::move(*whole);
        } else {
            jobs.push_back(withoutPrelude(job));
        }
    }
    return jobs;
}

std::vector<Job> jobsWithLinkedFiles(const Plan& plan) {
    std::vector<Job> jobs = plainJobs(plan);
    for (Job& job : jobs) {
        if (!job.source.empty())
            continue;
        const std::string outputFolder = parentPath(plan.targets.front().output) + "/";
        std::set<std::string> known(job.inputs.begin(), job.inputs.end());
        for (std::string& path : pathsNamedBy(job))
            if (!path.starts_with(outputFolder) && known.insert(path).second && isFile(joinPath(plan.folder, path)))
                job.inputs.push_back(std::move(path));
    }
    return jobs;
}

} // namespace fatline
