#include "core/import/project_text.h"

#include "core/project/glob.h"
#include "core/project/resolve.h"
#include "core/project/text_edit.h"
#include "core/support/path.h"

namespace fatline {

std::string TargetNames::take(const std::string& wanted) {
    constexpr size_t longest = 64;
    const std::string base = safeFileName(wanted).substr(0, longest);
    int& takers = m_takers[llvm::StringRef(base).lower()];
    std::string name = base;
    while (takers++ > 0) {
        name = base + "-" + std::to_string(takers);
        if (m_takers.try_emplace(llvm::StringRef(name).lower(), 1).second)
            break;
    }
    return name;
}

std::string versionLine() {
    return "version = " + std::to_string(projectFileVersion) + "\n";
}

std::string settingLine(std::string_view key, const SettingValue& value, const std::vector<Strings>& items) {
    constexpr size_t longestLine = 100;
    const std::string start = std::string(key) + " = ";
    std::string text = tomlValue(value);
    if (const auto* words = std::get_if<Strings>(&value); words && start.size() + text.size() > longestLine) {
        std::vector<Strings> lines = items;
        if (lines.empty())
            for (const std::string& word : *words)
                lines.push_back({word});
        text = "[\n";
        for (const Strings& line : lines)
            text += "    " + llvm::StringRef(tomlValue(line)).drop_front().drop_back().str() + ",\n";
        text += "]";
    }
    return start + text + "\n";
}

Strings patternsFor(const Strings& paths, const std::string& projectFolder) {
    std::map<std::string, Strings> groups;
    for (const std::string& path : paths)
        groups[joinPath(parentPath(path), "*" + extension(path))].push_back(path);
    Strings patterns;
    for (auto& [glob, members] : groups) {
        llvm::sort(members);
        const bool isExact =
            members.size() > 1 && !isGlob(parentPath(glob)) && Glob(glob).expand(projectFolder).files == members;
        llvm::append_range(patterns, isExact ? Strings{glob} : members);
    }
    return patterns;
}

Diagnostics errorsOfDraft(const std::string& text, const std::string& projectFolder) {
    ParsedProject parsed = readProject(projectFolder, text);
    if (!hasErrors(parsed.diagnostics))
        parsed.diagnostics = resolve(parsed.project, {}).diagnostics;
    std::erase_if(parsed.diagnostics, [](const Diagnostic& problem) {
        return problem.severity != Severity::Error || problem.code == "no-native-gpu";
    });
    return parsed.diagnostics;
}

} // namespace fatline
