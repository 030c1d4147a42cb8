#pragma once

#include <set>
#include <string>

namespace fatline::test {

/// The paths in a trace that the dynamic loader and the C library do not ask for by themselves, and that no call wrote.
std::set<std::string> pathsInTrace(const std::string& trace, const std::string& temporaryFolder);

} // namespace fatline::test
