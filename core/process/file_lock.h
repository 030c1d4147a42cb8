#pragma once

#include "core/support/result.h"

#include <functional>
#include <stop_token>
#include <utility>

namespace fatline {

/// An exclusive lock among processes and threads. Children that start while it is held share it, so after a kill -9 it
/// lasts until the last of them has stopped writing. On a file system without locks it excludes nobody.
class FileLock {
public:
    /// Makes the file and its folder. Calls `onWait` once if another holds the lock, and fails if stopped meanwhile.
    static Result<FileLock> acquire(const std::string& path, std::stop_token stop = {},
                                    const std::function<void()>& onWait = {});

    FileLock(FileLock&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    FileLock& operator=(FileLock&&) = delete;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
};

} // namespace fatline
