#pragma once

#include "core/import/flags/translation.h"

namespace fatline::importing {

/// The values of a file or a target, with what decides which inherited ones would affect it.
struct Heir {
    Values values;
    bool hasDeviceCode = false;
    bool hasC = false;
    bool hasCxx = false;
};

/// Takes from the heirs what they can inherit instead, so that each ends up with the same settings as before. What
/// would affect fewer than `fewestHeirs` stays.
Values hoist(std::vector<Heir>& heirs, size_t fewestHeirs);

} // namespace fatline::importing
