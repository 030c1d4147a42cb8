#pragma once

// A lasting call writes its frames into a file, from which they are sent. So it never waits for the connection, and the
// next `fatline serve`, on any login node that shares the home folder, can send what the near end has missed.

#include "core/process/file_lock.h"
#include "core/remote/protocol.h"

#include <atomic>

namespace fatline::remote {

using FrameSink = std::function<void(Frame)>;

class Journal {
public:
    Journal(const std::string& folder, uint64_t call);

    /// Removes the journals that nobody has come back for within a week.
    static void removeOld(const std::string& folder);

    bool exists() const;
    /// Makes the file. The lock says that its writer lives.
    Result<FileLock> begin() const;
    /// Runs `work` with a sink that adds to the file, and a token that requestStop stops from any process.
    void record(const std::function<void(const FrameSink&, std::stop_token)>& work, const std::stop_token& stop) const;
    /// Sends the frames after the first `skipped`, up to the reply. `isOurs` is true while this process writes them.
    void follow(uint64_t skipped, const std::atomic<bool>& isOurs, const FrameSink& send,
                const std::stop_token& stop) const;

    void requestStop() const;
    void remove() const;

private:
    std::string m_path;
    uint64_t m_call;
};

} // namespace fatline::remote
