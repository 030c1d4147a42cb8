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
    std::string summary() const override {
        return "List the device images in binaries, folders and packages, and what is in them";
    }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {
            {"PATH", &m_paths,
             "An object, library, archive, program, container or image; a folder; or a .whl, .conda, .deb, .zip or .tar package",
             true},
            {"--kernels", &m_request.kernels, "List each kernel with its resources and occupancy"},
            {"--table", &m_table,
             "Show one quantity by kernel and arch: registers, scalar-registers, spills, scratch, shared, wave-size, occupancy or size"},
            {"--kernel", &m_request.query.text, "Only kernels whose name holds these words"},
            {"--holes", &m_request.query.onlyHoles, "Only kernels that some arch lacks"},
            {"--spills", &m_request.query.onlySpills, "Only kernels that spill"},
            {"--sort", &m_sort, "Order kernels by a quantity, the worst first"},
            {"--block-size", &m_request.blockSize, "Work out occupancy for blocks of this many threads"},
            {"--code", &m_request.code, "Print assembly, SASS, PTX or LLVM IR; narrow it with --kernel and --arch"},
            {"--size", &m_request.sizes, "Show where each byte goes, and what would save the most"},
            {"--budget", &m_budget,
             "Fail if a kernel is beyond these, with commas: spills=0,registers=128,occupancy=25"},
            {"--baseline", &m_request.baseline,
             "Print the kernels as a file to commit, which diff takes in place of a binary"},
            {"--runs-on", &m_gpus, "Say what loads on this GPU (gfx90a:xnack+, sm_86, MI250); fail if nothing does"},
            {"--extract", &m_request.extractInto, "Write the images into this folder"},
            {"--scan", &m_request.scan, "Also search the other sections for containers"},
        };
    }

    int run(const CommonOptions& common) override {
        if (const Status understood = completeRequest(common); !understood)
            return refuseArguments(understood.error(), common.json);
        if (m_isSurvey)
            return runSurvey(common.json);
        const session::Inspection inspection = session::inspect(m_request);
        if (m_request.baseline) {
            print(inspection.baseline);
            printDiagnostics(inspection.diagnostics);
        } else if (common.json) {
            printJson(toJson(inspection));
        } else {
            printReports(inspection);
            printDiagnostics(inspection.diagnostics);
        }
        const bool loadsNothing = inspection.runsOn && inspection.runsOn->coverage == Coverage::None;
        return hasErrors(inspection.diagnostics) || loadsNothing ? Failure : Success;
    }

private:
    int runSurvey(bool asJson) const {
        const session::Survey survey = session::survey(m_paths, m_request, m_askedGpus);
        if (asJson) {
            printJson(toJson(survey));
        } else {
            for (const session::Inspection& file : survey.files) {
                if (m_request.sizes || (m_request.kernels && !file.rows.empty())) {
                    printLine(styled(Style::Bold, printable(file.file.path)));
                    printReports(file);
                    printLine();
                }
            }
            printSurvey(survey);
            printDiagnostics(survey.diagnostics);
        }
        return hasErrors(survey.diagnostics) || (!m_askedGpus.empty() && !llvm::all_of(survey.fits, loadsSome))
                   ? Failure
                   : Success;
    }

    Status completeRequest(const CommonOptions& common) {
        const auto archs = findGpus(join(common.selection.archs, ","));
        if (!archs)
            return archs.error();
        m_request.archs = *archs;
        m_request.path = m_paths.front();
        m_isSurvey = session::needsSurvey(m_paths);
        if (m_isSurvey && (m_request.code || m_request.baseline || !m_request.extractInto.empty()))
            return makeError(
                "invalid-option",
                msg("--code, --extract and --baseline take one binary; name one within a package as PACKAGE/lib/NAME.so"));
        const auto gpus = findGpus(join(m_gpus, ","));
        if (!gpus || gpus->empty() != m_gpus.empty())
            return gpus ? findGpu("").error() : gpus.error();
        m_askedGpus = *gpus;
        if (m_askedGpus.size() > 1 && !m_isSurvey)
            return makeError(
                "invalid-option",
                msg("for one binary, --runs-on takes one GPU; without it, all that the binary runs on are listed"));
        if (!m_askedGpus.empty())
            m_request.runsOn = m_askedGpus.front();
        const Result<Budget> budget = m_budget.empty() ? Budget() : parseBudget(join(m_budget, ","));
        if (!budget)
            return budget.error();
        m_request.budget = *budget;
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
        if (!m_request.budget.empty() && !hasErrors(inspection.diagnostics))
            reports.emplace_back([&] { printLine(msg("Kernels within the budget: %1.", inspection.rows.size())); });
        addIf(reports.empty() && m_request.budget.empty(), printImages);
        llvm::interleave(reports, [](const auto& report) { report(); }, [] { printLine(); });
    }

    static void printExtracted(const session::Inspection& inspection) {
        for (const std::string& path : inspection.extracted)
            if (!path.empty())
                printLine(path);
    }

    session::InspectRequest m_request;
    Strings m_paths;
    bool m_isSurvey = false;
    Strings m_gpus;   ///< a list, so that an empty value is not taken for no option
    Strings m_budget; ///< likewise
    std::vector<TargetId> m_askedGpus;
    std::string m_table;
    std::string m_sort;
    std::optional<Metric> m_tableMetric;
};

const Registered<Inspect> registered;

} // namespace
} // namespace fatline::cli
