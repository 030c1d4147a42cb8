#include "app/cli/command.h"
#include "app/cli/inspect_report.h"
#include "app/cli/terminal.h"
#include "core/gpu/catalogue.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

/// None for an empty word.
Result<std::optional<Metric>> metricNamed(const std::string& word) {
    if (word.empty())
        return std::optional<Metric>();
    Strings names;
    for (const Metric metric : allMetrics)
        if (metric != Metric::Instructions &&
            llvm::StringRef(word).equals_insensitive(names.emplace_back(name(metric))))
            return std::optional(metric);
    return makeError("invalid-metric", msg("'%1' is not a quantity; there are %2", word, join(names)));
}

class Inspect : public Subcommand {
public:
    std::string name() const override { return "inspect"; }
    std::string summary() const override { return "List the device images in any binary, and what is in them"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {
            {"FILE", &m_request.path, "An object, library, archive, program, container or image", true},
            {"--kernels", &m_request.kernels, "List each kernel with its resources and occupancy"},
            {"--table", &m_table,
             "Show one quantity by kernel and arch: registers, scalar-registers, spills, scratch, shared, wave-size, occupancy or size"},
            {"--kernel", &m_request.query.text, "Only kernels whose name holds these words"},
            {"--holes", &m_request.query.onlyHoles, "Only kernels that some arch lacks"},
            {"--spills", &m_request.query.onlySpills, "Only kernels that spill"},
            {"--sort", &m_sort, "Order kernels by a quantity, the worst first"},
            {"--block-size", &m_request.blockSize, "Work out occupancy for blocks of this many threads"},
            {"--code", &m_request.code, "Print assembly, SASS, PTX or LLVM IR; narrow it with --kernel and --arch"},
            {"--size", &m_request.sizes, "Show bytes by arch and by kernel, and duplicated kernels"},
            {"--runs-on", &m_gpus, "Say what loads on this GPU (gfx90a:xnack+, sm_86, MI250); fail if nothing does"},
            {"--extract", &m_request.extractInto, "Write the images into this folder"},
            {"--scan", &m_request.scan, "Also search the other sections for containers"},
        };
    }

    int run(const CommonOptions& common) override {
        if (const Status understood = completeRequest(common); !understood)
            return refuseArguments(understood.error(), common.json);
        const session::Inspection inspection = session::inspect(m_request);
        if (common.json) {
            printJson(toJson(inspection));
        } else {
            printReports(inspection);
            printDiagnostics(inspection.diagnostics);
        }
        const bool loadsNothing = inspection.runsOn && inspection.runsOn->coverage == Coverage::None;
        return hasErrors(inspection.diagnostics) || loadsNothing ? Failure : Success;
    }

private:
    Status completeRequest(const CommonOptions& common) {
        const auto archs = gpusNamed(common.selection.archs);
        if (!archs)
            return archs.error();
        m_request.archs = *archs;
        if (m_gpus.size() > 1)
            return makeError("invalid-option", msg("--runs-on takes one GPU; run the command once for each"));
        if (!m_gpus.empty()) {
            const Result<TargetId> gpu = findGpu(m_gpus.front());
            if (!gpu)
                return gpu.error();
            m_request.runsOn = *gpu;
        }
        const auto table = metricNamed(m_table);
        const auto sort = metricNamed(m_sort);
        if (!table || !sort)
            return (table ? sort : table).error();
        m_tableMetric = *table;
        RowQuery& query = m_request.query;
        query.sortBy = *sort;
        const bool shapesKernels =
            !query.text.empty() || query.onlyHoles || query.onlySpills || query.sortBy || m_request.blockSize > 0;
        m_request.kernels |= m_tableMetric || (shapesKernels && !m_request.code && !m_request.sizes);
        return {};
    }

    void printReports(const session::Inspection& inspection) const {
        std::vector<std::function<void()>> reports;
        const auto addIf = [&](bool isWanted, void (*print)(const session::Inspection&)) {
            if (isWanted && !inspection.file.images.empty())
                reports.emplace_back([&inspection, print] { print(inspection); });
        };
        addIf(m_request.kernels && !m_tableMetric, printKernels);
        if (m_tableMetric && !inspection.file.images.empty())
            reports.emplace_back([&] { printKernelTable(inspection, *m_tableMetric); });
        addIf(m_request.sizes, printSizes);
        addIf(m_request.code, printCode);
        addIf(!m_request.extractInto.empty(), printExtracted);
        if (inspection.runsOn)
            reports.emplace_back([&] { printRunsOn(inspection); });
        addIf(reports.empty(), printImages);
        llvm::interleave(reports, [](const auto& report) { report(); }, [] { printLine(); });
    }

    static void printExtracted(const session::Inspection& inspection) {
        for (const std::string& path : inspection.extracted)
            if (!path.empty())
                printLine(path);
    }

    session::InspectRequest m_request;
    Strings m_gpus; ///< a list, so that an empty value is not taken for no option
    std::string m_table;
    std::string m_sort;
    std::optional<Metric> m_tableMetric;
};

const Registered<Inspect> registered;

} // namespace
} // namespace fatline::cli
