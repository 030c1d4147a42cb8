#pragma once

// When a program starts, its host code registers each kernel and device variable with the runtime, by name. The runtime
// looks for that name in the image only when it is first used.

#include "core/images/device_image.h"

namespace fatline {

/// An object, or a member of an archive, that holds device code.
struct HostObject {
    std::string member;
    std::vector<DeviceImage> images;
    Result<Strings> registered; ///< sorted
    /// nvcc's list of the device names that host code uses; nvlink drops what is on no object's. A '*' may end a name.
    std::optional<Strings> hostUses;
};

bool isAmongHostUses(llvm::StringRef name, const Strings& hostUses);

/// Those that can be read. Nothing for a file that is neither an object nor an archive.
std::vector<HostObject> readHostObjects(const std::string& path);

/// Of one ELF or bitcode object.
Result<Strings> registeredNames(llvm::StringRef object);

/// Whether a linked file has each of the names among its strings, as it must if it registers them.
bool holdsNames(const std::string& linkedPath, const Strings& names);

} // namespace fatline
