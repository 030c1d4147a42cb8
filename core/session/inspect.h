#pragma once

// The operations behind `inspect` and `diff`. They need neither a project nor a compiler.

#include "core/images/analysis/comparison.h"
#include "core/images/analysis/runs_on.h"
#include "core/images/analysis/size_report.h"
#include "core/images/image_file.h"
#include "core/support/json.h"

namespace fatline::session {

struct InspectRequest {
    std::string path;
    bool scan = false;
    std::vector<TargetId> archs; ///< only their images; "gfx90a" takes in gfx90a:xnack+, and "sm_90" sm_90a

    bool kernels = false;
    RowQuery query; ///< which kernels, and in what order
    uint32_t blockSize = 0;
    bool sizes = false;
    bool code = false; ///< of the kernels that the query picks; if it picks all, of whole images
    std::optional<TargetId> runsOn;
    std::string extractInto;
};

struct CodeListing {
    size_t image = 0;   ///< its position
    std::string kernel; ///< readable; empty for a whole image
    std::string text;
};

struct Inspection {
    ImageFile file;
    Variants variants;
    std::optional<KernelTable> kernels;
    std::vector<uint32_t> rows; ///< those that the query picks
    std::optional<SizeReport> sizes;
    std::vector<CodeListing> code;
    std::optional<RunsOn> runsOn; ///< judged on all images, so look up by DeviceImage::index
    Strings extracted;            ///< for each image
    Diagnostics diagnostics;      ///< of all steps
};

Inspection inspect(const InspectRequest& request, std::stop_token stop = {});

/// A kind of change that fails a comparison.
struct Gate {
    std::string text;
    std::optional<Change::Kind> kind;
    std::optional<Metric> metric; ///< with neither, any change fails
    uint64_t allowance = 0;       ///< how much worse one kernel may get
    bool allowanceIsPercent = false;
};

/// "any", "kernel-lost", "spills", "registers=8", "size=5%".
Result<Gate> parseGate(std::string_view text);

struct DiffRequest {
    InspectRequest before; ///< of each, the path, scan, archs and block size count
    InspectRequest after;
    std::vector<Gate> gates;
};

struct Difference {
    Comparison comparison;
    bool wasCompared = false; ///< false if a file could not be read, which the diagnostics then say
    Diagnostics diagnostics;  ///< an error for each gate that fails
};

Difference diff(const DiffRequest& request, std::stop_token stop = {});

Json toJson(const Inspection& inspection);
Json toJson(const Difference& difference);

} // namespace fatline::session
