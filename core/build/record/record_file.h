#pragma once

// A record is a series of zstd frames with checksums: a heading, then one frame for each entry. A process that is
// killed while it appends spoils only its own frame, since a reader looks for the start of the next.

#include "core/support/result.h"

namespace fatline {

inline constexpr uint64_t largestRecordFile = uint64_t{64} << 20;
inline constexpr uint64_t largestExpandedRecord = uint64_t{512} << 20;

struct RecordContent {
    Strings entries; ///< the oldest first
    size_t damagedEntries = 0;
};

Result<RecordContent> readRecordFile(const std::string& path);

Diagnostic recordTooLarge(const std::string& path);

/// Replaces the file by one with this entry.
Status writeRecordFile(const std::string& path, std::string_view entry);

/// Adds an entry, taking turns with other processes by the lock at `lockPath`. Whenever the file has doubled, the
/// entries that are replaced, or whose output is gone, are dropped.
Status appendToRecordFile(const std::string& path, std::string_view entry, const std::string& lockPath);

} // namespace fatline
