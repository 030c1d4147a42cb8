#include "core/plan/compile/compile_template.h"

#include "core/checks/settings_check.h"
#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/wrapper_steps.h"
#include "core/driver/nvcc/dry_run.h"
#include "core/options/option.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/shortcuts/wrapper_inlining.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

const std::string sourcePlaceholder = "FATLINE_SOURCE";
const std::string realPathPlaceholder = "FATLINE_REAL_PATH";
const std::string namePlaceholder = "FATLINE_NAME";
const std::string workPlaceholder = "FATLINE_WORK";
const std::string objectPlaceholder = "FATLINE_OBJECT";
const std::string imagesPlaceholder = "FATLINE_IMAGES";

Arguments withFiles(Arguments arguments, const std::string& source) {
    arguments.add({"-c", source, "-o", objectPlaceholder + ".o"}, fileOrigin());
    return arguments;
}

/// The driver gives device jobs no dependency file, or all the same one.
void addDependencyFile(Job& step) {
    if (step.stage != Stage::Compile || !llvm::is_contained(step.inputs, sourcePlaceholder))
        return;
    step.dependencyFile = joinPath(workPlaceholder, safeFileName(step.id) + ".d");
    const Strings arguments = dependencyFileArguments(step.dependencyFile);
    step.command.insert(llvm::find(step.command, "-o"), arguments.begin(), arguments.end());
}

/// A device linker's messages name the package that the code came from, so that is named after its source.
void namePackage(Steps& steps) {
    for (const Job& step : steps)
        if (const Strings packages = embeddedImagesOf(step);
            packages.size() == 1 && packages[0].starts_with(workPlaceholder))
            renameFiles(steps, {{packages[0], imagesPlaceholder}});
}

bool compilesForHost(const Job& step) {
    return step.arch.empty() && step.parent.empty() && step.stage <= Stage::Assemble;
}

/// Each behind those that make its inputs, and otherwise as given. None unless all fit together and end in the object.
std::optional<Steps> inOrder(Steps waiting) {
    std::set<std::string> available{sourcePlaceholder};
    const auto isReady = [&](const Job& step) {
        return step.parent.empty() &&
               llvm::all_of(step.inputs, [&](const std::string& input) { return available.contains(input); });
    };
    Steps steps;
    while (!waiting.empty()) {
        const auto next = llvm::find_if(waiting, isReady);
        if (next == waiting.end())
            return std::nullopt;
        const std::string id = next->id;
        available.insert(next->outputs.begin(), next->outputs.end());
        const auto isPart = [&](const Job& step) { return step.id == id || step.parent == id; };
        llvm::copy_if(waiting, std::back_inserter(steps), isPart);
        std::erase_if(waiting, isPart);
    }
    return available.contains(objectPlaceholder + ".o") ? std::optional(steps) : std::nullopt;
}

class CompileTemplate {
public:
    CompileTemplate(TargetContext& context, const SourceSettings& source)
        : m_context(context), m_source(source), m_standIn(standIn(namePlaceholder)) {}

    Result<Steps> forStandalone(size_t arch) { return orWhole(stepsFor(arch), arch); }

    Result<Steps> forAllSides() {
        return orWhole(mergedSides(), m_source.devices.empty() ? std::nullopt : std::optional<size_t>(0));
    }

private:
    /// Each side's jobs come from an expansion with that side's settings, so any flag can be given to any one arch.
    Result<Steps> mergedSides() {
        Result<Steps> host = stepsFor(std::nullopt);
        if (!host || m_source.devices.empty())
            return host;
        const std::vector<TargetId> archs = m_context.settings.archIds();
        Steps all;
        Steps shared;
        for (const auto& [index, arch] : llvm::enumerate(archs)) {
            Result<Steps> device = stepsFor(index);
            if (!device)
                return device;
            for (const Job& step : *device)
                if (step.arch == toString(arch) && step.parent.empty())
                    all.push_back(step);
                else if (index == 0 && (!step.parent.empty() || (step.arch.empty() && !compilesForHost(step))))
                    shared.push_back(step);
        }
        if (llvm::any_of(shared, [](const Job& step) { return step.tool == wrapperTool; }))
            checkLinkedAlike(m_context, Vendor::Amd);
        llvm::append_range(all, shared);
        llvm::copy_if(*host, std::back_inserter(all), compilesForHost);
        if (std::optional<Steps> ordered = inOrder(std::move(all)))
            return std::move(*ordered);
        return makeNote(std::string(unknownStepCode), msg("the host's and the devices' flags lead to different steps"));
    }

    Result<Steps> stepsFor(std::optional<size_t> arch) {
        const Arguments arguments = withFiles(compileArguments(m_context, m_source, arch), m_standIn);
        for (const auto& [earlier, steps] : m_made)
            if (earlier == arguments)
                return steps;
        const auto read = [this](const Expansion& expansion) { return readCompile(expansion); };
        Result<Steps> steps = m_context.makeSteps(arguments, read);
        if (!steps && steps.error().code != unknownStepCode && !m_source.devices.empty() && !m_context.usesNvcc())
            // The driver may refuse one side's flag for the other side, whose jobs are not wanted here.
            if (Result<Steps> scoped = m_context.makeSteps(withScopedFlags(arguments, arch.has_value()), read))
                steps = scoped;
        m_made.emplace_back(arguments, steps);
        return steps;
    }

    static Arguments withScopedFlags(const Arguments& arguments, bool isDevice) {
        Arguments scoped;
        for (const auto& [text, origin] : arguments) {
            if (origin.name == (isDevice ? "device_flags" : "host_flags"))
                scoped.add({isDevice ? "-Xarch_device" : "-Xarch_host"}, origin);
            scoped.add({text}, origin);
        }
        return scoped;
    }

    Result<Steps> readNvccCompile(const Expansion& expansion) const {
        Result<Steps> steps = readNvccSteps(expansion, m_context.nvccContext(workPlaceholder));
        for (Job& step : steps ? std::span(*steps) : std::span<Job>()) {
            if (const auto option = llvm::find(step.command, realPathOption); option != step.command.end())
                *(option + 1) = realPathPlaceholder;
            llvm::replace(step.command, m_standIn, sourcePlaceholder);
            llvm::replace(step.inputs, m_standIn, sourcePlaceholder);
        }
        return steps;
    }

    Result<Steps> readCompile(const Expansion& expansion) const {
        if (m_context.usesNvcc())
            return readNvccCompile(expansion);
        if (m_source.model.value != Model::Host && m_source.model.value != Model::Standalone)
            if (const std::optional<Diagnostic> dropped = archDroppedFrom(expansion.commands, m_context.settings))
                return *dropped;
        const StepContext context =
            m_context.stepContext({{m_standIn, sourcePlaceholder}}, objectPlaceholder + ".o", false);
        Result<Steps> steps = readSteps(withWrapperInlined(expansion.commands, m_context.expander), context);
        if (!steps)
            return steps;
        nameSteps(*steps, context.temporaryFolder, workPlaceholder);
        namePackage(*steps);
        std::vector<WrapperInput> packages;
        for (Job& step : *steps) {
            addDependencyFile(step);
            if (step.tool == wrapperTool) {
                packages.push_back({step.inputs.front()});
                for (const TargetId& arch : context.archs)
                    packages.back().images.emplace_back(m_source.model.value, arch);
            }
        }
        addWrapperSteps(*steps, packages, m_context.expander, workPlaceholder);
        return steps;
    }

    /// nvcc has options of their own for the host compiler and for the device's level.
    bool canShareCommand(const CompileSettings& device) const {
        const auto isMacro = [](const SourcedText& flag) { return isAmong(flag.value, "-D* -U* -I* -i*"); };
        const CompileSettings& host = m_source.host;
        return m_context.usesNvcc() ? device.defines == host.defines && device.includeDirs == host.includeDirs &&
                                          device.flags == host.flags && llvm::none_of(device.sideFlags, isMacro) &&
                                          llvm::none_of(host.sideFlags, isMacro)
                                    : device == host;
    }

    Result<Steps> orWhole(Result<Steps> steps, std::optional<size_t> arch) {
        if (steps ? !m_context.isPlain : steps.error().code != unknownStepCode)
            return steps;
        const Arguments arguments = compileArguments(m_context, m_source, arch);
        bool sidesAgree = true;
        for (size_t other = 0; m_source.model.value != Model::Standalone && other < m_source.devices.size(); ++other)
            sidesAgree &=
                canShareCommand(m_source.devices[other]) && compileArguments(m_context, m_source, other) == arguments;
        if (!sidesAgree && steps)
            return steps;
        if (!sidesAgree) {
            Diagnostic error =
                makeError("cannot-split-compile", msg("one driver command cannot give each side its own settings"));
            error.notes = {{steps.error().message}};
            error.fix =
                msg("Remove the flag that adds or changes the step, or give the host and all archs the same settings.");
            return error;
        }
        if (!steps)
            m_context.report(steps.error());
        return Steps{
            {.id = stepId(Stage::Compile, {},
                          m_source.model.value == Model::Standalone ? toString(m_context.settings.archs[*arch].value)
                                                                    : ""),
             .triple = m_context.hostTriple,
             .tool = m_context.usesNvcc() ? "nvcc" : "clang",
             .command = m_context.expander.commandFor(withFiles(arguments, sourcePlaceholder)),
             .searchedFirst = m_context.usesNvcc() ? loaderPathForWholeRun() : Strings(),
             .inputs = {sourcePlaceholder},
             .outputs = {objectPlaceholder + ".o"},
             .runsWhole = true,
             .holdsItsFolder = m_context.usesNvcc()}};
    }

    TargetContext& m_context;
    const SourceSettings& m_source;
    std::string m_standIn;
    std::vector<std::pair<Arguments, Result<Steps>>> m_made;
};

/// One pass, so that a path which happens to hold a placeholder stays as it is.
void fillIn(std::string& text, const std::map<std::string_view, std::string>& values) {
    for (size_t at = text.find("FATLINE_"); at != std::string::npos; at = text.find("FATLINE_", at)) {
        const auto value = llvm::find_if(
            values, [&](const auto& entry) { return text.compare(at, entry.first.size(), entry.first) == 0; });
        if (value != values.end())
            text.replace(at, value->first.size(), value->second);
        at += value != values.end() ? value->second.size() : 1;
    }
}

} // namespace

std::vector<Result<Steps>> compileTemplates(TargetContext& context, const SourceSettings& source) {
    CompileTemplate compile(context, source);
    if (source.model.value != Model::Standalone)
        return {compile.forAllSides()};
    std::vector<Result<Steps>> templates;
    templates.reserve(context.settings.archs.size());
    for (size_t arch = 0; arch < context.settings.archs.size(); ++arch)
        templates.push_back(compile.forStandalone(arch));
    return templates;
}

Steps filledIn(Steps steps, const CompileFiles& files) {
    const std::string wholeObject = objectPlaceholder + ".o";
    const std::map<std::string_view, std::string> values{
        {sourcePlaceholder, asOperand(files.source)},
        {realPathPlaceholder, files.realSource},
        {namePlaceholder, fileName(files.source)},
        {workPlaceholder, files.workFolder},
        {imagesPlaceholder, files.images},
        {objectPlaceholder, files.object.substr(0, files.object.rfind('.'))},
        {unitPlaceholder, files.unitId}};
    for (Job& step : steps) {
        for (std::string& text : llvm::concat<std::string>(step.command, step.inputs, step.outputs)) {
            if (text == wholeObject)
                text = files.object;
            else
                fillIn(text, values);
        }
        fillIn(step.dependencyFile, values);
    }
    return steps;
}

Strings embeddedImagesOf(const Job& step) {
    Strings files;
    for (llvm::StringRef word : step.command)
        if (word.consume_front("-fembed-offload-object="))
            llvm::append_range(files, split(word, ','));
    return files;
}

} // namespace fatline
