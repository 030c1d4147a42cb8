#include "core/session/cc.h"

namespace fatline::session {

bool isRuled(const Strings& command, const LaunchOptions& options) {
    // CMake puts a link's launcher before the archiver too.
    return !options.rulesFile.empty() && !valueAfter(command, "-o").empty();
}

Result<LaunchResult> cc(const Strings& command, const LaunchOptions& options,
                        const std::function<std::stop_token()>& makeStop) {
    if (isRuled(command, options))
        return launchWithRules(command, options, makeStop());
    const Result<UserCommand> read = readUserCommand(command, options.strict);
    return read ? launch(*read, options, makeStop()) : read.error();
}

} // namespace fatline::session
