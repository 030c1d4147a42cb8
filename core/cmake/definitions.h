#pragma once

// The cache variables that Fatline gives CMake.

#include "core/cmake/setup.h"

namespace fatline::cmake {

struct Definition {
    std::string name; ///< perhaps with a type: "X:BOOL"
    std::string value;
    Origin origin;

    std::string plainName() const { return name.substr(0, name.find(':')); }
};

using Definitions = std::vector<Definition>;

/// How a project was seen to want its GPUs, beside the usual variables.
struct Habits {
    bool buildsKokkos = false;
    bool asksForCudaArch = false;

    bool operator==(const Habits&) const = default;
};

/// The variables by which projects take their GPUs.
Definitions archDefinitions(const std::vector<Sourced<TargetId>>& archs, const Habits& habits);

/// Those, and then `variables`. Each name comes once.
Definitions chosenDefinitions(const Setup& setup, const Habits& habits);

/// What a new build folder gets, where neither the settings, the preset nor the environment say otherwise.
struct Supplies {
    Definitions definitions;
    std::vector<SuppliedArguments> arguments;
    std::string hipLibrary; ///< set if Fatline must stand in for ROCm's package hip-lang
    std::string hipVersion;
    Diagnostics diagnostics;
};

Supplies suppliesFor(const Setup& setup, std::stop_token stop);

} // namespace fatline::cmake
