#pragma once

// One run of the user's own ssh: it finds or installs `fatline` at the far end, and starts `fatline serve`.

#include "core/process/process.h"
#include "core/remote/address.h"
#include "core/remote/askpass.h"

namespace fatline::remote {

struct SshOptions {
    Asker ask; ///< without it, ssh asks on the terminal
    /// Whether to copy this computer's `fatline` there. `lack` says what is there now. Without it the answer is no.
    std::function<bool(const Diagnostic& lack, const std::stop_token&)> mayInstall;
};

struct SshListener {
    /// `toFarEnd` takes the frames to send, until runSsh returns.
    std::function<void(const std::shared_ptr<ByteQueue>& toFarEnd)> onServing;
    std::function<void(std::string_view)> onBytes;
};

struct SshOutcome {
    Diagnostic why; ///< it ended
    /// False where another try would ask the person again, or could lock the account.
    bool mayRetry = false;
};

SshOutcome runSsh(const Address& address, const SshOptions& options, const SshListener& listener,
                  const std::stop_token& stop);

/// Runs the far end's `fatline` with these arguments on this terminal, as a debugger needs it.
Command terminalCommand(const Address& address, const Strings& arguments);

} // namespace fatline::remote
