#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fatline {

struct OpenMpRegion {
    std::string function; ///< demangled
    unsigned line = 0;
    unsigned ordinal = 0; ///< among the regions of that line
};

/// From a name like "__omp_offloading_fd00_1a2b_main_l12".
std::optional<OpenMpRegion> openMpRegion(std::string_view symbol);

/// Demangled, and without the unit IDs that compilers put into the names of static kernels, so that it is the same
/// from one build to the next. An OpenMP region is "main, line 12". It serves for any device symbol.
std::string readableName(std::string_view symbol);

/// Of a readable name: "void scale<float>" for "void scale<float>(float*)".
std::string_view withoutParameters(std::string_view name);

/// Of a readable name, what the instances of a template share: "scale".
std::string_view templateFamily(std::string_view name);

} // namespace fatline
