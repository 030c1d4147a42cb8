#pragma once

#include <string_view>

namespace fatline {

enum class FileRole { Hip, Cuda, Cpp, C, Header, Linkable, Unknown };

/// By its suffix.
FileRole roleOf(std::string_view path);

inline bool isSource(FileRole role) {
    return role <= FileRole::C;
}

} // namespace fatline
