#include "core/session/files.h"

#include "core/process/file_stamp.h"
#include "core/project/glob.h"
#include "core/session/new_project.h"
#include "core/store/encoding.h"
#include "core/support/byte_queue.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

Result<FileText> readText(const std::string& path) {
    constexpr uint64_t largestFile = 4 << 20;
    const FileStamp stamp = stampOf(path);
    if (stamp.size > largestFile)
        return makeError("not-editable", msg("%1 is larger than 4 MiB, which is too large for this editor.", path));
    Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    if (StringRef(*bytes).contains('\0'))
        return makeError("not-editable", msg("%1 is not a UTF-8 text file.", path));
    return FileText{realPath(path), std::move(*bytes), stamp.modified / 1'000'000};
}

Status outcomeOf(std::error_code error, const std::string& path) {
    return error ? makeError("cannot-write", msg("cannot change '%1': %2", path, error.message())) : Status();
}

bool isBuildFolder(const std::string& folder) {
    return isFile(joinPath(folder, "CMakeCache.txt")) || isFolder(joinPath(folder, ".fatline"));
}

bool isPartOfWord(char c) {
    return llvm::isAlnum(c) || c == '_';
}

} // namespace

std::vector<Result<FileText>> readTexts(const Strings& paths) {
    std::vector<Result<FileText>> texts;
    llvm::transform(paths, std::back_inserter(texts), readText);
    return texts;
}

Result<SaveOutcome> saveText(const std::string& path, const std::string& bytes, const std::string& known) {
    if (const Result<std::string> old = readFile(path); old ? *old != bytes && digestOf(*old) != known : isFile(path)) {
        Result<FileText> now = readText(path);
        if (!now)
            return now.error();
        return SaveOutcome{false, std::move(*now)};
    }
    if (const Status written = writeFileAtomically(path, bytes); !written)
        return written.error();
    return SaveOutcome{true, {realPath(path), {}, stampOf(path).modified / 1'000'000}};
}

Status writeFile(const std::string& path, const std::string& bytes, bool isExecutable) {
    if (Status written = writeFileAtomically(path, bytes); !written || !isExecutable)
        return written;
    const llvm::ErrorOr<fs::perms> old = fs::getPermissions(path);
    return outcomeOf(old ? fs::setPermissions(path, *old | fs::all_exe) : old.getError(), path);
}

bool isThere(const std::string& path) {
    return fs::exists(path);
}

Result<FolderListing> listEntries(const std::string& folder) {
    FolderListing listing{realPath(absolutePath(withHomeExpanded(folder + "/")))};
    constexpr size_t mostEntries = 20'000;
    std::error_code error;
    for (fs::directory_iterator entry(listing.path, error, false), end;
         !error && entry != end && listing.entries.size() < mostEntries; entry.increment(error))
        listing.entries.push_back(
            {fileName(entry->path()), entry->type() != fs::file_type::regular_file && isFolder(entry->path())});
    if (error)
        return makeError("cannot-read", msg("cannot read '%1': %2", listing.path, error.message()));
    std::ranges::sort(listing.entries, {}, [](const FolderEntry& entry) {
        return std::tuple(!entry.isFolder, StringRef(entry.name).lower(), entry.name);
    });
    return listing;
}

Status makeEntry(const std::string& path, bool isFolder) {
    if (isTaken(path))
        return outcomeOf(std::make_error_code(std::errc::file_exists), path);
    return isFolder ? makeFolders(path) : writeFileAtomically(path, "");
}

Status renameEntry(const std::string& from, const std::string& to) {
    return isTaken(to) ? outcomeOf(std::make_error_code(std::errc::file_exists), to) : renameFile(from, to);
}

Status removeEntry(const std::string& path) {
    return outcomeOf(fs::remove(path), path);
}

Strings projectFiles(const std::string& folder, const std::stop_token& stop) {
    constexpr size_t mostFiles = 200'000;
    Strings files;
    for (Strings folders{folder}; !folders.empty() && files.size() < mostFiles && !stop.stop_requested();) {
        const std::string current = std::move(folders.back());
        folders.pop_back();
        std::error_code error;
        for (fs::directory_iterator entry(current, error, false), end; !error && entry != end; entry.increment(error)) {
            const std::string& path = entry->path();
            if (fileName(path).starts_with('.'))
                continue;
            if (entry->type() == fs::file_type::regular_file || isFile(path))
                files.push_back(pathBelow(folder, path));
            else if (!fs::is_symlink_file(path) && !isBuildFolder(path))
                folders.push_back(path);
        }
    }
    llvm::sort(files);
    return files;
}

void findInText(const std::string& file, std::string_view text, const TextSearch& search,
                std::vector<TextMatch>& matches) {
    const std::string folded = search.matchesCase ? "" : StringRef(text).lower();
    const StringRef searched = search.matchesCase ? StringRef(text) : StringRef(folded);
    const std::string wanted = search.matchesCase ? search.text : StringRef(search.text).lower();
    int line = 1;
    size_t counted = 0;
    for (size_t at = searched.find(wanted); !wanted.empty() && at != StringRef::npos && matches.size() < mostMatches;
         at = searched.find(wanted, at + 1)) {
        const size_t after = at + wanted.size();
        if (search.wholeWords &&
            ((at > 0 && isPartOfWord(text[at - 1])) || (after < text.size() && isPartOfWord(text[after]))))
            continue;
        const size_t begin = searched.rfind('\n', at) + 1;
        line += static_cast<int>(searched.slice(std::exchange(counted, begin), begin).count('\n'));
        const int column = static_cast<int>(at - begin) + 1;
        at = std::min(searched.find('\n', at), text.size());
        matches.push_back({{file, line, column}, StringRef(text).slice(begin, at).trim().take_front(300).str()});
    }
}

std::vector<TextMatch> findInFiles(const std::string& folder, const TextSearch& search, const std::stop_token& stop) {
    std::vector<TextMatch> matches;
    for (const std::string& file : projectFiles(folder, stop)) {
        if (stop.stop_requested() || matches.size() >= mostMatches)
            break;
        if (const Result<FileText> text = readText(joinPath(folder, file)))
            findInText(file, text->bytes, search, matches);
    }
    return matches;
}

Status watchPaths(const Strings& paths, const std::function<void(const std::string&)>& onState,
                  const std::stop_token& stop) {
    const auto stateNow = [&] {
        std::string stamps;
        for (const std::string& path : paths)
            encodeInto(stamps, stampOf(path));
        return digestOf(stamps);
    };
    std::string told = stateNow();
    onState(told);
    // A change counts once it has held for a moment, since some editors empty a file before they write it.
    for (std::string seen = told; pauseFor(std::chrono::milliseconds(seen == told ? 200 + paths.size() : 50), stop);)
        if (const std::string before = std::exchange(seen, stateNow()); seen == before && seen != told)
            onState(told = seen);
    return {};
}

} // namespace fatline::session
