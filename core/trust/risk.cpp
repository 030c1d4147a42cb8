#include "core/trust/risk.h"

#include "core/driver/discovery.h"
#include "core/process/environment.h"
#include "core/project/glob.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include "core/trust/harmless_flags.h"

#include "core/driver/nvcc/toolkit.h"
#include "core/process/file_stamp.h"
#include <llvm/Support/Regex.h>
#include <set>

namespace fatline {
namespace {

/// Their values are checked when they are read, or reach a tool only behind an option or as a file's name.
constexpr std::array inertKeys{"sources",      "objects",   "uses",         "archs",       "std",      "defines",
                               "include_dirs", "libraries", "library_dirs", "output_name", "packages", "imported_from"};
constexpr std::array sdkKeys{"hip_path", "device_lib_path", "cuda_path", "openmp_path"};

const std::map<std::string_view, FlagUse> flagKeys{{"flags", FlagUse::Compile},
                                                   {"host_flags", FlagUse::Compile},
                                                   {"device_flags", FlagUse::Compile},
                                                   {"link_flags", FlagUse::Link},
                                                   {"offload_linker_args", FlagUse::Linker}};

/// Clang looks for its tools beside the name that it was called by, so a link from another folder does not count.
bool isCompilerAt(const std::string& path, const Compiler& compiler) {
    const std::string folder = realPath(parentPath(path));
    return realPath(path) == realPath(compiler.path) &&
           (folder == compiler.toolFolder || folder == realPath(parentPath(compiler.path)));
}

/// nvcc would take a folder of that name in the project for the place of its compiler.
bool isCompilerInPath(const std::string& name, const std::string& projectFolder) {
    static const llvm::Regex usual(R"(^(gcc|g\+\+|clang|clang\+\+|mpicxx|mpic\+\+)(-[0-9]+)?$)");
    return usual.match(name) && !stampOf(joinPath(projectFolder, name)).exists();
}

class RiskFinder {
public:
    RiskFinder(const Project& project, std::stop_token stop) : m_project(project), m_stop(std::move(stop)) {}

    Risks find() {
        for (const SettingsTable& table : m_project.tables)
            if (!table.isOverride())
                judge(table);
        std::ranges::sort(m_risks, {}, [](const Risk& risk) {
            return std::pair(risk.location.file == localFileName, risk.location);
        });
        std::set<std::pair<std::string, std::string>> seen;
        std::erase_if(m_risks, [&](const Risk& risk) { return !seen.emplace(risk.setting, risk.value).second; });
        return std::move(m_risks);
    }

private:
    void judge(const SettingsTable& table) {
        // Whoever is trusted with that could do no more by the table's values.
        if (table.kind == TableKind::CMake)
            return m_risks.push_back({"cmake", std::string(cmakeListsName), table.location,
                                      msg("configuring runs the project's CMake code")});
        for (const auto& [key, written] : table.values)
            judge(*findSetting(key), written);
    }

    void judge(const Setting& setting, const WrittenValue& written) {
        const std::string& key = setting.key;
        if (setting.type == SettingType::Boolean || setting.type == SettingType::Choice ||
            llvm::is_contained(inertKeys, key))
            return;
        if (!isList(setting.type))
            return judgeText(key, std::get<std::string>(written.value), written.location);
        const auto& items = std::get<Strings>(written.value);
        if (const auto use = flagKeys.find(key); use != flagKeys.end()) {
            for (const auto& [first, words] : unknownFlags(items, use->second))
                m_risks.push_back({key, shellLine(words), written.itemLocations[first],
                                   msg("an argument that is not known to be harmless")});
        } else if (!items.empty()) {
            m_risks.push_back({key, shellLine(items), written.location, msg("it may name a program to run")});
        }
    }

    void judgeText(const std::string& key, const std::string& text, const SourceLocation& location) {
        if (text.empty())
            return;
        if (key == "toolchain") {
            if (namesOtherCompiler(withHomeExpanded(text)))
                m_risks.push_back({key, text, location, msg("a compiler that is not among the installed ones")});
        } else if (key == "host_compiler") {
            if (!isCompilerInPath(text, m_project.folder))
                m_risks.push_back({key, text, location, msg("it may name a program to run")});
        } else if (llvm::is_contained(sdkKeys, key)) {
            if (namesOtherSdk(withHomeExpanded(text)))
                m_risks.push_back({key, text, location, msg("an SDK that is not among the installed ones")});
        } else if (key != "host_triple" || !isPlainWord(text)) {
            // The triple is the start of the names under which clang looks for its tools.
            m_risks.push_back({key, text, location, msg("it may name a program to run")});
        }
    }

    /// What is not there cannot run, and gets a better message from the planner.
    bool namesOtherCompiler(const std::string& name) {
        // These are looked for only in the SDKs and in PATH.
        if (name == "nvcc" || name == "hipcc")
            return false;
        if (isNvccProgram(name))
            return llvm::none_of(findNvccs(installed().sdks, m_stop),
                                 [&](const Compiler& nvcc) { return nvcc.path == name; });
        const std::string path =
            name.find('/') == std::string::npos ? findProgram(name).value_or("") : joinPath(m_project.folder, name);
        if (!isFile(path) && !isFolder(path))
            return false;
        return llvm::none_of(installed().compilers, [&](const Compiler& compiler) {
            return isFolder(path) ? path == compiler.prefix() || path == compiler.toolFolder
                                  : isCompilerAt(path, compiler);
        });
    }

    bool namesOtherSdk(const std::string& name) {
        const std::string path = realPath(joinPath(m_project.folder, name));
        return isFolder(path) && llvm::none_of(installed().sdks, [&](const Sdk& sdk) { return sdk.path == path; });
    }

    const Installed& installed() {
        if (!m_installed)
            m_installed = discover(m_stop);
        return *m_installed;
    }

    const Project& m_project;
    std::stop_token m_stop;
    std::optional<Installed> m_installed;
    Risks m_risks;
};

} // namespace

Risks risksOf(const Project& project, std::stop_token stop) {
    return RiskFinder(project, std::move(stop)).find();
}

} // namespace fatline
