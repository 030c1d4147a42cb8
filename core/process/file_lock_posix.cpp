#include "core/process/file_lock.h"

#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace fatline {

Result<FileLock> FileLock::acquire(const std::string& path, std::stop_token stop, const std::function<void()>& onWait) {
    bool hasWaited = false;
    while (!stop.stop_requested()) {
        if (const Status made = makeFolders(parentPath(path)); !made)
            return made.error();
        FileLock lock(open(path.c_str(), O_RDWR | O_CREAT, 0666));
        if (lock.m_descriptor < 0)
            return makeError("cannot-write",
                             msg("cannot write '%1': %2", path, std::generic_category().message(errno)));
        if (flock(lock.m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            // The last holder may have removed the file, and a lock on a removed file excludes nobody.
            struct stat status{};
            if (fstat(lock.m_descriptor, &status) != 0 || status.st_ino == stampOf(path).inode)
                return lock;
        } else if (!std::exchange(hasWaited, true) && onWait) {
            onWait();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return makeError("stopped", msg("stopped while waiting for '%1'", path));
}

FileLock::~FileLock() {
    if (m_descriptor < 0)
        return;
    // Closing alone would leave the lock with any child that still runs.
    flock(m_descriptor, LOCK_UN);
    close(m_descriptor);
}

} // namespace fatline
