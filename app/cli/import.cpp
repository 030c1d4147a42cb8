#include "core/session/import.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/support/message.h"

#include <llvm/ADT/MapVector.h>

namespace fatline::cli {
namespace {

Json toJson(const FlagReport& report) {
    return JsonObject{{"flag", jsonText(report.flag)},
                      {"outcome", jsonText(name(report.outcome))},
                      {"result", jsonTextOrNull(report.result)},
                      {"reason", jsonTextOrNull(report.reason)},
                      {"targets", jsonTexts(report.targets)}};
}

void printDraftAsJson(const ImportDraft& draft, const Strings& files) {
    JsonArray flags;
    for (const FlagReport& report : draft.flags)
        flags.push_back(toJson(report));
    printJson(JsonObject{{"files", jsonTexts(files)},
                         {"text", jsonTextOrNull(draft.text)},
                         {"local_text", jsonTextOrNull(draft.localText)},
                         {"targets", jsonTexts(draft.targets)},
                         {"flags", std::move(flags)},
                         {"diagnostics", fatline::toJson(draft.diagnostics)}});
}

void printWrapped(const Strings& items) {
    constexpr size_t width = 100;
    std::string line;
    for (const std::string& item : items) {
        if (!line.empty() && line.size() + item.size() + 2 > width)
            printLine(std::exchange(line, {}));
        line += "  " + item;
    }
    printLine(line);
}

/// Flags that fared alike for one reason stand together, above that reason.
void printFlags(const std::vector<FlagReport>& flags, FlagOutcome outcome, const std::string& heading) {
    llvm::MapVector<llvm::StringRef, Strings> byReason;
    for (const FlagReport& report : flags) {
        const bool showsResult = outcome == FlagOutcome::Translated && !report.result.empty();
        const std::string text = showsResult ? report.flag + "  ->  " + report.result : report.flag;
        if (report.outcome == outcome && !llvm::is_contained(byReason[report.reason], text))
            byReason[report.reason].push_back(text);
    }
    if (byReason.empty())
        return;
    printLine(styled(Style::Bold, heading));
    for (const auto& [reason, texts] : byReason) {
        printWrapped(outcome == FlagOutcome::Translated ? Strings{join(texts, "\n  ")} : texts);
        if (!reason.empty())
            printLine(styled(Style::Dim, "      " + reason.str()));
    }
    printLine();
}

class ImportCommand : public Subcommand {
public:
    std::string name() const override { return "import"; }
    std::string summary() const override {
        return "Write a project file from a CMake build folder or a compile_commands.json";
    }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {
            {"path", &m_path, "The build folder, or the file", true},
            {"--to-clang", &m_movesToClang, "Build with clang what nvcc or hipcc built; the kernels can then differ"},
            {"--force", &m_force, "Replace fatline.toml and fatline.local.toml"},
            {"--dry-run", &m_isDryRun, "Show the files, but write nothing and run nothing"},
            {"--no-configure", &m_avoidsCMake, "Do not run CMake, which runs the project's own CMake code"}};
    }

    int run(const CommonOptions& common) override {
        m_json = common.json;
        const Result<session::ImportSource> source = session::examineImport(m_path);
        if (!source)
            return fail(source.error(), WrongUse);
        const bool mayConfigure = !m_isDryRun && !m_avoidsCMake;
        if (source->configure && !m_json)
            printError((mayConfigure ? msg("Running %1", shellLine(source->configure->arguments))
                                     : msg("Not running CMake, so less is known about this build.")) +
                       "\n");
        const Result<ImportDraft> draft =
            session::previewImport({m_path, ".", mayConfigure, common.selection.archs, m_movesToClang});
        if (!draft)
            return fail(draft.error(),
                        llvm::is_contained({"unknown-gpu", "invalid-arch"}, draft.error().code) ? WrongUse : Failure);
        const Result<Strings> files =
            m_isDryRun ? Strings()
                       : session::writeImport(*draft, ".", m_force ? session::Overwrite::Yes : session::Overwrite::No);
        if (!files)
            return fail(files.error(), Failure);
        if (m_json)
            printDraftAsJson(*draft, *files);
        else
            printDraft(*draft, *files);
        return Success;
    }

private:
    int fail(const Diagnostic& error, ExitStatus status) const {
        if (m_json) {
            printDraftAsJson({.diagnostics = {error}}, {});
        } else {
            printError(error.toolText);
            printDiagnostic(error);
        }
        return status;
    }

    void printDraft(const ImportDraft& draft, const Strings& files) const {
        printFlags(draft.flags, FlagOutcome::Kept, msg("Flags kept:"));
        printFlags(draft.flags, FlagOutcome::Translated, msg("Flags translated:"));
        printFlags(draft.flags, FlagOutcome::Dropped, msg("Flags dropped:"));
        if (m_isDryRun) {
            printLine(styled(Style::Bold, std::string(projectFileName) + ":") + "\n" + draft.text);
            if (!draft.localText.empty())
                printLine(styled(Style::Bold, std::string(localFileName) + ":") + "\n" + draft.localText);
        }
        printDiagnostics(draft.diagnostics);
        if (m_isDryRun)
            return printLine(msg("Nothing was written."));
        printLine(msg("Wrote %1. Targets: %2. Sources: %3.", join(files), join(draft.targets), draft.sourceCount));
        printLine(msg("Next: fatline build"));
    }

    std::string m_path;
    bool m_movesToClang = false;
    bool m_force = false;
    bool m_isDryRun = false;
    bool m_avoidsCMake = false;
    bool m_json = false;
};

const Registered<ImportCommand> registered;

} // namespace
} // namespace fatline::cli
