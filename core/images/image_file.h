#pragma once

#include "core/images/device_image.h"

#include <stop_token>

namespace fatline {

enum class FileFormat { Unknown, Object, Executable, SharedLibrary, Archive, HostBitcode, Container, Image };

/// "object", "shared-library".
std::string_view name(FileFormat format);

struct ImageFile {
    std::string path;
    uint64_t size = 0;
    FileFormat format = FileFormat::Unknown;
    std::vector<DeviceImage> images; ///< in the file's order, so those of one container are together
    size_t containers = 0;
    std::map<std::string, uint64_t> sections; ///< the bytes of the host's, by sectionGroup

    /// Errors: cannot-read, unsupported-format, corrupt-file, limit-exceeded. What could be read is listed all the
    /// same. A sound file without device code has neither images nor diagnostics.
    Diagnostics diagnostics;
};

struct ListOptions {
    bool scan = false; ///< also search every other section for containers, which reads the whole file
    std::stop_token stop;
};

/// Whether a section of that name is where a host file keeps device images.
bool holdsDeviceImages(llvm::StringRef section);

/// ".text" for ".text.someKernel".
llvm::StringRef sectionGroup(llvm::StringRef section);

/// Reads headers only. For what an image holds, see image_contents.h. The path may lead into a package.
ImageFile listImages(const std::string& path, const ListOptions& options = {});
ImageFile listImages(const std::string& path, const Extent& content, const ListOptions& options = {});

} // namespace fatline
