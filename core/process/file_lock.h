#pragma once

#include "core/support/result.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <utility>

namespace fatline {

/// An exclusive lock among processes and threads. After a kill -9 it lasts until the last child that started under it
/// has stopped writing. On a file system without locks it excludes nobody.
class FileLock {
public:
    /// Makes the file and its folder. Calls `onWait` once if another holds the lock, and fails if stopped meanwhile.
    static Result<FileLock> acquire(const std::string& path, std::stop_token stop = {},
                                    const std::function<void()>& onWait = {});

    /// None only if another holds it. Where the file cannot be made, the lock excludes nobody.
    static std::optional<FileLock> tryAcquire(const std::string& path);

    FileLock(FileLock&& other) noexcept : m_handle(std::exchange(other.m_handle, none)) {}
    FileLock& operator=(FileLock&&) = delete;
    ~FileLock();

private:
    static constexpr intptr_t none = -1;

    explicit FileLock(intptr_t handle) : m_handle(handle) {}

    intptr_t m_handle;
};

} // namespace fatline
