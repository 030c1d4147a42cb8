#pragma once

#include <string>

namespace fatline::test {

// Where the outside tools are, found without Fatline's own discovery. Each is empty if it is missing.

std::string program(const std::string& name);
std::string cudaToolkit();
std::string rocmDeviceLibraries();

/// The folder with clang 19's libomptarget.
std::string openMpLibraries();

/// The folder with clang 19's omp.h.
std::string openMpHeaders();

} // namespace fatline::test
