#include "core/session/command_line.h"

#include "core/process/environment.h"
#include "core/project/glob.h"

namespace fatline::session {
namespace {

Result<int> runItself(const FarCommand& far, const ProcessOptions& options) {
    Command command{{commandLineProgram(), "-C", withHomeExpanded(far.folder + "/")}};
    llvm::append_range(command.arguments, far.arguments);
    if (far.requiresTrust)
        command.environment["FATLINE_REQUIRE_TRUST"] = "1";
    const Result<ProcessResult> result = runProcess(command, options);
    if (!result)
        return result.error();
    constexpr int interrupted = 130;
    return result->stopped ? interrupted : result->exitCode;
}

} // namespace

Result<int> commandLine(const FarCommand& command, const OutputSink& onOutput, const std::stop_token& stop) {
    return runItself(command, {stop, onOutput});
}

Result<int> commandLineWithInput(const FarCommand& command, ByteQueue& input, const OutputSink& onOutput,
                                 const std::stop_token& stop) {
    return runItself(command, {.stop = stop, .onOutput = onOutput, .input = &input});
}

} // namespace fatline::session
