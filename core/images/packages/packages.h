#pragma once

// A package is a .zip, .whl, .conda, .deb or tar file, compressed or not. Its members are read into memory one at a
// time, and named as if it were a folder: torch.whl/torch/lib/libtorch_cuda.so.

#include "core/images/bytes.h"

#include <functional>
#include <stop_token>

namespace fatline {

/// Enough of a file's start to tell its kind.
constexpr uint64_t fileHeadBytes = 4096;

bool startsPackage(llvm::StringRef head);

struct MemberVisitor {
    /// Asked with the path and the first bytes, so that other members cost no memory.
    std::function<bool(const std::string& path, llvm::StringRef head)> wants;
    /// False ends the walk.
    std::function<bool(const std::string& path, const Extent& content)> visit;
};

/// Packages within it are entered, and links are left out. Fails at the first damage or limit.
Status visitPackage(const std::string& path, const Extent& content, const MemberVisitor& visitor,
                    const std::stop_token& stop);

Result<Extent> openFileOrMember(const std::string& path, const std::stop_token& stop);

/// What inspect takes as several files.
bool isFolderOrPackage(const std::string& path);

/// Visits each file that may hold device code, in the order of paths or of the package. `path` may be a file, a folder
/// or a package. Links within a folder are not followed.
Diagnostics visitBinaries(const std::string& path, const std::function<void(const std::string&, const Extent&)>& visit,
                          const std::stop_token& stop);

} // namespace fatline
