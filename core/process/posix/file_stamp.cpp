#include "core/process/file_stamp.h"

#include <algorithm>
#include <sys/stat.h>

namespace fatline {

FileStamp stampOf(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return {};
#ifdef __APPLE__
    const timespec &modified = status.st_mtimespec, &changed = status.st_ctimespec;
#else
    const timespec &modified = status.st_mtim, &changed = status.st_ctim;
#endif
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * int64_t{1'000'000'000} + time.tv_nsec; };
    // Some read-only file systems give every file the time 0.
    return {static_cast<uint64_t>(status.st_size), nanoseconds(modified), std::max<int64_t>(1, nanoseconds(changed)),
            static_cast<uint64_t>(status.st_dev), status.st_ino};
}

} // namespace fatline
