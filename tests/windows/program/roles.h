#pragma once

#include "core/process/process.h"

namespace fatline::test {

/// This program again, as a child that plays a role of roles.cpp.
Command playing(const std::string& role, const Strings& arguments = {});

/// `arguments` are as the C runtime read them, the role first.
int play(const Strings& arguments);

/// Each in brackets, as the role "echo" prints them.
std::string bracketed(const Strings& texts);

} // namespace fatline::test
