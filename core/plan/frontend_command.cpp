#include "core/plan/frontend_command.h"

#include <llvm/ADT/STLExtras.h>

#include <array>

namespace fatline {
namespace {

constexpr size_t inputArguments = 3;

/// `countAt` says how many arguments to remove from an index on.
void removeArguments(Job& job, llvm::function_ref<size_t(std::string_view)> countAt) {
    std::vector<Origin> origins;
    size_t kept = 0;
    for (size_t index = 0; index < job.command.size();) {
        if (const size_t count = countAt(job.command[index])) {
            index += count;
            continue;
        }
        if (job.origins)
            origins.push_back(job.origins->at(index));
        job.command[kept++].swap(job.command[index++]);
    }
    job.command.resize(kept);
    if (job.origins)
        job.origins = std::make_shared<const std::vector<Origin>>(std::move(origins));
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

std::string_view frontendLanguage(const Job& job) {
    const Strings& command = job.command;
    if (command.size() < 2 + inputArguments || command[1] != "-cc1" || command[command.size() - inputArguments] != "-x")
        return {};
    return command[command.size() - 2];
}

bool hasArgument(const Job& job, std::string_view argument) {
    return llvm::is_contained(job.command, argument);
}

bool hasArgumentStarting(const Job& job, std::span<const std::string_view> prefixes) {
    return llvm::any_of(job.command, [&](const std::string& argument) {
        return argument.starts_with('-') &&
               llvm::any_of(prefixes, [&](std::string_view prefix) { return argument.starts_with(prefix); });
    });
}

Strings valuesOf(const Job& job, std::string_view option) {
    Strings values;
    for (size_t index = 1; index + 1 < job.command.size(); ++index)
        if (job.command[index] == option)
            values.push_back(job.command[++index]);
    return values;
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

size_t optionLength(std::string_view argument, std::span<const std::string_view> options) {
    if (argument.starts_with('-'))
        for (const std::string_view option : options)
            if (option.ends_with('=') ? argument.starts_with(option) : argument == option)
                return option.ends_with('=') ? 1 : 2;
    return 0;
}

void removeOptions(Job& job, std::span<const std::string_view> options) {
    removeArguments(job, [&](std::string_view argument) { return optionLength(argument, options); });
}

void removeFlags(Job& job, std::span<const std::string_view> flags) {
    removeArguments(job, [&](std::string_view argument) -> size_t { return llvm::is_contained(flags, argument); });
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
