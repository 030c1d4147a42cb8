#include "app/cli/command.h"
#include "app/cli/completion.h"
#include "app/cli/far_command.h"
#include "app/cli/terminal.h"
#include "core/process/allocator.h"
#include "core/process/arguments.h"
#include "core/remote/address.h"
#include "core/remote/askpass.h"
#include "core/support/message.h"

#include <CLI/CLI.hpp>

namespace fatline::cli {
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
                if (!parameter.isPositional())
                    option->allow_extra_args(false);
            }
        },
        parameter.value);
}

/// The exit status, if the words are wrong or only ask for help.
std::optional<int> parse(const Strings& words, CommonOptions& common, Subcommand*& chosen) {
    CLI::App app(programSummary, "fatline");
    app.set_version_flag("--version", "fatline " FATLINE_VERSION);
    app.require_subcommand(0, 1);
    for (const Parameter& parameter : commonParameters(common))
        addParameter(app, parameter);
    for (const auto& command : allCommands()) {
        CLI::App* parser = app.add_subcommand(command->name(), command->summary());
        for (const Parameter& parameter : command->parameters(common))
            addParameter(*parser, parameter);
        parser->fallthrough();
        parser->footer("'fatline --help' lists the options that every command takes.");
    }

    try {
        app.parse(Strings(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : WrongUse;
    }
    if (app.get_subcommands().empty()) {
        printError(app.help());
        return WrongUse;
    }
    chosen = findCommand(app.get_subcommands().front()->get_name());
    return std::nullopt;
}

/// Takes away the words that are meant for another program, which the parser would read as its own.
Strings takeProgramArguments(Strings& words) {
    const size_t position = commandPosition(words);
    const Subcommand* command = position < words.size() ? findCommand(words[position]) : nullptr;
    if (!command)
        return {};
    const auto rest = words.begin() + static_cast<ptrdiff_t>(position) + 1;
    Strings taken;
    if (command->wrapsCommand() && rest != words.end() && *rest != "--help" && *rest != "-h") {
        taken.assign(rest, words.end());
        words.erase(rest, words.end());
    } else if (const auto separator = std::find(rest, words.end(), "--");
               command->takesProgramArguments() && separator != words.end()) {
        taken.assign(separator + 1, words.end());
        words.erase(separator, words.end());
    }
    return taken;
}

std::optional<Diagnostic> misspeltCommand(const Strings& words) {
    const size_t position = commandPosition(words);
    if (position >= words.size() || words[position].starts_with('-') || findCommand(words[position]))
        return std::nullopt;
    Strings names;
    for (const auto& command : allCommands())
        names.push_back(command->name());
    Diagnostic error = makeError("unknown-command", msg("there is no command '%1'", words[position]));
    const std::optional<std::string> match = closestMatch(words[position], names);
    error.fix = match ? msg("Did you mean '%1'?", *match) : msg("'fatline --help' lists the commands.");
    return error;
}

int runCommandLine(Strings words) {
    if (words.size() > 1 && words.front() == "--complete") {
        llvm::for_each(completions({words.begin() + 1, words.end()}), printLine);
        return Success;
    }

    if (remote::isAskedBySsh(words)) {
        const std::optional<std::string> answer = remote::passOnQuestion(words.front());
        printLine(answer.value_or(""));
        return answer ? Success : Failure;
    }

    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    if (const std::optional<Diagnostic> mistake = misspeltCommand(words)) {
        printDiagnostic(*mistake);
        return WrongUse;
    }

    const Strings allWords = words;
    CommonOptions common{.programArguments = takeProgramArguments(words)};
    // A launcher starts once for each file of a build, and so does not set up the parser.
    Subcommand* command = words.size() == 1 && !common.programArguments.empty() ? findCommand(words.front()) : nullptr;
    if (command)
        return command->run(common);
    if (const std::optional<int> status = parse(words, common, command))
        return *status;

    if (remote::isAddress(common.folder))
        return runAtFarEnd(*command, common, allWords);
    if (const std::error_code error = llvm::sys::fs::set_current_path(common.folder)) {
        printDiagnostic(makeError("no-such-folder", msg("cannot enter '%1': %2", common.folder, error.message())));
        return WrongUse;
    }
    return command->run(common);
}

} // namespace
} // namespace fatline::cli

int main(int argc, char** argv) {
    fatline::keepFreedMemory();
    return fatline::cli::runCommandLine(fatline::utf8Arguments(argc, argv));
}
