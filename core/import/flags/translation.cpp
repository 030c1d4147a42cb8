#include "core/import/flags/translation.h"

#include "core/driver/wrappers/wrapper.h"
#include "core/import/flags/command_kind.h"
#include "core/options/file_role.h"
#include "core/project/project.h"
#include "core/project/text_edit.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

std::string describe(const std::vector<Assignment>& assignments) {
    Settings settings;
    for (const Assignment& assignment : assignments)
        settings.assign(assignment);
    Strings parts;
    for (const auto& [key, items] : settings.shared)
        parts.push_back(key + " = " + tomlValue(settingValue(key, items)));
    for (const auto& [key, items] : settings.local)
        parts.push_back(msg("%1 = %2 in %3", key, tomlValue(settingValue(key, items)), localFileName));
    return join(parts);
}

class Translator {
public:
    Translator(const RecordedCommand& command, const Invocation& invocation, Model model, ImportContext& context)
        : m_invocation(invocation), m_context(context),
          m_facts{invocation,
                  context.paths,
                  command.folder,
                  model,
                  command.source.empty(),
                  invocation.family == Family::Nvcc
                      ? !context.movesToClang
                      : invocation.family == Family::Gcc && context.hostFilesGoThroughNvcc && model != Model::OpenMp},
          m_result{.folder = command.folder, .source = command.source, .output = command.output, .model = model} {}

    Translation translate() {
        std::vector<std::pair<const Option*, Verdict>> verdicts;
        std::map<std::string, const Option*> lastInSlot;
        for (const Option& option : m_invocation.options)
            if (!takeOperand(option))
                lastInSlot[verdicts.emplace_back(&option, judge(option, m_facts)).second.slot] = &option;
        for (const auto& [option, verdict] : verdicts) {
            const Option* last = verdict.slot.empty() ? option : lastInSlot[verdict.slot];
            if (last == option)
                apply(*option, verdict);
            else if (last->shown != option->shown)
                apply(*option, dropped(msg("A later flag overrides it.")));
        }
        if (!m_facts.isLink) {
            removeExcludedArchs();
            settleLevels();
            noteCompiler();
        }
        if (isMpiWrapper(m_invocation.compiler))
            m_result.settings.assign({"packages", {"mpi"}});
        if (m_invocation.family == Family::Nvcc && m_context.movesToClang && m_result.model == Model::Cuda &&
            !m_invocation.find("-cudart -c -dc"))
            assume(msg("(no -cudart)"), {"cuda_runtime", {"static"}}, msg("That is the original compiler's default."));
        return std::move(m_result);
    }

private:
    std::string locate(llvm::StringRef path) const { return m_context.paths.locate(m_result.folder, path); }

    /// Files and libraries are judged later, when it is known which of them the build makes itself.
    bool takeOperand(const Option& option) {
        if (option.is("-Wl") && option.value().ends_with("whole-archive"))
            m_takesWhole = !option.value().contains("no-");
        else if (option.is("-Wl") && isAmong(option.value(), "-soname* --soname* -h"))
            m_result.soname = option.values.size() > 1 ? option.values[1] : option.value().split('=').second.str();
        else if (option.is("-I -isystem"))
            m_result.includeFolders.push_back(locate(option.value()));
        else if (option.is("-L"))
            m_result.libraryFolders.push_back(locate(option.value()));
        else if (option.is("-o"))
            m_result.output = locate(option.value());
        else if (option.is("-l"))
            m_result.operands.push_back({option.shown, {}, option.value().str(), m_takesWhole});
        else if (option.name.empty() && isLinkable(option.value()))
            m_result.operands.push_back({option.shown, locate(option.value()), {}, m_takesWhole});
        else if (option.name.empty() && locate(option.value()) != m_result.source && !isSource(roleOf(option.value())))
            apply(option, lost(msg("It is neither a flag nor a file to compile or link.")));
        return option.name.empty() || option.is("-l");
    }

    void apply(const Option& option, const Verdict& verdict) {
        // These differ in every command, and would fill the report.
        const bool namesOwnFile =
            option.is("-o -MF -MT -MQ -MJ -cuid") || option.shown.find("-dependency-file") != std::string::npos;
        m_result.flags.push_back(recordVerdict(
            namesOwnFile ? (option.is("-Wl") ? "-Wl,--dependency-file" : option.name) + " ..." : option.shown, verdict,
            m_context));
        m_result.hasOpenArchs |= verdict.leavesArchsOpen;
        for (const Assignment& assignment : verdict.assignments) {
            if (assignment.key == "device_opt" || (assignment.key == "opt" && option.side == Side::Both))
                m_deviceLevel = assignment.words.front();
            // The target's type and model follow from all its commands.
            if (!isAmong(assignment.key, "type model device_opt"))
                m_result.settings.assign(assignment);
        }
    }

    void removeExcludedArchs() {
        Values& values = m_result.settings.shared;
        for (const Option& option : m_invocation.options)
            if (option.is("--no-offload-arch --no-cuda-gpu-arch") && values.contains("archs"))
                for (const std::string& arch : fatline::split(option.value(), ','))
                    std::erase(values["archs"], Strings{arch});
        m_result.hasOpenArchs |=
            m_result.model != Model::Host && (!values.contains("archs") || values["archs"].empty());
    }

    void assume(std::string what, const Assignment& assignment, std::string reason) {
        m_result.flags.push_back(
            recordVerdict(std::move(what), translated({assignment}, std::move(reason)), m_context));
        m_result.settings.assign(assignment);
    }

    /// Fatline's default level is not that of any compiler.
    void settleLevels() {
        const Family family = m_invocation.family;
        const std::string byDefault = family == Family::Hipcc ? "3" : "0";
        if (!m_result.settings.shared.contains("opt"))
            assume(msg("(no -O)"), {"opt", {byDefault}}, msg("That is the original compiler's default."));
        const std::string level = !m_deviceLevel.empty() ? m_deviceLevel : family == Family::Nvcc ? "3" : byDefault;
        if (m_result.model == Model::Host || m_facts.staysWithNvcc ||
            m_result.settings.shared["opt"].front().front() == level)
            return;
        if (m_deviceLevel.empty() && family == Family::Nvcc)
            assume(msg("(no -G)"), {"device_opt", {level}},
                   msg("nvcc optimises device code whatever -O says. A debug profile must set device_opt too."));
        else
            m_result.settings.assign({"device_opt", {level}});
    }

    /// The same compiler and SDK as before, where Fatline can use them.
    void noteCompiler() {
        const bool isPath = m_invocation.compiler.find_first_of("/\\") != std::string::npos;
        const std::string path = isPath ? locate(m_invocation.compiler) : m_context.program(m_invocation.compiler);
        const Family family = m_invocation.family;
        if (m_facts.staysWithNvcc)
            m_result.settings.assign({"toolchain", {"nvcc"}});
        else if (family == Family::Hipcc && !m_context.movesToClang && isFile(path) && m_result.model == Model::Hip)
            m_result.settings.assign({"toolchain", {"hipcc"}});
        else if ((family == Family::Nvcc || family == Family::Hipcc) && m_result.model != Model::Host)
            m_context.warn(
                "import-other-compiler",
                msg("clang will build what %1 built, so the kernels can differ, and some code may not compile",
                    family == Family::Nvcc ? "nvcc" : "hipcc"),
                msg("Build, and compare with the original program: fatline diff ORIGINAL build/default/NAME"));
        if (!isFile(path))
            return;
        if (m_invocation.family == Family::Clang && m_result.model != Model::Host)
            m_result.settings.assign({"toolchain", {path}, true});
        const bool isNvcc = m_invocation.family == Family::Nvcc;
        if (!isNvcc && m_invocation.family != Family::Hipcc)
            return;
        const auto sdk = m_context.paths.sdkHolding(realPath(path), isNvcc ? SdkKind::Cuda : SdkKind::Hip);
        if (sdk && m_result.model == Model::Host && !m_facts.staysWithNvcc)
            m_result.settings.assign({"flags", {"-isystem", sdk->includeFolder}, true});
        else if (sdk)
            m_result.settings.assign({isNvcc ? "cuda_path" : "hip_path", {sdk->path}, true});
    }

    const Invocation& m_invocation;
    ImportContext& m_context;
    const CommandFacts m_facts;
    Translation m_result;
    std::string m_deviceLevel;
    bool m_takesWhole = false;
};

} // namespace

void Settings::assign(const Assignment& assignment) {
    std::vector<Strings>& items = (assignment.isLocal ? local : shared)[assignment.key];
    const SettingType type = findSetting(assignment.key)->type;
    if (!isList(type))
        items.clear();
    // An argument may be meant twice; an arch or a folder never is.
    if (type == SettingType::Arguments || assignment.key == "defines" || !llvm::is_contained(items, assignment.words))
        items.push_back(assignment.words);
}

SettingValue settingValue(const std::string& key, const std::vector<Strings>& items) {
    Strings words;
    for (const Strings& item : items)
        llvm::append_range(words, item);
    const SettingType type = findSetting(key)->type;
    if (isList(type))
        return words;
    return type == SettingType::Boolean ? SettingValue(words.front() == "true") : words.front();
}

size_t recordVerdict(std::string flag, const Verdict& verdict, ImportContext& context) {
    if (verdict.changesProgram)
        context.warn("import-flag-lost",
                     verdict.outcome == FlagOutcome::Dropped
                         ? msg("flags were dropped without which the program may not be the same")
                         : msg("flags have no exact equivalent, so the program may not be the same"),
                     msg("The list of flags gives the reasons. Compare the two programs with 'fatline diff'."), flag);
    return context.record({std::move(flag), verdict.outcome, describe(verdict.assignments), verdict.reason});
}

std::optional<Translation> translateCompile(const RecordedCommand& command, ImportContext& context) {
    const Invocation invocation = parseInvocation(command.arguments, command.isFromWindows);
    if (isInnerStep(invocation, command.source))
        return std::nullopt;
    const Result<SourceKind> kind = sourceKindOf(invocation, command.source);
    if (!kind) {
        context.warn(kind.error().code, kind.error().message, kind.error().fix, context.paths.relative(command.source));
        return std::nullopt;
    }
    if (kind->changesLanguage)
        context.warn("import-language", msg("files will be compiled as C or C++ by their suffix, unlike before"),
                     msg("Rename them to .c or .cpp."), context.paths.relative(command.source));
    Translation translation = Translator(command, invocation, kind->model, context).translate();
    translation.isC = kind->isC;
    translation.showsLink = !invocation.find("-c -dc /c");
    translation.makes = productOf(invocation, translation.output);
    if (translation.output.empty())
        translation.output = joinPath(command.folder, translation.makes == TargetType::Executable
                                                          ? "a.out"
                                                          : llvm::sys::path::stem(command.source).str() + ".o");
    return translation;
}

Translation translateLink(const RecordedCommand& command, Model model, ImportContext& context) {
    const Invocation invocation = parseInvocation(command.arguments, command.isFromWindows);
    RecordedCommand link = command;
    link.source.clear();
    Translation translation =
        Translator(link, invocation, offloadsOpenMp(invocation) ? Model::OpenMp : model, context).translate();
    translation.makes = productOf(invocation, translation.output);
    return translation;
}

} // namespace fatline::importing
