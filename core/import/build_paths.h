#pragma once

#include "core/driver/sdk.h"

#include <map>

namespace fatline::importing {

/// It starts with a drive letter, or holds a backslash.
bool isWindowsPath(std::string_view path);

/// Finds the paths of a recorded build on this computer, and tells the project's from the computer's.
class BuildPaths {
public:
    /// All three are absolute. `buildFolder` is empty unless the build has a folder of its own.
    BuildPaths(const std::string& projectFolder, const std::string& sourceFolder, const std::string& buildFolder = {});

    /// For a build that was recorded elsewhere: looks near the project for a file that is not where the record says,
    /// and from then on moves all paths as that one has moved. Gives the old and the new folder.
    std::optional<std::pair<std::string, std::string>> relocate(std::string_view recordedFile);

    /// Absolute and tidy. `folder` is a result of this function.
    std::string locate(const std::string& folder, std::string_view recordedPath) const;

    /// It would come along with a checkout, unlike an installed library.
    bool isOfProject(const std::string& path) const;
    bool isInBuildFolder(const std::string& path) const;

    /// From the project's folder, with ".." if need be.
    std::string relative(const std::string& path) const;

    /// The SDK that the path is part of, unless that is spread over /usr.
    std::optional<Sdk> sdkHolding(const std::string& path, SdkKind kind) const;

    const std::string& projectFolder() const { return m_projectFolder; }

private:
    std::string m_movedFrom; ///< first, since the constructor calls locate
    std::string m_movedTo;
    std::string m_projectFolder;
    std::string m_sourceFolder;
    std::string m_buildFolder;
    std::string m_realProjectFolder;
    mutable std::map<std::string, std::vector<Sdk>> m_sdksByPrefix;
};

} // namespace fatline::importing
