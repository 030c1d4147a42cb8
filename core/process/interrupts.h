#pragma once

#include <stop_token>

namespace fatline {

/// From this call on, Ctrl+C, a hang-up or a request to terminate stops the token instead of the program, which can
/// then end its children. Call it before any other thread starts.
std::stop_token stopOnInterrupt();

/// If an interrupt has stopped that token, lets it end the program after all: make and Ninja tell an interrupted tool
/// from a failed one by how it ended.
void endAsInterrupted();

} // namespace fatline
