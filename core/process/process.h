#pragma once

#include "core/process/observation.h"
#include "core/support/result.h"

#include <chrono>
#include <functional>
#include <map>
#include <stop_token>

namespace fatline {

struct Command {
    Strings arguments; ///< the first is the program: a path, or a name to look up in PATH
    std::string workingFolder;
    std::map<std::string, std::string> environment; ///< set on top of this process's own
    Strings withoutVariables;                       ///< of this process's own

    bool operator==(const Command&) const = default;
};

class ByteQueue;

enum class Stream { Output, Error };

struct ProcessOptions {
    /// Ends the child and everything that it started.
    std::stop_token stop;
    /// Receives what the child prints, as it comes; ProcessResult::output then stays empty.
    std::function<void(Stream, std::string_view)> onOutput;
    /// For the user's own program: it shares this process's input, standard output and Ctrl+C. Only its standard error
    /// is collected.
    bool sharesTerminal = false;
    bool isObserved = false;    ///< fills in ProcessResult::observation
    ByteQueue* input = nullptr; ///< what the child reads, in place of nothing or of the terminal
    /// It stays in the foreground, so that it can open the terminal to ask for a password. A stop ends only the child.
    bool mayAskOnTerminal = false;
    /// Its standard output passes for a terminal, so that it holds no line back. Not on Windows.
    bool printsAtOnce = false;
};

struct ProcessResult {
    int exitCode = 0;   ///< 128 plus the signal, if one ended it
    std::string signal; ///< its description: "Segmentation fault"
    bool stopped = false;
    std::string output; ///< both streams, in the order written
    std::chrono::milliseconds duration{};
    uint64_t peakMemory = 0; ///< of the largest process; unless it was observed, never less than this one's
    Observation observation;

    bool succeeded() const { return exitCode == 0 && !stopped; }
};

/// Runs a program to its end. Fails only if it cannot be started.
Result<ProcessResult> runProcess(const Command& command, const ProcessOptions& options = {});

} // namespace fatline
