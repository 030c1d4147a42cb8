#include "core/driver/clang/steps.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/offload_flags.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include <llvm/ADT/StringSet.h>
#include <unordered_map>

namespace fatline {
namespace {

struct KnownTool {
    std::string_view program;
    std::string_view label;
    Stage stage;
};

constexpr std::array knownTools{
    KnownTool{"ptxas", "ptxas", Stage::Assemble},
    KnownTool{"as", "as", Stage::Assemble},
    KnownTool{"nvlink", "nvlink", Stage::DeviceLink},
    KnownTool{"clang-nvlink-wrapper", "nvlink", Stage::DeviceLink},
    KnownTool{"clang-offload-bundler", "bundler", Stage::Package},
    KnownTool{"clang-offload-packager", "packager", Stage::Package},
    KnownTool{"llvm-offload-binary", "packager", Stage::Package},
    KnownTool{"fatbinary", "fatbinary", Stage::Package},
    KnownTool{"llvm-mc", "llvm-mc", Stage::Wrap},
};

bool classify(Job& step, bool isHostLink) {
    const Strings& command = step.command;
    const std::string program = programName(command.front());
    const auto is = [&](std::string_view tool, Stage stage) {
        step.tool = tool;
        step.stage = stage;
        return true;
    };
    for (const KnownTool& tool : knownTools)
        if (tool.program == program)
            return is(tool.label, tool.stage);
    if (program == "clang-linker-wrapper")
        return is(wrapperTool, isHostLink ? Stage::Link : Stage::DeviceLink);
    if (program.ends_with("lld") && (!isHostLink || firstAmong(command, "elf64_amdgpu -plugin-opt=mcpu=gfx*")))
        return is("lld", Stage::DeviceLink);
    if (isFrontEnd(command))
        return is("clang", valueAfter(command, "-x") == "ir" ? Stage::Codegen : Stage::Compile);
    if (command.size() > 1 && command[1] == "-cc1as")
        return is("clang", Stage::Assemble);
    if (command.back() == "-c" && valueAfter(command, "-x") == "assembler")
        return is("clang", Stage::Wrap);
    return isHostLink && is(program, Stage::Link);
}

bool compilesForDevice(const Strings& command) {
    return firstAmong(command, "-fcuda-is-device -fopenmp-is-target-device") ||
           vendorOfTriple(valueAfter(command, "-triple")) != Vendor::Cpu;
}

/// None for a device that is not known to be built in the usual steps.
std::optional<TargetId> archOfFrontEnd(const Strings& command, const std::string& hostTriple) {
    const std::string triple = valueAfter(command, "-triple");
    const Vendor vendor = vendorOfTriple(triple);
    const auto machineOf = [](llvm::StringRef text) { return text.split('-').first; };
    if (vendor == Vendor::Cpu)
        return machineOf(triple) == machineOf(hostTriple) ? std::optional(TargetId()) : std::nullopt;
    std::string processor = valueAfter(command, "-target-cpu");
    if (llvm::StringRef number = machineOf(triple); processor.empty() && number.consume_front("amdgpu")) {
        processor = "gfx" + number.str();
        std::erase(processor, '.');
    }
    const auto feature = [&](const std::string& name) {
        if (firstAmong(command, "+" + name + " -m" + name))
            return Feature::On;
        return firstAmong(command, "-" + name + " -mno-" + name) ? Feature::Off : Feature::Any;
    };
    if (!parseTargetId(processor) || processor == amdSpirv)
        return std::nullopt;
    return TargetId{vendor, processor, feature("sramecc"), feature("xnack")};
}

/// The driver names a file that is for one arch "<input>-<arch>-<random>.<suffix>"; on Windows with '@' for ':'.
std::optional<TargetId> archOfFile(llvm::StringRef file, const StepContext& context) {
    std::string stem = file.rsplit('-').first.str();
    std::ranges::replace(stem, '@', ':');
    for (const TargetId& arch : context.archs)
        if (file.starts_with(context.temporaryFolder) && stem.ends_with("-" + toString(arch)))
            return arch;
    return std::nullopt;
}

/// An argument is a file's name, or an option joined to one.
std::pair<llvm::StringRef, llvm::StringRef> splitOffFile(llvm::StringRef word) {
    for (const llvm::StringRef option : {"-input=", "-output=", "-out:"})
        if (word.starts_with(option))
            return {option, word.drop_front(option.size())};
    return {"", word};
}

void findFiles(Job& step, const StepContext& context, llvm::StringSet<>& made) {
    for (std::string& word : llvm::drop_begin(step.command)) {
        const auto [option, file] = splitOffFile(word);
        if (file == context.output) {
            step.outputs = {context.output};
        } else if (const auto input = context.inputs.find(file); input != context.inputs.end()) {
            step.inputs.push_back(input->second);
            word = option.str() + input->second;
        }
    }
    for (const std::string& file : temporariesIn(step.command, context.temporaryFolder)) {
        // The driver writes the assembler file itself, before any step.
        const bool isNew = made.insert(file).second && !file.ends_with(".mcin");
        (isNew ? step.outputs : step.inputs).push_back(file);
    }
}

} // namespace

Diagnostic runsWhole(const std::string& unknown) {
    return makeNote(std::string(unknownStepCode),
                    msg("Fatline does not recognise %1, so it runs this driver command whole", unknown));
}

void setArch(Job& step, const TargetId& arch, const std::string& hostTriple) {
    step.arch = toString(arch);
    step.triple = offloadTriple(arch.vendor, hostTriple);
}

Strings temporariesIn(const Strings& command, const std::string& temporaryFolder) {
    Strings files;
    for (const std::string& word : command)
        if (const size_t start = word.find(temporaryFolder + "/"); start != std::string::npos)
            files.push_back(word.substr(start, word.find(',', start + temporaryFolder.size()) - start));
    return files;
}

Result<Steps> readSteps(const std::vector<Strings>& commands, const StepContext& context) {
    Steps steps;
    llvm::StringSet<> made;
    steps.reserve(commands.size());
    std::unordered_map<std::string, TargetId> archOfOutput;
    for (const Strings& command : commands) {
        Job& step = steps.emplace_back(Job{.triple = context.hostTriple, .command = command});
        const bool isKnown = classify(step, context.isLink && &command == &commands.back());
        findFiles(step, context, made);
        if (!isKnown || step.outputs.empty())
            return runsWhole(msg("a step that runs '%1'", fileName(command.front())));
        std::optional<TargetId> arch;
        const bool isCompile = step.stage == Stage::Compile || step.stage == Stage::Codegen;
        if (isCompile && compilesForDevice(command)) {
            arch = archOfFrontEnd(command, context.hostTriple);
            if (!arch)
                return runsWhole(msg("a compile for %1", valueAfter(command, "-triple")));
        }
        if (step.stage == Stage::Assemble || (step.stage == Stage::DeviceLink && step.tool != wrapperTool)) {
            const auto earlier = step.inputs.empty() ? archOfOutput.end() : archOfOutput.find(step.inputs.front());
            arch = earlier != archOfOutput.end() ? earlier->second : archOfFile(step.outputs.front(), context);
        }
        if (arch) {
            setArch(step, *arch, context.hostTriple);
            archOfOutput[step.outputs.front()] = *arch;
        }
    }
    return steps;
}

void keepWhatMakes(Steps& steps, const std::string& file) {
    llvm::StringSet<> wanted{file};
    for (Job& step : llvm::reverse(steps))
        if (llvm::any_of(step.outputs, [&](const std::string& output) { return wanted.contains(output); }))
            wanted.insert_range(step.inputs);
        else
            step.command.clear();
    std::erase_if(steps, [](const Job& step) { return step.command.empty(); });
}

std::string stepId(Stage stage, std::string_view detail, std::string_view arch) {
    std::string id(name(stage));
    for (const std::string_view part : {detail, arch})
        if (!part.empty())
            id.append("/").append(part);
    return id;
}

void nameSteps(Steps& steps, const std::string& temporaryFolder, const std::string& workFolder) {
    llvm::StringMap<int> uses;
    FileNames names;
    for (Job& step : steps) {
        const bool unbundles = llvm::is_contained(step.command, "-unbundle") && !step.inputs.empty();
        if (step.id.empty())
            step.id = stepId(step.stage, unbundles ? fileName(step.inputs.front()) : "", step.arch);
        if (const int use = ++uses[step.id]; use > 1)
            step.id += "/" + std::to_string(use);
        for (const auto& [index, file] : llvm::enumerate(step.outputs))
            if (file.starts_with(temporaryFolder))
                names[file] =
                    joinPath(workFolder,
                             safeFileName(step.id) + (index > 0 ? "." + std::to_string(index) : "") + extension(file));
    }
    renameFiles(steps, names);
}

void renameFiles(Steps& steps, const FileNames& names) {
    if (names.empty())
        return;
    std::string start = names.begin()->first().str();
    std::set<size_t, std::greater<>> lengths; // a name that continues another comes first
    for (const llvm::StringRef file : names.keys()) {
        start.erase(std::ranges::mismatch(start, file).in1, start.end());
        lengths.insert(file.size());
    }
    const auto renameAt = [&](std::string& word, size_t at) {
        for (const size_t length : lengths)
            if (const auto name = names.find(llvm::StringRef(word).substr(at, length)); name != names.end()) {
                word.replace(at, length, name->second);
                return name->second.size();
            }
        return size_t{1};
    };
    const auto rename = [&](std::string& word) {
        for (size_t at = word.find(start); at < word.size(); at = word.find(start, at))
            at += renameAt(word, at);
    };
    for (Job& step : steps) {
        llvm::for_each(llvm::concat<std::string>(step.command, step.inputs, step.outputs), rename);
        rename(step.dependencyFile);
        rename(step.scriptBundle);
    }
}

} // namespace fatline
