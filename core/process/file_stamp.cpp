#include "core/process/file_stamp.h"

namespace fatline {

std::string stampText(const std::string& path) {
    const FileStamp stamp = stampOf(path);
    return path + " " + std::to_string(stamp.size) + " " + std::to_string(stamp.modified) + " " +
           std::to_string(stamp.changed);
}

} // namespace fatline
