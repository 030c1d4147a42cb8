#include "core/process/file_stamp.h"

#include "core/process/windows/win32.h"

#include <algorithm>

namespace fatline {

FileStamp stampOf(const std::string& path) {
    // Folders open only with backup semantics.
    const native::Handle file = native::own(CreateFileW(native::longPath(path).c_str(), FILE_READ_ATTRIBUTES,
                                                        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                                        OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    BY_HANDLE_FILE_INFORMATION identity{};
    FILE_BASIC_INFO times{};
    if (!file || !GetFileInformationByHandle(file.get(), &identity) ||
        !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return {};
    const auto joined = [](DWORD high, DWORD low) { return uint64_t{high} << 32 | low; };
    const auto nanoseconds = [](LARGE_INTEGER time) {
        constexpr int64_t ticksFrom1601To1970 = 116'444'736'000'000'000;
        return std::clamp<int64_t>(time.QuadPart - ticksFrom1601To1970, 1, INT64_MAX / 100) * 100;
    };
    // FAT keeps no time of change.
    return {joined(identity.nFileSizeHigh, identity.nFileSizeLow), nanoseconds(times.LastWriteTime),
            nanoseconds(times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime),
            identity.dwVolumeSerialNumber, joined(identity.nFileIndexHigh, identity.nFileIndexLow)};
}

} // namespace fatline
