#include "core/process/file_stamp.h"

#include <sys/stat.h>

namespace fatline {

FileStamp stampOf(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return {};
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * int64_t{1'000'000'000} + time.tv_nsec; };
    // Some read-only file systems give every file the time 0.
    return {static_cast<uint64_t>(status.st_size), nanoseconds(status.st_mtim),
            std::max<int64_t>(1, nanoseconds(status.st_ctim)), status.st_dev, status.st_ino};
}

std::string stampText(const std::string& path) {
    const FileStamp stamp = stampOf(path);
    return path + " " + std::to_string(stamp.size) + " " + std::to_string(stamp.modified) + " " +
           std::to_string(stamp.changed);
}

} // namespace fatline
