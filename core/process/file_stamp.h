#pragma once

#include <cstdint>
#include <string>

namespace fatline {

/// What the file system says about a file or folder, links followed. All zero if there is none.
struct FileStamp {
    uint64_t size = 0;
    int64_t modified = 0; ///< nanoseconds since 1970
    int64_t changed = 0;  ///< the same, but no program can set it back
    uint64_t device = 0;
    uint64_t inode = 0;

    bool exists() const { return changed != 0; }
    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::string& path);

/// The path with its size and times, for a digest. Computers that share the file give the same text.
std::string stampText(const std::string& path);

} // namespace fatline
