#include "core/cmake/commands.h"

#include "core/cmake/messages.h"
#include "core/import/reading/command_line.h"
#include "core/import/reading/input_text.h"
#include "core/launcher/user_command.h"
#include "core/options/invocation.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

using llvm::StringRef;

class CommandReader {
public:
    CommandReader(const CodeModel& model, const std::string& buildFolder) : m_model(model), m_buildFolder(buildFolder) {
        for (const Target& target : model.targets)
            if (target.type == TargetType::Static)
                m_archives[target.output] = target.name;
    }

    Status addEntries(const Result<std::string>& text, const std::string& file) {
        const Result<Json> json = text ? importing::parseJson(*text, file) : text.error();
        if (!json)
            return json.error();
        if (const JsonArray* entries = json->getAsArray())
            for (const Json& value : *entries)
                if (const JsonObject* entry = value.getAsObject())
                    addLine(textField(*entry, "command"), textField(*entry, "directory"), textField(*entry, "file"));
        return {};
    }

    void addLinkScripts() {
        const Result<std::string> folders = readFile(joinPath(m_buildFolder, "CMakeFiles/TargetDirectories.txt"));
        for (const std::string& folder : split(folders ? *folders : "", '\n'))
            for (const char* name : {"dlink.txt", "link.txt"})
                if (const Result<std::string> script = readFile(joinPath(folder, name)))
                    for (const std::string& line : split(*script, '\n'))
                        addLine(line, parentPath(parentPath(folder)), {});
    }

    BuildCommands take() {
        for (auto& [name, commands] : m_commands) {
            std::multimap<int, BuildCommand> byRank;
            for (BuildCommand& command : commands)
                byRank.emplace(!command.source.empty()               ? 0
                               : firstAmong(command.words, "-dlink") ? 1
                                                                     : 2,
                               std::move(command));
            llvm::move(llvm::make_second_range(byRank), commands.begin());
        }
        return std::move(m_commands);
    }

private:
    void addLine(const std::string& line, const std::string& folder, const std::string& firstInput) {
        Strings words = importing::splitCommand(line, false);
        for (auto begin = words.begin(); begin != words.end();) {
            const auto end = std::find(begin, words.end(), "&&");
            if (end - begin > 2)
                addStep({folder, {std::make_move_iterator(begin), std::make_move_iterator(end)}}, firstInput);
            begin = end == words.end() ? end : end + 1;
        }
    }

    /// Takes off the launcher, or the macro that stands for it, and gives the target that it names.
    std::string takeTarget(Strings& words) const {
        if (const auto option = llvm::find_if(words, [](StringRef word) { return word.starts_with("--target="); });
            option != words.end() && words.end() - option > 2 && option[1].starts_with("--rules=")) {
            std::string target = StringRef(*option).split('=').second.str();
            words.erase(words.begin(), option + 2);
            return target;
        }
        for (StringRef word : words)
            if (word.consume_front("-D") && word.starts_with(rulesMacro))
                if (const Target* target = m_model.find(word.split('=').second)) {
                    const Strings prefix = importing::splitCommand(target->compilePrefix, false);
                    words.insert(words.begin(), prefix.begin(), prefix.end());
                    return target->name;
                }
        return {};
    }

    void addStep(BuildCommand command, const std::string& firstInput) {
        std::string target = takeTarget(command.words);
        if (firstInput.empty() && firstAmong(command.words, "@* --options-file"))
            if (const Result<UserCommand> link = readUserCommand(command.words, true, command.folder)) {
                command.words.resize(1);
                llvm::append_range(command.words, link->arguments);
            }
        command.isArchive = command.words.size() > 2 && m_archives.contains(command.whole(command.words[2])) &&
                            isArchiver(command.words.front());
        const std::string output = command.isArchive ? command.words[2] : valueAfter(command.words, "-o");
        command.output = command.whole(output);
        if (command.isArchive)
            target = m_archives.at(command.output);
        else if (firstAmong(command.words, "-c -dc -ptx -cubin -fatbin -optix-ir") &&
                 !firstAmong(command.words, "-dlink") && !firstInput.empty())
            command.source = command.whole(firstInput);
        if (!target.empty() && !output.empty() && m_outputs.insert(command.output).second)
            m_commands[target].push_back(std::move(command));
    }

    const CodeModel& m_model;
    const std::string& m_buildFolder;
    std::map<std::string, std::string> m_archives; ///< their targets, by path
    std::set<std::string> m_outputs;
    BuildCommands m_commands;
};

Result<std::string> askNinja(const CodeModel& model, const std::string& buildFolder, std::stop_token stop) {
    Command command{model.toolCommand, buildFolder};
    llvm::append_values(command.arguments, "-t", "compdb", "-x");
    std::array<std::string, 2> printed;
    const Result<ProcessResult> run = runProcess(command, {std::move(stop), [&](Stream stream, std::string_view text) {
                                                               printed.at(static_cast<size_t>(stream)) += text;
                                                           }});
    if (!run)
        return run.error();
    if (!run->succeeded())
        return failureOf("build-tool-failed", msg("'%1' failed", shellLine(command.arguments)), printed.back());
    return std::move(printed.front());
}

} // namespace

std::string BuildCommand::whole(std::string_view path) const {
    llvm::SmallString<256> joined(joinPath(folder, path));
    if (joined.str().contains("./"))
        llvm::sys::path::remove_dots(joined, /*remove_dot_dot=*/true);
    return std::string(joined);
}

void relocate(BuildCommands& commands, const std::string& folder) {
    std::map<std::string, std::string> moved;
    for (const auto& [target, own] : commands)
        for (const BuildCommand& command : own)
            moved[command.output] =
                joinPath(folder, digestOf(command.output).substr(0, 8) + "/" + safeFileName(fileName(command.output)));
    for (auto& [target, own] : commands)
        for (BuildCommand& command : own) {
            const std::string object = valueAfter(command.words, "-o");
            command.output = moved.at(command.output);
            for (std::string& word : command.words)
                if (!command.source.empty() && word.starts_with(object))
                    word.replace(0, object.size(), command.output);
                else if (const auto file = moved.find(command.whole(word));
                         command.source.empty() && file != moved.end())
                    word = file->second;
                else if (const size_t at = word.find("--dependency-file="); at != std::string::npos)
                    word = word.substr(0, at) + "--dependency-file=" + command.output + ".d";
        }
}

Result<BuildCommands> readCommands(const CodeModel& model, const std::string& buildFolder, std::stop_token stop) {
    CommandReader reader(model, buildFolder);
    const std::string file = joinPath(buildFolder, importing::compileCommandsName);
    const Result<std::string> text = model.usesNinja ? askNinja(model, buildFolder, std::move(stop))
                                     : isFile(file)  ? importing::readInput(file)
                                                     : std::string("[]");
    if (const Status added = reader.addEntries(text, file); !added)
        return added.error();
    if (!model.usesNinja)
        reader.addLinkScripts();
    return reader.take();
}

} // namespace fatline::cmake
