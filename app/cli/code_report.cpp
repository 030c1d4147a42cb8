#include "app/cli/code_report.h"

#include "app/cli/terminal.h"
#include "core/images/code/code_listing.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline::cli {
namespace {

constexpr std::array variedMetrics{Metric::Registers, Metric::Spills,    Metric::Scratch,
                                   Metric::Shared,    Metric::Occupancy, Metric::CodeSize};

void printFigures(const KernelCode& code) {
    Strings figures;
    for (const Metric metric : allMetrics)
        if (code.kernel.copy.value(metric))
            figures.push_back(describe(metric) + " " + formatMetric(code.kernel.copy, metric));
    printLine("  " + join(figures));
    Strings changes;
    for (const MetricChange& figure : code.figures)
        if (figure.before != figure.after)
            changes.push_back(figure.loss() > 0 ? styled(Style::Yellow, msg("%1 (worse)", describe(figure)))
                                                : styled(Style::Green, msg("%1 (better)", describe(figure))));
    if (!code.figures.empty())
        printLine("  " + msg("Since the baseline: %1", changes.empty() ? msg("No figure changes") : join(changes)));
}

void printReasons(const KernelCode& code, const ArchCode& arch, SourceLines& sources) {
    if (code.peakLine)
        printLine("  " + msg("Most live registers: %1, at %2", *code.listing.lines[*code.peakLine].liveRegisters,
                             sources.describe(code.ownLineOf(*code.peakLine))));
    for (const auto& [place, count] : code.spills)
        printLine("  " + styled(Style::Yellow, msg("Spills: %1, reloads: %2", count.stores, count.reloads)) + "  " +
                  sources.describe(place));
    Strings mix;
    for (const auto& [kind, count] : llvm::enumerate(code.mix))
        if (count > 0)
            mix.push_back(describe(static_cast<InstructionClass>(kind)) + " " + std::to_string(count));
    if (code.form != CodeForm::Ir)
        printLine("  " + msg("Instruction mix: %1", join(mix)));
    for (const OccupancyCurve& curve : code.curves)
        if (curve.over == code.kernel.copy.occupancy->limit) {
            Strings steps;
            for (const auto& [value, percent] : curve.steps)
                steps.push_back(llvm::formatv("≤{0}: {1}%", value, percent));
            printLine("  " + msg("Occupancy by %1: %2", describe(curve.over), join(steps)));
        }
    for (const Diagnostic& remark : remarksOf(code, arch))
        printLine("  " +
                  styled(Style::Dim, toString(SourceLocation{fileName(remark.location.file), remark.location.line}) +
                                         ": " + remark.message));
}

std::string instructionText(const CodeLine& line) {
    const std::string text =
        llvm::formatv("{0,5} {1,-3} {2}", line.liveRegisters ? std::to_string(*line.liveRegisters) : "",
                      std::string(std::min<size_t>(line.loopDepth, 3), '|'), line.text);
    return line.spill == Spill::None
               ? text
               : styled(Style::Yellow, text + "  ; " + (line.spill == Spill::Store ? msg("spill") : msg("reload")));
}

class InstructionPrinter {
public:
    InstructionPrinter(const KernelCode& code, SourceLines& sources) : m_code(code), m_sources(sources) {}

    void printAll() {
        for (const auto& [index, line] : llvm::enumerate(m_code.listing.lines))
            if (line.isInstruction())
                print(index, "");
            else
                printLine("  " + line.text + (line.kind == CodeLine::Kind::Label ? ":" : ""));
    }

    void printChanges() {
        if (m_code.baseline && llvm::all_of(m_code.changes, [](const DiffRow& row) { return row.before && row.after; }))
            printLine("  " + msg("No instruction differs."));
        for (const DiffRow& row : m_code.changes)
            if (!row.after)
                printLine(styled(Style::Red, "-") + instructionText(m_code.baseline->lines[*row.before]));
            else if (!row.before)
                print(*row.after, styled(Style::Green, "+"));
    }

private:
    void print(size_t line, const std::string& mark) {
        if (const SourceLocation& place = m_code.ownLineOf(line); std::exchange(m_last, place) != place)
            printLine(styled(Style::Cyan, m_sources.describe(place)));
        printLine(mark + instructionText(m_code.listing.lines[line]));
    }

    const KernelCode& m_code;
    SourceLines& m_sources;
    SourceLocation m_last;
};

} // namespace

void printKernelCode(const CodeReport& report, CodeReport::Extent extent) {
    SourceLines sources;
    for (const ArchCode& arch : report.study.archs) {
        for (const KernelCode& code : report.kernels) {
            if (code.arch != arch.arch)
                continue;
            printLine(styled(Style::Bold, arch.linkedBy.empty() ? msg("%1 for %2", code.kernel.name, code.arch)
                                                                : msg("%1 for %2, as linked in %3", code.kernel.name,
                                                                      code.arch, arch.linkedBy)));
            printFigures(code);
            printReasons(code, arch, sources);
            printLine();
            if (extent == CodeReport::Extent::Summary)
                continue;
            InstructionPrinter printer(code, sources);
            extent == CodeReport::Extent::All ? printer.printAll() : printer.printChanges();
            printLine();
        }
    }
}

void printTrials(const CodeReport& report) {
    for (const ArchCode& code : report.study.archs)
        for (const StudiedKernel& kernel : session::kernelsNamed(code.kernels, report.words)) {
            std::vector<Strings> rows{{msg("Setting")}};
            const auto addRow = [&](const std::string& title, const StudiedKernel* varied) {
                rows.push_back({title});
                for (const Metric metric : variedMetrics)
                    rows.back().push_back(varied ? formatMetric(varied->copy, metric) : "-");
            };
            for (const Metric metric : variedMetrics)
                rows.front().push_back(describe(metric));
            addRow(msg("as it is"), &kernel);
            for (const Trial& trial : report.trials) {
                const auto found = trial.kernels.find(code.arch);
                addRow(trial.variation.setting,
                       found == trial.kernels.end() ? nullptr : findKernel(found->second, kernel.name));
            }
            printLine(styled(Style::Bold, msg("%1 for %2", kernel.name, code.arch)));
            printTable(rows, "  ");
            printLine();
        }
    for (const Trial& trial : report.trials)
        if (!trial.diagnostics.empty())
            printLine(trial.variation.setting + ": " + styled(Style::Red, trial.diagnostics.front().message));
        else if (!trial.variation.caveat.empty())
            printLine(trial.variation.setting + ": " + trial.variation.caveat);
    if (!report.trials.empty())
        printLine(styled(Style::Dim, msg("These are the compiler's figures. Only a run shows which is faster.")));
}

Json toJson(const CodeReport& report) {
    JsonArray kernels, remarks, variants;
    for (const KernelCode& code : report.kernels)
        kernels.push_back(session::toJson(code, report.study));
    for (const ArchCode& code : report.study.archs)
        for (const Diagnostic& remark : code.remarks)
            remarks.push_back(
                JsonObject{{"arch", jsonText(code.arch)},
                           {"file", jsonText(pathBelow(report.study.projectFolder, remark.location.file))},
                           {"line", remark.location.line},
                           {"pass", jsonText(remark.code)},
                           {"message", jsonText(remark.message)}});
    for (const Trial& trial : report.trials)
        variants.push_back(session::toJson(trial, report.words));
    return JsonObject{{"kernels", std::move(kernels)},
                      {"remarks", std::move(remarks)},
                      {"variants", std::move(variants)},
                      {"diagnostics", fatline::toJson(report.study.diagnostics)}};
}

} // namespace fatline::cli
