#pragma once

#include "core/cmake/definitions.h"
#include "core/store/encoding.h"

namespace fatline::cmake {

/// What Fatline remembers of a build folder.
struct FolderState {
    /// A variable that Fatline has set, and what the cache had before.
    struct Replaced {
        std::string name;
        bool wasSet = false;
        std::string value;
    };

    bool wasMadeByFatline = false;
    bool hasEverSucceeded = false;
    std::string compilers;   ///< a digest of all that CMake reads only into an empty cache
    std::string definitions; ///< a digest of the rest; empty while CMake runs, and after it has failed
    std::string script;      ///< a digest of the launcher's script as CMake has read it
    std::string generation;
    Habits habits;
    std::vector<Replaced> replaced;
    Diagnostics warnings; ///< CMake's

    static FolderState of(const Place& place);
    Status keep(const Place& place) const;
};

} // namespace fatline::cmake
