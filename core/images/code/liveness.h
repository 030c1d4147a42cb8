#pragma once

#include "core/images/code/listing.h"

#include <bitset>

namespace fatline {

/// AMD's vector registers, and then its accumulators.
using VectorRegisters = std::bitset<512>;

struct RegisterUse {
    VectorRegisters read;
    VectorRegisters written;
};

/// Fills in CodeLine::liveRegisters: those whose value may still be read. `uses` has an item for each line. Where the
/// accumulators have a file of their own, it is the fuller of the two that counts.
void countLiveRegisters(Listing& listing, std::span<const RegisterUse> uses, bool accumulatorsAreApart);

} // namespace fatline
