#include "core/import/importer.h"

#include "core/import/project_text.h"
#include "core/import/reading/bear_events.h"
#include "core/import/reading/compile_commands.h"
#include "core/import/reading/input_text.h"
#include "core/import/targets/cmake_targets.h"
#include "core/import/targets/project_writer.h"
#include "core/options/invocation.h"
#include "core/project/import_origin.h"
#include "core/project/project.h"
#include "core/project/text_edit.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using Commands = std::vector<RecordedCommand>;

/// Those of the targets that are written, each with the targets that it came from.
std::vector<FlagReport> flagsOf(const ImportedTargets& targets, std::vector<FlagReport> flags) {
    for (const ImportedTarget& target : targets) {
        const auto claim = [&](const std::vector<size_t>& indices) {
            for (const size_t index : indices)
                if (Strings& names = flags[index].targets; names.empty() || names.back() != target.name)
                    names.push_back(target.name);
        };
        if (target.name.empty())
            continue;
        for (const Translation& unit : target.units)
            claim(unit.flags);
        if (target.link)
            claim(target.link->flags);
        claim(target.flags);
    }
    std::erase_if(flags, [](const FlagReport& flag) { return flag.targets.empty(); });
    return flags;
}

void noteUncertainFiles(const Translation& unit, ImportContext& context) {
    const BuildPaths& paths = context.paths;
    if (paths.isInBuildFolder(unit.source))
        context.noteGenerated(unit.source);
    else if (!isFile(unit.source))
        context.warn("import-missing-source", msg("sources that the build names are not there"),
                     msg("If the original build generates them, run it. Otherwise remove them from 'sources'."),
                     paths.relative(unit.source));
    for (const std::string& folder : unit.includeFolders)
        if (paths.isInBuildFolder(folder))
            context.noteGenerated(folder);
}

/// A draft with faults is still the best start, so they are only warnings.
Diagnostics remainingFaults(const ImportDraft& draft, const std::string& projectFolder) {
    Diagnostics faults = errorsOfDraft(draft.text, projectFolder);
    std::erase_if(faults, [&](const Diagnostic& fault) {
        return fault.code == "missing-file" || (fault.location.file == localFileName && !draft.localText.empty());
    });
    for (Diagnostic& fault : faults)
        fault.severity = Severity::Warning;
    return faults;
}

void chooseCompilers(const Commands& commands, const Strings& otherCompilers, const ImportOptions& options,
                     ImportContext& context) {
    std::set<std::string> programs(otherCompilers.begin(), otherCompilers.end());
    for (const RecordedCommand& command : commands)
        programs.insert(
            parseInvocation(llvm::ArrayRef(command.arguments).take_front(4).vec(), command.isFromWindows).compiler);
    std::set<Family> families;
    for (const std::string& program : programs)
        families.insert(parseInvocation({program}, false).family);
    context.movesToClang = options.movesToClang;
    context.hostFilesGoThroughNvcc = !options.movesToClang && families.contains(Family::Nvcc) &&
                                     !families.contains(Family::Clang) && !families.contains(Family::Hipcc);
}

Result<ImportDraft> draftOf(ImportedTargets targets, Strings origins, const ImportOptions& options,
                            ImportContext& context) {
    resolveLinks(targets, context);
    arrangeTargets(targets, options.archs, context);
    keepOutputNames(targets, context);
    noteGeneratedHeaders(targets, context);
    ImportDraft draft;
    for (const ImportedTarget& target : targets) {
        if (!target.name.empty())
            draft.targets.push_back(target.name);
        draft.sourceCount += target.units.size();
        for (const Translation& unit : target.units)
            noteUncertainFiles(unit, context);
    }
    if (draft.targets.empty()) {
        Diagnostic error = makeError("nothing-to-import", msg("the build compiles no C, C++, HIP or CUDA source"));
        error.fix = msg(
            "Bear records only what is compiled while it watches, and may leave .hip files out of compile_commands.json. Run 'make clean' and 'bear intercept -- make', and import events.json.");
        return error;
    }
    draft.text = projectFileText(targets, context.paths);
    for (const char* name : {"CMakeLists.txt", "Makefile", "makefile", "GNUmakefile", "meson.build"})
        origins.push_back(joinPath(options.projectFolder, name));
    if (const Strings items = originItems(origins, options.projectFolder); !items.empty())
        if (Result<std::string> text = applyEdit(draft.text, {{"settings"}, "imported_from", items}))
            draft.text = std::move(*text);
    draft.localText = localFileText(targets, context.paths);
    draft.flags = flagsOf(targets, std::move(context.flags));
    draft.diagnostics = std::move(context.diagnostics);
    llvm::append_range(draft.diagnostics, remainingFaults(draft, options.projectFolder));
    return draft;
}

std::map<std::string, std::string> compilersOf(const CMakeFolder& folder) {
    std::map<std::string, std::string> compilers{{"CUDA", "nvcc"}, {"HIP", "clang++"}};
    for (const std::string language : {"C", "CXX", "CUDA", "HIP"})
        if (const std::string path = folder.cached("CMAKE_" + language + "_COMPILER"); !path.empty())
            compilers[language] = path;
    return compilers;
}

/// A folder that another program has had described may lack the list of inputs, but has its CMakeLists.txt files.
Strings listFilesOf(const CMakeFolder& folder) {
    Strings files = folder.inputFiles();
    if (const Result<JsonObject> model = readReply(folder.codeModelFile()))
        for (const JsonObject* configuration : objectsField(*model, "configurations"))
            for (const JsonObject* directory : objectsField(*configuration, "directories"))
                files.push_back(absolutePath(
                    joinPath(joinPath(folder.sourceFolder(), textField(*directory, "source")), cmakeListsName)));
    return files;
}

Result<Commands> commandsOf(const CMakeFolder& folder, ImportContext& context) {
    const std::string file = folder.compileCommandsFile();
    if (file.empty())
        return Commands();
    const Result<std::string> bytes = readInput(file);
    return bytes ? readCompileCommands(*bytes, file, context) : bytes.error();
}

} // namespace

Result<ImportDraft> importCompileCommands(std::string_view bytes, const std::string& file,
                                          const ImportOptions& options) {
    ImportContext context(BuildPaths(options.projectFolder, parentPath(file)));
    const Result<Commands> commands =
        (holdsBearEvents(bytes) ? readBearEvents : readCompileCommands)(bytes, file, context);
    if (!commands)
        return commands.error();
    chooseCompilers(*commands, {}, options, context);
    return draftOf(guessTargets(*commands, context), {file}, options, context);
}

Result<ImportDraft> importCMakeFolder(const CMakeFolder& folder, const ImportOptions& options) {
    ImportContext context(BuildPaths(options.projectFolder, folder.sourceFolder(), folder.path()));
    const Result<Commands> commands = commandsOf(folder, context);
    if (!commands)
        return commands.error();
    chooseCompilers(*commands,
                    {folder.cached("CMAKE_CUDA_COMPILER"), folder.cached("CMAKE_CXX_COMPILER"),
                     folder.cached("CMAKE_HIP_COMPILER")},
                    options, context);
    if (folder.codeModelFile().empty())
        return draftOf(guessTargets(*commands, context), {}, options, context);
    Result<ImportedTargets> targets = readCMakeTargets(folder.codeModelFile(), *commands, compilersOf(folder), context);
    if (!targets)
        return targets.error();
    context.diagnostics.push_back(
        makeNote("import-build-events",
                 msg("CMake does not report the commands that run before or after a link, such as POST_BUILD")));
    return draftOf(*std::move(targets), listFilesOf(folder), options, context);
}

} // namespace fatline::importing
