#include "core/driver/nvcc/dry_run.h"

#include "core/options/shell_words.h"
#include "core/process/environment.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

const std::string loaderPath = "LD_LIBRARY_PATH";
const std::string emptyFolder = "/nonexistent";

std::string valueFor(const Command& command, const std::string& name) {
    const auto own = command.environment.find(name);
    return own == command.environment.end() ? environmentVariable(name.c_str()) : own->second;
}

bool isAssignment(StringRef line) {
    const StringRef name = line.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    return !name.empty() && line.substr(name.size()).starts_with("=");
}

void addVariable(const std::string& name, StringRef value, const Command& asked, Expansion& expansion) {
    const bool isSearchPath = name == "PATH" || name == loaderPath;
    if (isSearchPath && value.consume_back(":" + valueFor(asked, name)))
        expansion.searchedFirst.push_back(name + "=" + value.str());
    else
        expansion.variables.push_back(name + "=" + value.str());
}

/// With --threads, nvcc collects what each step prints in two files of its own.
StringRef withoutCollection(StringRef line, const std::string& temporaryFolder) {
    const size_t start = line.rfind(" > " + temporaryFolder + "/tmpxft_");
    const auto [output, errors] = line.substr(start).drop_front(start == StringRef::npos ? 0 : 3).split("_stdout 2>");
    return errors == output.str() + "_stderr" ? line.take_front(start) : line;
}

/// "nvcc fatal   : Unsupported gpu architecture"
bool addMessage(StringRef line, Diagnostics& diagnostics) {
    const auto [head, text] = line.split(" : ");
    if (!head.starts_with("nvcc "))
        return false;
    diagnostics.push_back(head.contains("warning") ? makeWarning("driver-warning", text.str())
                                                   : makeError("driver-error", text.str()));
    diagnostics.back().toolText = line;
    return true;
}

} // namespace

Expansion parseDryRun(const Answer& answer, const Command& asked) {
    Expansion expansion;
    std::map<std::string, std::string> variables;
    const auto leaveUnread = [&](StringRef line) {
        if (expansion.unreadLine.empty())
            expansion.unreadLine = line;
    };
    for (StringRef line : llvm::split(answer.output, '\n')) {
        if (!line.consume_front("#$ ")) {
            if (!addMessage(line, expansion.diagnostics))
                leaveUnread(line.trim());
        } else if (isAssignment(line) && expansion.commands.empty()) {
            variables[line.split('=').first.str()] = line.split('=').second;
        } else if (line.consume_front("-- Filter Dependencies -- > ")) {
            expansion.dependencyFile = line;
        } else if (std::optional<Strings> words =
                       isAssignment(line) ? std::nullopt
                                          : shellWords(withoutCollection(line, valueFor(asked, "TMPDIR")), variables)) {
            expansion.commands.push_back(std::move(*words));
        } else {
            leaveUnread(line);
        }
    }
    for (const auto& [name, value] : variables)
        addVariable(name, value, asked, expansion);
    if (!answer.succeeded && !hasErrors(expansion.diagnostics))
        expansion.diagnostics.push_back(makeError("driver-error", msg("nvcc refuses the command")));
    for (Diagnostic& diagnostic : expansion.diagnostics)
        if (diagnostic.severity == Severity::Error && !expansion.unreadLine.empty()) {
            diagnostic.notes = {{expansion.unreadLine}};
            diagnostic.toolText = answer.output;
        }
    return expansion;
}

void keepLoaderOutOfFolder(Command& command) {
    if (valueFor(command, loaderPath).empty())
        command.environment[loaderPath] = emptyFolder;
}

Strings loaderPathForWholeRun() {
    return runsOnWindows ? Strings() : Strings{loaderPath + "=" + emptyFolder};
}

std::optional<Diagnostic> refuseForShell(StringRef word, const SourceLocation& location) {
    // nvcc puts a macro between double quotes, and escapes those in it. It takes a backslash away.
    const StringRef forSh = word.starts_with("-D") ? "$`\\\n" : "$`\\\n\"';&|<>(){";
    const StringRef forCmd = word.starts_with("-D") ? "%^&|<>\n" : "%^&|<>\n\"";
    const StringRef special = runsOnWindows ? forCmd : forSh;
    for (size_t at = word.find_first_of(special); at != StringRef::npos; at = word.find_first_of(special, at + 1))
        if (!word.substr(at).starts_with("\\,"))
            return nvccCannot(
                msg("nvcc cannot be given '%1', because its shell would act on the %2", word, word.substr(at, 1)),
                msg("Leave that character out. A macro can be defined in a header instead."), location);
    return std::nullopt;
}

Diagnostic nvccCannot(std::string message, std::string fix, const SourceLocation& location) {
    Diagnostic error = makeError("nvcc-cannot", std::move(message), location);
    error.fix = std::move(fix);
    return error;
}

} // namespace fatline
