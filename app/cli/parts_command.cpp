#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/session/cc.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class PartsCommand : public Subcommand {
public:
    std::string name() const override { return "parts"; }
    std::string summary() const override { return "Cut AMD device code into parts; builds start it themselves"; }
    bool wrapsCommand() const override { return true; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"FILES", &common.programArguments, "A module of LLVM IR as text, and then the parts to write"}};
    }

    int run(const CommonOptions& common) override {
        const Strings& files = common.programArguments;
        if (files.size() < 3) {
            printDiagnostic(makeError("invalid-option", msg("name a module, and at least two parts")));
            return WrongUse;
        }
        const Result<std::string> whyWhole = session::writeParts(files.front(), {files.begin() + 1, files.end()});
        whyWhole ? print(*whyWhole) : printDiagnostic(whyWhole.error());
        return whyWhole ? Success : Failure;
    }
};

const Registered<PartsCommand> registered;

} // namespace
} // namespace fatline::cli
