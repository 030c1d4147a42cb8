#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/support/message.h"

#include <CLI/CLI.hpp>

namespace fatline::cli {

std::vector<std::unique_ptr<Subcommand>>& allCommands() {
    static std::vector<std::unique_ptr<Subcommand>> commands;
    return commands;
}

namespace {

void addParameter(CLI::App& app, const Parameter& parameter) {
    std::visit(
        [&]<typename T>(T* value) {
            if constexpr (std::is_same_v<T, bool>) {
                app.add_flag(parameter.name, *value, parameter.help);
            } else {
                CLI::Option* option = app.add_option(parameter.name, *value, parameter.help);
                option->required(parameter.required);
                // A repeatable option takes one value each time, so that it cannot swallow the target's name.
                if (parameter.name.starts_with('-'))
                    option->allow_extra_args(false);
            }
        },
        parameter.value);
}

std::vector<Parameter> commonParameters(CommonOptions& common) {
    return {{"-C", &common.folder, "Work in this folder"},
            {"--profile", &common.selection.profile, "Apply this profile of the project file"},
            {"--arch", &common.selection.archs, "Build for this GPU instead of the project's list; repeatable"},
            {"-j,--jobs", &common.jobs, "Run this many jobs at once (default: one for each core)"},
            {"--json", &common.json, "Print JSON"}};
}

int runCommandLine(int argc, char** argv) {
    CLI::App app("Previews, builds and inspects HIP, CUDA and OpenMP offload programs with clang.", "fatline");
    app.set_version_flag("--version", "fatline " FATLINE_VERSION);
    app.require_subcommand(0, 1);

    CommonOptions common;
    for (const Parameter& parameter : commonParameters(common))
        addParameter(app, parameter);
    const auto& commands = allCommands();
    for (const auto& command : commands) {
        CLI::App* parser = app.add_subcommand(command->name(), command->summary());
        for (const Parameter& parameter : command->parameters(common))
            addParameter(*parser, parameter);
        parser->fallthrough();
        parser->footer("'fatline --help' lists the options that every command takes.");
    }

    // The parser would take the first of a program's arguments for the target's name.
    char** const separator = std::find(argv, argv + argc, std::string_view("--"));
    const auto namesRunner = [&](const auto& command) {
        return command->takesProgramArguments() && std::find(argv + 1, separator, command->name()) != separator;
    };
    if (separator != argv + argc && llvm::any_of(commands, namesRunner)) {
        common.programArguments.assign(separator + 1, argv + argc);
        argc = static_cast<int>(separator - argv);
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : WrongUse;
    }

    if (const std::error_code error = llvm::sys::fs::set_current_path(common.folder)) {
        printDiagnostic(makeError("no-such-folder", msg("cannot enter '%1': %2", common.folder, error.message())));
        return WrongUse;
    }
    for (const auto& command : commands)
        if (app.got_subcommand(command->name()))
            return command->run(common);
    printError(app.help());
    return WrongUse;
}

} // namespace
} // namespace fatline::cli

int main(int argc, char** argv) {
    return fatline::cli::runCommandLine(argc, argv);
}
