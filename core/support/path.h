#pragma once

#include <llvm/Support/Path.h>

#include <string>
#include <string_view>

namespace fatline {

inline constexpr bool runsOnWindows = llvm::sys::path::is_style_windows(llvm::sys::path::Style::native);
inline constexpr const char* programSuffix = runsOnWindows ? ".exe" : "";
inline constexpr const char* nullFile = runsOnWindows ? "NUL" : "/dev/null";

// Paths are UTF-8 strings. Nothing here touches the disk, except that absolutePath asks for the current folder.

/// `path` itself if it is absolute.
std::string joinPath(std::string_view folder, std::string_view path);
std::string absolutePath(std::string_view path);
std::string parentPath(std::string_view path);
std::string fileName(std::string_view path);
std::string extension(std::string_view path);

/// What a program is known by on any system: "C:\LLVM\Clang.exe" gives "clang".
std::string programName(std::string_view path);

/// Relative to `folder` if it lies below it, otherwise unchanged.
std::string pathBelow(std::string_view folder, std::string_view path);

/// A name that every file system and tool accepts: "gfx90a:xnack+" becomes "gfx90a_xnack+". Different texts can give
/// the same name.
std::string safeFileName(std::string_view text);

} // namespace fatline
