#pragma once

// The operations behind `inspect`, `diff` and `prune`. They need neither a project nor a compiler.

#include "core/images/analysis/budget.h"
#include "core/images/analysis/comparison.h"
#include "core/images/analysis/runs_on.h"
#include "core/images/analysis/size_tree.h"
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
    Budget budget; ///< for the kernels that the query picks
    bool baseline = false;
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
    std::optional<SizeTree> sizeTree;
    std::vector<Fit> fits; ///< on each of knownGpus()
    std::string baseline;
    std::vector<CodeListing> code;
    std::optional<RunsOn> runsOn; ///< judged on all images, so look up by DeviceImage::index
    Strings extracted;            ///< for each image
    Diagnostics diagnostics;      ///< of all steps
};

Inspection inspect(const InspectRequest& request, std::stop_token stop = {});
/// Of a file that is listed already.
Inspection inspect(const InspectRequest& request, ImageFile file, const std::stop_token& stop);

/// The catalogue's, without generic targets.
const std::vector<TargetId>& knownGpus();

/// "Runs on: gfx90a gfx942", and a line each for those that it is compiled for at start-up and that it runs on in part.
Strings describeFits(std::span<const Fit> onKnownGpus);

/// Several paths, a folder or a package.
struct Survey {
    /// A row of the table: a binary, or the images and containers that lie in one folder, of which a library loads
    /// those for its GPU.
    struct Library {
        std::string name;
        std::vector<size_t> files;
        uint64_t size = 0;
        uint64_t deviceSize = 0; ///< as stored
        std::vector<Fit> fits;   ///< on each of `gpus`
    };

    std::vector<Inspection> files; ///< with device code or problems; their images have no content
    size_t otherBinaries = 0;
    std::vector<TargetId> gpus; ///< those asked for, or else the archs that are there
    std::vector<Library> libraries;
    std::vector<Fit> fits;            ///< of the whole, on each of `gpus`
    std::vector<Fit> fitsOnKnownGpus; ///< of the whole
    Strings verdicts;                 ///< for each GPU that was asked for, or else what describeFits says
    Diagnostics diagnostics;          ///< of the walk and of all files
};

bool needsSurvey(const Strings& paths);

/// The request's path, code and extractInto do not count.
Survey survey(const Strings& paths, const InspectRequest& request, const std::vector<TargetId>& gpus,
              const std::stop_token& stop = {});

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
    InspectRequest before; ///< of each, the path, scan, archs, query, block size and budget count
    InspectRequest after;
    std::vector<Gate> gates;
    bool comparesCode = false; ///< also report kernels whose figures are the same
};

struct Difference {
    Comparison comparison;
    bool wasCompared = false; ///< false if a file could not be read, which the diagnostics then say
    Diagnostics diagnostics;  ///< an error for each gate that fails
};

Difference diff(const DiffRequest& request, std::stop_token stop = {});

/// For a pull request.
std::string toMarkdown(const Difference& difference);

struct Pruning {
    uint64_t oldSize = 0;
    uint64_t newSize = 0; ///< of a linked file, about what it would be
    Strings kept;         ///< variants
    Strings removed;
    Strings archs; ///< to build with
    bool wasWritten = false;
    std::string summary;
    Diagnostics diagnostics;
};

/// Writes a copy with only the images that those GPUs need.
Pruning prune(const std::string& path, const std::vector<TargetId>& gpus, const std::string& output);

Json toJson(const Survey& survey);
Json toJson(const Pruning& pruning);
Json toJson(const Inspection& inspection);
Json toJson(const Difference& difference);

} // namespace fatline::session
