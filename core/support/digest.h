#pragma once

#include "core/support/text.h"

namespace fatline {

/// 128 bits of BLAKE3, as 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// Each field's length is hashed too, so {"ab", "c"} and {"a", "bc"} differ.
std::string digestOfFields(const Strings& fields);

} // namespace fatline
