#pragma once

// The command line of a far end, for `-C ssh://…`. Each gives its exit status.

#include "core/process/process.h"

namespace fatline::session {

struct FarCommand {
    std::string folder;
    Strings arguments;
    bool requiresTrust = false; ///< a person is at the near end, who cannot be asked from there
};

using OutputSink = std::function<void(Stream, std::string_view)>;

Result<int> commandLine(const FarCommand& command, const OutputSink& onOutput, const std::stop_token& stop);
Result<int> commandLineWithInput(const FarCommand& command, ByteQueue& input, const OutputSink& onOutput,
                                 const std::stop_token& stop);

} // namespace fatline::session
