#include "core/session/cc.h"

namespace fatline::session {

Result<LaunchResult> cc(const Strings& command, const LaunchOptions& options,
                        const std::function<std::stop_token()>& makeStop) {
    const Result<UserCommand> read = readUserCommand(command, options.strict);
    return read ? launch(*read, options, makeStop()) : read.error();
}

} // namespace fatline::session
