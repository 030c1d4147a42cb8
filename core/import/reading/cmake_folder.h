#pragma once

#include "core/graph/cmake_build.h"
#include "core/process/process.h"
#include "core/project/target_settings.h"
#include "core/support/json.h"

namespace fatline::importing {

inline constexpr std::string_view compileCommandsName = "compile_commands.json";
inline constexpr std::string_view cmakeCacheName = "CMakeCache.txt";

/// Makes the next configure step describe the build through the File API.
Status askForReplies(const std::string& buildFolder);
Result<JsonObject> readReply(const std::string& file);

/// None for a target that compiles nothing.
std::optional<TargetType> typeOfCMakeTarget(const std::string& type);

/// A folder in which CMake has configured a build.
class CMakeFolder {
public:
    static Result<CMakeFolder> open(const std::string& folder);

    const std::string& path() const { return m_path; }

    /// Where the cache says, or the folder above if that is gone.
    std::string sourceFolder() const;

    /// Empty if the cache has no such entry.
    std::string cached(const std::string& name) const;

    /// Those that a person may set, by name.
    std::vector<CacheVariable> variables() const;
    bool has(const std::string& name) const { return m_cache.contains(name); }

    /// The File API's reply of that kind, such as "cmakeFiles-v1" or "index"; empty if there is none.
    std::string replyFile(const std::string& kind) const;

    /// The File API's description of the targets; empty if there is none.
    std::string codeModelFile() const { return replyFile("codemodel-v2"); }
    /// What configuring read, apart from CMake's own modules and what it made itself.
    Strings inputFiles() const;
    /// Empty if there is none.
    std::string compileCommandsFile() const;

    /// The command that makes CMake write those two; none if they are there, or if CMake would refuse.
    std::optional<Command> configureCommand() const;
    /// Leaves a File API query in the folder, and runs that command.
    Status configure(std::stop_token stop) const;

private:
    std::string m_path;
    std::map<std::string, CacheVariable> m_cache;
};

} // namespace fatline::importing
