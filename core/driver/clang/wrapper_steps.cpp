#include "core/driver/clang/wrapper_steps.h"

#include "core/driver/clang/masked_words.h"
#include "core/driver/clang/offload_flags.h"
#include "core/support/digest.h"
#include "core/support/path.h"

namespace fatline {
namespace {

std::string standInContent(const WrapperInput& input, const Expander& expander) {
    std::vector<ImageLabels> images;
    for (const auto& [model, id] : input.images)
        images.push_back({{"triple", offloadTriple(id.vendor, expander.hostTriple)},
                          {"arch", id.vendor == Vendor::Cpu ? "" : toString(id)},
                          {"kind", std::string(name(model))}});
    return emptyPackage(images, expander.toolchain.traits.hipKind);
}

class InnerSteps {
public:
    InnerSteps(const Job& wrapper, const std::vector<WrapperInput>& inputs, const Expander& expander,
               const std::string& workFolder)
        : m_wrapper(wrapper), m_expander(expander), m_folder(joinPath(workFolder, "inside")) {
        for (const WrapperInput& input : inputs) {
            const std::string content = standInContent(input, expander);
            const std::string name =
                "input" + std::to_string(m_realInputs.size()) + "_" + digestOf(content).substr(0, 8);
            m_standIns[input.path] = standIn(name + ".o", content);
            m_realInputs[m_standIns[input.path]] = input.path;
            m_stems[name] = safeFileName(fileName(input.path));
            if (!input.images.empty())
                m_deviceInputs.push_back(input.path);
        }
    }

    Steps predict() {
        Strings command{m_wrapper.command.front(), "--dry-run"};
        MaskedWords masked(m_expander);
        for (const std::string& word : llvm::drop_begin(m_wrapper.command))
            if (m_standIns.contains(word))
                command.push_back(m_standIns[word]);
            else if (!word.starts_with("--wrapper-jobs"))
                command.push_back(command.back() == "-o" ? word : masked.mask(word));
        auto expansion = m_expander.ask(command);
        if (!expansion || hasErrors(expansion->diagnostics))
            return {};
        for (Strings& inner : expansion->commands) {
            masked.restore(inner);
            if (firstAmong(inner, "--target=*") && &inner != &expansion->commands.back())
                addDeviceLink(inner);
            else
                addHostStep(inner);
        }
        return std::move(m_steps);
    }

private:
    std::vector<Strings> expandClang(Strings command) {
        // The dry run has removed its files, and the driver wants its inputs to exist.
        std::vector<std::pair<std::string, std::string>> restored;
        const std::string output = valueAfter(command, "-o");
        for (std::string& word : command)
            if (word.starts_with(temporaryFolder()) && word != output) {
                restored.emplace_back(standIn("extracted" + std::to_string(restored.size()) + extension(word)), word);
                word = restored.back().first;
            }
        command.insert(command.begin() + 1, "-###");
        const auto expansion = m_expander.ask(command);
        std::vector<Strings> commands = expansion ? expansion->commands : std::vector<Strings>();
        for (Strings& step : commands) {
            for (const auto& [file, original] : restored)
                llvm::replace(step, file, original);
            if (fileName(step.front()) == "clang-nvlink-wrapper")
                step = nvlinkBehind(step);
        }
        return commands;
    }

    /// clang-nvlink-wrapper passes its arguments on, after copying each object to a name that nvlink accepts.
    Strings nvlinkBehind(const Strings& wrapper) const {
        Strings dryRun{wrapper.front(), "--dry-run"};
        Strings objects;
        for (size_t at = 1; at < wrapper.size(); ++at) {
            const bool isObject = wrapper[at].starts_with(temporaryFolder()) && wrapper[at - 1] != "-o";
            (isObject ? objects : dryRun).push_back(wrapper[at]);
        }
        const auto expansion = m_expander.ask(dryRun);
        if (!expansion || expansion->commands.size() != 1)
            return wrapper;
        Strings command = expansion->commands.front();
        llvm::append_range(command, objects);
        return command;
    }

    void addDeviceLink(const Strings& clang) {
        TargetId arch;
        for (const llvm::StringRef word : clang)
            if (word.starts_with("-mcpu=gfx") || word.starts_with("-march=sm_"))
                if (const auto id = parseTargetId(word.split('=').second))
                    arch = *id;
        const std::vector<Strings> commands = expandClang(clang);
        if (arch.vendor == Vendor::Amd && m_expander.toolchain.traits.wrapperRunsLto)
            addInProcessStep(Stage::Codegen, "LTO", &arch, m_deviceInputs, {});
        for (const Strings& command : commands) {
            const std::string program = programName(command.front());
            Stage stage = program == "ptxas" ? Stage::Assemble : Stage::Compile;
            if (&command == &commands.back())
                stage = Stage::DeviceLink;
            Job& step = add(stage, program.ends_with("lld") ? "lld" : program, &arch, command);
            // What the wrapper extracts or generates for this arch is not named by any command that it prints.
            if (&command == &commands.front() && m_steps.size() > 1 && (&step - 1)->arch == step.arch)
                llvm::append_range(step.inputs, (&step - 1)->outputs);
            else if (&command == &commands.front() || stage == Stage::DeviceLink)
                llvm::append_range(step.inputs, m_deviceInputs);
        }
    }

    void addHostStep(const Strings& command) {
        const std::string program = programName(command.front());
        if (program == "clang-offload-bundler" || program == "fatbinary") {
            add(Stage::Package, program == "fatbinary" ? program : "bundler", nullptr, command);
            return;
        }
        if (program.ends_with("objcopy")) {
            add(Stage::Wrap, program, nullptr, command).outputs.clear();
            return;
        }
        for (const std::string& file : temporariesIn(command, temporaryFolder()))
            if (!m_names.contains(file))
                addInProcessStep(Stage::Wrap, "wrapper", nullptr, unusedOutputs(), file);
        add(m_wrapper.stage == Stage::Link ? Stage::Link : Stage::Wrap, program, nullptr, command);
    }

    /// The wrapper does this itself, so the command is its own.
    void addInProcessStep(Stage stage, const std::string& tool, const TargetId* arch, Strings inputs,
                          const std::string& made) {
        Job& step = add(stage, tool, arch, m_wrapper.command);
        step.inputs = std::move(inputs);
        step.outputs = {joinPath(m_folder, safeFileName(step.id.substr(m_wrapper.id.size() + 1)) + ".o")};
        if (!made.empty())
            m_names[made] = step.outputs.front();
    }

    Job& add(Stage stage, const std::string& tool, const TargetId* arch, const Strings& command) {
        Job step{.stage = stage,
                 .triple = m_expander.hostTriple,
                 .tool = tool,
                 .command = command,
                 .parent = m_wrapper.id,
                 .predicted = true};
        if (arch)
            setArch(step, *arch, m_expander.hostTriple);
        const std::string id = stepId(stage, {}, step.arch);
        const int use = ++m_uses[id];
        step.id = m_wrapper.id + "/" + id + (use > 1 ? "/" + std::to_string(use) : "");
        for (size_t at = 1; at < command.size(); ++at)
            nameFiles(step, at, safeFileName(step.id.substr(m_wrapper.id.size() + 1)));
        return m_steps.emplace_back(std::move(step));
    }

    void nameFiles(Job& step, size_t at, const std::string& stem) {
        const std::string word = step.command[at];
        const std::string& before = step.command[at - 1];
        const bool isOutput =
            before == "-o" || before == "--output-file" || before == "--create" || word.starts_with("-output=");
        if (const auto real = m_realInputs.find(word); real != m_realInputs.end())
            step.inputs.push_back(step.command[at] = real->second);
        if (word.ends_with(m_wrapper.outputs.front()) && isOutput)
            step.outputs = m_wrapper.outputs;
        for (const std::string& file : temporariesIn({word}, temporaryFolder())) {
            const bool isMade = m_names.contains(file);
            if (!isMade)
                m_names[file] =
                    joinPath(m_folder, (isOutput ? stem : extractedName(file, step.arch)) + extension(file));
            step.command[at].replace(word.find(file), file.size(), m_names[file]);
            if (isOutput || isMade)
                (isOutput ? step.outputs : step.inputs).push_back(m_names[file]);
        }
    }

    std::string extractedName(const std::string& file, const std::string& arch) const {
        const auto stem = m_stems.find(llvm::StringRef(fileName(file)).split('-').first.str());
        return safeFileName((stem == m_stems.end() ? "merged" : stem->second) + "." + arch);
    }

    Strings unusedOutputs() const {
        Strings unused;
        for (const Job& step : m_steps) {
            std::erase_if(unused, [&](const std::string& file) { return llvm::is_contained(step.inputs, file); });
            if (step.stage != Stage::Wrap)
                llvm::append_range(unused, step.outputs);
        }
        return unused;
    }

    const std::string& temporaryFolder() const { return m_expander.temporaryFolder; }

    const Job& m_wrapper;
    const Expander& m_expander;
    std::string m_folder;
    std::map<std::string, std::string> m_standIns;
    std::map<std::string, std::string> m_realInputs;
    std::map<std::string, std::string> m_stems;
    std::map<std::string, std::string> m_names;
    std::map<std::string, int> m_uses;
    Strings m_deviceInputs;
    Steps m_steps;
};

} // namespace

WrapperInput wrapperInputOf(const LinkInput& input) {
    std::set<std::pair<Model, TargetId>> images;
    for (const DeviceCode& code : input.code)
        for (const TargetId& arch : code.archs)
            if (code.form == DeviceCode::Form::NewRdc)
                images.emplace(code.model, arch);
    return {input.path, {images.begin(), images.end()}};
}

void addWrapperSteps(Steps& steps, const std::vector<WrapperInput>& inputs, const Expander& expander,
                     const std::string& workFolder) {
    const auto wrapper = llvm::find_if(steps, [](const Job& step) { return step.tool == wrapperTool; });
    if (wrapper == steps.end())
        return;
    const Steps inner = InnerSteps(*wrapper, inputs, expander, workFolder).predict();
    steps.insert(wrapper, inner.begin(), inner.end());
}

} // namespace fatline
