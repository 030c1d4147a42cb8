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
    bool isSnapshot = false; ///< of a version that is not released yet
    std::string namedBy;     ///< the variable that leads to it; empty if it was found by searching

    bool isNvcc = false;

    std::string label() const { return (isNvcc ? "nvcc " : "clang ") + version; }
    std::string prefix() const;

    /// One of LLVM's tools, or else the system's tool that stands in for it.
    std::optional<std::string> tool(const std::string& name, const std::string& standIn = {}) const;
};

/// Fails for a program that is not clang.
Result<Compiler> identifyCompiler(const std::string& path, std::stop_token stop);

/// A folder or file to look at.
struct SearchedPlace {
    std::string path;
    std::string namedBy;
};

/// The clangs in these places, each once, the newest first.
std::vector<Compiler> findCompilers(const std::vector<SearchedPlace>& places, std::stop_token stop);

/// The processors that it can generate code for.
Strings knownProcessors(const Compiler& compiler, std::string_view triple, std::stop_token stop);

} // namespace fatline
