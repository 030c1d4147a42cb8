#include "core/checks/found_inputs.h"
#include "core/driver/nvcc/dry_run.h"
#include "core/driver/nvcc/nvcc_steps.h"
#include "core/launcher/compilers.h"
#include "core/options/invocation.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include "core/options/file_role.h"
#include <llvm/Support/MemoryBuffer.h>

namespace fatline {
namespace {

constexpr llvm::StringRef withoutSystemHeaders = "-MMD --generate-nonsystem-dependencies-with-compile";

/// Not bitcode, and not a thin archive.
bool canBeCopiedInPart(const std::string& path) {
    const std::string start = readStart(path, 8);
    return isObjectOrArchive(path) && (start.starts_with("\177ELF") || start == "!<arch>\n");
}

class NvccCommand {
public:
    NvccCommand(const UserCommand& command, const WorkFolders& folders) : m_command(command), m_folders(folders) {
        Strings words{"nvcc"};
        llvm::append_range(words, command.arguments);
        m_invocation = parseInvocation(words, false);
    }

    Result<CommandPlan> plan(const Expansion& expansion, const Asker& ask) {
        Result<Steps> steps = m_command.reportingOption.empty()
                                  ? readNvccSteps(expansion, {m_folders.temporaries,
                                                              {},
                                                              std::bind_front(&NvccCommand::folderOf, this),
                                                              ask,
                                                              !firstAmong(m_command.arguments, withoutSystemHeaders)})
                                  : passedThroughFor(m_command.reportingOption);
        const Option* output = m_invocation.find("-o");
        if (!steps && output && onlyLinks())
            return CommandPlan{.last = wholeJob(m_command, Stage::Link, output->value().str())};
        if (!steps)
            return passedThrough(steps.error().message);
        const Job& last = steps->back();
        if (!isWritable(last.outputs.front()))
            return passedThroughForStream();
        if (llvm::all_of(*steps, [](const Job& step) { return step.source.empty(); }))
            m_plan.whole =
                wholeJob(m_command, last.stage == Stage::Link ? Stage::Link : Stage::DeviceLink, last.outputs.front());
        if (last.stage == Stage::Link) {
            m_plan.last = last;
            steps->pop_back();
        }
        if (steps->empty())
            return CommandPlan{.last = m_plan.whole};
        for (Job& step : *steps)
            if (Status adopted = adopt(std::move(step)); !adopted)
                return adopted.error();
        if (!expansion.dependencyFile.empty())
            if (Status added = addDependencyRule(expansion.dependencyFile); !added)
                return added.error();
        m_plan.driverWarnings = expansion.diagnostics;
        return std::move(m_plan);
    }

private:
    /// nvcc compiles whatever is neither an object nor a library.
    bool onlyLinks() const {
        return !m_invocation.find("-c -dc -dlink -x -fatbin -ptx") &&
               llvm::all_of(m_invocation.options, [](const Option& option) {
                   return !option.name.empty() || roleOf(option.value()) == FileRole::Linkable;
               });
    }

    /// With rdc, a source that defines nothing of its own gets a random ID, which two objects must not share.
    std::string folderOf(const std::string& source) {
        if (source.empty())
            return joinPath(m_folders.jobs, "device-link");
        const Option* output = m_invocation.find("-rdc -dc") ? m_invocation.find("-o") : nullptr;
        // A preview's stand-ins lie in a folder that is new each time.
        const auto lasting = [this](std::string_view path) { return pathBelow(parentPath(m_folders.jobs), path); };
        return joinPath(m_folders.jobs,
                        digestOfFields({lasting(source), output ? lasting(output->value()) : ""}).substr(0, 16));
    }

    Status adopt(Job step) {
        if (step.source.empty() && !m_sources.empty())
            step.id.insert(0, "link/");
        if (!step.source.empty()) {
            if (m_sources.insert(step.source).second && !isFile(step.source))
                return passedThroughForStream();
            if (m_sources.size() > 1)
                step.id += "/" + fileName(folderOf(step.source));
        }
        for (std::string& output : step.outputs)
            if (!output.starts_with(m_folders.jobs))
                if (Status redirected = redirect(output, step.command); !redirected)
                    return redirected;
        if (step.stage == Stage::DeviceLink)
            giveDeviceParts(step);
        m_plan.jobs.push_back(std::move(step));
        return {};
    }

    Status redirect(std::string& output, Strings& command) {
        if (!isWritable(output))
            return passedThroughForStream();
        const std::string made =
            joinPath(m_folders.jobs, "output-" + std::to_string(m_plan.files.size()) + extension(output));
        for (size_t index = 1; index < command.size(); ++index)
            if (command[index] == "--create=" + output)
                command[index] = "--create=" + made;
            else if (command[index] == output && isAmong(command[index - 1], "-o -olto"))
                command[index] = made;
        m_plan.files.push_back({std::exchange(output, made), made});
        return {};
    }

    void giveDeviceParts(Job& nvlink) {
        static const std::optional<std::string> objcopy = findProgram("objcopy");
        const Strings made = std::exchange(nvlink.inputs, {});
        for (std::string& word : llvm::drop_begin(nvlink.command)) {
            const bool isMade = llvm::is_contained(made, word);
            if (!isMade && (word.starts_with('-') || !canBeCopiedInPart(word)))
                continue;
            const auto [part, isNew] = m_parts.try_emplace(word, word);
            if (isNew && objcopy) {
                const std::string name =
                    "device-part/" + std::to_string(m_parts.size()) + "/" + safeFileName(fileName(word));
                part->second = joinPath(m_folders.jobs, name);
                m_plan.jobs.push_back({.id = stepId(Stage::Package, name, {}),
                                       .stage = Stage::Package,
                                       .tool = "objcopy",
                                       .command = devicePartCommand(*objcopy, word, part->second),
                                       .inputs = {word},
                                       .outputs = {part->second}});
            }
            nvlink.inputs.push_back(word = part->second);
        }
    }

    Status addDependencyRule(const std::string& path) {
        if (m_sources.size() != 1 || m_plan.files.size() != 1 || !isWritable(path))
            return passedThroughFor("-MD");
        const Option* target = m_invocation.find("-MT");
        // The steps' own dependency files already leave out what is not wanted.
        m_plan.ruleOfSource[*m_sources.begin()] = {
            path,
            {target ? target->value().str() : escapedForMake(m_plan.files.front().path)},
            true,
            firstAmong(m_command.arguments, "-MP --generate-dependency-targets") != nullptr};
        return {};
    }

    const UserCommand& m_command;
    const WorkFolders& m_folders;
    Invocation m_invocation;
    CommandPlan m_plan;
    std::set<std::string> m_sources;
    std::map<std::string, std::string> m_parts;
};

} // namespace

Result<CommandPlan> planNvccCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop) {
    Command question{command.words, command.folder, {{"TMPDIR", folders.temporaries}}};
    question.arguments.insert(question.arguments.begin() + 1, "--dryrun");
    keepLoaderOutOfFolder(question);
    const Asker ask = askNow(std::move(stop));
    const Result<Answer> answer = ask(question);
    if (!answer)
        return answer.error();
    const Expansion expansion = parseDryRun(*answer, question);
    if (hasErrors(expansion.diagnostics))
        return refusedByDriver(expansion);
    return NvccCommand(command, folders).plan(expansion, ask);
}

} // namespace fatline
