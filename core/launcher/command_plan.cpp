#include "core/launcher/command_plan.h"

#include "core/driver/clang/frontend_command.h"
#include "core/launcher/compilers.h"
#include "core/options/file_role.h"
#include "core/process/file_stamp.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// CMake keeps a target's objects in CMakeFiles/NAME.dir.
std::string cmakeTargetOf(const UserCommand& command) {
    for (const StringRef argument : command.arguments)
        if (const StringRef folder = argument.rsplit("CMakeFiles/").second; folder.contains(".dir/"))
            return folder.split(".dir/").first.str();
    return {};
}

Model modelOf(const Job& job) {
    if (const std::string_view language = frontendLanguage(job); language == "hip" || language == "cuda")
        return language == "hip" ? Model::Hip : Model::Cuda;
    return hasArgument(job, "-fopenmp-is-target-device") ? Model::OpenMp : Model::Standalone;
}

/// It runs as it is, so that the record has it and its links are checked.
Result<CommandPlan> planGccCommand(const UserCommand& command) {
    Strings sources;
    for (const ParsedOption& option : command.options())
        if (option.kind == OptionKind::File && isSource(roleOf(option.value)))
            sources.push_back(option.value.str());
    Strings words{command.words.front()};
    llvm::append_range(words, command.arguments);
    const std::string output = productOfCommand(words);
    const bool links = !firstAmong(words, "-c -S");
    if (output.empty() || !isWritable(output) || firstAmong(words, "-S -foffload*") || (!links && sources.size() != 1))
        return passedThrough(msg("it neither compiles one source nor links"));
    CommandPlan plan{.last = wholeJob(command, links ? Stage::Link : Stage::Compile, output)};
    if (!links) {
        plan.last->source = sources.front();
        plan.last->inputs = sources;
    }
    return plan;
}

} // namespace

WorkFolders::WorkFolders(const std::string& folder)
    : temporaries(joinPath(folder, "driver")), jobs(joinPath(folder, ".jobs")) {}

Diagnostic refusedByDriver(const Expansion& expansion) {
    Diagnostic note = passedThrough(msg("the driver refuses the command, or has nothing to run"));
    for (const Diagnostic& diagnostic : expansion.diagnostics)
        if (diagnostic.severity == Severity::Error)
            note.notes.push_back({diagnostic.message});
    return note;
}

bool isWritable(const std::string& path) {
    return path != "-" && (isFile(path) || !stampOf(path).exists()) && isFolder(parentPath(absolutePath(path)));
}

Job wholeJob(const UserCommand& command, Stage stage, const std::string& output) {
    return {.id = std::string(name(stage)),
            .stage = stage,
            .tool = fileName(command.given.front()),
            .command = command.given,
            .outputs = {output}};
}

void describeTarget(const UserCommand& command, CommandPlan& plan) {
    PlannedTarget& target = plan.target;
    TargetSettings& settings = target.settings;
    target.compiler = command.given.front();
    target.output = plan.last ? plan.last->outputs.front() : plan.files.front().path;
    settings.name = cmakeTargetOf(command);
    const bool links = plan.last && plan.last->stage == Stage::Link;
    if (settings.name.empty())
        settings.name = fileName(links ? target.output : absolutePath("."));
    settings.type.value = !links || command.has("-r") ? TargetType::Object
                          : command.has("-shared")    ? TargetType::Shared
                                                      : TargetType::Executable;
    settings.model.value = Model::Host;
    for (Job& job : plan.jobs) {
        job.target = settings.name;
        const Result<TargetId> arch = parseTargetId(job.arch);
        if (!arch || job.stage != Stage::Compile)
            continue;
        settings.model.value = command.compiler == UserCommand::Kind::Nvcc ? Model::Cuda : modelOf(job);
        if (!llvm::is_contained(settings.archs, Sourced<TargetId>{*arch}))
            settings.archs.push_back({*arch});
    }
    for (std::optional<Job>* job : {&plan.last, &plan.whole})
        if (*job)
            (*job)->target = settings.name;
}

Result<CommandPlan> planCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop) {
    using Kind = UserCommand::Kind;
    Result<CommandPlan> plan = command.compiler == Kind::Nvcc  ? planNvccCommand(command, folders, stop)
                               : command.compiler == Kind::Gcc ? planGccCommand(command)
                                                               : planClangCommand(command, folders, stop);
    if (plan)
        describeTarget(command, *plan);
    return plan;
}

} // namespace fatline
