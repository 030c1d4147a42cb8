#pragma once

// A way for this user's other programs to ask this one something, with no file or variable that holds the answer.

#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <thread>

namespace fatline {

inline constexpr size_t longestDeskMessage = 16384;

/// None sends no answer.
using DeskClerk = std::function<std::optional<std::string>(const std::string& question, const std::stop_token&)>;

/// Has `thread` answer one question after another until it is stopped. `folder` is new and empty, and names the desk.
std::error_code openDesk(const std::string& folder, DeskClerk clerk, std::jthread& thread);

/// Waits for the answer, however long it takes.
std::optional<std::string> askAtDesk(const std::string& folder, const std::string& question);

} // namespace fatline
