#pragma once

// What the rules of explain.cpp may look at. Everything is read on first use, and once.

#include "core/graph/plan.h"
#include "core/images/image_contents.h"
#include "core/project/project.h"

#include <set>

namespace fatline {

/// One image that a link could draw on.
struct DevicePiece {
    std::string from;                      ///< a source, or a prebuilt file with its member
    const TargetSettings* owner = nullptr; ///< the target that compiled it; null if it is prebuilt
    TargetId arch;
    bool isLinkInput = false;
    std::map<std::string, DeviceSymbol> symbols; ///< by comparableName
    std::set<std::string> renamed;               ///< static, and used under another name than they are defined by
    ImageContents contents;

    bool defines(const std::string& symbol) const;
};

/// What looks like a definition in the text of a source. A compile without rdc leaves no other trace of a device
/// function that its own file does not call.
struct SourceDefinition {
    const TargetSettings* owner = nullptr;
    const SourceSettings* source = nullptr;
    SourceLocation location;
    bool isForDevice = false;
    bool isStatic = false;
};

/// Linkers demangle with slightly different spacing.
std::string comparableName(std::string_view symbol);

/// "twice" for "ns::twice<int>(int)".
std::string baseName(std::string_view symbol);

class Evidence {
public:
    Evidence(const Plan& plan, const Project* project)
        : m_plan(plan), m_project(project ? std::optional(*project) : std::nullopt) {}

    const Plan& plan() const { return m_plan; }
    const Project& project();

    /// A target and those that it uses, directly or not.
    std::vector<const TargetSettings*> linkedInto(const TargetSettings& target) const;

    /// The device code that these have compiled so far, and that their prebuilt inputs hold.
    const std::vector<DevicePiece>& piecesFor(const TargetSettings& target);

    /// In the sources of every planned target.
    std::vector<SourceDefinition> definitionsOf(std::string_view symbol);

    /// Where a source first calls or names it, other than to declare it. Without a line if that is not found.
    SourceLocation useOf(std::string_view symbol, const std::string& source);

    /// Whether the file belongs to the system, a compiler or an SDK.
    bool isInstalled(const std::string& file) const;

    /// The project's files, apart from its build folder.
    const Strings& projectFiles();

    /// Replaces a value for one target. No edit if the project file cannot.
    std::vector<SettingEdit> setting(const TargetSettings& target, const std::string& key, SettingValue value,
                                     const Origin& current);

    /// Adds an item to a list that appends, in the target's own table.
    std::vector<SettingEdit> adding(const TargetSettings& target, const std::string& key, const std::string& item);

private:
    const Plan& m_plan;
    std::optional<Project> m_project;
    std::optional<Strings> m_projectFiles;
    std::map<std::string, std::vector<DevicePiece>> m_pieces;
    std::map<std::string, std::string> m_sourceTexts;
};

} // namespace fatline
