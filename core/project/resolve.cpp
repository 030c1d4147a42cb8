#include "core/project/resolve.h"

#include "core/project/device_key.h"
#include "core/project/glob.h"
#include "core/project/target_scope.h"
#include "core/project/text_edit.h"
#include "core/project/unknown_name.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace fatline {
namespace {

class Resolver {
public:
    Resolver(const Project& project, const Selection& selection, const ResolveContext& context)
        : m_project(project), m_selection(selection), m_context(context), m_names(project.targetNames()) {}

    ResolvedProject resolve() {
        if (!checkSelection())
            return std::move(m_result);
        for (const std::string& name : m_selection.target.empty() ? m_names : Strings{m_selection.target})
            visit(name);
        if (!hasErrors(m_result.diagnostics))
            warnOfIdleTables();
        dropRepeats();
        return std::move(m_result);
    }

private:
    bool checkSelection() {
        Diagnostics& diagnostics = m_result.diagnostics;
        const Strings profiles = m_project.profileNames();
        if (m_names.empty()) {
            diagnostics.push_back(
                makeError("no-targets", msg("the project has no target"), {std::string(projectFileName)}));
            diagnostics.back().fix = msg("Add a table such as [targets.app], with its 'sources' and 'archs'.");
        } else if (!m_selection.target.empty() && !llvm::is_contained(m_names, m_selection.target)) {
            diagnostics.push_back(unknownTarget(m_selection.target, m_names));
        }
        if (!m_selection.profile.empty() && m_selection.profile != "default" &&
            !llvm::is_contained(profiles, m_selection.profile))
            diagnostics.push_back(unknownProfile(m_selection.profile, profiles));
        return diagnostics.empty();
    }

    const TargetSettings* resolved(const std::string& name) const {
        const auto found = std::ranges::find(m_result.targets, name, &TargetSettings::name);
        return found == m_result.targets.end() ? nullptr : &*found;
    }

    void visit(const std::string& name) {
        if (resolved(name))
            return;
        const Layers layers(m_project.tablesFor(name, m_selection.profile));
        const auto own = std::ranges::find(m_project.tables, Strings{"targets", name}, &SettingsTable::path);
        const TargetScope scope{m_project,     m_selection, m_context,        name,
                                own->location, layers,      layers.general(), m_result.diagnostics};
        m_visiting.push_back(name);
        SourcedList uses;
        SourcedList usedIncludeDirs;
        for (const SourcedText& used : scope.general.list("uses")) {
            if (std::ranges::find(uses, used.value, &SourcedText::value) != uses.end() || !visitUsed(scope, used))
                continue;
            uses.push_back(used);
            for (const SourcedText& folder : m_exportedIncludeDirs[used.value])
                if (!llvm::is_contained(usedIncludeDirs, folder))
                    usedIncludeDirs.push_back(folder);
        }
        m_visiting.pop_back();

        if (llvm::all_of(std::array{"sources", "objects", "uses"},
                         [&](const char* key) { return scope.general.list(key).empty(); }))
            scope.report(makeError("empty-target", msg("target '%1' has nothing to build", name), scope.location)).fix =
                msg("Give it 'sources', 'objects' or 'uses'.");
        m_result.targets.push_back(resolveTarget(scope, usedIncludeDirs));
        m_result.targets.back().uses = uses;
        m_exportedIncludeDirs[name] = scope.general.list("include_dirs");
        llvm::append_range(m_exportedIncludeDirs[name], usedIncludeDirs);
    }

    bool visitUsed(const TargetScope& user, const SourcedText& used) {
        const SourceLocation& location = used.origin.location;
        if (!llvm::is_contained(m_names, used.value)) {
            Diagnostic& error = user.report(unknownTarget(used.value, m_names, location));
            if (const std::optional<std::string> meant = closestMatch(used.value, m_names);
                meant && *meant != user.name)
                error.edits = m_project.replacementOf(used, {*meant});
            return false;
        }
        if (const auto start = llvm::find(m_visiting, used.value); start != m_visiting.end()) {
            Strings cycle(start, m_visiting.end());
            cycle.push_back(used.value);
            user.report(makeError("target-cycle", msg("targets use each other in a circle: %1", join(cycle, " → ")),
                                  location))
                .fix = msg("Move what they share to a target of its own, or make them one target.");
            return false;
        }
        visit(used.value);
        const TargetType type = resolved(used.value)->type.value;
        if (type != TargetType::Executable && type != TargetType::Device)
            return true;
        Diagnostic& error = user.report(makeError(
            "unusable-target",
            msg("target '%1' has the type '%2', so it cannot be linked into '%3'", used.value, name(type), user.name),
            location));
        error.fix = msg("Set type = \"static\" in %1.", tomlHeader({"targets", used.value}));
        if (const std::optional<Strings> table = m_project.tableToSet(used.value, m_selection.profile, "type"))
            error.edits = {{*table, "type", std::string("static")}};
        return false;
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
        for (const TargetSettings& target : m_result.targets) {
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
        if (matchesAny(Glob(key), paths))
            return std::nullopt;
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

    void warnOfIdleTables() {
        for (const SettingsTable& table : m_project.tables) {
            const bool isInPlay =
                (table.profile.empty() || table.profile == m_selection.profile) &&
                (table.target.empty() ? m_result.targets.size() == m_names.size() : resolved(table.target) != nullptr);
            if (table.isGeneral() || !isInPlay)
                continue;
            if (auto warning = table.kind == TableKind::Device ? checkDeviceTable(table) : checkFileTable(table)) {
                warning->target = table.target;
                m_result.diagnostics.push_back(std::move(*warning));
            }
        }
    }

    /// A fault in a shared table is found once for each target.
    void dropRepeats() {
        std::set<std::pair<std::string, SourceLocation>> seen;
        std::erase_if(m_result.diagnostics, [&](const Diagnostic& diagnostic) {
            return !seen.emplace(diagnostic.message, diagnostic.location).second;
        });
    }

    const Project& m_project;
    const Selection& m_selection;
    const ResolveContext& m_context;
    const Strings m_names;
    Strings m_visiting;
    std::map<std::string, SourcedList> m_exportedIncludeDirs;
    ResolvedProject m_result;
};

} // namespace

ResolvedProject resolve(const Project& project, const Selection& selection, const ResolveContext& context) {
    return Resolver(project, selection, context).resolve();
}

} // namespace fatline
