#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/process/environment.h"
#include "core/session/trust.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/Process.h>

namespace fatline::cli {
namespace {

using namespace session;

std::string listed(const Risks& risks) {
    std::string text;
    for (const Risk& risk : risks)
        text += "  " + toString(risk.location) + ": " + risk.setting + ": " + styled(Style::Bold, risk.value) +
                styled(Style::Dim, " (" + risk.reason + ")") + "\n";
    return text;
}

bool agrees(const Risks& risks) {
    return agreesTo(msg("This project names things that could run code as soon as it is planned:") + "\n" +
                    listed(risks) + msg("Do you trust its authors?"));
}

void ask(const ProjectRequest& request) {
    const Risks untrusted = trustOf(request).untrusted;
    if (untrusted.empty() || !agrees(untrusted))
        return;
    if (const Status granted = grantTrust(request.folder, untrusted); !granted)
        printDiagnostic(granted.error());
}

Json toJson(const Risks& risks) {
    JsonArray array;
    for (const Risk& risk : risks)
        array.push_back(JsonObject{{"setting", jsonText(risk.setting)},
                                   {"value", jsonText(risk.value)},
                                   {"file", jsonText(risk.location.file)},
                                   {"line", risk.location.line},
                                   {"reason", jsonText(risk.reason)}});
    return array;
}

void printTrust(const Trust& trust) {
    if (!trust.trusted.empty())
        print(msg("Trusted:") + "\n" + listed(trust.trusted));
    if (!trust.untrusted.empty())
        printLine(msg("Not trusted:") + "\n" + listed(trust.untrusted) +
                  msg("If you trust the project's authors, run 'fatline trust --grant'."));
    if (trust.trusted.empty() && trust.untrusted.empty())
        printLine(msg("This project names nothing that needs trust."));
}

class TrustCommand : public Subcommand {
public:
    std::string name() const override { return "trust"; }
    std::string summary() const override { return "Show, grant or revoke trust in what the project names"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"folder", &m_folder, "The project's folder (default: this one)"},
                {"--grant", &m_grant, "Trust all that the project names now"},
                {"--revoke", &m_revoke, "Forget all trust in the folder"},
                {"--list", &m_list, "List the folders in which something is trusted"}};
    }

    int run(const CommonOptions& common) override {
        if (m_grant + m_revoke + m_list > 1) {
            printDiagnostic(makeError("invalid-value", msg("give only one of --grant, --revoke and --list")));
            return WrongUse;
        }
        if (m_list)
            return list(common);
        if (m_revoke)
            return report(revokeTrust(m_folder), common,
                          msg("Nothing in '%1' is trusted now.", absolutePath(m_folder)));
        const ParsedProject parsed = readProject(m_folder);
        if (hasErrors(parsed.diagnostics)) {
            printProblems(parsed.diagnostics, common);
            return WrongUse;
        }
        Trust trust = trustOf({m_folder}, parsed.project);
        if (m_grant && !trust.untrusted.empty()) {
            if (const Status granted = grantTrust(m_folder, trust.untrusted); !granted)
                return report(granted, common, {});
            llvm::append_range(trust.trusted, std::exchange(trust.untrusted, {}));
        }
        if (common.json)
            printJson(JsonObject{{"ok", trust.untrusted.empty()},
                                 {"trusted", toJson(trust.trusted)},
                                 {"untrusted", toJson(trust.untrusted)}});
        else
            printTrust(trust);
        return trust.untrusted.empty() ? Success : Failure;
    }

private:
    static void printProblems(const Diagnostics& problems, const CommonOptions& common) {
        if (common.json)
            printJson(JsonObject{{"ok", false}, {"diagnostics", fatline::toJson(problems)}});
        else
            printDiagnostics(problems);
    }

    static int report(const Status& status, const CommonOptions& common, const std::string& success) {
        if (!status)
            printProblems({status.error()}, common);
        else if (common.json)
            printJson(JsonObject{{"ok", true}});
        else
            printLine(success);
        return status ? Success : Failure;
    }

    static int list(const CommonOptions& common) {
        if (common.json)
            printJson(JsonObject{{"folders", jsonTexts(trustedFolders())}});
        else
            for (const std::string& folder : trustedFolders())
                printLine(folder);
        return Success;
    }

    std::string m_folder = ".";
    bool m_grant = false;
    bool m_revoke = false;
    bool m_list = false;
};

const Registered<TrustCommand> registered;

} // namespace

bool personIsThere(const CommonOptions& common) {
    using llvm::sys::Process;
    return !common.json && Process::StandardInIsUserInput() && Process::StandardErrIsDisplayed();
}

bool requiresTrust(const CommonOptions& common) {
    const std::string required = environmentVariable("FATLINE_REQUIRE_TRUST");
    return personIsThere(common) || (!required.empty() && required != "0");
}

ProjectRequest previewRequest(const CommonOptions& common) {
    const ProjectRequest request{
        .folder = absolutePath("."), .selection = common.selection, .onlyIfTrusted = requiresTrust(common)};
    if (personIsThere(common))
        ask(request);
    return request;
}

} // namespace fatline::cli
