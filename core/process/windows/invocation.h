#pragma once

#include "core/process/process.h"

#include <system_error>

namespace fatline::native {

/// A command in the form that CreateProcess takes.
struct Invocation {
    std::wstring program;
    std::wstring commandLine;
    std::wstring environment;
    std::wstring workingFolder;
};

std::error_code prepare(const Command& command, Invocation& invocation);

} // namespace fatline::native
