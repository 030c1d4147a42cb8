#pragma once

#include "core/images/device_image.h"

namespace fatline {

struct CompressedData {
    Compression method = Compression::None;
    Extent stored;
    uint64_t expandedSize = 0;
    std::optional<uint64_t> md5Prefix; ///< of the expanded bytes
};

/// Expands nothing yet, but refuses a size that is past `limit` or that so few bytes cannot give. Reading near the
/// start of the result expands only that much; any other read expands and checks the whole, which is shared for as
/// long as a reader holds a piece of it.
Result<Extent> expandLazily(CompressedData data, uint64_t limit);

/// How many of the stored bytes the stream takes, for a format that does not record it.
Result<uint64_t> measureStream(const CompressedData& data);

} // namespace fatline
