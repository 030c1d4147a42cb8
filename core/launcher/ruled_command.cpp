#include "core/launcher/ruled_command.h"

#include "core/driver/nvcc/toolkit.h"
#include "core/options/arch_options.h"
#include "core/options/file_role.h"
#include "core/options/invocation.h"
#include "core/plan/compile/compile_arguments.h"
#include "core/plan/compile/nvcc_arguments.h"
#include "core/plan/link/device_linker.h"
#include "core/process/environment.h"
#include "core/project/layers.h"
#include "core/project/resolve.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

constexpr StringRef sdkOptions = "--hip-path* --rocm-path* --rocm-device-lib-path* --hip-device-lib-path* --cuda-path*";

/// Fatline has a cache of its own for all but GCC's work.
Strings withoutOtherCache(Strings words) {
    std::erase_if(words, [](StringRef word) { return word.consume_front("-D") && word.starts_with(rulesMacro); });
    if (words.size() > 1 && isAmong(fileName(words.front()), "ccache sccache"))
        if (const Result<UserCommand> behind = readUserCommand({words[1]});
            behind && behind->compiler != UserCommand::Kind::Gcc)
            words.erase(words.begin());
    return words;
}

bool reachesNvcc(const Strings& words) {
    const auto programs = llvm::ArrayRef(words).take_until([](StringRef word) { return word.starts_with('-'); });
    return llvm::any_of(programs, isNvccProgram) || fileName(words.front()) == "nvcc_wrapper";
}

std::string locate(const std::string& program) {
    return fileName(program) == program ? findProgram(program).value_or(program) : program;
}

/// "3" for -O3. It is not repeated, but decides which workarounds a device link needs.
std::string levelOf(const Strings& words) {
    for (const StringRef word : llvm::reverse(words))
        if (isAmong(word, "-O0 -O1 -O2 -O3 -Os -Oz -Og"))
            return word.substr(2).str();
    return "2";
}

void makeWhole(SourcedList& paths, const std::string& folder) {
    for (SourcedText& path : paths)
        path.value = joinPath(folder, path.value);
}

} // namespace

RuledCommand::RuledCommand(Strings words, const TargetRules& rules, Place place, std::stop_token stop)
    : m_rules(rules), m_place(std::move(place)), m_stop(std::move(stop)) {
    words = withoutOtherCache(std::move(words));
    // Without an arch, hipcc would ask this computer's GPUs.
    const bool choosesArchsItself = isHipcc(words.front());
    if (choosesArchsItself) {
        classify(words);
        words = withChosenArchs(words);
    }
    const bool takesNvccFromPath = isKokkosWrapper(words.front());
    Result<UserCommand> read = readUserCommand(words, false, m_place.folder);
    if (read)
        read = seenThroughWrappers(std::move(*read), m_place.temporaryFolder, false, m_stop);
    if (read)
        words = read->words;
    else
        m_obstacle = read.error();
    if (const std::string toolkit = Layers(m_rules.tablePointers()).text("cuda_path").value;
        takesNvccFromPath && !toolkit.empty() && isNvccProgram(words.front()))
        words.front() = joinPath(joinPath(m_rules.projectFolder, toolkit), "bin/nvcc");
    classify(words);
    adopt(choosesArchsItself ? words : withChosenArchs(words));
}

void RuledCommand::classify(const Strings& words) {
    m_usesNvcc = reachesNvcc(words);
    m_compiles = firstAmong(words, "-c -dc -ptx -cubin -fatbin -optix-ir") && !firstAmong(words, "-dlink");
    m_hasRdc = firstAmong(words, "-fgpu-rdc -fcuda-rdc -rdc=true -dc --relocatable-device-code=true");
    std::string language;
    m_source.clear();
    for (const ParsedOption& option : readOptions(llvm::ArrayRef(words).drop_front(), Dialect::Driver))
        if (option.name == "-x")
            language = option.value;
        else if (m_compiles && option.kind == OptionKind::File &&
                 (isSource(roleOf(option.value)) || isAmong(language, "c c++ hip cu cuda")))
            m_source = option.value;
    const FileRole role = language.empty() ? roleOf(m_source) : FileRole::Unknown;
    m_isC = role == FileRole::C || language == "c";
    const bool wantsOpenMp = Layers(m_rules.tablePointers()).text("model").value == "openmp";
    if (m_usesNvcc)
        m_model = !m_compiles || language == "cu" || role == FileRole::Cuda ? Model::Cuda : Model::Host;
    else if (m_compiles ? language == "hip" || role == FileRole::Hip || (isHipcc(words.front()) && !m_isC)
                        : firstAmong(words, "--hip-link") || isHipcc(words.front()))
        m_model = Model::Hip;
    else if (language == "cuda" || role == FileRole::Cuda)
        m_model = Model::Cuda;
    else if (llvm::any_of(llvm::ArrayRef(words).take_front(2), [](StringRef word) { return word.contains("clang"); }) &&
             (firstAmong(words, "-fopenmp -fopenmp=*")
                  ? wantsOpenMp || firstAmong(words, "-fopenmp-targets=* --offload-arch*")
                  : wantsOpenMp && !m_compiles))
        m_model = Model::OpenMp;
    else
        m_model = Model::Host;
}

Strings RuledCommand::withChosenArchs(const Strings& words) {
    TargetSettings target{.model = {m_model}, .rdc = {m_hasRdc || !m_compiles}};
    llvm::copy_if(m_rules.archs, std::back_inserter(target.archs),
                  [&](const auto& arch) { return canBuild(m_model, arch.value.vendor); });
    ArchOptions named = archOptionsOf(words, m_usesNvcc);
    if (m_model == Model::Host || target.archs.empty() || (!named.archs.empty() && !m_rules.forcesArchs))
        return words;
    m_words = words;
    const Toolchain tools = toolchain(m_model == Model::OpenMp);
    DriverAnswers answers;
    TargetContext context(target, tools, answers, m_place.folder, {}, false, m_stop);
    m_archArguments = m_usesNvcc ? nvccCodeArguments(context, named.asksForLto).where([](const Argument& argument) {
        return argument.value != "-rdc=true";
    })
                                 : archArguments(m_model, target.archs, context.hostTriple);
    llvm::append_range(named.rest, m_archArguments.texts());
    return std::move(named.rest);
}

void RuledCommand::adopt(const Strings& words) {
    m_words = words;
    for (const std::string& word : words) {
        const auto own = std::ranges::find(m_archArguments, word, &Argument::value);
        m_base.add({word}, own == m_archArguments.end() ? Origin{Origin::Kind::CMake} : own->origin);
    }
    if (m_model != Model::Host)
        for (const std::string& name : archOptionsOf(words, m_usesNvcc).archs)
            if (const Result<TargetId> arch = parseTargetId(name))
                m_archs.push_back(*arch);
    if (m_model == Model::OpenMp && m_archs.empty())
        m_archs.emplace_back();
}

bool RuledCommand::linksDeviceCode() const {
    if (m_compiles || m_model == Model::Host)
        return false;
    if (m_usesNvcc)
        return !firstAmong(m_words, "-nodlink --no-device-link");
    return m_hasRdc || m_model == Model::OpenMp || firstAmong(m_words, "--offload-link");
}

Toolchain RuledCommand::toolchain(bool needsTraits) const {
    Toolchain tools{{.path = locate(m_words.front()), .isNvcc = m_usesNvcc}};
    if (needsTraits && !m_usesNvcc && m_model != Model::Host)
        if (const Result<Compiler> compiler = identifyCompiler(tools.compiler.path, m_stop)) {
            tools.compiler = *compiler;
            tools.traits = traitsOf(*compiler, m_stop);
        }
    for (const auto& [compiler, capability] : m_rules.supplied) {
        const Strings supplied = capability.compile.texts();
        const auto choosesOtherSdk = [&](const std::string& word) {
            return isAmong(word, sdkOptions) && !llvm::is_contained(supplied, word);
        };
        if (capability.offload.model != m_model || realPath(compiler) != realPath(tools.compiler.path) ||
            llvm::any_of(m_words, choosesOtherSdk))
            continue;
        tools.capabilities.push_back(capability);
        if (std::ranges::search(m_words, supplied))
            tools.capabilities.back().compile = {};
    }
    return tools;
}

TargetSettings RuledCommand::settingsFor(const std::vector<TargetId>& archs) const {
    TargetSettings known{.model = {m_model}, .rdc = {m_hasRdc}};
    for (const TargetId& arch : archs)
        known.archs.push_back({arch});
    const std::string source = m_place.source.empty() ? joinPath(m_place.folder, m_source) : m_place.source;
    known.sources = {{.path = {pathBelow(m_rules.projectFolder, source)}, .model = {m_model}, .isC = m_isC}};
    TargetSettings target = withTablesApplied(std::move(known), m_rules.tablePointers());
    SourceSettings& settings = target.sources.front();
    makeWhole(settings.host.includeDirs, m_rules.projectFolder);
    for (CompileSettings& side : settings.devices)
        makeWhole(side.includeDirs, m_rules.projectFolder);
    makeWhole(target.libraryDirs, m_rules.projectFolder);
    for (SourcedText& library : target.libraries)
        if (library.value.find('/') != std::string::npos)
            library.value = joinPath(m_rules.projectFolder, library.value);
    for (DeviceLinkSettings& link : target.deviceLinks)
        if (link.opt.origin.kind == Origin::Kind::Default)
            link.opt.value = levelOf(m_words);
    return target;
}

RuledCommand::Added RuledCommand::addedFor(const std::vector<TargetId>& archs) const {
    // Such as Fortran, behind a project's own launcher.
    if (m_compiles && m_source.empty())
        return {};
    const TargetSettings target = settingsFor(archs);
    const Toolchain tools = toolchain(llvm::any_of(target.deviceLinks, isWritten));
    DriverAnswers answers;
    TargetContext context(target, tools, answers, m_place.folder, {}, false, m_stop);
    const bool isNew = m_model == Model::OpenMp || firstAmong(m_words, "--offload-new-driver --offload-link") ||
                       (tools.traits.hipDefaultsToNewDriver && !firstAmong(m_words, "--no-offload-new-driver"));
    context.driver = isNew ? Driver::New : Driver::Classic;
    if (!m_compiles) {
        Arguments whole = addedLinkArguments(context, linksDeviceCode(), !firstAmong(m_words, "-dlink"));
        return {std::move(whole), {}, context.diagnostics};
    }
    const SourceSettings& source = target.sources.front();
    Added added{addedCompileArguments(context, source, std::nullopt)};
    bool sidesAgree = true;
    for (const auto& [index, side] : llvm::enumerate(source.devices)) {
        added.devices.push_back(addedCompileArguments(context, source, index));
        sidesAgree &= added.devices.back().texts() == added.devices.front().texts() &&
                      (m_usesNvcc ? canShareCommand(context, source.host, side)
                                  : added.devices.back().texts() == added.whole.texts());
    }
    if (m_model == Model::Hip && !m_hasRdc && isNew && tools.traits.compileRunsWrapper &&
        llvm::any_of(target.deviceLinks, isWritten))
        checkLinkedAlike(context, Vendor::Amd);
    if (sidesAgree && !added.devices.empty())
        added.whole = std::exchange(added.devices, {}).front();
    added.diagnostics = context.diagnostics;
    return added;
}

Arguments RuledCommand::with(const Arguments& added) const {
    Arguments all = m_base;
    if (m_usesNvcc) {
        const Strings texts = added.texts();
        const Layers general = Layers(m_rules.tablePointers()).general();
        const bool dropsDebug = general.setter("debug") && !general.flag("debug").value;
        all = all.where([&](const Argument& word) {
            return llvm::none_of(
                       std::array{"-O*", "-std=*"},
                       [&](StringRef family) { return isAmong(word.value, family) && firstAmong(texts, family); }) &&
                   !(dropsDebug && isAmong(word.value, "-g -G -lineinfo"));
        });
    }
    all.add(added);
    return all;
}

} // namespace fatline
