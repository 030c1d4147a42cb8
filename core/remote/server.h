#pragma once

#include "core/remote/protocol.h"
#include "core/support/byte_queue.h"

#include <span>

namespace fatline::remote {

/// What an operation has of its call, beside the arguments.
struct CallContext {
    std::function<void(uint64_t parameter, std::string event)> emitEvent; ///< from any thread
    ByteQueue& input;
    std::stop_token stop;
};

struct Service {
    std::string_view name;
    Persistence persistence = Persistence::Repeated;
    /// None if the arguments cannot be read.
    std::optional<std::string> (*answer)(std::string_view arguments, const CallContext& context) = nullptr;
};

struct ServerOptions {
    std::string journalFolder;
    std::chrono::seconds longestSilence{120};
};

/// The far end. Once the input has ended or been silent for too long, it stops all calls but the lasting ones, and
/// returns when those are over. `stop` stops them too.
void serve(std::span<const Service> services, ByteQueue& input, ByteQueue& output, const ServerOptions& options,
           const std::stop_token& stop);

} // namespace fatline::remote
