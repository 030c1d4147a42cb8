#include "core/plan/compile/compile_template.h"

#include "core/checks/settings_check.h"
#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/wrapper_steps.h"
#include "core/driver/nvcc/dry_run.h"
#include "core/driver/sides.h"
#include "core/options/option.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/shortcuts/wrapper_inlining.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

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

class CompileTemplate {
public:
    CompileTemplate(TargetContext& context, const SourceSettings& source)
        : m_context(context), m_source(source), m_standIn(standIn(namePlaceholder)) {}

    Result<Steps> forStandalone(size_t arch) { return orWhole(stepsFor(arch), arch); }

    Result<Steps> forAllSides() {
        return orWhole(allSides(), m_source.devices.empty() ? std::nullopt : std::optional<size_t>(0));
    }

private:
    Result<Steps> allSides() {
        Result<Steps> host = stepsFor(std::nullopt);
        if (!host || m_source.devices.empty())
            return host;
        std::vector<DeviceSide> devices;
        for (const auto& [index, arch] : llvm::enumerate(m_context.settings.archs)) {
            Result<Steps> steps = stepsFor(index);
            if (!steps)
                return steps;
            devices.push_back({toString(arch.value), std::move(*steps)});
        }
        if (llvm::any_of(devices.front().steps, [](const Job& step) { return step.tool == wrapperTool; }))
            checkLinkedAlike(m_context, Vendor::Amd);
        return mergedSides(*host, devices, sourcePlaceholder, objectPlaceholder + ".o");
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

    Result<Steps> orWhole(Result<Steps> steps, std::optional<size_t> arch) {
        if (steps ? !m_context.isPlain : steps.error().code != unknownStepCode)
            return steps;
        const Arguments arguments = compileArguments(m_context, m_source, arch);
        bool sidesAgree = true;
        for (size_t other = 0; m_source.model.value != Model::Standalone && other < m_source.devices.size(); ++other)
            sidesAgree &= canShareCommand(m_context, m_source.host, m_source.devices[other]) &&
                          compileArguments(m_context, m_source, other) == arguments;
        if (!sidesAgree && steps)
            return steps;
        if (!sidesAgree)
            return cannotSplitCompile(steps.error().message);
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
