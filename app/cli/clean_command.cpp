#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/session/session.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class CleanCommand : public Subcommand {
public:
    std::string name() const override { return "clean"; }
    std::string summary() const override { return "Remove what builds of this project made, in every profile"; }

    int run(const CommonOptions& common) override {
        const Result<size_t> removed = session::clean(".");
        const Diagnostics diagnostics = removed ? Diagnostics() : Diagnostics{removed.error()};
        if (common.json)
            printJson(JsonObject{{"removed", removed ? Json(*removed) : Json(nullptr)},
                                 {"diagnostics", toJson(diagnostics)}});
        else if (removed)
            printLine(msg("Files removed: %1", *removed));
        else
            printDiagnostics(diagnostics);
        return removed ? Success : removed.error().code == "no-project" ? WrongUse : Failure;
    }
};

const Registered<CleanCommand> registered;

} // namespace
} // namespace fatline::cli
