#pragma once

#include "core/gpu/target_id.h"

namespace fatline {

struct Processor {
    std::string name; ///< "gfx90a", "sm_90"
    Vendor vendor = Vendor::Amd;
    std::string family; ///< "CDNA 2", "Hopper"
    Strings products;   ///< "Instinct MI250"
    bool hasXnack = false;
    bool hasSramecc = false;
    int waveSize = 0;    ///< the compiler's default
    std::string generic; ///< the AMD generic target whose code runs on it, if any
    Strings aliases;     ///< "fiji"
};

const std::vector<Processor>& processors();

/// Null if it is not in the catalogue. "sm_90a" finds sm_90.
const Processor* findProcessor(std::string_view name);

/// A target ID, or a product name such as "MI250" or "h100". The error suggests the nearest name.
Result<TargetId> findGpu(std::string_view text);
/// The same for names between commas.
Result<std::vector<TargetId>> findGpus(std::string_view list);

/// The processor of a product. Letter case, punctuation and brand words ("NVIDIA", "Instinct") do not matter.
const Processor* findProduct(std::string_view product);

} // namespace fatline
