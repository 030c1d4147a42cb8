#include "core/import/targets/cmake_targets.h"

#include "core/import/flags/command_kind.h"
#include "core/import/reading/cmake_folder.h"
#include "core/import/reading/input_text.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include <llvm/ADT/StringExtras.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;

class ReplyReader {
public:
    ReplyReader(const std::vector<RecordedCommand>& commands, const std::map<std::string, std::string>& compilers,
                ImportContext& context)
        : m_compilers(compilers), m_context(context), m_paths(context.paths) {
        for (const RecordedCommand& command : commands)
            m_commands.emplace(command.source, &command);
    }

    Result<ImportedTargets> read(const std::string& codeModelFile) {
        const Result<JsonObject> model = readReply(codeModelFile);
        if (!model)
            return model.error();
        const std::string sourceFolder = textField(objectField(*model, "paths"), "source");
        m_isFromWindows = isWindowsPath(sourceFolder);
        m_sourceFolder = m_paths.locate({}, sourceFolder);
        m_buildFolder = m_paths.locate({}, textField(objectField(*model, "paths"), "build"));

        ImportedTargets targets;
        for (const JsonObject* entry : targetsOfBestConfiguration(*model)) {
            const Result<JsonObject> target =
                readReply(joinPath(parentPath(codeModelFile), textField(*entry, "jsonFile")));
            if (const Status added = target ? addTarget(*target, targets) : target.error(); !added)
                return added.error();
        }
        return targets;
    }

private:
    std::vector<const JsonObject*> targetsOfBestConfiguration(const JsonObject& model) {
        const auto all = objectsField(model, "configurations");
        if (all.empty())
            return {};
        const auto release = llvm::find_if(all, [](const auto* each) { return textField(*each, "name") == "Release"; });
        const JsonObject& chosen = release == all.end() ? *all.front() : **release;
        if (all.size() > 1) {
            m_configuration = textField(chosen, "name");
            m_context.diagnostics.push_back(makeNote(
                "import-configuration", msg("the build has several configurations; this is %1", m_configuration)));
        }
        return objectsField(chosen, "targets");
    }

    void noteCustomStep(const std::string& subject) {
        m_context.warn("import-custom-steps", msg("the build has custom steps, which Fatline does not run"),
                       msg("Run the original build for what they make."), subject);
    }

    void noteLeftToCMake(const std::string& subject) {
        m_context.warn("import-left-to-cmake",
                       msg("the build has tests or install rules, which a project file cannot hold"),
                       msg("Keep CMake for those, or let it build with 'fatline cc' in place of importing."), subject);
    }

    /// The reply does not have it, but the link's command does.
    std::string sonameOf(const std::string& target, const std::string& file, const std::string& folder) {
        if (!m_ninjaText) {
            const Result<std::string> text = readInput(joinPath(m_buildFolder, "build.ninja"));
            m_ninjaText = text ? *text : "";
        }
        const Result<std::string> script = readInput(joinPath(folder, "CMakeFiles/" + target + ".dir/link.txt"));
        const StringRef text = script ? *script : *m_ninjaText;
        const std::string start = (script ? "-soname," : "  SONAME = ") + file + ".";
        const StringRef version = text.split(start).second.take_until(llvm::isSpace);
        return version.empty() ? "" : file + "." + version.str();
    }

    /// With CMAKE_INTERMEDIATE_DIR_STRATEGY=SHORT no path names the target. Its command is then the shortest that has
    /// all of the target's macros and flags.
    const RecordedCommand* commandInShortFolder(const std::string& source, const JsonObject& group) const {
        Strings wanted = commandFrom(group, "compileCommandFragments", {}).arguments;
        wanted.erase(wanted.begin());
        for (const JsonObject* define : objectsField(group, "defines"))
            wanted.push_back("-D" + textField(*define, "define"));
        const RecordedCommand* best = nullptr;
        for (const auto& [path, command] : llvm::make_range(m_commands.equal_range(source))) {
            const Strings& words = command->arguments;
            if (!StringRef(valueAfter(words, "-o")).contains(".dir/") &&
                (!best || words.size() < best->arguments.size()) &&
                llvm::all_of(wanted, [&](const std::string& word) { return llvm::is_contained(words, word); }))
                best = command;
        }
        return best;
    }

    Status addTarget(const JsonObject& reply, ImportedTargets& targets) {
        const std::string name = textField(reply, "name");
        const std::optional<TargetType> type = typeOfCMakeTarget(textField(reply, "type"));
        if (!type) {
            if (textField(reply, "type") == "UTILITY" &&
                !isAmong(name, "Continuous* Experimental* Nightly* ALL_BUILD ZERO_CHECK"))
                noteCustomStep(name);
            return {};
        }
        ImportedTarget target{name, *type};
        const std::string folder = m_paths.locate(m_buildFolder, textField(objectField(reply, "paths"), "build"));
        for (const JsonObject* artifact : objectsField(reply, "artifacts"))
            target.outputs.push_back(m_paths.locate(m_buildFolder, textField(*artifact, "path")));
        if (target.type == TargetType::Shared && !target.outputs.empty())
            target.soname = sonameOf(name, fileName(target.outputs.front()), folder);
        if (reply.getObject("install"))
            noteLeftToCMake(msg("the install rule of '%1'", name));
        if (const Result<std::string> tests = readInput(joinPath(folder, "CTestTestfile.cmake"));
            tests && StringRef(*tests).contains("add_test("))
            noteLeftToCMake(msg("the tests"));
        const auto groups = objectsField(reply, "compileGroups");
        std::vector<LinkOperand> objects;
        for (const JsonObject* source : objectsField(reply, "sources")) {
            const std::string path = m_paths.locate(m_sourceFolder, textField(*source, "path"));
            const auto group = static_cast<size_t>(source->getInteger("compileGroupIndex").value_or(-1));
            if (path.ends_with(".rule"))
                noteCustomStep(m_paths.relative(path.substr(0, path.size() - 5)));
            else if (isLinkable(path))
                objects.push_back({.path = path});
            else if (source->getBoolean("isGenerated").value_or(false))
                m_context.noteGenerated(path);
            if (group >= groups.size())
                continue;
            const Result<RecordedCommand> command = compileCommand(name, path, *groups[group], folder);
            if (!command)
                return command.error();
            if (std::optional<Translation> unit = translateCompile(*command, m_context))
                target.units.push_back(*std::move(unit));
        }
        const Result<RecordedCommand> link = linkCommand(objectField(reply, "link"), folder);
        if (!link)
            return link.error();
        target.link = translateLink(*link, target.model(), m_context);
        target.link->operands.insert(target.link->operands.begin(), objects.begin(), objects.end());
        targets.push_back(std::move(target));
        return {};
    }

    /// A flag and its value may be in two fragments, so all are put together before any is read.
    RecordedCommand commandFrom(const JsonObject& step, StringRef fragments, const std::string& folder) const {
        const auto compiler = m_compilers.find(textField(step, "language"));
        RecordedCommand command{folder, {compiler == m_compilers.end() ? "c++" : compiler->second}};
        command.isFromWindows = m_isFromWindows;
        for (const JsonObject* fragment : objectsField(step, fragments))
            llvm::append_range(command.arguments, splitCommand(textField(*fragment, "fragment"), m_isFromWindows));
        return command;
    }

    Result<RecordedCommand> expanded(RecordedCommand command) {
        const Status status = expandResponseFiles(command, m_context);
        return status ? Result(std::move(command)) : status.error();
    }

    Result<RecordedCommand> compileCommand(const std::string& target, const std::string& source,
                                           const JsonObject& group, const std::string& folder) {
        const std::string objectFolder = "CMakeFiles/" + target + ".dir/" + m_configuration;
        const auto isInObjectFolder = [&](const std::string& word) {
            const std::string path = llvm::sys::path::convert_to_slash(word, llvm::sys::path::Style::windows);
            return StringRef(path).contains(objectFolder);
        };
        for (const auto& [path, command] : llvm::make_range(m_commands.equal_range(source)))
            if (llvm::any_of(command->arguments, isInObjectFolder))
                return *command;

        if (const RecordedCommand* command = commandInShortFolder(source, group))
            return *command;
        const std::string language = textField(group, "language");
        if (language == "CUDA" || language == "HIP")
            m_context.warn("import-rdc-unknown",
                           msg("without compile_commands.json, CMake does not say which targets have rdc"),
                           msg("Set rdc = true where device code calls into other files."), target);
        RecordedCommand command = commandFrom(group, "compileCommandFragments", folder);
        command.source = source;
        for (const JsonObject* define : objectsField(group, "defines"))
            command.arguments.push_back("-D" + textField(*define, "define"));
        for (const JsonObject* include : objectsField(group, "includes"))
            command.arguments.insert(
                command.arguments.end(),
                {include->getBoolean("isSystem").value_or(false) ? "-isystem" : "-I", textField(*include, "path")});
        if (language == "CUDA" || language == "HIP")
            command.arguments.insert(command.arguments.end(), {"-x", StringRef(language).lower()});
        command.arguments.emplace_back("-c");
        return expanded(std::move(command));
    }

    /// Ninja links in the top folder, and make in the target's.
    Result<RecordedCommand> linkCommand(const JsonObject& link, const std::string& folder) {
        const bool usesMake = isFile(joinPath(folder, "Makefile")) && !isFile(joinPath(m_buildFolder, "build.ninja"));
        return expanded(commandFrom(link, "commandFragments", usesMake ? folder : m_buildFolder));
    }

    const std::map<std::string, std::string>& m_compilers;
    ImportContext& m_context;
    const BuildPaths& m_paths;
    std::multimap<std::string, const RecordedCommand*> m_commands; ///< by source
    std::string m_sourceFolder;
    std::string m_buildFolder;
    std::string m_configuration; ///< empty if there is only one
    std::optional<std::string> m_ninjaText;
    bool m_isFromWindows = false;
};

} // namespace

Result<ImportedTargets> readCMakeTargets(const std::string& codeModelFile, const std::vector<RecordedCommand>& commands,
                                         const std::map<std::string, std::string>& compilers, ImportContext& context) {
    return ReplyReader(commands, compilers, context).read(codeModelFile);
}

} // namespace fatline::importing
