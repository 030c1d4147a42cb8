#pragma once

// What each system's folder supplies to the portable files beside this one, in addition to stampOf, compilerTuning,
// utf8Arguments and interrupts.h. The Windows folder uses nothing of LLVM, so that MinGW alone can build its tests.

#include "core/process/machine_limits.h"
#include "core/process/process.h"

#include <system_error>

namespace fatline::native {

/// Fails only if the program cannot be started; with `argument_list_too_long` if a response file would help.
std::error_code runChild(const Command& command, const ProcessOptions& options, ProcessResult& result);

/// The same, with ProcessResult::observation where the system allows it.
std::error_code runObservedChild(const Command& command, const ProcessOptions& options, ProcessResult& result);

std::error_code passThrough(const Command& command, int& exitCode);

/// Fails with `operation_would_block` while another holds the lock.
std::error_code tryLock(const std::string& path, intptr_t& handle);
void unlock(intptr_t handle);

/// `address` is what follows --jobserver-auth=.
bool isJobserver(const std::string& address);

/// Lowers the limits to what the system, or a batch system, allows.
void narrow(MachineLimits& limits, const std::string& root);

inline void deliver(Stream stream, std::string_view text, const ProcessOptions& options, ProcessResult& result) {
    constexpr size_t outputLimit = size_t{256} << 20;
    if (options.onOutput)
        options.onOutput(stream, text);
    else if (result.output.size() < outputLimit)
        result.output += text;
}

} // namespace fatline::native
