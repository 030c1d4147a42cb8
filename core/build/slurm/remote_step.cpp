#include "core/build/slurm/remote_step.h"

#include "core/process/environment.h"
#include "core/support/byte_queue.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

#include <condition_variable>
#include <set>
#include <thread>

namespace fatline {

auto fieldsOf(MaybeConst<StepRequest> auto& request) {
    auto& job = request.job;
    return std::tie(request.folder, request.toolFiles, job.id, job.stage, job.tool, job.command, job.inputs,
                    job.outputs, job.dependencyFile, job.variables, job.searchedFirst, job.onlyChecks);
}

auto fieldsOf(MaybeConst<Access> auto& access) {
    return std::tie(access.kind, access.path);
}

auto fieldsOf(MaybeConst<SeenFile> auto& file) {
    return std::tie(file.path, file.mark);
}

namespace {

using namespace std::chrono_literals;

/// NFS remembers a folder's entries for up to a minute.
constexpr auto longestDelayOfFiles = 75s;

/// Installed tools and libraries are too large to read for each job.
constexpr uint64_t largestInstalledFileCompared = uint64_t{4} << 20;

/// A StepAnswer in the types that can be encoded.
struct StoredAnswer {
    StepAnswer answer;
    int64_t milliseconds = 0;
    Diagnostics failures;
};

auto fieldsOf(MaybeConst<StoredAnswer> auto& stored) {
    auto& answer = stored.answer;
    auto& process = answer.run.process;
    return std::tie(answer.node, answer.read, answer.settings, answer.written, answer.run.dependencies,
                    process.exitCode, process.signal, process.output, process.peakMemory,
                    process.observation.isComplete, process.observation.readsClock, process.observation.accesses,
                    stored.milliseconds, stored.failures);
}

std::string answerPath(const std::string& requestPath) {
    return requestPath + ".answer";
}

std::string markOf(const std::string& path, const FileStamp& stamp, llvm::function_ref<std::string()> digest) {
    return llvm::sys::path::is_absolute(path) && stamp.size > largestInstalledFileCompared ? std::to_string(stamp.size)
                                                                                           : digest();
}

SeenFile see(const std::string& folder, const std::string& path) {
    const std::string full = joinPath(folder, path);
    return {path, markOf(path, stampOf(full), [&] {
                const Result<std::string> content = readFile(full);
                return content ? digestOf(*content) : "";
            })};
}

bool isSameHere(const SeenFile& file, FileIndex& files) {
    return markOf(file.path, files.stamp(file.path), [&] { return files.digest(file.path); }) == file.mark;
}

/// Opening a folder makes NFS forget which files it thought were missing there.
void lookAgainFor(const std::string& path) {
    std::ignore = listFolder(parentPath(path));
}

/// A build that lost sight of this step has started the job again, and both would write the same outputs.
ToolRun runWhileWanted(const StepRequest& request, const std::string& requestPath, std::stop_token stop) {
    std::stop_source unwanted;
    const std::stop_callback forward(stop, [&] { unwanted.request_stop(); });
    const std::jthread watcher([&](std::stop_token done) {
        while (pauseFor(500ms, done))
            if (!readFile(requestPath))
                unwanted.request_stop();
    });
    return runTool(request.job, request.folder, unwanted.get_token());
}

std::optional<StepAnswer> readAnswer(const std::string& requestPath) {
    const Result<std::string> bytes = readFile(answerPath(requestPath));
    std::optional<StoredAnswer> stored = decodeFrame<StoredAnswer>(bytes ? *bytes : "");
    if (!stored)
        return std::nullopt;
    ToolRun& run = stored->answer.run;
    run.process.duration = std::chrono::milliseconds(stored->milliseconds);
    if (!stored->failures.empty())
        run.failure = stored->failures.front();
    return std::move(stored->answer);
}

} // namespace

Status writeRequest(const std::string& requestPath, const StepRequest& request) {
    return writeFileAtomically(requestPath, framed(encode(request)));
}

Status serveStep(const std::string& requestPath, std::stop_token stop) {
    lookAgainFor(requestPath);
    const Result<std::string> bytes = readFile(requestPath);
    if (!bytes) {
        Diagnostic error = bytes.error();
        error.fix = msg("Keep the project on a file system that the nodes share, under the same path.");
        return error;
    }
    const std::optional<StepRequest> request = decodeFrame<StepRequest>(*bytes);
    if (!request)
        return makeError("bad-step", msg("'%1' is not a step that this release of Fatline wrote", requestPath));
    for (const std::string& input : request->job.inputs)
        if (!isFile(joinPath(request->folder, input)))
            lookAgainFor(joinPath(request->folder, input));

    StoredAnswer stored{{environmentVariable("SLURMD_NODENAME"), runWhileWanted(*request, requestPath, stop)}};
    StepAnswer& answer = stored.answer;
    if (answer.run.process.stopped)
        return makeError("stopped", msg("stopped"));
    stored.milliseconds = answer.run.process.duration.count();
    if (answer.run.failure)
        stored.failures = {*answer.run.failure};
    std::set<std::string> read(request->toolFiles.begin(), request->toolFiles.end());
    read.insert(request->job.inputs.begin(), request->job.inputs.end());
    read.insert(answer.run.dependencies.begin(), answer.run.dependencies.end());
    for (const Access& access : answer.run.process.observation.accesses)
        if (access.kind == Access::Kind::Read && access.path.starts_with("/etc/"))
            answer.settings.push_back(see(request->folder, access.path));
        else if (access.kind == Access::Kind::Read)
            read.insert(access.path);
    for (const std::string& path : read)
        answer.read.push_back(see(request->folder, path));
    // Stamps mean nothing on another computer, so a file that is no longer the one that was read is marked here.
    for (const Access& access : answer.run.process.observation.accesses)
        if (const std::string path = joinPath(request->folder, access.path);
            access.kind == Access::Kind::Read && access.stamp.exists() && access.stamp != stampOf(path) && isFile(path))
            answer.read.push_back({access.path, "replaced"});
    if (answer.run.succeeded())
        for (const std::string& path : request->job.outputs)
            answer.written.push_back(see(request->folder, path));
    return writeFileAtomically(answerPath(requestPath), framed(encode(stored)));
}

Result<StepAnswer> awaitAnswer(const std::string& requestPath, const std::string& folder, std::stop_token stop) {
    const auto deadline = std::chrono::steady_clock::now() + longestDelayOfFiles;
    for (auto wait = 0ms; pauseFor(wait, stop); wait = std::min<std::chrono::milliseconds>(2 * wait + 1ms, 1s)) {
        std::string awaited = answerPath(requestPath);
        if (std::optional<StepAnswer> answer = readAnswer(requestPath)) {
            const auto unseen = llvm::find_if(
                answer->written, [&](const SeenFile& file) { return see(folder, file.path).mark != file.mark; });
            if (unseen == answer->written.end())
                return std::move(*answer);
            awaited = joinPath(folder, unseen->path);
        }
        if (std::chrono::steady_clock::now() > deadline)
            return makeError("slurm-files-differ", msg("the node wrote '%1', but it has not arrived here", awaited));
        lookAgainFor(awaited);
    }
    return StepAnswer{.run = {.process = {.stopped = true}}};
}

std::string firstDifference(const StepAnswer& answer, FileIndex& files) {
    for (const SeenFile& file : answer.read)
        if (!isSameHere(file, files))
            return file.path;
    return {};
}

bool surroundingsAreAlike(const StepAnswer& answer, FileIndex& files) {
    const auto isAlike = [&](const Access& access) {
        return (access.kind != Access::Kind::Found && access.kind != Access::Kind::Absent) ||
               files.stamp(access.path).exists() == (access.kind == Access::Kind::Found);
    };
    return llvm::all_of(answer.settings, [&](const SeenFile& file) { return isSameHere(file, files); }) &&
           llvm::all_of(answer.run.process.observation.accesses, isAlike);
}

} // namespace fatline
