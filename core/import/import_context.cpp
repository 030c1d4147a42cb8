#include "core/import/import_context.h"

#include "core/process/environment.h"
#include "core/support/message.h"

namespace fatline::importing {

size_t ImportContext::record(FlagReport report) {
    const auto [entry, isNew] = m_flagIndices.try_emplace({report.flag, report.result, report.reason}, flags.size());
    if (isNew)
        flags.push_back(std::move(report));
    return entry->second;
}

void ImportContext::warn(std::string code, std::string message, std::string fix, const std::string& subject) {
    const size_t index = std::ranges::find(diagnostics, message, &Diagnostic::message) - diagnostics.begin();
    if (index == diagnostics.size())
        diagnostics.emplace_back(makeWarning(std::move(code), std::move(message))).fix = std::move(fix);
    if (!subject.empty() && m_subjects.emplace(index, subject).second)
        diagnostics[index].notes.push_back({subject});
}

void ImportContext::noteGenerated(const std::string& path) {
    warn("import-generated", msg("the project reads files that the original build generates, and Fatline does not"),
         msg("Run the original build until they exist, and again when their inputs change."), paths.relative(path));
}

const std::string& ImportContext::program(const std::string& name) {
    const auto [entry, isNew] = m_programs.try_emplace(name);
    if (isNew && !name.empty())
        entry->second = findProgram(name).value_or("");
    return entry->second;
}

} // namespace fatline::importing
