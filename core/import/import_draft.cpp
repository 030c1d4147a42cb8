#include "core/import/import_draft.h"

#include <array>

namespace fatline {

std::string_view name(FlagOutcome outcome) {
    constexpr std::array names{"kept", "translated", "dropped"};
    return names.at(static_cast<size_t>(outcome));
}

} // namespace fatline
