#include "core/export/formats.h"
#include "core/export/recipe.h"
#include "core/support/digest.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

/// Ninja hands a command to the shell as one argument, which Linux limits to 128 KiB.
constexpr size_t longestCommand = 100'000;

constexpr std::string_view rules = R"(
# A bar in a path has no escape.
bar = |

# With deps, Ninja also notices an output that something else has written since.
rule job
  command = $recipe
  deps = gcc
  depfile = $builddir/none.d

rule long-job
  command = sh $script
  rspfile = $script
  rspfile_content = $recipe
  deps = gcc
  depfile = $builddir/none.d

build .always: phony
)";

std::string value(std::string_view text) {
    std::string escaped;
    for (const char c : text)
        escaped.append(c == '$' ? 2 : 1, c);
    return escaped;
}

std::string paths(const Strings& files) {
    std::string text;
    for (const std::string& file : files) {
        text += ' ';
        for (const char c : file)
            if (c == '|')
                text += "${bar}";
            else
                text.append(c == '$' || c == ' ' || c == ':' ? "$" : "").push_back(c);
    }
    return text;
}

} // namespace

Result<std::string> ninjaFile(const Plan& plan, const std::vector<Job>& jobs) {
    std::string text = heading(plan) + "# Run Ninja in the project's folder.\n\nninja_required_version = 1.10\n";
    if (!plan.targets.empty())
        text += "builddir = " + joinPath(parentPath(plan.targets.front().output), ".jobs") + "\n";
    text += rules;
    for (const Job& job : jobs) {
        const std::string line = recipe(job);
        if (line.find_first_of("\r\n") != std::string::npos) {
            Diagnostic error = makeError(
                "cannot-export", msg("the command of '%1' holds a line break, which a Ninja file cannot", job.id));
            error.fix = msg("Rename the file or folder whose name has it, or export a shell script.");
            return error;
        }
        const bool isLong = line.size() > longestCommand;
        text += "\nbuild" + paths(job.outputs) + (isLong ? ": long-job" : ": job") + paths(job.inputs) +
                (job.runsWhole ? " .always" : "") + "\n";
        text += "  description = " + value(caption(job)) + "\n  recipe = " + value(line) + "\n";
        if (isLong)
            text += "  script = $builddir/" + digestOf(job.id) + ".sh\n";
        if (!job.dependencyFile.empty())
            text += "  depfile = " + value(job.dependencyFile) + "\n";
    }
    text += "\n";
    Strings outputs;
    for (const PlannedTarget& target : plan.targets) {
        outputs.push_back(target.output);
        // Unless an input has the same name.
        if (std::ranges::none_of(jobs,
                                 [&](const Job& job) { return llvm::is_contained(job.inputs, target.settings.name); }))
            text += "build" + paths({target.settings.name}) + ": phony" + paths({target.output}) + "\n";
    }
    return outputs.empty() ? text : text + "default" + paths(outputs) + "\n";
}

} // namespace fatline
