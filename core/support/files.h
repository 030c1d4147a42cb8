#pragma once

#include "core/support/result.h"

#include <utility>

namespace fatline {

bool isFile(const std::string& path);
bool isFolder(const std::string& path);

/// With links resolved, or unchanged if it does not exist.
std::string realPath(const std::string& path);

/// The paths of a folder's entries, sorted; none if it cannot be read.
Strings listFolder(const std::string& folder);

/// Of the names in a folder.
std::string listingDigest(const std::string& folder);

/// Fails for what is no regular file: a pipe would never answer, and a device never end.
Result<std::string> readFile(const std::string& path);

/// At most that many bytes; none if it cannot be read.
std::string readStart(const std::string& path, uint64_t most);

/// False if it failed, perhaps halfway.
bool appendToFile(const std::string& path, std::string_view bytes);

/// Writes beside the file, then renames, so a reader sees the old content or the new. Makes missing folders, follows a
/// link and keeps the file's permissions.
Status writeFileAtomically(const std::string& path, std::string_view content);

Status makeFolders(const std::string& folder);
Status renameFile(const std::string& from, const std::string& to);

/// A missing file is no failure.
Status removeFile(const std::string& path);

/// A new, empty folder that is removed with all it holds.
class TemporaryFolder {
public:
    /// Below `parent`, or the system's temporary folder.
    static Result<TemporaryFolder> create(const std::string& parent = {});

    TemporaryFolder(TemporaryFolder&& other) noexcept : m_path(std::exchange(other.m_path, {})) {}
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;
    ~TemporaryFolder();

    const std::string& path() const { return m_path; }

private:
    explicit TemporaryFolder(std::string path) : m_path(std::move(path)) {}

    std::string m_path;
};

} // namespace fatline
