#pragma once

// One source's device code, compiled as the build compiles it, and once more with line tables.

#include "core/images/analysis/kernel_table.h"
#include "core/project/resolve.h"

namespace fatline {

struct StudyRequest {
    std::string source; ///< whole, or from the project's folder
    std::string arch;   ///< empty: each
    bool findsLines = true;
    bool wantsIr = false;
};

struct StudiedKernel {
    std::string name; ///< readable, and so the same in every build
    KernelCopy copy;
};
using StudiedKernels = std::vector<StudiedKernel>;

/// Null if there is none of that name.
const StudiedKernel* findKernel(const StudiedKernels& kernels, std::string_view name);

struct ArchCode {
    std::string arch;
    StudiedKernels kernels; ///< the source's own, with the figures of `shipped`
    DeviceImage shipped;
    std::optional<DeviceImage> withLines, ptx, ir;
    std::string linkedBy; ///< the target whose device link made the code; empty if it needs none
    Diagnostics remarks;  ///< in the project's files; each code is the name of a pass

    std::optional<DeviceImage> pinned; ///< see pin()
    StudiedKernels pinnedKernels;
};

struct Study {
    std::string source; ///< whole
    std::string projectFolder;
    std::string folder; ///< of its own files
    std::string target;
    bool usesNvcc = false;
    bool isHip = false;
    Strings allArchs; ///< that the source is built for
    std::vector<ArchCode> archs;
    Diagnostics diagnostics;
    bool settingsAreWrong = false;
};

/// `folder` is where it works, if not in the usual place.
Study studyCode(const Project& project, const Selection& selection, const StudyRequest& request, std::stop_token stop,
                std::string folder = {});

/// Keeps the code as the baseline that later studies of this source are compared with.
Status pin(Study& study);
Status unpin(Study& study);

} // namespace fatline
