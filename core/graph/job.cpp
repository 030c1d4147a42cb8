#include "core/graph/job.h"

#include <array>

namespace fatline {

std::string_view name(Stage stage) {
    constexpr std::array names{"prelude",     "compile", "codegen", "assemble", "package",
                               "device-link", "wrap",    "link",    "archive"};
    return names.at(static_cast<size_t>(stage));
}

} // namespace fatline
