#include "core/session/init.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

class InitCommand : public Subcommand {
public:
    std::string name() const override { return "init"; }
    std::string summary() const override { return "Write a project file for the sources here, or an example"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"--example", &m_example, "Write this bundled example"},
                {"--list-examples", &m_listsExamples, "List the bundled examples"},
                {"--model", &m_model, "hip, cuda, openmp, standalone or host (default: guess from the sources)"}};
    }

    int run(const CommonOptions& common) override {
        m_json = common.json;
        if (m_listsExamples)
            return listExamples();
        if (m_example.empty())
            return writeProject(common.selection.archs);
        if (m_model.empty() && common.selection.archs.empty())
            return writeExample();
        Diagnostic error = makeError("conflicting-options", msg("an example has its own model and GPUs"));
        error.fix = msg("Leave out --model and --arch here, and pass --arch to 'fatline build'.");
        return fail(error);
    }

private:
    int fail(const Diagnostic& error) const {
        if (m_json)
            printJson(JsonObject{{"files", JsonArray()}, {"diagnostics", toJson(Diagnostics{error})}});
        else
            printDiagnostic(error);
        return llvm::is_contained({"cannot-read", "cannot-write", "file-exists", "no-sources"}, error.code) ? Failure
                                                                                                            : WrongUse;
    }

    int succeed(const Strings& files, const Strings& lines, const Diagnostics& warnings = {}) const {
        if (m_json) {
            printJson(JsonObject{{"files", jsonTexts(files)}, {"diagnostics", toJson(warnings)}});
        } else {
            printDiagnostics(warnings);
            printLine(join(lines, "\n"));
        }
        return Success;
    }

    int listExamples() const {
        std::vector<Strings> rows{{"Example", "Description"}};
        JsonArray list;
        for (const auto& [name, description] : session::examples()) {
            rows.push_back({name, description});
            list.push_back(JsonObject{{"name", jsonText(name)}, {"description", jsonText(description)}});
        }
        if (m_json)
            printJson(JsonObject{{"examples", std::move(list)}});
        else
            printTable(rows);
        return Success;
    }

    int writeExample() const {
        const Result<Strings> files = session::writeExample(m_example, ".");
        if (!files)
            return fail(files.error());
        return succeed(*files, {msg("Wrote %1.", join(*files)), msg("Next: fatline build")});
    }

    int writeProject(const Strings& archs) const {
        const Result<session::DraftProject> draft = session::initProject({".", m_model, archs});
        if (!draft)
            return fail(draft.error());
        Strings lines{msg("Wrote %1:", projectFileName), "", styled(Style::Dim, draft->text)};
        if (archs.empty() && !draft->archs.empty())
            lines.push_back(msg(
                "'archs' is \"%1\", which means this computer. To build for another, name its GPUs there, such as \"MI250\" or \"sm_90\".",
                draft->archs.front()));
        lines.push_back(msg("Next: fatline build"));
        return succeed({std::string(projectFileName)}, lines, draft->diagnostics);
    }

    std::string m_example;
    std::string m_model;
    bool m_listsExamples = false;
    bool m_json = false;
};

const Registered<InitCommand> registered;

} // namespace
} // namespace fatline::cli
