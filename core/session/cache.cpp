#include "core/session/cache.h"

#include "core/launcher/shared_preludes.h"
#include "core/process/environment.h"
#include "core/shortcuts/prelude/examination.h"

namespace fatline::session {
namespace {

Result<CacheUsage> withCache(const std::function<Result<CacheUsage>(const ResultCache&)>& operation) {
    const Result<uint64_t> limit = cacheLimit();
    return limit ? operation(ResultCache(cacheFolder(), *limit)) : limit.error();
}

} // namespace

Result<CacheUsage> cacheUsage() {
    return withCache(&ResultCache::usage);
}

Result<CacheUsage> verifyCache() {
    return withCache(&ResultCache::verify);
}

Result<CacheUsage> clearCache() {
    return withCache([](const ResultCache& cache) -> Result<CacheUsage> {
        const CacheUsage before = cache.usage();
        trimSharedPreludes(0);
        forgetExaminations();
        const Status cleared = cache.clear();
        return cleared ? Result(before) : cleared.error();
    });
}

} // namespace fatline::session
