#include "core/driver/clang/stand_ins.h"

#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/process/file_stamp.h"
#include "core/support/path.h"

#include <llvm/Object/OffloadBinary.h>

namespace fatline {

std::string standIn(const std::string& name, std::string_view content) {
    const std::string path = joinPath(cacheFolder(), "stand-ins/" + name);
    if (const FileStamp stamp = stampOf(path); !stamp.exists() || stamp.size != content.size())
        std::ignore = writeCacheFile(path, content);
    return path;
}

std::string standInTemporaries() {
    return joinPath(cacheFolder(), "stand-ins/tmp");
}

std::string emptyPackage(const std::vector<ImageLabels>& images, uint16_t hipKind) {
    using namespace llvm::object;
    std::string content;
    for (const ImageLabels& labels : images) {
        OffloadBinary::OffloadingImage image{};
        image.TheImageKind = IMG_Object;
        image.Image = llvm::MemoryBuffer::getMemBuffer("stand-in");
        for (const auto& [key, value] : labels)
            if (key == "kind")
                image.TheOffloadKind = value == "hip" ? static_cast<OffloadKind>(hipKind) : getOffloadKind(value);
            else
                image.StringData[key] = value;
        content += OffloadBinary::write(image).str();
    }
    return content;
}

} // namespace fatline
