#pragma once

#include "core/support/result.h"

#include <stop_token>

namespace fatline {

struct Compiler {
    std::string path;
    std::string version; ///< "19.1.7"
    int major = 0;
    std::string defaultTriple;
    std::string toolFolder; ///< where its lld, bundler and other tools are
    std::string fingerprint;

    std::string label() const { return "clang " + version; }
    std::string prefix() const;

    /// One of LLVM's tools, or else the system's tool that stands in for it.
    std::optional<std::string> tool(const std::string& name, const std::string& standIn = {}) const;
};

/// Fails for a program that is not clang.
Result<Compiler> identifyCompiler(const std::string& path, std::stop_token stop);

/// The clangs in these folders, each once, the newest first.
std::vector<Compiler> findCompilers(const Strings& foldersOrFiles, std::stop_token stop);

/// The processors that it can generate code for.
Strings knownProcessors(const Compiler& compiler, std::string_view triple, std::stop_token stop);

} // namespace fatline
