#include "core/checks/plain_comparison.h"

#include "core/checks/host_against_device.h"
#include "core/images/equivalence/equivalence.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline {
namespace {

Diagnostic mismatch(std::string message) {
    Diagnostic error = makeError("verify-mismatch", std::move(message));
    error.explanation = msg(
        "Unless the source uses the time of day, or changed meanwhile, this is a fault in Fatline or a compiler that does not repeat itself. Do not use the output.");
    error.fix = msg("Turn preludes off and clear the cache, then verify again. Please report what you find.");
    return error;
}

/// nvcc's ID of such a file ends in a hash and the number of a process.
bool hasRandomNames(const std::string& path) {
    static const llvm::Regex moduleId("_[0-9a-f]{8}_[0-9]+_[A-Za-z0-9_]+_[0-9a-f]{8}_[0-9]+");
    const Result<std::string> bytes = readFile(path);
    return bytes && llvm::any_of(llvm::split(*bytes, '\0'), [](llvm::StringRef text) {
               return text.size() > 24 && !text.contains("cuda_device_runtime") && moduleId.match(text);
           });
}

} // namespace

std::optional<Diagnostic> compareWithPlain(const std::string& ourPath, const std::string& plainPath,
                                           const std::string& shownAs, bool isInParts) {
    const Result<std::string> difference = firstDifference(ourPath, plainPath, isInParts);
    if (!difference)
        return checkNotMade(msg("'%1' could not be compared with the plain driver's result", shownAs),
                            {{difference.error().message}});
    if (difference->empty())
        return std::nullopt;
    if (hasRandomNames(plainPath))
        return checkNotMade(
            msg("'%1' could not be compared with the plain driver's result", shownAs),
            {{msg("nvcc puts a random number into the names of a file that defines nothing for other files")}});
    Diagnostic error = mismatch(msg("'%1' does not come out as with the plain driver: %2", shownAs, *difference));
    if (isInParts) {
        error.explanation = msg("With 'incremental', device code is optimised in parts, and inlining can differ.");
        error.fix = msg("Build without 'incremental' where you need the plain driver's code.");
    }
    return error;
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
