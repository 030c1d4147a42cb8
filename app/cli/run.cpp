#include "core/session/run.h"
#include "app/cli/build_report.h"
#include "app/cli/terminal.h"
#include "core/options/typed_words.h"
#include "core/process/interrupts.h"
#include "core/process/pass_through.h"
#include "core/support/message.h"

#include <iostream>

namespace fatline::cli {
namespace {

class RunCommand : public Subcommand {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Build a program, then run it with the arguments after --"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "The program, if the project has several"},
                {"--prefix", &m_prefix, "A command that starts it, such as 'mpirun -n 4' or 'gdb --args'"},
                {"--env", &m_variables, "NAME=VALUE for its environment; repeatable"},
                {"--input", &m_request.inputFile, "A file for its standard input"},
                {"--working-folder", &m_request.workingFolder, "Where it runs (default: the project's folder)"},
                {"--pause", &m_pauses, "Wait for Enter at the end, so that a terminal's window stays open"}};
    }
    bool takesProgramArguments() const override { return true; }

    int run(const CommonOptions& common) override {
        const Status understood = readRequest(common);
        if (!understood)
            printDiagnostic(understood.error());
        const int status = understood ? buildAndRun(common) : WrongUse;
        if (m_pauses && status != Interrupted) {
            printError("\n" + msg("Exit status %1. Press Enter to close.", status) + "\n");
            std::cin.get();
        }
        return status;
    }

private:
    Status readRequest(const CommonOptions& common) {
        m_request.arguments = common.programArguments;
        const std::optional<Strings> prefix = typedWords(m_prefix);
        if (!prefix)
            return makeError("invalid-value", msg("a quote in --prefix is not closed"));
        m_request.prefix = *prefix;
        for (const std::string& variable : m_variables)
            if (!m_request.addVariable(variable))
                return makeError("invalid-value", msg("--env takes NAME=VALUE, not '%1'", variable));
        return {};
    }

    int buildAndRun(const CommonOptions& common) const {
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
        // A debugger needs Ctrl+C for itself.
        if (session::needsTerminal(m_request.prefix) && m_request.inputFile.empty()) {
            const Result<int> status = passThrough(session::commandToRun(plan, *target, m_request));
            if (!status)
                printDiagnostic(status.error());
            return status ? *status : Failure;
        }
        const ProcessOptions options{stop, [](Stream, std::string_view text) { printError(text); }, true};
        const session::RunResult result = session::run(plan, *target, m_request, options);
        if (common.json)
            printError(toString(JsonObject{{"event", "exited"},
                                           {"exit_code", result.exitCode},
                                           {"diagnostics", toJson(result.diagnostics)}}) +
                       "\n");
        else
            printDiagnostics(result.diagnostics);
        return result.stopped ? Interrupted : result.exitCode;
    }

    session::RunRequest m_request;
    std::string m_prefix;
    Strings m_variables;
    bool m_pauses = false;
};

const Registered<RunCommand> registered;

} // namespace
} // namespace fatline::cli
