#pragma once

// Input past these is refused. docs/importing.md states them.

#include "core/support/message.h"
#include "core/support/result.h"

namespace fatline::importing {

inline constexpr uint64_t maxFileBytes = 64 << 20;
inline constexpr size_t maxJsonNesting = 32;
inline constexpr size_t maxCommands = 50'000;
inline constexpr size_t maxResponseFileNesting = 8;
inline constexpr size_t maxArgumentsOfCommand = 20'000;

// These two count a response file each time that it is named.
inline constexpr size_t maxArguments = 4'000'000;
inline constexpr uint64_t maxResponseFileBytes = 128 << 20;

inline Diagnostic limitExceeded(std::string message, std::string file) {
    return makeError("limit-exceeded", std::move(message), {std::move(file)});
}

inline Diagnostic tooManyCommands(std::string file) {
    return limitExceeded(msg("there are more than %1 commands", maxCommands), std::move(file));
}

inline Diagnostic tooManyArguments() {
    return limitExceeded(msg("the commands have more than %1 arguments in all", maxArguments), {});
}

} // namespace fatline::importing
