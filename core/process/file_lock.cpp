#include "core/process/file_lock.h"

#include "core/process/native.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <thread>

namespace fatline {

Result<FileLock> FileLock::acquire(const std::string& path, std::stop_token stop, const std::function<void()>& onWait) {
    bool hasWaited = false;
    while (!stop.stop_requested()) {
        if (const Status made = makeFolders(parentPath(path)); !made)
            return made.error();
        intptr_t handle = none;
        const std::error_code error = native::tryLock(path, handle);
        if (!error)
            return FileLock(handle);
        if (error != std::errc::operation_would_block)
            return makeError("cannot-write", msg("cannot write '%1': %2", path, error.message()));
        if (!std::exchange(hasWaited, true) && onWait)
            onWait();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return makeError("stopped", msg("stopped while waiting for '%1'", path));
}

std::optional<FileLock> FileLock::tryAcquire(const std::string& path) {
    intptr_t handle = none;
    if (makeFolders(parentPath(path)) && native::tryLock(path, handle) == std::errc::operation_would_block)
        return std::nullopt;
    return FileLock(handle);
}

FileLock::~FileLock() {
    if (m_handle != none)
        native::unlock(m_handle);
}

} // namespace fatline
