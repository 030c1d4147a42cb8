#pragma once

// One binary, a question at a time, as the window asks them. The binary that was read last is kept in memory, so that a
// member of a package is expanded once, and so that it can still be read after a build has replaced it.

#include "core/images/extract.h"
#include "core/session/inspect.h"

namespace fatline::session {

struct BinaryName {
    std::string path;
    bool scan = false;
    int64_t written = 0; ///< in milliseconds since 1970. A question about a file that has changed since then fails

    bool operator==(const BinaryName&) const = default;
};

struct Binary {
    BinaryName name;
    std::shared_ptr<const ImageFile> file;      ///< null for a folder or a package, which needs a survey
    std::shared_ptr<const KernelTable> kernels; ///< null while they are being read
    std::shared_ptr<const SizeReport> sizes;    ///< comes with the kernels
};

/// `onListed` is called before the kernels are read.
Result<Binary> readBinary(const std::string& path, bool scan, const std::function<void(const Binary&)>& onListed,
                          const std::stop_token& stop);

Result<std::string> codeOfKernel(const BinaryName& name, size_t image, const std::string& symbol,
                                 const std::stop_token& stop);
Result<SizeTree> sizeTreeOf(const BinaryName& name, const std::stop_token& stop);
/// With the counts of instructions, to compare a later build with.
Result<KernelTable> countedKernels(const BinaryName& name, const std::stop_token& stop);
/// As describeFits.
Strings whereItRuns(const BinaryName& name, const std::stop_token& stop);
Result<RunsOn> verdictOn(const BinaryName& name, const TargetId& gpu, const std::stop_token& stop);
/// One image, or all.
Extraction extractFrom(const BinaryName& name, std::optional<size_t> image, const std::string& folder,
                       const std::stop_token& stop);
Status saveBaseline(const BinaryName& name, const std::string& path, const std::stop_token& stop);

} // namespace fatline::session
