#include "core/support/path.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {

// Paths are made with slashes on Windows too, so that the rest of core can look for one separator.
namespace paths = llvm::sys::path;

std::string joinPath(std::string_view folder, std::string_view path) {
    // On Windows "/a" counts too: it may be a far end's.
    if (paths::is_absolute_gnu(path))
        return paths::convert_to_slash(path);
    llvm::SmallString<256> joined(folder);
    paths::append(joined, path);
    return paths::convert_to_slash(joined);
}

std::string absolutePath(std::string_view path) {
    llvm::SmallString<256> absolute(path);
    if (llvm::sys::fs::make_absolute(absolute))
        return std::string(path);
    paths::remove_dots(absolute);
    return paths::convert_to_slash(absolute);
}

std::string parentPath(std::string_view path) {
    return paths::parent_path(path).str();
}

std::string fileName(std::string_view path) {
    return paths::filename(path).str();
}

std::string extension(std::string_view path) {
    return paths::extension(path).str();
}

std::string programName(std::string_view path) {
    const std::string name = paths::filename(path, paths::Style::windows).lower();
    return name.ends_with(".exe") || name.ends_with(".bat") ? name.substr(0, name.size() - 4) : name;
}

std::string pathBelow(std::string_view folder, std::string_view path) {
    const bool isBelow = path.size() > folder.size() + 1 && path.starts_with(folder) && !folder.empty() &&
                         paths::is_separator(path[folder.size()]);
    return std::string(isBelow ? path.substr(folder.size() + 1) : path);
}

std::string safeFileName(std::string_view text) {
    std::string name(text);
    for (char& c : name)
        if (!llvm::isAlnum(c) && !llvm::StringRef("._+-").contains(c))
            c = '_';
    if (name.empty() || name.front() == '.' || name.front() == '-')
        name.insert(0, "_");
    return name;
}

} // namespace fatline
