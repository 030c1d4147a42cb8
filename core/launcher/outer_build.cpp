#include "core/launcher/outer_build.h"

#include "core/process/ancestors.h"
#include "core/process/environment.h"
#include "core/process/file_lock.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// What may stand between a build tool and its compiler. Behind anything else, such as a test runner, it is another
/// build.
constexpr std::array goBetweens{"sh", "bash", "dash", "zsh", "ksh", "busybox", "cmake", "time", "timeout", "fatline"};

/// None without -j; 0 for a -j without a number.
std::optional<unsigned> jobsOption(const Strings& arguments) {
    std::optional<unsigned> jobs;
    for (size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        llvm::StringRef number = arguments[index];
        if (!number.consume_front("-j"))
            continue;
        if (number.empty() && index + 1 < arguments.size())
            number = arguments[index + 1];
        if (number.getAsInteger(10, jobs.emplace()))
            jobs = 0;
    }
    return jobs;
}

std::string nearestCMakeFolder(const std::string& start) {
    for (std::string folder = start; folder != parentPath(folder); folder = parentPath(folder))
        if (isFile(joinPath(folder, "CMakeCache.txt")))
            return folder;
    return start;
}

} // namespace

OuterBuild findOuterBuild() {
    OuterBuild build;
    for (const Ancestor& ancestor : ancestorProcesses()) {
        if (ancestor.program == "ninja" && build.tool.empty())
            return {"ninja", ancestor.identity, ancestor.workingFolder, jobsOption(ancestor.arguments).value_or(0)};
        if (ancestor.program == "make" || ancestor.program == "gmake")
            build = {"make", ancestor.identity, ancestor.workingFolder};
        else if (!llvm::is_contained(goBetweens, ancestor.program))
            break;
    }
    if (build.folder.empty())
        build.folder = nearestCMakeFolder(realPath(absolutePath(".")));
    if (!build.tool.empty())
        build.jobs = jobsOption(split(environmentVariable("MAKEFLAGS"), ' ')).value_or(1);
    return build;
}

bool isFirstInBuild(const OuterBuild& build, const std::string& subject) {
    const std::string path = joinPath(launcherFolder(), "locks/" + digestOfFields({build.folder, subject}));
    const Result<FileLock> lock = FileLock::acquire(path);
    const Result<std::string> lastRun = readFile(path + ".run");
    std::ignore = writeFileAtomically(path + ".run", build.run);
    return build.run.empty() || !lastRun || *lastRun != build.run;
}

std::string launcherFolder() {
    // A team may share the cache, but not each other's locks.
    return joinPath(cacheFolder(), "launcher-" + digestOf(homeFolder()).substr(0, 8));
}

} // namespace fatline
