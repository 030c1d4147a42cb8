#include "core/driver/clang/frontend_command.h"

#include <llvm/ADT/STLExtras.h>

#include <array>

namespace fatline {
namespace {

constexpr size_t inputArguments = 3;

Strings valuesWhere(const Job& job, OptionTest isWanted) {
    Strings values;
    for (const ParsedOption& option : readOptions(job.command, Dialect::FrontEnd))
        if (isWanted(option))
            values.push_back(option.value.str());
    return values;
}

void splice(Job& job, size_t position, size_t replaced, const Strings& arguments, const Origin& origin) {
    const auto apply = [&](auto& items, const auto& added) {
        // A plan holds many commands, and doubling each would waste most of its memory.
        items.reserve(items.size() + added.size() - replaced);
        items.insert(items.erase(items.begin() + position, items.begin() + position + replaced), added.begin(),
                     added.end());
    };
    apply(job.command, arguments);
    if (job.origins) {
        std::vector<Origin> origins = *job.origins;
        apply(origins, std::vector(arguments.size(), origin));
        job.origins = std::make_shared<const std::vector<Origin>>(std::move(origins));
    }
}

} // namespace

bool isFrontEnd(const Strings& command) {
    return command.size() > 1 && command[1] == "-cc1";
}

std::string_view frontendLanguage(const Job& job) {
    const Strings& command = job.command;
    if (command.size() < 2 + inputArguments || command[1] != "-cc1" || command[command.size() - inputArguments] != "-x")
        return {};
    return command[command.size() - 2];
}

bool hasArgument(const Job& job, std::string_view argument) {
    return llvm::is_contained(job.command, argument);
}

Strings valuesOf(const Job& job, llvm::StringRef name) {
    return valuesWhere(job, [&](const ParsedOption& option) { return option.name == name; });
}

Strings valuesOf(const Job& job, OptionKind kind) {
    return valuesWhere(job, [&](const ParsedOption& option) { return option.kind == kind; });
}

Strings dependencyFileArguments(const std::string& path) {
    return {"-dependency-file", path, "-MT", "object", "-sys-header-deps"};
}

bool writesOtherFile(std::string_view argument) {
    static constexpr auto options = std::to_array<std::string_view>(
        {"-Map", "-coverage-notes-file", "-ftime-trace", "-opt-record-file", "-out-implib", "-reproduce", "-save-temps",
         "-serialize-diagnostic-file", "-split-dwarf-output", "-stack-usage-file", "-stats-file", "-why-extract"});
    if (argument.starts_with("--"))
        argument.remove_prefix(1);
    return llvm::is_contained(options, argument.substr(0, argument.find('=')));
}

void removeOptions(Job& job, OptionTest isUnwanted) {
    std::vector<Origin> origins;
    size_t kept = 0;
    for (size_t index = 0; index < job.command.size();) {
        const ParsedOption option = readOption(job.command, index, Dialect::FrontEnd);
        const size_t end = index + option.length;
        for (index = isUnwanted(option) ? end : index; index < end; ++index) {
            if (job.origins)
                origins.push_back(job.origins->at(index));
            job.command[kept++].swap(job.command[index]);
        }
    }
    job.command.resize(kept);
    if (job.origins)
        job.origins = std::make_shared<const std::vector<Origin>>(std::move(origins));
}

void removeOptions(Job& job, llvm::ArrayRef<llvm::StringRef> names) {
    removeOptions(job, [&](const ParsedOption& option) { return llvm::is_contained(names, option.name); });
}

void addArguments(Job& job, const Strings& arguments, const Origin& origin) {
    splice(job, job.command.size() - inputArguments, 0, arguments, origin);
}

void addFirstArguments(Job& job, const Strings& arguments, const Origin& origin) {
    splice(job, 2, 0, arguments, origin);
}

void setFrontendInput(Job& job, const std::string& language, const std::string& path, const Origin& origin) {
    splice(job, job.command.size() - inputArguments, inputArguments, {"-x", language, path}, origin);
}

} // namespace fatline
