#include "core/remote/journal.h"

#include "core/process/file_stamp.h"
#include "core/support/byte_queue.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <filesystem>
#include <fstream>

namespace fatline::remote {

using namespace std::chrono_literals;

Journal::Journal(const std::string& folder, uint64_t call)
    : m_path(joinPath(folder, llvm::utohexstr(call))), m_call(call) {}

void Journal::removeOld(const std::string& folder) {
    const std::chrono::nanoseconds weekAgo = std::chrono::system_clock::now().time_since_epoch() - 7 * 24h;
    for (const std::string& path : listFolder(folder))
        if (stampOf(path).modified < weekAgo.count())
            std::ignore = removeFile(path);
}

bool Journal::exists() const {
    return isFile(m_path);
}

Result<FileLock> Journal::begin() const {
    Result<FileLock> lock = FileLock::acquire(m_path + ".lock");
    // What tools print is the user's own.
    std::ignore = llvm::sys::fs::setPermissions(parentPath(m_path), llvm::sys::fs::owner_all);
    if (const Status made = lock ? writeFileAtomically(m_path, "") : lock.error(); !made)
        return made.error();
    return lock;
}

void Journal::record(const std::function<void(const FrameSink&, std::stop_token)>& work,
                     const std::stop_token& stop) const {
    std::stop_source end;
    const std::stop_callback passOn(stop, [&] { end.request_stop(); });
    const std::jthread watcher([&](const std::stop_token& ended) {
        while (pauseFor(50ms, ended))
            if (isFile(m_path + ".stop"))
                end.request_stop();
    });
    std::ofstream file(m_path, std::ios::binary | std::ios::app);
    std::mutex mutex;
    FrameWriter writer;
    work(
        [&](const Frame& frame) {
            const std::scoped_lock lock(mutex);
            file << writer.toBytes(frame) << std::flush;
        },
        end.get_token());
}

void Journal::follow(uint64_t skipped, const std::atomic<bool>& isOurs, const FrameSink& send,
                     const std::stop_token& stop) const {
    FrameReader reader;
    bool hasEnded = false;
    const auto onFrame = [&](Frame frame) {
        hasEnded = frame.kind != Frame::Kind::Event;
        if (skipped > 0 && !hasEnded)
            --skipped;
        else
            send(std::move(frame));
    };
    std::string piece(size_t{1} << 16, '\0');
    for (std::streamoff offset = 0; !hasEnded && !stop.stop_requested();) {
        // Asked before reading, so that a writer's last words are not missed.
        const bool isWritten = isOurs || !FileLock::tryAcquire(m_path + ".lock");
        // Opened anew, since only then does a network file system show what another node has added.
        std::ifstream file(m_path, std::ios::binary);
        const auto size = file.seekg(offset).read(piece.data(), std::ssize(piece)).gcount();
        offset += size;
        if (!reader.read(std::string_view(piece).substr(0, size), onFrame) || (size == 0 && !isWritten))
            return send({Frame::Kind::Refusal, m_call, 0, msg("the work there ended without a result")});
        if (size == 0)
            pauseFor(10ms, stop);
    }
}

void Journal::requestStop() const {
    if (exists())
        std::ignore = writeFileAtomically(m_path + ".stop", "");
}

void Journal::remove() const {
    for (const char* ending : {"", ".lock", ".stop"})
        std::ignore = removeFile(m_path + ending);
}

} // namespace fatline::remote
