#pragma once

// What the two ends of a connection say to each other: frames, each of which belongs to one call.

#include "core/support/text.h"

#include <chrono>
#include <functional>
#include <memory>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace fatline::remote {

/// The version, and a digest of the types that are sent. Both ends must have the same.
std::string protocolName();
/// What this program runs on, as `uname` has it: "Linux-x86_64".
std::string systemName();

/// What becomes of a call when the connection is lost.
enum class Persistence {
    Repeated, ///< it is made again
    Lasting,  ///< it goes on, and the near end catches up
    Once,     ///< it fails
};

struct Frame {
    enum class Kind : uint8_t {
        Call,    ///< the operation's name, a NUL and its arguments; `number` events have been received before
        Input,   ///< an empty one is the end
        Stop,    ///< its reply still comes
        Taken,   ///< `number` bytes of events have been dealt with
        Done,    ///< the reply has arrived
        Ping,    ///< the far end sends it back
        Event,   ///< for the callback that is parameter `number`
        Reply,   ///< the last of a call
        Refusal, ///< in place of a reply, with a message
    };

    Kind kind = Kind::Ping;
    uint64_t call = 0;
    uint64_t number = 0;
    std::string body;
};

inline constexpr size_t largestBody = size_t{256} << 20;
/// An operation waits while this much of its events has not been taken.
inline constexpr size_t eventWindow = size_t{4} << 20;
inline constexpr std::chrono::seconds pingInterval{5};

/// What a frame counts for in that window.
inline size_t weightOf(const Frame& frame) {
    return frame.body.size() + sizeof frame;
}

/// The large bodies of one stream are compressed together, so a plan costs little more than what an edit has changed.
/// All that it gives must reach one reader, in this order.
class FrameWriter {
public:
    std::string toBytes(const Frame& frame);

private:
    std::shared_ptr<ZSTD_CCtx_s> m_compressor;
};

class FrameReader {
public:
    /// Hands over the frames that the bytes complete. False once the stream has held anything but frames.
    bool read(std::string_view bytes, const std::function<void(Frame)>& onFrame);

private:
    std::optional<std::string> expanded(std::string_view stored, size_t size);

    std::shared_ptr<ZSTD_DCtx_s> m_expander;
    std::string m_bytes;
    bool m_isBroken = false;
};

} // namespace fatline::remote
