#include "core/checks/plain_comparison.h"

#include "core/checks/host_against_device.h"
#include "core/images/equivalence/equivalence.h"
#include "core/support/message.h"

namespace fatline {
namespace {

Diagnostic mismatch(std::string message) {
    Diagnostic error = makeError("verify-mismatch", std::move(message));
    error.explanation = msg(
        "Unless the source uses the time of day, or changed meanwhile, this is a fault in Fatline or a compiler that does not repeat itself. Do not use the output.");
    error.fix = msg("Turn preludes off and clear the cache, then verify again. Please report what you find.");
    return error;
}

} // namespace

std::optional<Diagnostic> compareWithPlain(const std::string& ourPath, const std::string& plainPath,
                                           const std::string& shownAs) {
    const Result<std::string> difference = firstDifference(ourPath, plainPath);
    if (!difference)
        return checkNotMade(msg("'%1' could not be compared with the plain driver's result", shownAs),
                            {{difference.error().message}});
    if (difference->empty())
        return std::nullopt;
    return mismatch(msg("'%1' does not come out as with the plain driver: %2", shownAs, *difference));
}

Diagnostic plainFails(const std::string& shownAs, const std::string& printed) {
    Diagnostic error = mismatch(msg("'%1' builds with Fatline, but not with the plain driver", shownAs));
    error.toolText = printed;
    for (const std::string& line : split(printed, '\n'))
        if (error.notes.empty() && line.find("error") != std::string::npos)
            error.notes.push_back({line});
    return error;
}

} // namespace fatline
