#include "core/store/append.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

namespace fatline {

bool appendToFile(const std::string& path, std::string_view bytes) {
    std::error_code error;
    llvm::raw_fd_ostream stream(path, error, llvm::sys::fs::OF_Append);
    if (error)
        return false;
    stream << bytes;
    stream.close();
    error = stream.error();
    stream.clear_error();
    return !error;
}

} // namespace fatline
