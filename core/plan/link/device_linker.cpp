#include "core/plan/link/device_linker.h"

#include "core/options/linker_line.h"
#include "core/plan/compile/nvcc_arguments.h"
#include "core/support/message.h"

namespace fatline {
namespace {

constexpr llvm::StringRef optionsForHostOnly =
    "--color-diagnostics* --no-color-diagnostics --as-needed --no-as-needed --gc-sections --no-gc-sections -rpath* "
    "--rpath* -z* -soname* --soname* --version-script* --build-id* --hash-style* --eh-frame-hdr --sort-* -Bsymbolic* "
    "-Bdynamic -Bstatic --no-undefined* --export-dynamic* --icf* --enable-new-dtags --disable-new-dtags "
    "--fatal-warnings --strip-* --start-group --end-group --push-state --pop-state --no-dependent-libraries --warn-* "
    "--threads* -O* -pie";

bool isRejected(llvm::StringRef word, Vendor vendor) {
    if (vendor == Vendor::Amd)
        return false;
    return word.starts_with("--lto-") || (vendor == Vendor::Nvidia && isAmong(word, optionsForHostOnly));
}

/// People write these as they would for the driver, so its wrapping is taken off.
Arguments linkerWords(const SourcedList& written) {
    return unwrapped(Arguments(written)).where([](const Argument& word) {
        return !isAmong(word.value, "-Xlinker -Xoffload-linker*");
    });
}

Diagnostic leftOutNote(const SourcedText& word, Vendor vendor) {
    return makeNote("linker-argument-left-out",
                    vendor == Vendor::Nvidia
                        ? msg("'%1' is left out of NVIDIA device links, because nvlink rejects it", word.value)
                        : msg("'%1' is left out of the link for the CPU plugin, which runs no LTO", word.value),
                    word.origin.location);
}

bool linksAlike(const DeviceLinkSettings& a, const DeviceLinkSettings& b, Vendor vendor) {
    return Arguments(a.offloadLinkerArgs).texts() == Arguments(b.offloadLinkerArgs).texts() &&
           (vendor != Vendor::Amd ||
            (linkLevel(a.opt.value) == linkLevel(b.opt.value) && a.codegenOpt.value == b.codegenOpt.value));
}

Diagnostic linkSettingsDiffer(const TargetContext& context, size_t first, size_t second) {
    const TargetSettings& target = context.settings;
    Diagnostic error = makeError("link-settings-differ-by-arch",
                                 msg("%1 and %2 have different device-link settings, which this link cannot apply",
                                     toString(target.archs[first].value), toString(target.archs[second].value)),
                                 target.archs[second].origin.location);
    error.explanation = msg(
        "clang-linker-wrapper and nvcc take their level and linker arguments for a whole vendor, not for one arch.");
    error.fix = msg(
        "Give device_opt, codegen_opt and offload_linker_args in the table of the device triple, or make a target for each arch.");
    if (target.model.value == Model::Hip && target.driver.value == Driver::New && context.traits.hasClassicDriver) {
        error.fix = msg("Set driver = \"classic\", which links each arch on its own.");
        error.edits = {{{"targets", target.name}, "driver", std::string("classic")}};
    }
    return error;
}

std::optional<size_t> firstArchOf(const TargetSettings& target, Vendor vendor) {
    const auto first = llvm::find_if(target.archs, [&](const auto& arch) { return arch.value.vendor == vendor; });
    return first == target.archs.end() ? std::nullopt : std::optional<size_t>(first - target.archs.begin());
}

/// The last choice of a code-generation level, if the user made one.
std::optional<SourcedText> chosenCodegenLevel(const DeviceLinkSettings& link) {
    const Arguments words = linkerWords(link.offloadLinkerArgs);
    for (const auto& [word, origin] : llvm::reverse(words))
        if (llvm::StringRef level = word; level.consume_front("--lto-CGO"))
            return SourcedText{level.str(), origin};
    return link.codegenOpt.value.empty() ? std::nullopt : std::optional(link.codegenOpt);
}

/// The old wrapper's own LTO has one level for both halves, and crashes on functions that a low level leaves behind.
/// Told to stop at bitcode, it leaves code generation to lld. Its clang puts its own --lto-CGO last, so the level has
/// to be given to that clang, with all passes off but the one that drops unused functions.
Arguments oldWrapperLevels(const TargetContext& context, size_t arch, bool hasOpenMp) {
    const DeviceLinkSettings& link = context.settings.deviceLinks[arch];
    const Vendor vendor = context.settings.archs[arch].value.vendor;
    const char level = linkLevel(link.opt.value);
    const bool prunesRuntime = vendor == Vendor::Amd && hasOpenMp && level < '2';

    Arguments arguments;
    if (prunesRuntime)
        arguments.add(
            {"-O2"},
            workaround(
                "prune-openmp-runtime",
                msg("below -O2, this clang cannot link its OpenMP device runtime; code compiled with -O0 stays unoptimised")));
    else
        arguments.add({"-O" + link.opt.value}, link.opt.origin);
    if (!context.traits.linkerArgumentsGoToClang) {
        // No argument reaches this wrapper's clang, and its driver keeps the level to itself.
        arguments.add({"-Xlinker", std::string("--opt-level=O") + (prunesRuntime ? '2' : level)}, link.opt.origin);
    } else if (vendor == Vendor::Amd && (level == '0' || prunesRuntime || overridesCodegen(link))) {
        const std::string option = offloadLinkerOption(context, vendor);
        const Origin origin =
            workaround("codegen-in-lld", msg("this clang's wrapper cannot generate code at this level, so lld does"));
        arguments.add({"-Xlinker", "--clang-backend"}, origin);
        for (const char* word :
             {"-flto", "-nogpulib", "-Xclang=-disable-llvm-passes", "-Wl,--lto-newpm-passes=globaldce"})
            arguments.add({option, word}, origin);
        const SourcedText codegen = chosenCodegenLevel(link).value_or(SourcedText{{level}, link.opt.origin});
        arguments.add({option, "-O" + codegen.value}, codegen.origin);
    }
    return arguments;
}

Arguments spelledForClang(const Arguments& words) {
    Arguments arguments;
    for (const auto& [word, origin] : words)
        arguments.add(word.find(',') == std::string::npos ? Strings{"-Wl," + word} : Strings{"-Xlinker", word}, origin);
    return arguments;
}

bool reachesLinker(const Plan& plan, const std::string& target, const std::string& word) {
    return llvm::any_of(plan.graph.jobs(), [&](const Job& job) {
        return job.target == target && (job.stage == Stage::DeviceLink || job.runsWhole) &&
               llvm::is_contained(job.command, word);
    });
}

} // namespace

bool overridesCodegen(const DeviceLinkSettings& link) {
    return chosenCodegenLevel(link).has_value();
}

bool isWritten(const DeviceLinkSettings& link) {
    return link.opt.origin.kind != Origin::Kind::Default || !link.codegenOpt.value.empty() ||
           !link.offloadLinkerArgs.empty();
}

Arguments deviceLinkerArguments(TargetContext& context, size_t arch, bool linksBitcode, const SourcedList& more) {
    const DeviceLinkSettings& link = context.settings.deviceLinks[arch];
    const Vendor vendor = context.settings.archs[arch].value.vendor;
    Arguments arguments;
    if (vendor == Vendor::Amd) {
        arguments.add({"--no-dependent-libraries"},
                      workaround("no-dependent-libraries", msg("a library named in a pragma is for the host")));
        if (linksBitcode && link.opt.value == "0" && context.traits.crashesOnUnusedFunctions)
            arguments.add({"--lto-newpm-passes=globaldce"},
                          workaround("drop-unused-functions", msg("at -O0 this linker crashes on unused functions")));
        if (!link.codegenOpt.value.empty())
            arguments.add({"--lto-CGO" + link.codegenOpt.value}, link.codegenOpt.origin);
    }
    Arguments words = linkerWords(more);
    words.add(linkerWords(link.offloadLinkerArgs));
    const Strings texts = words.texts();
    for (const ParsedOption& option : readOptions(texts, Dialect::Linker))
        if (isRejected(texts[option.position], vendor))
            context.report(leftOutNote(words[option.position], vendor));
        else
            for (size_t at = option.position; at < option.position + option.length; ++at)
                arguments.add({texts[at]}, words[at].origin);
    return arguments;
}

std::optional<size_t> archLinkedUnlikeFirst(const TargetSettings& target, Vendor vendor) {
    const std::optional<size_t> first = firstArchOf(target, vendor);
    for (const auto& [index, arch] : llvm::enumerate(target.archs))
        if (first && arch.value.vendor == vendor &&
            !linksAlike(target.deviceLinks[*first], target.deviceLinks[index], vendor))
            return index;
    return std::nullopt;
}

std::optional<size_t> checkLinkedAlike(TargetContext& context, Vendor vendor) {
    const std::optional<size_t> first = firstArchOf(context.settings, vendor);
    if (const std::optional<size_t> other = archLinkedUnlikeFirst(context.settings, vendor); first && other)
        context.report(linkSettingsDiffer(context, *first, *other));
    return first;
}

Arguments commonLinkerArguments(TargetContext& context, Vendor vendor) {
    const std::optional<size_t> arch = checkLinkedAlike(context, vendor);
    return arch ? deviceLinkerArguments(context, *arch, false) : Arguments();
}

Arguments passedThrough(const std::string& option, const Arguments& arguments) {
    Arguments passed;
    for (const auto& [word, origin] : arguments)
        passed.add({option, word}, origin);
    return passed;
}

std::string offloadLinkerOption(const TargetContext& context, Vendor vendor) {
    return "-Xoffload-linker-" + context.tripleOf(vendor);
}

Arguments wrapperArgumentsFor(TargetContext& context, size_t arch) {
    const TargetSettings& target = context.settings;
    const Vendor vendor = target.archs[arch].value.vendor;
    const std::string toCompiler = "--device-compiler=" + context.tripleOf(vendor) + "=";
    const SourcedText& opt = target.deviceLinks[arch].opt;
    Arguments arguments;
    arguments.add({"-Xlinker", toCompiler + "-O" + opt.value}, opt.origin);
    if (vendor == Vendor::Amd && !context.traits.wrapperAsksForLto)
        arguments.add({"-Xlinker", toCompiler + "-flto"},
                      workaround("level-in-link", msg("without -flto, this clang gives the device linker no level")));
    // The wrapper keeps its own --cuda-path from the clang that finds nvlink.
    if (const Sdk* toolkit = vendor == Vendor::Nvidia ? context.toolchain.sdk(SdkKind::Cuda) : nullptr)
        arguments.add({"-Xlinker", toCompiler + "--cuda-path=" + toolkit->path, "-Xlinker",
                       toCompiler + "-Wno-unknown-cuda-version"},
                      workaround("cuda-path", msg("the CUDA toolkit to use")));
    if (target.debug.value)
        arguments.add({"-Xlinker", toCompiler + "-g"}, target.debug.origin);
    arguments.add(passedThrough(offloadLinkerOption(context, vendor), deviceLinkerArguments(context, arch, true)));
    return arguments;
}

Arguments wrapperArguments(TargetContext& context, const std::set<Vendor>& vendors, bool hasOpenMp) {
    Arguments arguments;
    bool hasLevel = false;
    for (const Vendor vendor : vendors) {
        const std::optional<size_t> arch = checkLinkedAlike(context, vendor);
        if (!arch)
            continue;
        if (!context.traits.wrapperRunsLto) {
            arguments.add(wrapperArgumentsFor(context, *arch));
            continue;
        }
        // There is one level for all vendors. AMD comes first, and is the one that generates its code here.
        if (!std::exchange(hasLevel, true))
            arguments.add(oldWrapperLevels(context, *arch, hasOpenMp));
        const Arguments words = deviceLinkerArguments(context, *arch, false);
        arguments.add(passedThrough(offloadLinkerOption(context, vendor),
                                    context.traits.linkerArgumentsGoToClang ? spelledForClang(words) : words));
    }
    // Not every driver tells the wrapper, which then takes fatbinary from PATH.
    if (const Sdk* toolkit = vendors.contains(Vendor::Nvidia) ? context.toolchain.sdk(SdkKind::Cuda) : nullptr)
        arguments.add({"-Xlinker", "--cuda-path=" + toolkit->path},
                      workaround("cuda-path", msg("the CUDA toolkit to use")));
    return arguments;
}

Arguments addedLinkArguments(TargetContext& context, bool linksDeviceCode, bool linksHostCode) {
    const TargetSettings& target = context.settings;
    std::set<Vendor> vendors;
    for (const auto& [arch, link] : llvm::zip(target.archs, target.deviceLinks))
        if (linksDeviceCode && isWritten(link))
            vendors.insert(arch.value.vendor);
    Arguments arguments;
    if (!vendors.empty() && context.usesNvcc()) {
        for (const auto& [word, origin] : commonLinkerArguments(context, Vendor::Nvidia))
            arguments.add({"-Xnvlink=" + withCommasEscaped(word)}, origin);
    } else if (!vendors.empty() && context.driver == Driver::New) {
        arguments = wrapperArguments(context, vendors, target.model.value == Model::OpenMp);
    } else if (const auto arch = vendors.empty() ? std::nullopt : checkLinkedAlike(context, Vendor::Amd)) {
        arguments.add({"-O" + target.deviceLinks[*arch].opt.value}, target.deviceLinks[*arch].opt.origin);
        arguments.add(
            passedThrough(offloadLinkerOption(context, Vendor::Amd), deviceLinkerArguments(context, *arch, true)));
    }
    if (linksHostCode) {
        for (const auto& [folder, origin] : target.libraryDirs)
            arguments.add({"-L" + folder}, origin);
        for (const auto& [flag, origin] : target.linkFlags)
            arguments.add({context.usesNvcc() ? "-Xcompiler=" + withCommasEscaped(flag) : flag}, origin);
        for (const auto& [library, origin] : target.libraries)
            arguments.add({library.find('/') == std::string::npos ? "-l" + library : library}, origin);
        for (const Capability& capability : context.toolchain.capabilities)
            arguments.add(capability.link);
    }
    return arguments.where([](const Argument& argument) { return argument.origin.kind != Origin::Kind::Default; });
}

Diagnostics unreachedLinkerArguments(const Plan& plan) {
    // One item may be inherited by several targets; it is enough that it serves one.
    std::map<SourceLocation, Diagnostic> unreached;
    std::set<SourceLocation> reached;
    for (const PlannedTarget& target : plan.targets)
        for (const DeviceLinkSettings& link : target.settings.deviceLinks)
            for (const auto& [word, origin] : linkerWords(link.offloadLinkerArgs)) {
                if (reached.contains(origin.location) || reachesLinker(plan, target.settings.name, word)) {
                    reached.insert(origin.location);
                    continue;
                }
                Diagnostic warning =
                    makeWarning("linker-argument-unused", msg("'%1' reaches no device linker", word), origin.location);
                warning.target = target.settings.name;
                warning.fix = msg("Remove it, or give it to the target that links the device code.");
                if (target.settings.model.value == Model::Cuda && !target.settings.rdc.value) {
                    warning.explanation = msg(
                        "Without rdc, CUDA code goes from ptxas straight into the object, and nvlink does not run.");
                    warning.fix = msg("Set rdc = true, or remove it.");
                    warning.edits = {{{"targets", target.settings.name}, "rdc", true}};
                }
                unreached.emplace(origin.location, warning);
            }
    Diagnostics warnings;
    for (const auto& [location, warning] : unreached)
        if (!reached.contains(location))
            warnings.push_back(warning);
    return warnings;
}

} // namespace fatline
