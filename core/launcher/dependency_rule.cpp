#include "core/launcher/dependency_rule.h"

#include "core/driver/clang/frontend_command.h"
#include "core/support/path.h"

#include <llvm/Support/Path.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// By its spelling, which is that of the folder in which clang found it.
bool liesIn(StringRef file, StringRef folder) {
    folder = llvm::sys::path::remove_leading_dotslash(folder).rtrim('/');
    if (folder.empty() || folder == ".")
        return !llvm::sys::path::is_absolute(file);
    return file.consume_front(folder) && file.starts_with("/");
}

} // namespace

std::string escapedForMake(StringRef path) {
    std::string text;
    for (const auto& [index, character] : llvm::enumerate(path)) {
        if (character == ' ')
            text.append(1 + index - path.take_front(index).rtrim('\\').size(), '\\');
        else if (character == '#' || character == '$')
            text += character == '#' ? '\\' : '$';
        text += character;
    }
    return text;
}

std::optional<DependencyRule> takeDependencyRule(Job& job) {
    const Strings paths = valuesOf(job, "-dependency-file");
    std::optional<DependencyRule> rule;
    if (!paths.empty())
        rule = {paths.back(), valuesOf(job, "-MT"), hasArgument(job, "-sys-header-deps"), hasArgument(job, "-MP")};
    removeOptions(job, {"-dependency-file", "-MT", "-sys-header-deps", "-MP"});
    return rule;
}

void dropSystemHeaders(Strings& files, const Job& job) {
    Strings system = valuesOf(job, OptionKind::SystemFolder);
    llvm::append_range(system, valuesOf(job, OptionKind::FallbackFolder));
    Strings own = valuesOf(job, OptionKind::IncludeFolder);
    own.push_back(parentPath(job.source));
    for (const std::string& forced : valuesOf(job, OptionKind::ForcedInclude))
        own.push_back(parentPath(forced));
    std::erase_if(files, [&](const std::string& file) {
        const auto holdsIt = [&](const std::string& folder) { return liesIn(file, folder); };
        return llvm::any_of(system, holdsIt) && llvm::none_of(own, holdsIt);
    });
}

std::string dependencyText(const DependencyRule& rule, const Strings& files) {
    Strings names;
    std::set<StringRef> seen;
    for (const std::string& file : files)
        if (const StringRef path = llvm::sys::path::remove_leading_dotslash(file); seen.insert(path).second)
            names.push_back(escapedForMake(path));
    std::string text = join(rule.targets, " ") + ": " + join(names, " \\\n  ") + "\n";
    if (rule.hasPhonyTargets)
        for (const std::string& name : llvm::drop_begin(names))
            text += name + ":\n";
    return text;
}

} // namespace fatline
