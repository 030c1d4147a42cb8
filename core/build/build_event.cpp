#include "core/build/build_event.h"

#include <array>

namespace fatline {

std::string_view name(JobStatus status) {
    constexpr std::array names{"running", "up-to-date", "ran", "cached", "failed", "skipped", "cancelled"};
    return names.at(static_cast<size_t>(status));
}

std::string_view name(Outlook outlook) {
    constexpr std::array names{"runs", "cached", "if-inputs-change"};
    return names.at(static_cast<size_t>(outlook));
}

} // namespace fatline
