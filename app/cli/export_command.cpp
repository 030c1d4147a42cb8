#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/process/interrupts.h"
#include "core/session/export.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

Strings formatNames() {
    Strings names;
    for (const session::ExportFormatInfo& info : session::exportFormats())
        names.emplace_back(info.name);
    return names;
}

class ExportCommand : public Subcommand {
public:
    std::string name() const override { return "export"; }
    std::string summary() const override { return "Print the build in a form that other tools read"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"format", &m_format, "One of " + join(formatNames()), true, formatNames()},
                {"target", &common.selection.target, "Export only this target and those it uses"}};
    }

    int run(const CommonOptions& common) override {
        const auto& formats = session::exportFormats();
        const auto info = llvm::find_if(formats, [&](const auto& each) { return each.name == m_format; });
        if (info == formats.end()) {
            Diagnostic error = makeError("unknown-format", msg("there is no export format '%1'", m_format));
            error.fix = msg("Choose one of %1.", join(formatNames()));
            printDiagnostic(error);
            return WrongUse;
        }
        const session::ProjectRequest request = previewRequest(common);
        const std::stop_token stop = stopOnInterrupt();
        const session::Exported exported = session::exportProject(request, info->format, stop);
        if (stop.stop_requested())
            return Interrupted;
        printDiagnostics(exported.diagnostics);
        if (hasErrors(exported.diagnostics))
            return exported.settingsAreWrong ? WrongUse : Failure;
        print(exported.text);
        return Success;
    }

private:
    std::string m_format;
};

const Registered<ExportCommand> registered;

} // namespace
} // namespace fatline::cli
