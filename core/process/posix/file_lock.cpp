#include "core/process/file_stamp.h"
#include "core/process/native.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fatline::native {

std::error_code tryLock(const std::string& path, intptr_t& handle) {
    // Children inherit the descriptor, and the lock with it.
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT, 0666);
    if (descriptor < 0)
        return {errno, std::generic_category()};
    const bool isTaken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file, and a lock on a removed file excludes nobody.
    struct stat status{};
    if (isTaken || (fstat(descriptor, &status) == 0 && status.st_ino != stampOf(path).inode)) {
        unlock(descriptor);
        return std::make_error_code(std::errc::operation_would_block);
    }
    handle = descriptor;
    return {};
}

void unlock(intptr_t handle) {
    // Closing alone would leave the lock with any child that still runs.
    flock(static_cast<int>(handle), LOCK_UN);
    close(static_cast<int>(handle));
}

} // namespace fatline::native
