#include "app/cli/code_report.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/process/interrupts.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::cli {
namespace {

const Strings formNames{"machine", "ptx", "ir"};

class CodeCommand : public Subcommand {
public:
    std::string name() const override { return "code"; }
    std::string summary() const override { return "Compile one file's device code, and show it by source line"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"SOURCE", &m_request.source, "A source of the project", true},
                {"--kernel", &m_words, "Only kernels whose name holds these words"},
                {"--target", &common.selection.target, "The target to take it from, if several compile it"},
                {"--form", &m_form, "What to show: machine, ptx or ir", false, formNames},
                {"--summary", &m_onlySummary, "Leave out the instructions"},
                {"--pin", &m_pins, "Keep this code as the baseline that later runs are compared with"},
                {"--unpin", &m_unpins, "Forget the baseline"},
                {"--changes", &m_onlyChanges, "Show only the instructions that differ from the baseline"},
                {"--vary", &m_varied, "KEY=A,B,…: show the figures with each of these settings; repeatable"},
                {"--suggest", &m_suggests, "Also try the settings that are likely to matter"}};
    }

    int run(const CommonOptions& common) override {
        const auto form = llvm::find(formNames, m_form);
        if (form == formNames.end()) {
            printDiagnostic(makeError("invalid-value", msg("--form takes machine, ptx or ir, not '%1'", m_form)));
            return WrongUse;
        }
        const auto shown = static_cast<CodeForm>(form - formNames.begin());
        const bool varies = m_suggests || !m_varied.empty();
        m_request.wantsIr = shown == CodeForm::Ir;
        m_request.findsLines = !varies || common.json;
        const session::ProjectRequest request = previewRequest(common);
        const std::stop_token stop = stopOnInterrupt();
        CodeReport report{session::study(request, m_request, stop), m_words};
        Diagnostics& diagnostics = report.study.diagnostics;
        if (const Status kept = m_pins     ? session::pin(report.study)
                                : m_unpins ? session::unpin(report.study)
                                           : Status();
            !kept)
            diagnostics.push_back(kept.error());
        const std::vector<Variation> variations = readKernels(report, shown, stop);
        report.trials = session::vary(request, report.study, variations, stop);
        if (stop.stop_requested())
            return Interrupted;

        if (common.json) {
            printJson(toJson(report));
        } else {
            if (varies)
                printTrials(report);
            else
                printKernelCode(report, m_onlySummary   ? Extent::Summary
                                        : m_onlyChanges ? Extent::Changes
                                                        : Extent::All);
            printDiagnostics(diagnostics);
        }
        return !hasErrors(diagnostics) ? Success : report.study.settingsAreWrong ? WrongUse : Failure;
    }

private:
    using Extent = CodeReport::Extent;

    /// Gives the variations to try.
    std::vector<Variation> readKernels(CodeReport& report, CodeForm form, std::stop_token stop) const {
        Study& study = report.study;
        std::vector<Variation> variations;
        for (const std::string& text : m_varied)
            llvm::append_range(variations, variationsIn(text));
        bool hasKernels = false;
        for (const ArchCode& code : study.archs) {
            const StudiedKernels kernels = session::kernelsNamed(code.kernels, m_words);
            hasKernels |= !kernels.empty();
            for (Variation& likely : m_suggests ? likelyVariations(study, code, kernels) : std::vector<Variation>())
                if (std::ranges::count(variations, likely.setting, &Variation::setting) == 0)
                    variations.push_back(std::move(likely));
            if (!m_request.findsLines)
                continue;
            KernelCodes read = session::readKernels(study, code, kernels, form, stop);
            llvm::move(read.kernels, std::back_inserter(report.kernels));
            for (Diagnostic& diagnostic : read.diagnostics)
                if (!llvm::is_contained(study.diagnostics, diagnostic))
                    study.diagnostics.push_back(std::move(diagnostic));
        }
        if (!hasKernels && !hasErrors(study.diagnostics))
            study.diagnostics.push_back(makeError("no-such-kernel", m_words.empty()
                                                                        ? msg("'%1' has no kernel", m_request.source)
                                                                        : msg("no kernel's name holds '%1'", m_words)));
        if (m_onlyChanges && llvm::none_of(study.archs, [](const ArchCode& code) { return code.pinned; }) &&
            !hasErrors(study.diagnostics))
            study.diagnostics.push_back(makeError("no-baseline", msg("there is no baseline yet; make one with --pin")));
        return variations;
    }

    StudyRequest m_request;
    std::string m_words;
    std::string m_form = "machine";
    Strings m_varied;
    bool m_onlySummary = false;
    bool m_pins = false;
    bool m_unpins = false;
    bool m_onlyChanges = false;
    bool m_suggests = false;
};

const Registered<CodeCommand> registered;

} // namespace
} // namespace fatline::cli
