#include "app/cli/build_report.h"

namespace fatline::cli {
namespace {

class BuildCommand : public Subcommand {
public:
    std::string name() const override { return "build"; }
    std::string summary() const override { return "Build what is out of date"; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"target", &common.selection.target, "Build only this target and those it uses"},
                {"-k,--keep-going", &m_options.keepGoing, "After a failure, build all that does not depend on it"},
                {"-v,--verbose", &m_options.verbose, "Show each job's reason and command, and its tool's own text"}};
    }

    int run(const CommonOptions& common) override { return exitStatus(buildAndReport(common, m_options)); }

private:
    ReportOptions m_options;
};

const Registered<BuildCommand> registered;

} // namespace
} // namespace fatline::cli
