#include "core/session/inspect.h"
#include "core/support/message.h"

namespace fatline::session {
namespace {

/// As entities, which no dialect reads as markup, a table's border or a mention.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char character : validUtf8(text)) {
        if (character >= '\0' && character < ' ')
            result += ' ';
        else if (llvm::StringRef("&<>|`*_[]\\~$@#!").contains(character))
            result += "&#" + std::to_string(int(character)) + ";";
        else
            result += character;
    }
    return result;
}

std::string changeRow(const Change& change) {
    constexpr size_t longestName = 200;
    Strings details;
    if (!change.oldKernel.empty())
        details.push_back(msg("Its parameters changed"));
    for (const MetricChange& metric : change.metrics)
        details.push_back(metric.loss() > 0 ? "**" + describe(metric) + "**" : describe(metric));
    const std::string kernel =
        escaped(change.kernel.substr(0, longestName)) + (change.kernel.size() > longestName ? "…" : "");
    return "| " +
           join({describe(change.kind), escaped(change.variant), kernel.empty() ? "" : "<code>" + kernel + "</code>",
                 join(details)},
                " | ") +
           " |\n";
}

} // namespace

std::string toMarkdown(const Difference& difference) {
    constexpr size_t mostRows = 100;
    const Comparison& comparison = difference.comparison;
    std::string text =
        "### " + (hasErrors(difference.diagnostics) ? msg("Device code: failed") : msg("Device code: passed")) + "\n\n";
    if (difference.wasCompared)
        text += comparison.summary + "\n\n";
    for (const Diagnostic& diagnostic : difference.diagnostics) {
        text += "- " +
                escaped(diagnostic.location.file.empty() ? diagnostic.message
                                                         : diagnostic.location.file + ": " + diagnostic.message) +
                "\n";
        for (const DiagnosticNote& note : diagnostic.notes)
            text += "  - <code>" + escaped(note.message) + "</code>\n";
    }
    if (comparison.changes.empty())
        return text;
    text += (difference.diagnostics.empty() ? "" : "\n") + msg("| Change | Arch | Kernel | Details |") +
            "\n|---|---|---|---|\n";
    for (const Change& change : llvm::ArrayRef(comparison.changes).take_front(mostRows))
        text += changeRow(change);
    if (comparison.changes.size() > mostRows)
        text += "\n" + msg("and %1 more, which --json lists", comparison.changes.size() - mostRows) + "\n";
    return text;
}

} // namespace fatline::session
