#include "app/cli/build_report.h"

#include "app/cli/terminal.h"
#include "core/project/settings.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class BuildCommand : public Subcommand {
public:
    std::string name() const override { return "build"; }
    std::string summary() const override { return "Build what is out of date"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Build only this target and those it uses, or only this source"},
                {"-k,--keep-going", &m_options.keepGoing, "After a failure, build all that does not depend on it"},
                {"-v,--verbose", &m_options.verbose, "Show each job's reason and command, and its tool's own text"},
                {"--verify", &m_options.verifies, "Also build with the plain driver, and fail if the results differ"},
                {"--run-on", &m_runOn, "Where heavy jobs run, instead of the setting run_on: auto, local or slurm",
                 false, findSetting("run_on")->choices}};
    }

    int run(const CommonOptions& common) override {
        m_options.runOn = choiceAs<RunOn>("run_on", m_runOn);
        if (!m_runOn.empty() && !m_options.runOn) {
            printDiagnostic(makeError("invalid-value", msg("--run-on takes auto, local or slurm, not '%1'", m_runOn)));
            return WrongUse;
        }
        return exitStatus(buildAndReport(common, m_options));
    }

private:
    ReportOptions m_options;
    std::string m_runOn;
};

const Registered<BuildCommand> registered;

} // namespace
} // namespace fatline::cli
