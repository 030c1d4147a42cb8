#include "core/cmake/scripts.h"

#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/embedded_file.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {

std::span<const EmbeddedFile> cmakeScripts();

namespace cmake {
namespace {

std::string bundled(std::string_view name) {
    return std::string(std::ranges::find(cmakeScripts(), name, &EmbeddedFile::path)->text);
}

std::string rulesDigest(const TargetRules& rules) {
    return digestOf(rulesText(rules)).substr(0, 16);
}

std::string assignment(const std::string& name, std::string_view value) {
    return "set(" + cmakeQuoted(name) + " " + cmakeQuoted(value) + ")\n";
}

} // namespace

std::string cmakeQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text)
        quoted.append(c == '"' || c == '\\' || c == '$' ? "\\" : "").push_back(c);
    return quoted + "\"";
}

LauncherFiles::LauncherFiles(const Setup& setup) : m_scriptPath(setup.place.ownFile("launcher.cmake")) {
    m_script =
        assignment("_fatline_program", commandLineProgram()) + assignment("_fatline_folder", parentPath(m_scriptPath));
    for (const auto& [target, all] : setup.rules) {
        Strings digests;
        for (const TargetRules& rules : {all, all.forHostCompiler()}) {
            digests.push_back(rulesDigest(rules));
            m_rules[setup.place.ownFile("rules/" + digests.back() + ".json")] = rulesText(rules);
        }
        m_script += assignment(target.empty() ? "_fatline_rules" : "_fatline_rules_of_" + target, join(digests, ";"));
    }
    m_script += "\n" + bundled("launcher.cmake");
}

Status LauncherFiles::write() const {
    for (const auto& [path, text] : m_rules)
        if (Status written = writeFileAtomically(path, text); !written)
            return written;
    return writeFileAtomically(m_scriptPath, m_script);
}

bool LauncherFiles::areWritten() const {
    const auto holds = [](const std::string& path, const std::string& text) {
        const Result<std::string> found = readFile(path);
        return found && *found == text;
    };
    return holds(m_scriptPath, m_script) &&
           llvm::all_of(m_rules, [&](const auto& file) { return holds(file.first, file.second); });
}

bool LauncherFiles::isWrittenFor(const TargetRules& rules) const {
    return isFile(joinPath(parentPath(m_scriptPath), "rules/" + rulesDigest(rules) + ".json"));
}

void LauncherFiles::removeOthers() const {
    for (const std::string& path : listFolder(parentPath(m_rules.begin()->first)))
        if (!m_rules.contains(path))
            std::ignore = removeFile(path);
}

Status writeHipPackage(const std::string& root, const std::string& hipLibrary, const std::string& version) {
    if (Status written =
            writeFileAtomically(joinPath(root, "lib/cmake/hip-lang/hip-lang-config-version.cmake"),
                                assignment("PACKAGE_VERSION", version) + "\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\n");
        !written)
        return written;
    return writeFileAtomically(joinPath(root, "lib/cmake/hip-lang/hip-lang-config.cmake"),
                               assignment("_fatline_hip_library", hipLibrary) + "\n" +
                                   bundled("hip-lang-config.cmake"));
}

} // namespace cmake
} // namespace fatline
