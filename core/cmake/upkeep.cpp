#include "core/cmake/upkeep.h"

#include "core/build/record/build_record.h"
#include "core/cmake/configure.h"
#include "core/cmake/messages.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FileSystem.h>

namespace fatline::cmake {
namespace {

/// The ends of the lines that a dry run prints, each of which may be a file's name. None if the tool cannot say.
std::optional<llvm::StringSet<>> namesInDryRun(const Plan& plan) {
    const CMakeBuild& build = *plan.cmake;
    // make learns of headers only while it builds. Ninja would stop at the check whether CMake has to run.
    const std::string file = joinPath(build.buildFolder, ".fatline/dry-run.ninja");
    if (!build.generator.starts_with("Ninja") ||
        !writeFileAtomically(
            file, "include " + (build.toolCommand.size() > 1 ? build.toolCommand.back() : "build.ninja") + "\n"))
        return std::nullopt;
    Command command{{build.toolCommand.front(), "-n", "-f", file}, build.buildFolder};
    for (const PlannedTarget& target : plan.targets)
        command.arguments.push_back(target.settings.name);
    const Result<ProcessResult> run = runProcess(command);
    if (!run || !run->succeeded())
        return std::nullopt;
    llvm::StringSet<> names;
    for (llvm::StringRef line : llvm::split(run->output, '\n'))
        for (line = line.split("; ").first; !line.empty(); line = line.split(' ').second)
            names.insert(line);
    return names;
}

size_t filesBelow(const std::string& folder) {
    size_t count = 0;
    std::error_code error;
    for (llvm::sys::fs::recursive_directory_iterator entry(folder, error, false), end; entry != end && !error;
         entry.increment(error))
        count += entry->type() != llvm::sys::fs::file_type::directory_file;
    return count;
}

} // namespace

std::vector<StaleJob> staleJobs(const Plan& plan) {
    if (plan.graph.jobs().empty())
        return {};
    const std::optional<llvm::StringSet<>> names = namesInDryRun(plan);
    // A job's id begins with its command's output.
    const auto isNamed = [&](llvm::StringRef id) {
        for (; !id.empty(); id = id.take_front(id.contains('/') ? id.rfind('/') : 0))
            if (names->contains(id))
                return true;
        return false;
    };
    std::vector<StaleJob> stale;
    for (const Job& job : plan.graph.jobs())
        if (llvm::is_contained(plan.cmake->targetsWithNewSettings, job.target))
            stale.push_back({job.id, msg("the settings have changed"), Outlook::IfInputsChange});
        else if (!names)
            stale.push_back({job.id, msg("the build tool cannot say before it runs"), Outlook::IfInputsChange});
        else if (isNamed(job.id))
            stale.push_back({job.id, msg("Ninja finds its command out of date"),
                             job.predicted ? Outlook::IfInputsChange : Outlook::Runs});
    return stale;
}

std::vector<Place> configuredPlaces(const Project& project) {
    std::vector<Place> places;
    Strings profiles = project.profileNames();
    profiles.emplace_back();
    for (const std::string& profile : profiles)
        if (const Result<Place> place = placeOf(project, profile);
            place && isConfigured(*place) &&
            std::ranges::find(places, place->buildFolder, &Place::buildFolder) == places.end())
            places.push_back(*place);
    return places;
}

Result<size_t> cleanProject(const Project& project) {
    size_t removed = 0;
    for (const Place& place : configuredPlaces(project)) {
        const Result<FileLock> lock = FileLock::acquire(place.ownFile("lock"));
        const Result<importing::CMakeFolder> folder =
            lock ? importing::CMakeFolder::open(place.buildFolder) : lock.error();
        if (!folder)
            return folder.error();
        // A copy's rules would clean the original.
        if (realPath(folder->cached("CMAKE_CACHEFILE_DIR")) != place.buildFolder)
            continue;
        const size_t before = filesBelow(place.buildFolder);
        const Command command{{folder->cached("CMAKE_COMMAND"), "--build", place.buildFolder, "--target", "clean"}};
        const Result<ProcessResult> run = runProcess(command);
        if (!run)
            return run.error();
        if (!run->succeeded())
            return failureOf("build-tool-failed", msg("'%1' failed", shellLine(command.arguments)), run->output);
        std::ignore = removeFile(joinPath(place.buildFolder, recordFileName));
        removed += before - std::min(before, filesBelow(place.buildFolder));
    }
    return removed;
}

} // namespace fatline::cmake
