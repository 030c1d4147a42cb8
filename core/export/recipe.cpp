#include "core/export/recipe.h"

#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <set>

namespace fatline {
namespace {

/// Does what driverScript() does.
constexpr std::string_view driverScriptInAwk =
    R"(found && $1 == ".incbin" { print "  .incbin \"" ENVIRON["bundle"] "\""; next } )"
    R"(found && ($1 ~ /^\./ || /^[ \t]*__hip.*:$/) { print } )"
    R"(/HIP Object Generator/ { found = 1 } END { exit !found })";

std::string words(const Strings& texts, const WordWriter& write) {
    return llvm::join(llvm::map_range(texts, write), " ");
}

std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

} // namespace

std::string recipe(const Job& job, const WordWriter& write) {
    std::set<std::string> folders;
    for (const std::string& output : job.outputs)
        folders.insert(parentPath(output));
    if (!job.dependencyFile.empty())
        folders.insert(parentPath(job.dependencyFile));
    // An archiver would add to an old output.
    const std::string preparation = "mkdir -p " + words({folders.begin(), folders.end()}, write) + " && rm -f " +
                                    words(job.outputs, write) + " && ";
    const std::string command = shellAssignments(job) + words(job.command, write);
    if (job.onlyChecks)
        return preparation + command + " && : >" + write(job.outputs.front());
    if (job.scriptBundle.empty())
        return preparation + command;
    const std::string printed = write(job.outputs.front() + ".printed");
    return preparation + "{ " + command + " 2>" + printed + " && bundle=" + write(job.scriptBundle) + " awk " +
           shellQuoted(driverScriptInAwk) + " " + printed + " >" + write(job.outputs.front()) + " || ! cat " + printed +
           " >&2; }";
}

std::string caption(const Job& job) {
    return onOneLine(std::string(name(job.stage)) + " " + (job.source.empty() ? job.target : job.source) +
                     (job.arch.empty() ? "" : " " + job.arch));
}

std::string heading(const Plan& plan) {
    std::string text = "# Written by 'fatline export'. It needs the tools below, and not Fatline.\n";
    for (const PlannedTarget& target : plan.targets)
        text += "#   " + target.settings.name + ": " + onOneLine(target.toolchainSummary) + "\n";
    return text;
}

std::string landmark(const Plan& plan) {
    for (const PlannedTarget& target : plan.targets)
        for (const SourceSettings& source : target.settings.sources)
            if (llvm::sys::path::is_relative(source.path.value))
                return source.path.value;
    return {};
}

} // namespace fatline
