#include "core/project/idle_tables.h"

#include "core/project/device_key.h"
#include "core/project/glob.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace fatline {
namespace {

class TableChecker {
public:
    TableChecker(const Project& project, const Selection& selection, const std::vector<TargetSettings>& targets)
        : m_project(project), m_selection(selection), m_targets(targets),
          m_hasEveryTarget(targets.size() == project.targetNames().size()) {
        GlobSet globs;
        std::vector<const SettingsTable*> fileTables;
        for (const SettingsTable& table : project.tables)
            if (table.kind == TableKind::File) {
                globs.add(table.path.back());
                fileTables.push_back(&table);
            }
        for (const TargetSettings& target : targets)
            for (const SourceSettings& source : target.sources)
                for (const size_t index : globs.matching(source.path.value))
                    if (fileTables[index]->target.empty() || fileTables[index]->target == target.name)
                        m_matched.insert(fileTables[index]);
    }

    std::optional<Diagnostic> check(const SettingsTable& table) const {
        if (table.isGeneral() || m_matched.contains(&table) || !isInPlay(table))
            return std::nullopt;
        return table.kind == TableKind::Device ? checkDeviceTable(table) : checkFileTable(table);
    }

private:
    bool isInPlay(const SettingsTable& table) const {
        if (!table.profile.empty() && table.profile != m_selection.profile)
            return false;
        return table.target.empty()
                   ? m_hasEveryTarget
                   : std::ranges::find(m_targets, table.target, &TargetSettings::name) != m_targets.end();
    }

    /// The items of a key that any profile could give to the targets of this table.
    Strings everWritten(const SettingsTable& subject, const char* key) const {
        Strings items;
        for (const SettingsTable& table : m_project.tables)
            if (subject.target.empty() || table.target.empty() || table.target == subject.target)
                if (const WrittenValue* written = table.find(key); written && table.profile != m_selection.profile)
                    llvm::append_range(items, std::get<Strings>(written->value));
        return items;
    }

    /// The archs or the source paths of the targets that a table is for.
    Strings candidatesFor(const SettingsTable& table) const {
        std::set<std::string> candidates;
        for (const TargetSettings& target : m_targets) {
            if (!table.target.empty() && table.target != target.name)
                continue;
            if (table.kind == TableKind::Device)
                for (const auto& arch : target.archs)
                    candidates.insert(toString(arch.value));
            else
                for (const SourceSettings& source : target.sources)
                    candidates.insert(source.path.value);
        }
        return {candidates.begin(), candidates.end()};
    }

    std::optional<Diagnostic> checkDeviceTable(const SettingsTable& table) const {
        const std::string& key = table.path.back();
        const Strings archs = candidatesFor(table);
        const auto isCovered = [&](const std::string& arch) { return deviceKeyCovers(key, arch); };
        const auto isNative = [&](const SettingsTable& other) {
            const WrittenValue* written = other.find("archs");
            return written && llvm::is_contained(std::get<Strings>(written->value), "native");
        };
        // With --arch, `native` or another profile, the table may well be meant for another day.
        if (archs.empty() || !m_selection.archs.empty() || llvm::any_of(m_project.tables, isNative) ||
            llvm::any_of(archs, isCovered) || llvm::any_of(everWritten(table, "archs"), isCovered))
            return std::nullopt;
        Diagnostic warning = makeWarning(
            "unused-table", msg("%1 matches none of the archs, so it has no effect", tomlHeader(table.path)),
            table.location);
        warning.fix = msg("Add '%1' to 'archs', or name one of: %2.", key, join(archs));
        return warning;
    }

    std::optional<Diagnostic> checkFileTable(const SettingsTable& table) const {
        const std::string& key = table.path.back();
        const Strings paths = candidatesFor(table);
        const auto matchesAny = [](const Glob& glob, const Strings& among) {
            return llvm::any_of(among, [&](const std::string& path) { return glob.matches(path); });
        };
        for (const std::string& pattern : everWritten(table, "sources"))
            if (matchesAny(Glob(key), Glob(pattern).expand(m_project.folder).files))
                return std::nullopt;
        Diagnostic warning = makeWarning(
            "unused-table", msg("%1 matches none of the sources, so it has no effect", tomlHeader(table.path)),
            table.location);
        const Glob anywhere("**/" + key);
        std::optional<std::string> meant = closestMatch(key, paths);
        if (const auto found = llvm::find_if(paths, [&](const std::string& path) { return anywhere.matches(path); });
            found != paths.end())
            meant = isGlob(key) ? "**/" + key : *found;
        warning.fix = meant ? msg("Did you mean '%1'?", *meant)
                            : msg("Write the path as in 'sources', from the project's folder.");
        return warning;
    }

    const Project& m_project;
    const Selection& m_selection;
    const std::vector<TargetSettings>& m_targets;
    bool m_hasEveryTarget;
    std::set<const SettingsTable*> m_matched;
};

} // namespace

Diagnostics idleTables(const Project& project, const Selection& selection, const std::vector<TargetSettings>& targets) {
    const TableChecker checker(project, selection, targets);
    Diagnostics warnings;
    for (const SettingsTable& table : project.tables)
        if (std::optional<Diagnostic> warning = checker.check(table))
            warnings.emplace_back(std::move(*warning)).target = table.target;
    return warnings;
}

} // namespace fatline
