#include "app/cli/command.h"
#include "app/cli/inspect_report.h"
#include "app/cli/terminal.h"
#include "core/gpu/catalogue.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

Style styleOf(Change::Kind kind) {
    if (kind >= Change::Kind::KernelChanged)
        return Style::Yellow;
    return kind == Change::Kind::ArchLost || kind == Change::Kind::KernelLost ? Style::Red : Style::Green;
}

void printComparison(const Comparison& comparison) {
    const Change* previous = nullptr;
    for (const Change& change : comparison.changes) {
        if (!previous || previous->kind != change.kind || previous->kernel != change.kernel)
            printLine(styled(styleOf(change.kind), describe(change.kind)) +
                      (change.kernel.empty() ? "" : ": " + printable(change.kernel)));
        Strings metrics;
        if (!change.oldKernel.empty())
            metrics.push_back(msg("was %1", printable(change.oldKernel)));
        for (const MetricChange& changed : change.metrics)
            metrics.push_back(styled(changed.loss() > 0 ? Style::Red : Style::Green, describe(changed)));
        printLine("  " + printable(change.variant) + (metrics.empty() ? "" : "  " + join(metrics)));
        previous = &change;
    }
    std::vector<Strings> rows{{"ARCH", "OLD CODE", "NEW CODE", "CHANGE"}};
    for (const auto& [variant, before, after] : comparison.totals)
        if (before != after)
            rows.push_back({printable(variant), formatBytes(before), formatBytes(after),
                            after > before ? "+" + formatBytes(after - before) : "-" + formatBytes(before - after)});
    if (previous)
        printLine();
    if (rows.size() > 1) {
        printTable(rows);
        printLine();
    }
    printLine(comparison.summary);
}

class Diff : public Subcommand {
public:
    std::string name() const override { return "diff"; }
    std::string summary() const override { return "Show how the device code of two binaries differs"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {
            {"OLD", &m_old, "The binary or baseline to compare with", true},
            {"NEW", &m_new.path, "The binary to judge", true},
            {"--fail-on", &m_gates,
             "Fail on these, with commas: any, arch-lost, arch-added, kernel-lost, kernel-added, code-changed, or a quantity that gets worse: registers, scalar-registers, spills, scratch, shared, occupancy, size, instructions. A quantity may have an allowance: registers=8, size=5%"},
            {"--budget", &m_budget, "Fail if a kernel of NEW is beyond these: spills=0,registers=128,occupancy=25"},
            {"--kernel", &m_new.query.text, "Only kernels whose name holds these words"},
            {"--code", &m_comparesCode, "Also list kernels whose code changed while their figures did not"},
            {"--markdown", &m_asMarkdown, "Print a summary for a pull request"},
            {"--block-size", &m_new.blockSize, "Work out occupancy for blocks of this many threads"},
            {"--scan", &m_new.scan, "Also search the other sections for containers"},
        };
    }

    int run(const CommonOptions& common) override {
        const auto archs = findGpus(join(common.selection.archs, ","));
        if (!archs)
            return refuseArguments(archs.error(), common.json);
        m_new.archs = *archs;
        const Result<Budget> budget = m_budget.empty() ? Budget() : parseBudget(join(m_budget, ","));
        if (!budget)
            return refuseArguments(budget.error(), common.json);
        m_new.budget = *budget;
        session::DiffRequest request{m_new, m_new, {}, m_comparesCode};
        request.before.path = m_old;
        // Empty items are kept and refused: an unset variable in a script must not switch the gate off.
        const std::string gates = join(m_gates, ",");
        llvm::SmallVector<llvm::StringRef> texts;
        if (!m_gates.empty())
            llvm::StringRef(gates).split(texts, ',');
        for (const llvm::StringRef text : texts) {
            const Result<session::Gate> gate = session::parseGate(text);
            if (!gate)
                return refuseArguments(gate.error(), common.json);
            request.gates.push_back(*gate);
        }

        const session::Difference difference = session::diff(request);
        if (common.json) {
            printJson(toJson(difference));
        } else if (m_asMarkdown) {
            print(session::toMarkdown(difference));
        } else {
            if (difference.wasCompared)
                printComparison(difference.comparison);
            printDiagnostics(difference.diagnostics);
        }
        return hasErrors(difference.diagnostics) ? Failure : Success;
    }

private:
    std::string m_old;
    session::InspectRequest m_new;
    Strings m_gates;
    Strings m_budget;
    bool m_comparesCode = false;
    bool m_asMarkdown = false;
};

const Registered<Diff> registered;

} // namespace
} // namespace fatline::cli
