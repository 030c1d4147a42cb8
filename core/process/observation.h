#pragma once

// What a program and its children did with files, as a library that is loaded into each of them saw it. Nothing is
// worked out from how a tool is believed to search.

#include "core/process/file_stamp.h"

#include <vector>

namespace fatline {

struct Access {
    enum class Kind : uint8_t {
        Read,
        Found,    ///< it was looked for, and is there
        Absent,   ///< it was looked for in vain
        Listed,   ///< a folder
        Resolved, ///< it was asked where the path leads
        Written,  ///< or removed
        Program,  ///< it was run
        Library,  ///< a program was loaded with it
        Variable, ///< of the environment; `path` is its name
    };

    Kind kind = Kind::Read;
    std::string path; ///< as the program spelled it, without a leading "./"; a relative one starts in its first folder
    FileStamp stamp;  ///< of the file that it opened, whatever the path leads to now; zero if that is not known

    bool operator==(const Access&) const = default;
};

/// Sixteen hexadecimal digits and a path. An observed program that asks for that path's inode gets those digits.
inline const std::string steadyFileVariable = "FATLINE_STEADY_FILE";

struct Observation {
    /// False if a process went unseen: a static program, or any on a system other than Linux.
    bool isComplete = false;
    bool readsClock = false;
    /// Each once, sorted by path. Of a path that was written, only that is kept. The temporary folder that the command
    /// names, /proc, /sys and /dev are left out, as are the variables that it sets and those that only shape messages.
    std::vector<Access> accesses;
};

} // namespace fatline
