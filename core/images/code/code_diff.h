#pragma once

#include "core/images/code/listing.h"

namespace fatline {

/// A line of each listing that is the same in both, or one that only one has.
struct DiffRow {
    std::optional<uint32_t> before;
    std::optional<uint32_t> after;

    bool isChange() const { return !before || !after; }
};

/// Of the instructions. Addresses, labels and the numbers of registers do not count.
std::vector<DiffRow> diffCode(const Listing& before, const Listing& after);

/// Gives `listing` the places of the instructions that `lender` has too. The count of those that differ in more than
/// an address, on either side, is the result.
size_t borrowPlaces(Listing& listing, const Listing& lender);

} // namespace fatline
