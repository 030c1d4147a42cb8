#pragma once

#include "core/cmake/setup.h"

namespace fatline::cmake {

/// The errors and warnings in what CMake printed, with the places that they name. Those for the project's developers
/// are left out.
Diagnostics messagesIn(std::string_view output, const Setup& setup);

/// For a program that failed and said nothing that could be read. It quotes the end of the output.
Diagnostic failureOf(std::string code, std::string message, std::string_view output);

} // namespace fatline::cmake
