#include "app/cli/command.h"
#include "core/project/text_edit.h"
#include "packaging/reference/reference.h"

namespace fatline::reference {
namespace {

using cli::Parameter;

/// A line of plain text. The empty glyph keeps a leading dot or apostrophe from starting a request.
std::string line(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text)
        escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '"' ? "\\(dq" : std::string(1, c);
    return escaped;
}

void addEntry(Strings& lines, const std::string& tag, const std::string& text) {
    llvm::append_values(lines, ".TP", ".B " + line(tag), line(text));
}

std::string tagOf(const Parameter& parameter) {
    if (parameter.isPositional())
        return llvm::StringRef(parameter.name).upper();
    const char* value = std::holds_alternative<unsigned*>(parameter.value) ? " N" : " VALUE";
    return join(parameter.spellings()) + (parameter.isFlag() ? "" : value);
}

Strings commonOptions() {
    Strings lines;
    cli::CommonOptions unused;
    for (const Parameter& parameter : cli::commonParameters(unused))
        addEntry(lines, tagOf(parameter), parameter.help);
    return lines;
}

Strings commands() {
    Strings lines;
    cli::CommonOptions unused;
    for (const auto& command : cli::allCommands()) {
        const std::vector<Parameter> parameters = command->parameters(unused);
        std::string usage = command->name();
        for (const Parameter& parameter : parameters)
            if (parameter.isPositional())
                usage += parameter.required ? " " + tagOf(parameter) : " [" + tagOf(parameter) + "]";
        if (command->takesProgramArguments())
            usage += " [-- ARGUMENT...]";
        if (command->wrapsCommand())
            usage += " PROGRAM ARGUMENT...";
        llvm::append_values(lines, ".SS " + line(usage), line(command->summary() + "."));
        for (const Parameter& parameter : parameters)
            addEntry(lines, tagOf(parameter), parameter.help);
    }
    return lines;
}

Strings settings() {
    constexpr std::array tableNames{"shared", "target", "device", "file", "cmake"};
    Strings lines;
    std::optional<SettingGroup> group;
    for (const Setting& setting : allSettings()) {
        if (std::exchange(group, setting.group) != setting.group)
            lines.push_back(".SS " + label(setting.group));
        addEntry(lines, setting.key + (isList(setting.type) ? " = [...]" : ""), setting.help);
        if (!setting.choices.empty())
            lines.push_back(line("One of: " + join(setting.choices) + "."));
        if (setting.defaultValue)
            lines.push_back(line("Default: " + tomlValue(*setting.defaultValue) + "."));
        if (setting.appends)
            lines.emplace_back("Adds to the inherited list.");
        Strings tables;
        for (const TableKind kind : setting.tables)
            tables.emplace_back(tableNames.at(static_cast<size_t>(kind)));
        lines.push_back(line("Tables: " + join(tables) + "."));
    }
    return lines;
}

} // namespace

std::string manPage(std::string page, const std::string& date) {
    const std::map<std::string, Strings> parts{{"@DATE@", {date}},
                                               {"@VERSION@", {FATLINE_VERSION}},
                                               {"@OPTIONS@", commonOptions()},
                                               {"@COMMANDS@", commands()},
                                               {"@SETTINGS@", settings()}};
    for (const auto& [marker, lines] : parts)
        if (const size_t at = page.find(marker); at != std::string::npos)
            page.replace(at, marker.size(), join(lines, "\n"));
    return page;
}

} // namespace fatline::reference
