#pragma once

#include "core/process/process.h"

namespace fatline::importing {

inline constexpr std::string_view compileCommandsName = "compile_commands.json";
inline constexpr std::string_view cmakeCacheName = "CMakeCache.txt";

/// A folder in which CMake has configured a build.
class CMakeFolder {
public:
    static Result<CMakeFolder> open(const std::string& folder);

    const std::string& path() const { return m_path; }

    /// Where the cache says, or the folder above if that is gone.
    std::string sourceFolder() const;

    /// Empty if the cache has no such entry.
    std::string cached(const std::string& name) const;

    /// The File API's description of the targets; empty if there is none.
    std::string codeModelFile() const;
    /// Empty if there is none.
    std::string compileCommandsFile() const;

    /// The command that makes CMake write those two; none if they are there, or if CMake would refuse.
    std::optional<Command> configureCommand() const;
    /// Leaves a File API query in the folder, and runs that command.
    Status configure(std::stop_token stop) const;

private:
    std::string m_path;
    std::map<std::string, std::string> m_cache;
};

} // namespace fatline::importing
