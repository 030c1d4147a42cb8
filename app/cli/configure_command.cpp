#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/graph/plan_json.h"
#include "core/process/interrupts.h"
#include "core/session/cmake.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::cli {
namespace {

using Owner = CacheVariable::Owner;

void printVariables(const CMakeBuild& build, Owner owner, const std::string& heading) {
    bool isFirst = true;
    for (const CacheVariable& variable : build.variables) {
        if (variable.owner != owner)
            continue;
        if (std::exchange(isFirst, false))
            printLine("\n" + styled(Style::Bold, heading));
        printLine("  " + variable.name + "=" + variable.value +
                  (variable.setBy.empty() ? "" : styled(Style::Green, "    # " + variable.setBy)));
        if (!variable.help.empty())
            printLine(styled(Style::Dim, "      " + variable.help +
                                             (variable.choices.empty() ? "" : " (" + join(variable.choices) + ")")));
    }
}

class ConfigureCommand : public Subcommand {
public:
    std::string name() const override { return "configure"; }
    std::string summary() const override { return "Configure a CMake project, and show its variables"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"--save", &m_saves, "Keep what --arch and --set say in fatline.toml"},
                {"--fresh", &m_isFresh, "Start from an empty cache"},
                {"--advanced", &m_showsAdvanced, "Also show the variables that are marked as advanced"},
                {"-v,--verbose", &m_verbose, "Show CMake's command and all that it prints"}};
    }

    int run(const CommonOptions& common) override {
        const std::stop_token stop = stopOnInterrupt();
        const session::ProjectRequest request{.folder = absolutePath("."), .selection = common.selection};
        Plan plan = session::configure(request, m_isFresh, m_verbose ? printError : nullptr, stop);
        if (stop.stop_requested())
            return Interrupted;
        if (m_saves && !hasErrors(plan.diagnostics))
            if (const Status saved = session::saveSelection(request); !saved)
                plan.diagnostics.push_back(saved.error());
        const bool ok = !hasErrors(plan.diagnostics);
        if (common.json) {
            JsonObject object = plan.cmake ? toJson(*plan.cmake) : JsonObject();
            object["ok"] = ok;
            object["diagnostics"] = toJson(plan.diagnostics);
            printJson(std::move(object));
        } else {
            if (plan.cmake)
                describe(*plan.cmake, ok);
            printDiagnostics(plan.diagnostics);
        }
        return ok ? Success : plan.settingsAreWrong ? WrongUse : Failure;
    }

private:
    void describe(const CMakeBuild& build, bool ok) const {
        Strings presets;
        llvm::transform(build.presets, std::back_inserter(presets), std::mem_fn(&PresetName::name));
        if (ok)
            printLine(msg("Build folder: %1", build.buildFolder));
        if (!presets.empty())
            printLine(msg("Presets: %1", join(presets)));
        if (!build.otherBuildFolders.empty())
            printLine(msg("Build folders that exist: %1", join(build.otherBuildFolders)));
        printVariables(build, Owner::Project, msg("The project's variables"));
        if (ok)
            printVariables(build, Owner::CMake, msg("CMake's variables"));
        if (m_showsAdvanced)
            printVariables(build, Owner::Advanced, msg("Advanced variables"));
        if (ok && m_saves)
            printLine("\n" + msg("Wrote %1.", projectFileName));
    }

    bool m_saves = false;
    bool m_isFresh = false;
    bool m_showsAdvanced = false;
    bool m_verbose = false;
};

const Registered<ConfigureCommand> registered;

} // namespace
} // namespace fatline::cli
