#include "app/cli/build_report.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/session.h"

namespace fatline::cli {
namespace {

class RunCommand : public Subcommand {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Build a program, then run it with the arguments after --"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "The program, if the project has several"}};
    }
    bool takesProgramArguments() const override { return true; }

    int run(const CommonOptions& common) override {
        const std::stop_token stop = stopOnInterrupt();
        const Plan plan = session::plan({".", {}, common.selection}, session::Detail::Commands, stop);
        const auto target = session::runnableTarget(plan, common.selection);
        if (!target && !hasErrors(plan.diagnostics)) {
            printDiagnostic(target.error());
            return WrongUse;
        }
        CommonOptions toBuild = common;
        if (target)
            toBuild.selection.target = target->settings.name;
        const BuildResult built = buildAndReport(toBuild, {.listsOutputs = false, .usesStandardError = true});
        if (!built.ok || !target)
            return built.ok ? Failure : exitStatus(built);

        std::fflush(stdout);
        const ProcessOptions options{stop, [](Stream, std::string_view text) { printError(text); }, true};
        const session::RunResult result = session::run(plan, *target, {common.programArguments}, options);
        if (common.json)
            printError(toString(JsonObject{{"event", "exited"},
                                           {"exit_code", result.exitCode},
                                           {"diagnostics", toJson(result.diagnostics)}}) +
                       "\n");
        else
            printDiagnostics(result.diagnostics);
        return result.stopped ? Interrupted : result.exitCode;
    }
};

const Registered<RunCommand> registered;

} // namespace
} // namespace fatline::cli
