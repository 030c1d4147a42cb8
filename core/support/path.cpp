#include "core/support/path.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace fatline {

namespace paths = llvm::sys::path;

std::string joinPath(std::string_view folder, std::string_view path) {
    if (paths::is_absolute(path))
        return std::string(path);
    llvm::SmallString<256> joined(folder);
    paths::append(joined, path);
    return std::string(joined);
}

std::string absolutePath(std::string_view path) {
    llvm::SmallString<256> absolute(path);
    if (llvm::sys::fs::make_absolute(absolute))
        return std::string(path);
    paths::remove_dots(absolute);
    return std::string(absolute);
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
