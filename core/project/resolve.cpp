#include "core/project/resolve.h"

#include "core/project/idle_tables.h"
#include "core/project/target_scope.h"
#include "core/project/text_edit.h"
#include "core/project/unknown_name.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

#include "core/project/import_origin.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include <llvm/ADT/StringSet.h>

namespace fatline {
namespace {

constexpr size_t longestChainOfUses = 200;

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
            llvm::append_range(m_result.diagnostics, idleTables(m_project, m_selection, m_result.targets));
        llvm::append_range(m_result.diagnostics, changedOrigins(m_project));
        dropRepeats();
        return std::move(m_result);
    }

private:
    bool checkSelection() {
        Diagnostics& diagnostics = m_result.diagnostics;
        if (m_names.empty()) {
            diagnostics.push_back(
                makeError("no-targets", msg("the project has no target"), {std::string(projectFileName)}));
            diagnostics.back().fix = msg("Add a table such as [targets.app], with its 'sources' and 'archs'.");
            if (isFile(joinPath(m_project.folder, cmakeListsName))) {
                diagnostics.back().fix = msg("Add a table [cmake] to let CMake build it.");
                diagnostics.back().edits = {{{"cmake"}, "source", std::string(".")}};
            }
        } else if (!m_selection.target.empty() && !llvm::is_contained(m_names, m_selection.target)) {
            diagnostics.push_back(unknownTarget(m_selection.target, m_names));
        }
        if (const Status known = checkProfile(m_project, m_selection); !known)
            diagnostics.push_back(known.error());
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
        llvm::StringSet<> folderNames;
        for (const SourcedText& used : scope.general.list("uses")) {
            if (std::ranges::find(uses, used.value, &SourcedText::value) != uses.end() || !visitUsed(scope, used))
                continue;
            uses.push_back(used);
            m_usesBelow[name] = std::max(m_usesBelow[name], m_usesBelow[used.value] + 1);
            for (const SourcedText& folder : m_exportedIncludeDirs[used.value])
                if (folderNames.insert(folder.value).second)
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
        if (m_visiting.size() + m_usesBelow[used.value] > longestChainOfUses) {
            user.report(makeError(
                "project-too-large",
                msg("targets use each other in a chain longer than the limit of %1", longestChainOfUses), location));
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
    std::map<std::string, size_t> m_usesBelow; ///< the longest chain that starts at each target
    std::map<std::string, SourcedList> m_exportedIncludeDirs;
    ResolvedProject m_result;
};

} // namespace

ResolvedProject resolve(const Project& project, const Selection& selection, const ResolveContext& context) {
    return Resolver(project, selection, context).resolve();
}

Status checkProfile(const Project& project, const Selection& selection) {
    const Strings profiles = project.profileNames();
    if (selection.profile.empty() || selection.profile == "default" || llvm::is_contained(profiles, selection.profile))
        return {};
    return unknownProfile(selection.profile, profiles);
}

std::vector<Sourced<TargetId>> chosenArchs(const Project& project, const Selection& selection,
                                           const std::string& target, const ResolveContext& context,
                                           Diagnostics& diagnostics) {
    const Layers layers(project.tablesFor(target, selection.profile));
    return resolveArchs({project, selection, context, target, {}, layers, layers.general(), diagnostics}, {});
}

} // namespace fatline
