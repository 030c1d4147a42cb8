#include "core/launcher/compiler_text.h"

#include "core/diagnostics/explain.h"
#include "core/support/message.h"

namespace fatline {
namespace {

/// Their explanations are about the source. The others' name settings of a project file.
constexpr std::array explainedCodes{"argument-limit",      "constant-memory-limit", "device-code-on-host",
                                    "host-code-on-device", "register-limit",        "shared-memory-limit",
                                    "stack-limit"};

/// One of these means that some of a tool's text is in no diagnostic of its own.
constexpr std::array codesOfUnreadText{"output-truncated", "tool-failed", "tool-output"};

std::string distinctOutputs(const std::vector<BuildEvent>& events) {
    Strings outputs;
    for (const BuildEvent& event : events)
        if (!llvm::is_contained(outputs, event.output))
            outputs.push_back(event.output);
    return join(outputs, "");
}

std::string textOf(const Diagnostic& diagnostic) {
    std::string text = diagnostic.toolText;
    if (text.empty())
        return "fatline: " + std::string(name(diagnostic.severity)) + ": " + diagnostic.message + "\n";
    if (!diagnostic.seenOn.empty() && diagnostic.seenOn != msg("everywhere")) {
        const size_t message = text.find(diagnostic.message.substr(0, diagnostic.message.find(" [")));
        const size_t lineEnd = text.find('\n', message == std::string::npos ? 0 : message);
        text.insert(std::min(lineEnd, text.size()), " (" + diagnostic.seenOn + ")");
    }
    return text;
}

} // namespace

void explainForCommandLine(Diagnostics& diagnostics, const Plan& plan) {
    for (Diagnostic& diagnostic : diagnostics) {
        // The rule for a missing header would search the whole build folder.
        if (diagnostic.severity != Severity::Error || diagnostic.message.ends_with("file not found") ||
            diagnostic.message.ends_with("No such file or directory"))
            continue;
        Diagnostics explained{diagnostic};
        explainDiagnostics(explained, plan);
        if (explained.front().code == "missing-device-link")
            explained.front().fix = classicLinkFix();
        else if (!llvm::is_contained(explainedCodes, explained.front().code))
            continue;
        diagnostic = std::move(explained.front());
    }
}

std::string mergedText(const Diagnostics& diagnostics, const std::vector<BuildEvent>& events) {
    const bool isForHostOnly =
        !events.empty() && llvm::all_of(events, [](const BuildEvent& event) { return event.arch.empty(); });
    const bool isPartlyUnread = llvm::any_of(
        diagnostics, [](const Diagnostic& each) { return llvm::is_contained(codesOfUnreadText, each.code); });
    if (isForHostOnly || isPartlyUnread)
        return distinctOutputs(events);
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += textOf(diagnostic) + adviceText(diagnostic);
    return text;
}

std::string classicLinkFix() {
    return msg("Link with -fgpu-rdc, --hip-link and the --offload-arch options that the objects were compiled with.");
}

std::string adviceText(const Diagnostic& diagnostic) {
    std::string text;
    if (!diagnostic.explanation.empty())
        text += "  " + msg("why: %1", diagnostic.explanation) + "\n";
    if (!diagnostic.fix.empty())
        text += "  " + msg("fix: %1", diagnostic.fix) + "\n";
    return text;
}

} // namespace fatline
