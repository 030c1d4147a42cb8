#include "core/remedies/candidates.h"

#include "core/diagnostics/evidence.h"
#include "core/diagnostics/known_causes.h"
#include "core/diagnostics/tool_line.h"
#include "core/diagnostics/tool_output.h"
#include "core/driver/discovery.h"
#include "core/options/option.h"
#include "core/process/environment.h"
#include "core/project/settings.h"
#include "core/project/text_edit.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// A shared library has the names that it exports near its start.
bool mayExport(const std::string& library, const std::string& name) {
    constexpr size_t start = size_t{8} << 20;
    const auto bytes = llvm::MemoryBuffer::getFile(library, false, false);
    return bytes && (*bytes)->getBuffer().take_front(start).contains(name);
}

class Proposer {
public:
    Proposer(const Failure& failure, const Project& project, const std::string& profile)
        : m_failure(failure), m_project(project), m_profile(profile), m_target(failure.target->settings),
          m_isInSource(failure.job && !failure.job->source.empty()) {
        m_errors = failure.others;
        m_errors.insert(m_errors.begin(), failure.error);
    }

    std::vector<PossibleRemedy> take() { return std::move(m_candidates); }

    void addKnown() {
        for (const Diagnostic& error : m_errors)
            for (const auto& [key, words] : settingsWorthTrying(error, *m_failure.target))
                add(key, words);
    }

    void addArchForms() {
        for (const char* form : {"a", "f"}) {
            Strings archs, changed;
            for (const TargetId& arch : m_target.archIds()) {
                const std::string name = toString(arch);
                const bool hasForm = arch.vendor == Vendor::Nvidia && llvm::is_contained(m_failure.error.archs, name) &&
                                     parseTargetId(name + form);
                archs.push_back(hasForm ? name + form : name);
                if (hasForm)
                    changed.push_back(archs.back());
            }
            if (!changed.empty())
                set("archs", archs, msg("It needs the form %1 of that GPU.", join(changed)),
                    msg("Code for %1 does not run on GPUs of a later generation.", join(changed)));
        }
    }

    void addStandards() {
        if (!m_isInSource || m_failure.isInBackEnd)
            return;
        const std::string current = m_target.sources.empty() ? "" : m_target.sources.front().host.standard.value;
        const bool isC = extension(m_failure.job->source) == ".c";
        const std::string dialect = current.starts_with("gnu") || (isC && current.empty()) ? "gnu" : "c";
        for (const char* year : isC ? std::vector{"17", "2x"} : std::vector{"++17", "++20", "++23", "++14"})
            if (const std::string standard = dialect + year; standard != current)
                set("std", standard, msg("It compiles as %1.", standard),
                    msg("That is another version of the language."));
    }

    void addRdc() {
        if (!m_target.rdc.value && (m_target.model.value == Model::Hip || m_target.model.value == Model::Cuda))
            set("rdc", true, msg("It passes with relocatable device code."),
                msg("That adds a device link, and calls between files can cost speed."));
    }

    void addHeaderFolders() {
        const std::string header = missingHeaderIn(m_failure.error.message);
        if (header.empty() || !m_failure.job)
            return;
        std::set<std::string> folders;
        for (const ParsedOption& option : readOptions(m_failure.job->command, Dialect::FrontEnd))
            if (option.isIncludeFolder())
                for (const std::string& below : listFolder(joinPath(m_failure.folder, option.value)))
                    if (isFile(joinPath(below, header)) && isAmong(fileName(below), "hip* roc* cccl cu* nv* thrust"))
                        folders.insert(realPath(below));
        for (const std::string& folder : folders)
            add("include_dirs", {folder});
    }

    void addLibraries() {
        Strings names;
        for (const Diagnostic& error : m_errors)
            if (const std::string name = baseName(symbolIn(error.message)); !name.empty() && error.archs.empty())
                names.push_back(name);
        if (names.empty() || !m_failure.job || m_isInSource)
            return;
        std::map<std::string, Strings> exporters;
        for (const ParsedOption& option : readOptions(m_failure.job->command, Dialect::Linker))
            if (option.kind == OptionKind::LibraryFolder)
                for (const std::string& path : listFolder(joinPath(m_failure.folder, option.value)))
                    if (const std::string file = fileName(path);
                        file.ends_with(".so") &&
                        isAmong(
                            file,
                            "libhip* libroc* libamd* libhsa* librccl* libcu* libnv* libnpp* libnccl* libomp* libatomic* libnuma* libquadmath*"))
                        for (const std::string& name : llvm::ArrayRef(names).take_front(8))
                            if (mayExport(path, name))
                                exporters[name].push_back(file.substr(3, file.size() - 6));
        std::set<std::string> together;
        for (auto& [name, libraries] : exporters) {
            // A library that only uses the name mostly has a name that is further from it.
            std::ranges::sort(libraries, {}, [&](StringRef library) {
                return std::pair(!StringRef(name).starts_with_insensitive(library), library);
            });
            together.insert(libraries.front());
        }
        if (!together.empty())
            add("libraries", {together.begin(), together.end()});
        for (const std::string& library : llvm::ArrayRef(exporters[names.front()]).take_front(4))
            add("libraries", {library});
    }

    void addLevels() {
        const bool isUnoptimised = m_target.opt.value == "0";
        if (m_failure.isInBackEnd || m_failure.error.code == "tool-crashed" || isUnoptimised)
            for (const char* level : {"2", "1", "3", "0"})
                // Without optimisation a limit may only go unchecked until the kernel runs.
                if (set("device_opt", std::string(level), msg("It passes with device code at -O%1.", level),
                        msg("Device code is then optimised differently.")) &&
                    (m_failure.error.code.ends_with("-limit") || *level == '0'))
                    m_candidates.back().fix.clear();
    }

    void addToolchains(std::stop_token stop) {
        if (m_project.isCMake())
            return;
        const Installed installed = discover(stop);
        const Model model = m_target.model.value.value_or(Model::Host);
        for (const Sdk& sdk : installed.sdks)
            if (((sdk.kind == SdkKind::Cuda && model == Model::Cuda) ||
                 (sdk.kind == SdkKind::Hip && model == Model::Hip)) &&
                !StringRef(m_failure.target->toolchainSummary).contains(sdk.version))
                set(sdk.kind == SdkKind::Cuda ? "cuda_path" : "hip_path", sdk.path,
                    msg("It passes with %1.", sdk.label()), msg("That is another release, whose kernels can differ."));
        const std::string caveat = msg("That is another compiler, whose kernels can differ.");
        if (model == Model::Cuda && !m_failure.target->usesNvcc)
            set("toolchain", std::string("nvcc"), msg("It passes with %1.", "nvcc"), caveat);
        for (const Compiler& compiler : installed.compilers)
            if (compiler.path != m_failure.target->compiler) {
                const std::string name = fileName(compiler.path);
                set("toolchain",
                    realPath(findProgram(name).value_or("")) == realPath(compiler.path) ? name : compiler.path,
                    msg("It passes with %1.", compiler.label()), caveat);
            }
    }

    void addOtherGpus() {
        if (m_failure.error.archs.empty() || m_project.isCMake())
            return;
        for (const char* other : {"gfx90a", "gfx1030", "sm_90", "sm_80"}) {
            const Result<TargetId> failed = parseTargetId(m_failure.error.archs.front());
            if (failed && !llvm::is_contained(m_failure.error.archs, other) &&
                (failed->vendor == parseTargetId(other)->vendor || m_target.model.value == Model::OpenMp) &&
                set("archs", Strings{other}, msg("It depends on the GPU: it passes for %1.", other), {}))
                m_candidates.back().fix.clear();
        }
    }

private:
    bool set(const std::string& key, const SettingValue& value, std::string finding, std::string caveat) {
        const std::optional<Strings> table = m_project.tableToSet(m_target.name, m_profile, key);
        if (!table || (m_project.isCMake() && findSetting(key)->isLeftToCMake()))
            return false;
        m_candidates.push_back({{{*table, key, value}},
                                msg("Set %1 = %2 in %3.", key, tomlValue(value), tomlHeader(*table)),
                                std::move(finding),
                                std::move(caveat)});
        return true;
    }

    void add(const std::string& key, const Strings& words) {
        const Strings table{"targets", m_target.name};
        const std::string items = join(words, "\", \"");
        if (!m_project.isCMake() || !findSetting(key)->isLeftToCMake())
            m_candidates.push_back(
                {{m_project.additionsTo(table, key, words)},
                 msg("Add \"%1\" to '%2' in %3.", items, key, tomlHeader(table)),
                 msg("It passes with \"%1\".", items),
                 key == "device_flags" ? msg("That changes the device code of the whole target.") : ""});
    }

    const Failure& m_failure;
    const Project& m_project;
    const std::string& m_profile;
    const TargetSettings& m_target;
    bool m_isInSource;
    Diagnostics m_errors;
    std::vector<PossibleRemedy> m_candidates;
};

} // namespace

std::vector<PossibleRemedy> additionsFor(const Failure& failure, const Project& project, const std::string& profile) {
    std::vector<PossibleRemedy> candidates;
    if (!failure.error.edits.empty())
        candidates.push_back({failure.error.edits, failure.error.fix});
    if (!failure.target)
        return candidates;
    Proposer proposer(failure, project, profile);
    proposer.addKnown();
    proposer.addHeaderFolders();
    proposer.addLibraries();
    proposer.addArchForms();
    llvm::append_range(candidates, proposer.take());
    return candidates;
}

std::vector<PossibleRemedy> exchangesFor(const Failure& failure, const Project& project, const std::string& profile,
                                         std::stop_token stop) {
    if (!failure.target)
        return {};
    Proposer proposer(failure, project, profile);
    proposer.addStandards();
    proposer.addRdc();
    proposer.addLevels();
    proposer.addToolchains(std::move(stop));
    proposer.addOtherGpus();
    return proposer.take();
}

} // namespace fatline
