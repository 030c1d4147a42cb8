#include "core/process/native.h"
#include "core/process/windows/win32.h"

extern "C" __declspec(dllimport) LONG WINAPI RtlGetLastNtStatus();

namespace fatline::native {

// The lock is the open file, which nobody else may write. Children need not share it: they end with this process.
std::error_code tryLock(const std::string& path, intptr_t& handle) {
    Handle file = own(CreateFileW(longPath(path).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                  OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (file) {
        handle = reinterpret_cast<intptr_t>(file.release());
        return {};
    }
    // A file that its holder has removed stays until it is closed, which looks like a lack of permission.
    constexpr auto deletePending = static_cast<LONG>(0xC0000056);
    if (GetLastError() == ERROR_SHARING_VIOLATION ||
        (GetLastError() == ERROR_ACCESS_DENIED && RtlGetLastNtStatus() == deletePending))
        return std::make_error_code(std::errc::operation_would_block);
    return lastError();
}

void unlock(intptr_t handle) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    CloseHandle(reinterpret_cast<HANDLE>(handle));
}

} // namespace fatline::native
