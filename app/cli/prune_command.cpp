#include "app/cli/command.h"
#include "app/cli/inspect_report.h"
#include "app/cli/terminal.h"
#include "core/gpu/catalogue.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class Prune : public Subcommand {
public:
    std::string name() const override { return "prune"; }
    std::string summary() const override {
        return "Copy an object or archive with only the images that some GPUs need";
    }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {
            {"FILE", &m_path, "An object, archive, bundle or fatbin", true},
            {"GPU", &m_moreGpus, "More GPUs to keep"},
            {"--keep", &m_gpus, "A GPU that the copy must run on (gfx90a:xnack+, sm_86, MI250)", true},
            {"-o,--output", &m_output, "Where the copy goes", true},
        };
    }

    int run(const CommonOptions& common) override {
        llvm::append_range(m_gpus, m_moreGpus);
        const auto gpus = findGpus(join(m_gpus, ","));
        if (!gpus || gpus->empty())
            return refuseArguments(gpus ? makeError("invalid-option", msg("--keep needs a GPU")) : gpus.error(),
                                   common.json);
        const session::Pruning pruning = session::prune(m_path, *gpus, m_output);
        if (common.json) {
            printJson(toJson(pruning));
        } else {
            if (pruning.wasWritten)
                printLine(printable(pruning.summary));
            printDiagnostics(pruning.diagnostics);
        }
        return pruning.wasWritten ? Success : Failure;
    }

private:
    std::string m_path;
    Strings m_gpus;
    Strings m_moreGpus;
    std::string m_output;
};

const Registered<Prune> registered;

} // namespace
} // namespace fatline::cli
