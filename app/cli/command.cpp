#include "app/cli/command.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline::cli {

std::vector<Parameter> commonParameters(CommonOptions& common) {
    return {{"-C", &common.folder, "Work in this folder, which may be ssh://[USER@]HOST[:PORT]/PATH"},
            {"--install", &common.installs, "With ssh://, copy this fatline there if it has none that fits"},
            {"--profile", &common.selection.profile, "Apply this profile of the project file"},
            {"--arch", &common.selection.archs, "Build for this GPU instead of the project's list; repeatable"},
            {"--set", &common.selection.overrides, "KEY=VALUE: a setting for this command only; repeatable"},
            {"-j,--jobs", &common.jobs, "Run this many jobs at once (default: one for each core)"},
            {"--json", &common.json, "Print JSON"}};
}

std::vector<std::unique_ptr<Subcommand>>& allCommands() {
    static std::vector<std::unique_ptr<Subcommand>> commands;
    return commands;
}

Subcommand* findCommand(std::string_view name) {
    const auto found = llvm::find_if(allCommands(), [&](const auto& command) { return command->name() == name; });
    return found == allCommands().end() ? nullptr : found->get();
}

size_t commandPosition(const Strings& words) {
    CommonOptions unused;
    const std::vector<Parameter> options = commonParameters(unused);
    size_t position = 0;
    while (position < words.size() && words[position].starts_with('-')) {
        const Parameter* option = findOption(options, words[position]);
        position += option && !option->isFlag() ? 2 : 1;
    }
    return std::min(position, words.size());
}

const Parameter* findOption(const std::vector<Parameter>& parameters, std::string_view word) {
    const auto found = llvm::find_if(parameters, [&](const Parameter& parameter) {
        return !parameter.isPositional() && llvm::is_contained(parameter.spellings(), word);
    });
    return found == parameters.end() ? nullptr : &*found;
}

} // namespace fatline::cli
