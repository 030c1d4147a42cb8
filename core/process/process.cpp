#include "core/process/process.h"

#include "core/process/native.h"
#include "core/process/pass_through.h"
#include "core/process/response_file.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

Status startStatus(const Command& command, std::error_code error) {
    if (error)
        return makeError("cannot-start", msg("cannot start '%1': %2", command.arguments.front(), error.message()));
    return {};
}

std::error_code runChild(const Command& command, const ProcessOptions& options, ProcessResult& result) {
    return (options.isObserved ? native::runObservedChild : native::runChild)(command, options, result);
}

Status runWithResponseFile(Command command, const ProcessOptions& options, ProcessResult& result) {
    const Result<TemporaryFolder> folder = TemporaryFolder::create();
    if (!folder)
        return folder.error();
    const std::string path = joinPath(folder->path(), "arguments.rsp");
    std::optional<ResponseFile> file = responseFileFor(command.arguments, path);
    if (!file)
        return startStatus(command, std::make_error_code(std::errc::argument_list_too_long));
    if (Status written = writeFileAtomically(path, file->text); !written)
        return written;
    command.arguments = std::move(file->arguments);
    const std::error_code error = runChild(command, options, result);
    std::erase_if(result.observation.accesses,
                  [&](const Access& access) { return access.path.starts_with(folder->path()); });
    return startStatus(command, error);
}

} // namespace

Result<ProcessResult> runProcess(const Command& command, const ProcessOptions& options) {
    if (options.stop.stop_requested())
        return ProcessResult{.stopped = true};
    const auto start = std::chrono::steady_clock::now();
    ProcessResult result;
    const std::error_code error = runChild(command, options, result);
    const Status started = error == std::errc::argument_list_too_long ? runWithResponseFile(command, options, result)
                                                                      : startStatus(command, error);
    if (!started)
        return started.error();
    if (runsOnWindows)
        std::erase(result.output, '\r');
    result.duration = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    return result;
}

Result<int> passThrough(const Command& command) {
    int exitCode = 0;
    if (const Status started = startStatus(command, native::passThrough(command, exitCode)); !started)
        return started.error();
    return exitCode;
}

} // namespace fatline
