#pragma once

// What the files of this folder share. No other may include it.

#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace fatline::native {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows reports a failure.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

std::wstring toWide(std::string_view text);
std::string toUtf8(std::wstring_view text);

std::wstring fullPath(const std::wstring& path);

/// In the form that may be longer than 260 characters.
std::wstring longPath(const std::string& path);

} // namespace fatline::native
