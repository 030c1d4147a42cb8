#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/session/cache.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class CacheCommand : public Subcommand {
public:
    std::string name() const override { return "cache"; }
    std::string summary() const override { return "Show, verify or clear the result cache"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"action", &m_action, "show (the default), verify or clear", false, {"show", "verify", "clear"}}};
    }

    int run(const CommonOptions& common) override {
        const std::map<std::string, Result<CacheUsage> (*)()> actions{
            {"show", session::cacheUsage}, {"verify", session::verifyCache}, {"clear", session::clearCache}};
        const auto action = actions.find(m_action);
        if (action == actions.end()) {
            printDiagnostic(makeError("unknown-action", msg("'%1' is not one of show, verify and clear", m_action)));
            return WrongUse;
        }
        const Result<CacheUsage> usage = action->second();
        if (!usage) {
            printDiagnostic(usage.error());
            return Failure;
        }
        if (common.json)
            printJson(JsonObject{{"folder", jsonText(usage->folder)},
                                 {"bytes", usage->bytes},
                                 {"limit", usage->limit},
                                 {"jobs", usage->jobs},
                                 {"files", usage->files},
                                 {"damaged", m_action == "verify" ? Json(usage->damaged) : Json(nullptr)}});
        else
            printUsage(*usage);
        return usage->damaged == 0 ? Success : Failure;
    }

private:
    void printUsage(const CacheUsage& usage) const {
        if (m_action == "clear") {
            printLine(msg("Removed %1 from %2", formatBytes(usage.bytes), usage.folder));
            return;
        }
        printLine(msg("Folder   %1", usage.folder));
        printLine(msg("Size     %1 of %2", formatBytes(usage.bytes), formatBytes(usage.limit)));
        printLine(msg("Jobs     %1", usage.jobs));
        if (m_action == "verify")
            printLine(usage.damaged == 0 ? msg("Damaged  none") : msg("Damaged  %1, now removed", usage.damaged));
    }

    std::string m_action = "show";
};

const Registered<CacheCommand> registered;

} // namespace
} // namespace fatline::cli
