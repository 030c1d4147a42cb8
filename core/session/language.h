#pragma once

// clangd, for the window's editor.

#include "core/session/session.h"

namespace fatline::session {

struct LanguageSetUp {
    std::string clangd;
    std::string commandsFolder; ///< in the cache
    std::string digest;         ///< of the commands

    bool operator==(const LanguageSetUp&) const = default;
};

/// Finds the clangd that matches the toolchain, and writes the commands with which it sees the code as that arch does,
/// or as the host does for an empty one. The error "no-clangd" says how to get it.
Result<LanguageSetUp> prepareLanguage(const ProjectRequest& request, const std::string& arch,
                                      const std::stop_token& stop);

/// Runs it until it ends. `input` and `onOutput` carry the language server protocol.
Status serveLanguage(const LanguageSetUp& setUp, ByteQueue& input,
                     const std::function<void(std::string_view)>& onOutput, const std::stop_token& stop);

} // namespace fatline::session
