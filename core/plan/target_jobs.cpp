#include "core/plan/target_jobs.h"

#include "core/checks/input_checks.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/compile/compile_jobs.h"
#include "core/plan/link/link_jobs.h"
#include "core/plan/link/standalone_jobs.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/TargetParser/Triple.h>

namespace fatline {
namespace {

using Form = DeviceCode::Form;
using Kind = LinkInput::Kind;

std::string outputName(const TargetContext& context) {
    if (!context.settings.outputName.value.empty())
        return context.settings.outputName.value;
    const std::string& name = context.settings.name;
    const bool isWindows = context.targetsWindows();
    switch (context.settings.type.value) {
    case TargetType::Executable: return isWindows ? name + ".exe" : name;
    case TargetType::Static: return isWindows ? name + ".lib" : "lib" + name + ".a";
    case TargetType::Shared: return isWindows ? name + ".dll" : "lib" + name + ".so";
    case TargetType::Object: return name + (isWindows ? ".obj" : ".o");
    case TargetType::Device: break;
    }
    return name + ".image";
}

/// One entry for each kind of code, as it is after this target's step.
std::vector<DeviceCode> combinedCode(const LinkInputs& inputs, const std::vector<TargetId>* finishedFor) {
    std::vector<DeviceCode> combined;
    for (const LinkInput& input : inputs)
        for (DeviceCode code : input.code) {
            if (finishedFor && code.isRelocatable()) {
                code = {code.model, Form::Final, *finishedFor};
                std::erase_if(code.archs, [&](const TargetId& arch) { return !canBuild(code.model, arch.vendor); });
            }
            if (!code.images.empty() || llvm::none_of(combined, [&](const DeviceCode& other) {
                    return other.model == code.model && other.form == code.form && other.archs == code.archs &&
                           other.awaitsLto == code.awaitsLto;
                }))
                combined.push_back(std::move(code));
        }
    return combined;
}

class TargetJobs {
public:
    TargetJobs(TargetContext& context, const Linkage& given, PlannedTarget& planned)
        : m_context(context), m_target(context.settings), m_given(given), m_planned(planned) {}

    Linkage plan() {
        const TargetType type = m_target.type.value;
        const bool isStandalone = m_target.model.value == Model::Standalone;
        if (isStandalone && m_target.archs.size() > 1 && (type == TargetType::Static || type == TargetType::Object))
            return refuse("standalone-needs-one-arch", msg("a standalone library or object is for one arch"),
                          msg("Give it one arch, or list its sources in the target that links them."));

        const bool isOneCompile = type == TargetType::Object && m_target.sources.size() == 1 &&
                                  !m_target.deviceLink.value && m_target.objects.empty();
        m_all.inputs = planCompiles(m_context, isOneCompile ? m_planned.output : "");
        for (const SourceSettings& source : m_target.sources) {
            m_all.needsCxx |= !source.isC;
            for (const TargetId& arch : m_context.settings.archIds())
                if (source.model.value != Model::Host && !isStandalone)
                    m_all.runtimes.insert({source.model.value, arch.vendor});
        }
        const Linkage ownFlags{.flags = flagArguments(m_target.linkFlags)};
        m_all = combined(std::array<LinkagePart, 3>{{{&m_all}, {&m_given}, {&ownFlags}}});
        if (finishesDeviceCode(m_target))
            for (const Diagnostic& finding :
                 checkInputs(m_target, m_context.driver, m_context.toolchain.compiler.major, m_all))
                m_context.report(finding);
        if (hasErrors(m_context.diagnostics))
            return {};

        if (type == TargetType::Static || type == TargetType::Object)
            return planLibrary(isOneCompile);
        if (isStandalone) {
            planStandaloneLink(m_context, m_all, m_planned.output);
            noteInputs(m_all.inputs, {}, true);
            return {};
        }
        if (type == TargetType::Device)
            return planDeviceImage();
        link(m_all, type == TargetType::Shared ? LinkKind::SharedLibrary : LinkKind::Executable, m_planned.output);
        const std::vector<TargetId> archs = m_context.settings.archIds();
        Linkage product;
        product.addInput(
            {fileToLinkAgainst(), {}, Kind::SharedLibrary, combinedCode(m_all.inputs, &archs), m_target.name});
        for (const LinkInput& input : m_all.inputs)
            if (input.kind == Kind::SharedLibrary)
                product.addInput(input);
        return product;
    }

private:
    Linkage refuse(const std::string& code, const std::string& message, const std::string& fix,
                   std::vector<SettingEdit> edits = {}) {
        Diagnostic error = makeError(code, message, m_target.type.origin.location);
        error.fix = fix;
        error.edits = std::move(edits);
        m_context.report(error);
        return {};
    }

    /// Microsoft's linker takes no DLL, but the import library that is written beside it.
    std::string fileToLinkAgainst() {
        if (m_target.type.value != TargetType::Shared ||
            !llvm::Triple(m_context.hostTriple).isWindowsMSVCEnvironment() || hasErrors(m_context.diagnostics))
            return m_planned.output;
        llvm::SmallString<128> library(m_planned.output);
        llvm::sys::path::replace_extension(library, "lib");
        return m_context.jobs.back().outputs.emplace_back(library);
    }

    void noteInputs(const LinkInputs& inputs, const Strings& whole, bool allAreWhole = false) {
        const std::set<std::string> wholePaths(whole.begin(), whole.end());
        for (const LinkInput& input : inputs) {
            if (input.code.empty())
                continue;
            if (input.kind == Kind::SharedLibrary)
                m_planned.usesSharedDeviceCode = true;
            else
                (allAreWhole || wholePaths.contains(input.path) ? m_planned.wholeInputs : m_planned.searchedArchives)
                    .push_back(input.path);
        }
    }

    void link(const Linkage& linkage, LinkKind kind, const std::string& output) {
        noteInputs(linkage.inputs, planLink(m_context, linkage, kind, output), kind == LinkKind::Partial);
        if (linkage.holds(Form::NewRdc, Model::Cuda) || linkage.holds(Form::ClassicRdc, Model::Cuda)) {
            Diagnostic note = makeNote(
                "no-ptx", msg("with rdc no PTX is embedded, so this runs only on the GPU generations in 'archs'"),
                m_target.rdc.origin.location);
            note.explanation = msg(
                "The device link makes cubins only. Without rdc, Fatline embeds PTX for the newest arch that has no suffix.");
            m_context.report(note);
        }
    }

    /// What the library holds, and what it leaves to the link that uses it.
    std::pair<Linkage, Linkage> splitInputs() const {
        Linkage held{.runtimes = m_all.runtimes, .needsCxx = m_all.needsCxx};
        Linkage passedOn = m_all;
        passedOn.inputs.clear();
        std::set<std::string> objects;
        for (const SourcedText& object : m_target.objects)
            objects.insert(asOperand(object.value));
        for (const LinkInput& input : m_all.inputs) {
            const bool isOwn = input.target == m_target.name || objects.contains(input.path);
            const bool isHeld = input.kind != Kind::SharedLibrary &&
                                (isOwn || (m_target.deviceLink.value && input.holdsRelocatableCode()));
            (isHeld ? held : passedOn).inputs.push_back(input);
        }
        return {held, passedOn};
    }

    Linkage planLibrary(bool isOneCompile) {
        auto [held, passedOn] = splitInputs();
        const bool isStatic = m_target.type.value == TargetType::Static;
        const bool isRelocatable = held.holds(Form::ClassicRdc) || held.holds(Form::NewRdc);
        const bool finishes = isRelocatable && m_target.deviceLink.value;
        const std::vector<TargetId> archs = m_context.settings.archIds();
        LinkInput product{m_planned.output,
                          {},
                          isStatic ? Kind::Archive : Kind::Object,
                          combinedCode(held.inputs, finishes ? &archs : nullptr),
                          m_target.name};

        if (m_context.targetsWindows() && (isStatic ? finishes : !isOneCompile))
            return refuse("no-partial-link", msg("the linkers of Windows cannot merge objects into one"),
                          msg("Use type = \"static\" without device_link, or type = \"shared\"."));
        if (isStatic && finishes) {
            const std::string object = joinPath(m_context.workFolder, m_target.name + ".device-linked.o");
            link(held, LinkKind::Partial, object);
            archive({{object}});
        } else if (isStatic) {
            archive(held.inputs);
            if (llvm::all_of(held.inputs, [](const LinkInput& input) { return input.kind == Kind::Object; }))
                product.members = held.inputs;
        } else if (isOneCompile) {
            product.embeddedImages = held.inputs.front().embeddedImages;
        } else {
            if ((isRelocatable && !finishes) || held.holds(Form::Bare))
                return refuse(
                    "object-needs-device-link",
                    msg("relocatable device code from several files cannot be merged into one object"),
                    msg("Set device_link = true to finish the device code here, or type = \"static\" to leave it to a later link."),
                    {{{"targets", m_target.name}, "type", std::string("static")}});
            link(held, LinkKind::Partial, m_planned.output);
        }
        passedOn.inputs.insert(passedOn.inputs.begin(), product);
        return passedOn;
    }

    Strings archiver(const LinkInputs& inputs) {
        if (m_context.usesNvcc() && m_context.targetsWindows())
            return {m_context.tool("lib"), "-nologo", "-out:" + m_planned.output};
        // L takes the members of a prebuilt archive, not the archive itself.
        if (llvm::any_of(inputs, [](const LinkInput& input) { return input.kind == Kind::Archive; }))
            return {m_context.tool("llvm-ar"), "qcsDL", m_planned.output};
        return {m_context.tool("llvm-ar", "ar"), "qcsD", m_planned.output};
    }

    void archive(const LinkInputs& inputs) {
        Strings command = archiver(inputs);
        Strings paths;
        Arguments origins;
        for (const LinkInput& input : inputs) {
            paths.push_back(input.path);
            if (input.origin.name == "objects")
                origins.add({input.path}, input.origin);
        }
        llvm::append_range(command, paths);
        m_context.addOwnJob(Stage::Archive, {}, command, paths, {m_planned.output}, origins);
    }

    /// The container is cut out of a shared library, which every driver knows how to link.
    Linkage planDeviceImage() {
        std::set<Model> models;
        for (const Offload& runtime : m_all.runtimes)
            models.insert(runtime.model);
        if (models.size() != 1)
            return refuse("device-needs-one-model",
                          msg("a target of type 'device' needs device code in exactly one model"),
                          msg("Give it HIP, CUDA or OpenMP sources, and only one of these."));
        const Model model = *models.begin();
        const std::string section = model == Model::Hip    ? ".hip_fatbin"
                                    : model == Model::Cuda ? ".nv_fatbin"
                                                           : ".llvm.offloading";
        const std::string library = joinPath(m_context.workFolder, "carrier.so");
        link(m_all, LinkKind::SharedLibrary, library);
        m_context.addOwnJob(Stage::Package, "extract",
                            {m_context.tool("llvm-objcopy", "objcopy"), "-O", "binary", "--only-section=" + section,
                             library, m_planned.output},
                            {library}, {m_planned.output});
        return {};
    }

    TargetContext& m_context;
    const TargetSettings& m_target;
    const Linkage& m_given;
    PlannedTarget& m_planned;
    Linkage m_all;
};

} // namespace

bool finishesDeviceCode(const TargetSettings& target) {
    return target.deviceLink.value ||
           (target.type.value != TargetType::Static && target.type.value != TargetType::Object);
}

Linkage planTargetJobs(TargetContext& context, const Linkage& given, const std::string& outputFolder,
                       PlannedTarget& planned) {
    planned.output = joinPath(outputFolder, outputName(context));
    Linkage product = TargetJobs(context, given, planned).plan();
    if (!context.jobs.empty())
        planned.outputJob = context.jobs.back().id;
    return product;
}

} // namespace fatline
