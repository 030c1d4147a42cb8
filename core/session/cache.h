#pragma once

#include "core/store/result_cache.h"

namespace fatline::session {

// The result cache that all of this user's projects share. Each of these reads the whole folder, and is safe beside a
// running build.

Result<CacheUsage> cacheUsage();

/// Checks every file against its digest, and removes those that are damaged.
Result<CacheUsage> verifyCache();

/// Gives what it held before.
Result<CacheUsage> clearCache();

} // namespace fatline::session
