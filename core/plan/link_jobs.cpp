#include "core/plan/link_jobs.h"

#include "core/plan/compile_arguments.h"
#include "core/plan/device_linker.h"
#include "core/plan/relabel.h"
#include "core/plan/wrapper_steps.h"
#include "core/process/environment.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include "core/toolchain/offload_flags.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;
using Kind = LinkInput::Kind;

/// Compile flags that are wrong unless the link has them too.
constexpr std::array flagsForLink{"-fopenmp",
                                  "-fsanitize=",
                                  "-flto",
                                  "-pthread",
                                  "-stdlib=",
                                  "--gcc-",
                                  "--sysroot=",
                                  "--coverage",
                                  "-fprofile-generate",
                                  "-fprofile-instr-generate",
                                  "--offload-compress",
                                  "-mcode-object-version="};

class Linker {
public:
    Linker(TargetContext& context, const Linkage& linkage, LinkKind kind, const std::string& output)
        : m_context(context), m_target(context.settings), m_linkage(linkage), m_kind(kind), m_output(output) {
        for (const LinkInput& input : linkage.inputs)
            llvm::append_range(m_inputs,
                               kind == LinkKind::Partial && !input.members.empty() ? input.members : LinkInputs{input});
        // A linker takes from an archive only what is referred to, and the wrapper only archs that an object has.
        const auto isObject = [](const LinkInput& input) { return input.kind == Kind::Object; };
        m_hasNoObject = llvm::none_of(m_inputs, isObject);
        m_hasNoDeviceObject = llvm::none_of(
            m_inputs, [&](const LinkInput& input) { return isObject(input) && input.holdsRelocatableCode(); });
    }

    Strings plan() {
        Strings whole;
        for (const LinkInput& input : m_inputs)
            if (input.kind == Kind::Object || isLinkedWhole(input))
                whole.push_back(input.path);
        if (m_linkage.holds(Form::ClassicRdc, Model::Cuda))
            addNvccDeviceLink();
        if (m_linkage.holds(Form::NewRdc))
            addWrapperLink();
        else if (m_linkage.holds(Form::ClassicRdc, Model::Hip))
            addClassicHipLink();
        else
            addPlainLink();
        return whole;
    }

private:
    bool isLinkedWhole(const LinkInput& input) const {
        if (input.kind != Kind::Archive)
            return false;
        const bool exportsEverything = m_kind != LinkKind::Executable && m_hasNoObject;
        return exportsEverything || (m_kind == LinkKind::Partial && !input.code.empty()) ||
               (m_hasNoDeviceObject && input.holds(Form::NewRdc));
    }

    std::vector<size_t> archsOf(Model model) const {
        std::vector<size_t> indices;
        for (size_t index = 0; index < m_target.archs.size(); ++index)
            if (m_linkage.runtimes.contains({model, m_target.archs[index].value.vendor}))
                indices.push_back(index);
        return indices;
    }

    Arguments archArgumentsOf(Model model, const std::vector<size_t>& indices) const {
        std::vector<Sourced<TargetId>> archs;
        for (const size_t index : indices)
            archs.push_back(m_target.archs[index]);
        return archArguments(model, archs, m_context.hostTriple);
    }

    Arguments leadingArguments() const {
        Arguments arguments = m_context.baseArguments();
        if (m_linkage.needsCxx)
            arguments.add({"--driver-mode=g++"}, byFatline(msg("C++ code needs its standard library")));
        if (m_context.targetsWindows())
            arguments.add({"-fuse-ld=lld"}, m_target.hostTriple.origin);
        if (m_kind == LinkKind::Partial)
            arguments.add({"-r"}, m_target.deviceLink.value ? m_target.deviceLink.origin : m_target.type.origin);
        if (m_kind == LinkKind::SharedLibrary)
            arguments.add(m_context.targetsWindows() ? Strings{"-shared"}
                                                     : Strings{"-shared", "-Xlinker", "-soname=" + fileName(m_output)},
                          m_target.type.origin);
        arguments.add({"-O" + m_target.opt.value}, m_target.opt.origin);
        if (m_target.debug.value)
            arguments.add({"-g"}, m_target.debug.origin);
        for (const SourceSettings& source : m_target.sources)
            for (const SourcedText& flag : llvm::concat<const SourcedText>(source.host.flags, source.host.sideFlags))
                if (llvm::any_of(flagsForLink, [&](const char* start) { return flag.value.starts_with(start); }) &&
                    !llvm::is_contained(arguments, flag))
                    arguments.add({flag.value}, flag.origin);
        return arguments;
    }

    /// An input that the driver need not look into goes straight to the linker, so it does not have to exist yet.
    Arguments inputArguments(const std::map<std::string, std::string>& givenToDriver = {}) const {
        const Origin whole =
            workaround("whole-archive", msg("the linker would pass over the device code in this archive"));
        const bool isWindows = m_context.targetsWindows();
        Arguments arguments;
        for (const LinkInput& input : m_inputs) {
            const auto given = givenToDriver.find(input.path);
            if (isLinkedWhole(input))
                arguments.add({"-Xlinker", isWindows ? "-wholearchive:" + input.path : "--whole-archive"}, whole);
            arguments.add(given == givenToDriver.end() ? Strings{"-Xlinker", input.path} : Strings{given->second},
                          input.target.empty() ? input.origin : byFatline(msg("a file that this job reads or writes")));
            if (isLinkedWhole(input) && !isWindows)
                arguments.add({"-Xlinker", "--no-whole-archive"}, whole);
        }
        return arguments;
    }

    Arguments runtimeArguments() const {
        Arguments arguments;
        for (const Capability& capability : m_context.toolchain.capabilities) {
            const Arguments earlier = arguments;
            for (const Argument& argument : capability.link) {
                const std::string& name = argument.origin.name;
                const bool isUnwanted =
                    (m_kind == LinkKind::Partial && (name.ends_with("-runtime") || name == "runtime-rpath")) ||
                    (m_context.targetsWindows() && name.starts_with("runtime-"));
                if (!isUnwanted && !llvm::is_contained(earlier, argument))
                    arguments.add({argument.value}, argument.origin);
            }
        }
        const bool hasOpenMp =
            llvm::any_of(m_linkage.runtimes, [](const Offload& each) { return each.model == Model::OpenMp; });
        const bool linksOpenMp = m_linkage.holds(Form::NewRdc, Model::OpenMp);
        const Origin openMp =
            workaround("openmp-runtime", msg("clang adds the OpenMP offload runtime only to a full device link"));
        if (hasOpenMp && !linksOpenMp && m_kind != LinkKind::Partial)
            arguments.add({"-fopenmp", "-lomptarget"}, openMp);
        if (linksOpenMp && m_kind == LinkKind::Partial && m_context.compilerMajor() < 21)
            arguments.add({"-lomptarget.devicertl"}, openMp);
        return arguments;
    }

    Arguments trailingArguments() const {
        Arguments arguments;
        if (m_kind != LinkKind::Partial) {
            arguments.add(m_linkage.libraries);
            const auto isOwnLibrary = [](const LinkInput& input) {
                return input.kind == Kind::SharedLibrary && !input.target.empty();
            };
            if (llvm::any_of(m_inputs, isOwnLibrary) && !m_context.targetsWindows())
                arguments.add(
                    {"-Xlinker", "-rpath", "-Xlinker", "$ORIGIN"},
                    workaround("own-rpath", msg("the program must find the project's shared libraries beside it")));
        }
        arguments.add(runtimeArguments());
        if (m_kind != LinkKind::Partial)
            arguments.add(flagArguments(m_target.linkFlags));
        arguments.add({"-o", m_output}, byFatline(msg("a file that this job reads or writes")));
        return arguments;
    }

    Arguments linkArguments(const Arguments& offload,
                            const std::map<std::string, std::string>& givenToDriver = {}) const {
        Arguments arguments = leadingArguments();
        arguments.add(offload);
        arguments.add(inputArguments(givenToDriver));
        arguments.add(trailingArguments());
        return arguments;
    }

    Result<Steps> read(const Expansion& expansion, const std::map<std::string, std::string>& standIns = {}) const {
        std::map<std::string, std::string> inputs;
        for (const LinkInput& input : m_inputs)
            inputs[standIns.contains(input.path) ? standIns.at(input.path) : input.path] = input.path;
        return readSteps(expansion.commands, m_context.stepContext(inputs, m_output, true));
    }

    void name(Steps& steps) const { nameSteps(steps, m_context.expander.temporaryFolder(), m_context.workFolder); }

    Strings inputPaths() const {
        Strings paths;
        for (const LinkInput& input : m_inputs)
            paths.push_back(input.path);
        return paths;
    }

    /// `whole` is the same link with its real inputs, for when it cannot be split.
    void add(const Result<Steps>& steps, const Arguments& whole) {
        if (steps) {
            m_context.addJobs(*steps);
            return;
        }
        m_context.report(steps.error());
        if (steps.error().code == unknownStepCode)
            m_context.addOwnJob(Stage::Link, {}, m_context.expander.commandFor(whole), inputPaths(), {m_output}, whole);
    }

    void addLink(const Arguments& offload, const std::vector<WrapperInput>& wrapperInputs) {
        const Arguments arguments = linkArguments(offload);
        add(m_context.makeSteps(arguments,
                                [&](const Expansion& expansion) {
                                    Result<Steps> steps = read(expansion);
                                    if (steps) {
                                        name(*steps);
                                        addWrapperSteps(*steps, wrapperInputs, m_context, m_context.workFolder);
                                    }
                                    return steps;
                                }),
            arguments);
    }

    void addPlainLink() { addLink({}, {}); }

    void addWrapperLink() {
        m_inputs = relabelInputs(m_context, m_inputs);
        std::vector<WrapperInput> wrapperInputs;
        std::set<Vendor> vendors;
        for (const LinkInput& input : m_inputs) {
            std::set<std::pair<Model, TargetId>> images;
            for (const DeviceCode& code : input.code)
                for (const TargetId& arch : code.archs)
                    if (code.form == Form::NewRdc) {
                        images.emplace(code.model, arch);
                        vendors.insert(arch.vendor);
                    }
            wrapperInputs.push_back({input.path, {images.begin(), images.end()}});
        }
        const bool hasOpenMp = m_linkage.holds(Form::NewRdc, Model::OpenMp);
        Arguments offload;
        offload.add({"--offload-link"}, byFatline(msg("the inputs hold device code from the new driver")));
        if (hasOpenMp)
            offload.add(archArgumentsOf(Model::OpenMp, archsOf(Model::OpenMp)));
        offload.add(wrapperArguments(m_context, vendors, hasOpenMp));
        if (m_target.archs.size() > 1)
            offload.add({"-Xlinker", "--wrapper-jobs=" + std::to_string(m_target.archs.size())},
                        workaround("parallel-device-links", msg("the wrapper would link one arch after another")));
        addLink(offload, wrapperInputs);
    }

    Arguments classicArguments(const std::vector<size_t>& archs) const {
        Arguments arguments;
        arguments.add({"--hip-link", "-fgpu-rdc", "--no-offload-new-driver", "-no-hip-rt"},
                      byFatline(msg("the inputs hold device code from the classic driver")));
        arguments.add(archArgumentsOf(Model::Hip, archs));
        return arguments;
    }

    /// Asked for several archs at once, the bundler gives plain gfx90a code to only one of those that need it.
    Result<Steps> classicDeviceLink(size_t arch, const std::map<std::string, std::string>& standIns) {
        const SourcedText& opt = m_target.deviceLinks[arch].opt;
        Arguments offload = classicArguments({arch});
        offload.add({"-O" + opt.value}, opt.origin);
        offload.add(
            passedThrough(offloadLinkerOption(m_context, Vendor::Amd), deviceLinkerArguments(m_context, arch, true)));
        Arguments arguments;
        for (const Argument& argument : leadingArguments())
            if (!argument.value.starts_with("-O"))
                arguments.add({argument.value}, argument.origin);
        arguments.add(offload);
        for (const LinkInput& input : m_inputs)
            if (standIns.contains(input.path))
                arguments.add({standIns.at(input.path)}, byFatline(msg("a file that this job reads or writes")));
        for (const Argument& argument : trailingArguments())
            if (argument.origin.name == "link_flags" || argument.origin.name == "code-object-5" ||
                argument.origin.kind == Origin::Kind::Fatline)
                arguments.add({argument.value}, argument.origin);

        return m_context.makeSteps(arguments, [&](const Expansion& expansion) {
            Result<Steps> steps = read(expansion, standIns);
            if (!steps)
                return steps;
            if (const auto link = llvm::find_if(*steps, isDeviceLink); link != steps->end())
                keepWhatMakes(*steps, std::string(link->outputs.front()));
            for (Job& step : *steps)
                setArch(step, m_target.archs[arch].value, m_context.hostTriple);
            name(*steps);
            return steps;
        });
    }

    static bool isDeviceLink(const Job& step) { return step.stage == Stage::DeviceLink; }

    /// All but the device links, whose outputs get the names that classicDeviceLink gives them.
    Result<Steps> readClassicHostLink(const Expansion& expansion,
                                      const std::map<std::string, std::string>& standIns) const {
        Result<Steps> steps = read(expansion, standIns);
        if (!steps)
            return steps;
        const auto wrap = llvm::find_if(*steps, [](const Job& step) { return step.stage == Stage::Wrap; });
        if (wrap == steps->end() || wrap == steps->begin() || wrap->inputs.size() != 1)
            return makeNote(
                std::string(unknownStepCode),
                msg("this clang embeds device code in a way that Fatline does not recognise, so it runs the link whole"));
        replaceText(*wrap, std::string(wrap->inputs.front()), scriptPath());
        wrap->inputs.push_back(std::prev(wrap)->outputs.front());
        for (Job& step : *steps)
            if (isDeviceLink(step))
                step.inputs.clear();
        keepWhatMakes(*steps, m_output);
        name(*steps);
        std::erase_if(*steps, isDeviceLink);
        return steps;
    }

    std::string scriptPath() const { return joinPath(m_context.workFolder, "wrap.s"); }

    void addClassicHipLink() {
        const auto holdsHip = [](const LinkInput& input) {
            return llvm::any_of(input.code, [](const DeviceCode& code) {
                return code.form == Form::ClassicRdc && code.model == Model::Hip;
            });
        };
        std::map<std::string, std::string> standIns;
        if (llvm::none_of(m_inputs,
                          [&](const LinkInput& input) { return input.kind == Kind::Object && holdsHip(input); })) {
            // Without an object among its inputs, the driver starts no device link.
            const std::string anchor = joinPath(m_context.workFolder, "empty.o");
            m_context.addOwnJob(Stage::Compile, "empty",
                                {m_context.toolchain.compiler.path, "--target=" + m_context.hostTriple, "-c", "-x", "c",
                                 "/dev/null", "-o", anchor},
                                {}, {anchor});
            m_inputs.insert(m_inputs.begin(),
                            {anchor, {}, Kind::Object, {{Model::Hip, Form::ClassicRdc}}, m_target.name});
        }
        std::map<std::string, std::string> real;
        for (const LinkInput& input : m_inputs)
            if (holdsHip(input)) {
                const std::string stem = "input" + std::to_string(real.size());
                standIns[input.path] = input.kind == Kind::Archive
                                           ? m_context.expander.standIn(stem + ".a", "!<arch>\n")
                                           : m_context.expander.standIn(stem + ".o");
                real[input.path] = input.path;
            }
        const std::vector<size_t> archs = archsOf(Model::Hip);
        const Arguments whole = linkArguments(classicArguments(archs), real);
        Result<Steps> host =
            m_context.makeSteps(linkArguments(classicArguments(archs), standIns),
                                [&](const Expansion& expansion) { return readClassicHostLink(expansion, standIns); });
        if (host) {
            for (const size_t arch : archs)
                add(classicDeviceLink(arch, standIns), whole);
            const auto wrap = llvm::find_if(*host, [](const Job& step) { return step.stage == Stage::Wrap; });
            addScriptJob(real, wrap->inputs.back());
        }
        add(host, whole);
    }

    /// The script names symbols of the real inputs, so the driver is asked for it once they exist.
    void addScriptJob(const std::map<std::string, std::string>& inputs, const std::string& bundle) {
        Arguments arguments = m_context.baseArguments();
        arguments.add(classicArguments({archsOf(Model::Hip).front()}));
        Strings command{m_context.toolchain.compiler.path, "-###", "-fhip-dump-offload-linker-script",
                        "-Qunused-arguments"};
        llvm::append_range(command, arguments.texts());
        Strings paths = inputPaths();
        std::erase_if(paths, [&](const std::string& path) { return !inputs.contains(path); });
        llvm::append_range(command, paths);
        Job& job = m_context.addOwnJob(Stage::Wrap, "script", command, paths, {scriptPath()}, arguments);
        job.tool = "clang";
        job.scriptBundle = bundle;
    }

    /// clang's classic driver makes objects for NVIDIA's device link, but cannot run one.
    void addNvccDeviceLink() {
        const auto cuda = llvm::find_if(m_context.toolchain.capabilities,
                                        [](const Capability& each) { return each.offload.model == Model::Cuda; });
        const auto nvcc = findProgram("nvcc", {joinPath(cuda->sdk(SdkKind::Cuda)->path, "bin")});
        if (!nvcc) {
            Diagnostic error = makeError(
                "needs-nvcc",
                msg("relocatable CUDA code from the classic driver can be linked only by nvcc, which was not found"));
            error.fix = msg("Install nvcc, or compile the code with driver = \"new\".");
            m_context.report(error);
            return;
        }
        const std::vector<size_t> archs = archsOf(Model::Cuda);
        const std::string object = joinPath(m_context.workFolder, "device-link.o");
        Arguments arguments;
        for (const size_t arch : archs) {
            const auto& [id, origin] = m_target.archs[arch];
            arguments.add({"-gencode=arch=compute_" + id.processor.substr(3) + ",code=" + id.processor}, origin);
        }
        arguments.add(passedThrough("-Xnvlink", commonLinkerArguments(m_context, archs)));
        if (m_target.debug.value)
            arguments.add({"-G"}, m_target.debug.origin);
        Strings command{*nvcc,
                        "-dlink",
                        "-Wno-deprecated-gpu-targets",
                        "--threads=" + std::to_string(archs.size()),
                        "-Xcompiler=-fPIC",
                        "-o",
                        object};
        llvm::append_range(command, arguments.texts());
        Strings paths;
        for (const LinkInput& input : m_inputs)
            if (input.holds(Form::ClassicRdc))
                paths.push_back(input.path);
        llvm::append_range(command, paths);
        m_context.addOwnJob(Stage::DeviceLink, {}, command, paths, {object}, arguments).triple =
            deviceTriple(Vendor::Nvidia);
        // It refers to symbols of the archives, so it comes before them.
        m_inputs.insert(m_inputs.begin(), {object, {}, Kind::Object, {}, m_target.name});
    }

    TargetContext& m_context;
    const TargetSettings& m_target;
    const Linkage& m_linkage;
    LinkKind m_kind;
    std::string m_output;
    LinkInputs m_inputs;
    bool m_hasNoObject = false;
    bool m_hasNoDeviceObject = false;
};

} // namespace

Strings planLink(TargetContext& context, const Linkage& linkage, LinkKind kind, const std::string& output) {
    return Linker(context, linkage, kind, output).plan();
}

} // namespace fatline
