#pragma once

#include <stop_token>

namespace fatline {

/// From this call on, Ctrl+C, a hang-up or a request to terminate stops the token instead of the program, which can
/// then end its children. Call it before any other thread starts.
std::stop_token stopOnInterrupt();

} // namespace fatline
