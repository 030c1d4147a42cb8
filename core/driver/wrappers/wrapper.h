#pragma once

// hipcc, MPI's compilers and Kokkos's scripts add some arguments and start a real compiler. They are asked what, so
// that their variables and configuration files count.

#include "core/driver/remembered.h"

namespace fatline {

/// Runs a program that only answers a question.
using Asker = std::function<Result<Answer>(Command)>;

/// It remembers nothing.
Asker askNow(std::stop_token stop);

/// By its name.
bool isHipcc(std::string_view program);
bool isMpiWrapper(std::string_view program);
bool isKokkosWrapper(std::string_view program);
inline bool isWrapper(std::string_view program) {
    return isHipcc(program) || isMpiWrapper(program) || isKokkosWrapper(program);
}

/// A name without a folder is looked up in PATH.
bool isScript(const std::string& program);

struct Unwrapped {
    Strings command;
    std::string driverAnswer; ///< what clang says to it with -###, if the wrapper has asked that on the way
};

/// What the wrapper at the start of `command` would run.
Result<Unwrapped> unwrap(const Strings& command, const std::string& temporaryFolder, const Asker& ask);

} // namespace fatline
