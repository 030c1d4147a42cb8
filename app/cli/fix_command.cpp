#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/fix.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class FixCommand : public Subcommand {
public:
    std::string name() const override { return "fix"; }
    std::string summary() const override { return "Try changes to the settings until the build passes"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Only this target and those it uses"},
                {"--apply", &m_applies, "Write the changes that worked into the project file"},
                {"--budget", &m_seconds, "Search for at most this many seconds (default: 120)"}};
    }

    int run(const CommonOptions& common) override {
        const session::ProjectRequest request{.folder = ".", .selection = common.selection};
        if (!common.json)
            printError(msg("Trying remedies, for at most %1 s…", m_seconds) + "\n");
        Remedies remedies = session::findRemedies(request, std::chrono::seconds(m_seconds), stopOnInterrupt());
        if (remedies.stopped)
            return Interrupted;
        const bool hasChanges = remedies.newText != remedies.oldText;
        const Status applied = m_applies && hasChanges ? session::applyRemedies(".", remedies) : Status();
        if (!applied)
            remedies.diagnostics.push_back(applied.error());
        const bool isWritten = m_applies && hasChanges && applied;
        if (common.json) {
            printJson(JsonObject{{"ok", remedies.buildPasses},
                                 {"applied", isWritten},
                                 {"out_of_time", remedies.ranOutOfTime},
                                 {"experiments", remedies.experiments},
                                 {"diagnostics", toJson(remedies.diagnostics)}});
        } else {
            printDiagnostics(remedies.diagnostics);
            printLine(outcomeOf(remedies, hasChanges));
            if (hasChanges && applied)
                printLine(isWritten ? msg("Wrote %1.", projectFileName)
                                    : msg("'fatline fix --apply' writes what worked."));
        }
        return remedies.buildPasses && applied                                     ? Success
               : !hasChanges && hasErrors(session::projectOf(request).diagnostics) ? WrongUse
                                                                                   : Failure;
    }

private:
    static std::string outcomeOf(const Remedies& remedies, bool hasChanges) {
        if (remedies.buildPasses)
            return hasChanges ? msg("With that, the build passes.") : msg("The build passes as it is.");
        if (remedies.ranOutOfTime)
            return msg("The time ran out after %1 experiments; --budget gives more.", remedies.experiments);
        return msg("No change of the settings mends the last error. Experiments: %1.", remedies.experiments);
    }

    bool m_applies = false;
    unsigned m_seconds = RemedyOptions().budget.count();
};

const Registered<FixCommand> registered;

} // namespace
} // namespace fatline::cli
