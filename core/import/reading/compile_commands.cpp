#include "core/import/reading/compile_commands.h"

#include "core/import/limits.h"
#include "core/import/reading/input_text.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

/// What is wrong with an entry, or nothing.
std::string faultOf(const Json& value, size_t number) {
    const JsonObject* entry = value.getAsObject();
    if (!entry)
        return msg("entry %1 is not an object", number);
    for (const char* key : {"directory", "file"})
        if (!entry->getString(key))
            return msg("entry %1 has no text in \"%2\"", number, key);
    const JsonArray* arguments = entry->getArray("arguments");
    if (arguments && llvm::any_of(*arguments, [](const Json& word) { return !word.getAsString(); }))
        return msg("the \"arguments\" of entry %1 are not all strings", number);
    if (!arguments && !entry->getString("command"))
        return msg("entry %1 has neither a string \"command\" nor a list \"arguments\"", number);
    return {};
}

Diagnostic malformed(std::string message, const std::string& file) {
    Diagnostic error = makeError("import-malformed", std::move(message), {file});
    error.fix = msg(R"(A compile_commands.json is a list of entries with "directory", "file" and "command".)");
    return error;
}

/// Of `cd x && cc a.c && true`, as `ninja -t compdb` gives it, the part that names the source.
void keepMainStep(RecordedCommand& command, const BuildPaths& paths) {
    std::vector<Strings> steps(1);
    for (const std::string& word : command.arguments)
        if (word == "&&")
            steps.emplace_back();
        else
            steps.back().push_back(word);
    const auto namesSource = [&](const std::string& word) { return word.ends_with(fileName(command.source)); };
    for (const Strings& step : steps) {
        if (step.size() == 2 && step.front() == "cd")
            command.folder = paths.locate(command.folder, step.back());
        if (llvm::any_of(step, namesSource)) {
            command.arguments = step;
            return;
        }
    }
}

RecordedCommand commandOf(const JsonObject& entry, const std::string& file, const BuildPaths& paths) {
    const std::string directory = textField(entry, "directory");
    const std::string source = textField(entry, "file");
    RecordedCommand command{.folder = paths.locate(parentPath(file), directory),
                            .arguments = textsField(entry, "arguments"),
                            .isFromWindows = isWindowsPath(directory) || isWindowsPath(source)};
    command.source = paths.locate(command.folder, source);
    if (const std::string output = textField(entry, "output"); !output.empty())
        command.output = paths.locate(command.folder, output);
    if (command.arguments.empty())
        command.arguments = splitCommand(textField(entry, "command"), command.isFromWindows);
    if (llvm::is_contained(command.arguments, "&&"))
        keepMainStep(command, paths);
    return command;
}

/// A build that was recorded in a container, on Windows or in a checkout that has moved since.
void followMove(const JsonArray& entries, const std::string& file, ImportContext& context) {
    constexpr size_t sampleSize = 20;
    Strings sources;
    for (size_t index = 0; index < entries.size(); index += 1 + (entries.size() / sampleSize))
        sources.push_back(commandOf(*entries[index].getAsObject(), file, context.paths).source);
    if (llvm::any_of(sources, isFile))
        return;
    for (const std::string& source : sources)
        if (const auto move = context.paths.relocate(source)) {
            context.diagnostics.push_back(
                makeNote("import-moved",
                         msg("the build was recorded in '%1'; its files are in '%2'", move->first, move->second)));
            return;
        }
}

} // namespace

Result<std::vector<RecordedCommand>> readCompileCommands(std::string_view bytes, const std::string& file,
                                                         ImportContext& context) {
    const Result<Json> json = parseJson(bytes, file);
    if (!json)
        return json.error();
    const JsonArray* entries = json->getAsArray();
    if (!entries)
        return malformed(msg("this is not a list of compile commands"), file);
    if (entries->size() > maxCommands)
        return tooManyCommands(file);
    for (const auto& [index, entry] : llvm::enumerate(*entries))
        if (std::string fault = faultOf(entry, index + 1); !fault.empty())
            return malformed(std::move(fault), file);

    followMove(*entries, file, context);
    std::vector<RecordedCommand> commands;
    for (const Json& entry : *entries) {
        RecordedCommand command = commandOf(*entry.getAsObject(), file, context.paths);
        if (const Status expanded = expandResponseFiles(command, context); !expanded)
            return expanded.error();
        // Ninja lists its phony edges too.
        if (!command.arguments.empty())
            commands.push_back(std::move(command));
    }
    return commands;
}

} // namespace fatline::importing
