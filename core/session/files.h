#pragma once

// A project's files, for an editor.

#include "core/support/result.h"

#include <functional>
#include <stop_token>

namespace fatline::session {

struct FileText {
    std::string realPath;
    std::string bytes;
    int64_t written = 0; ///< in milliseconds since 1970; 0 for one that is not on disk yet
};

/// One for each path. Refuses what is too large for an editor, or is not text.
std::vector<Result<FileText>> readTexts(const Strings& paths);

struct SaveOutcome {
    bool wasWritten = false;
    FileText onDisk; ///< with bytes only if it was not written
};

/// Writes atomically, unless the file holds something other than `bytes` and what has the digest `known`.
Result<SaveOutcome> saveText(const std::string& path, const std::string& bytes, const std::string& known);
Status writeFile(const std::string& path, const std::string& bytes, bool isExecutable);

bool isThere(const std::string& path);

struct FolderEntry {
    std::string name;
    bool isFolder = false;

    bool operator==(const FolderEntry&) const = default;
};

struct FolderListing {
    std::string path;                 ///< whole, with '~' expanded
    std::vector<FolderEntry> entries; ///< folders first; at most 20,000
};

Result<FolderListing> listEntries(const std::string& folder);

// None of these overwrites anything, or removes a folder that is not empty.
Status makeEntry(const std::string& path, bool isFolder);
Status renameEntry(const std::string& from, const std::string& to);
Status removeEntry(const std::string& path);

/// From the folder, sorted, without hidden files and build folders; at most 200,000.
Strings projectFiles(const std::string& folder, const std::stop_token& stop);

struct TextSearch {
    std::string text;
    bool matchesCase = false;
    bool wholeWords = false;
};

struct TextMatch {
    SourceLocation location; ///< from the folder
    std::string line;
};

inline constexpr size_t mostMatches = 5000;

/// The first in each line of the project's files.
std::vector<TextMatch> findInFiles(const std::string& folder, const TextSearch& search, const std::stop_token& stop);
void findInText(const std::string& file, std::string_view text, const TextSearch& search,
                std::vector<TextMatch>& matches);

/// Gives a digest of the paths' sizes and times at once, and again whenever it changes, until it is stopped. It polls,
/// since network file systems announce nothing.
Status watchPaths(const Strings& paths, const std::function<void(const std::string&)>& onState,
                  const std::stop_token& stop);

} // namespace fatline::session
