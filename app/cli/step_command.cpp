#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/cc.h"

namespace fatline::cli {
namespace {

class StepCommand : public Subcommand {
public:
    std::string name() const override { return "step"; }
    std::string summary() const override {
        return "Run one job of a build on a Slurm node; builds start this themselves";
    }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"request", &m_request, "The file in which the build describes the job", true}};
    }

    int run(const CommonOptions&) override {
        const Status served = session::serveStep(m_request, stopOnInterrupt());
        if (!served)
            printDiagnostic(served.error());
        return served ? Success : Failure;
    }

private:
    std::string m_request;
};

const Registered<StepCommand> registered;

} // namespace
} // namespace fatline::cli
