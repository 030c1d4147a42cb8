#include "core/options/file_role.h"

#include "core/support/path.h"

#include <llvm/ADT/StringSwitch.h>

namespace fatline {

FileRole roleOf(std::string_view path) {
    const std::string suffix = extension(path);
    if (suffix == ".C")
        return FileRole::Cpp;
    const std::string lower = llvm::StringRef(suffix).lower();
    return llvm::StringSwitch<FileRole>(lower)
        .Case(".hip", FileRole::Hip)
        .Case(".cu", FileRole::Cuda)
        .Case(".c", FileRole::C)
        .Cases({".cpp", ".cc", ".cxx", ".c++", ".cp"}, FileRole::Cpp)
        .Cases({".h", ".hpp", ".hh", ".hxx", ".cuh", ".inc", ".inl", ".tcc"}, FileRole::Header)
        .Cases({".o", ".obj", ".a", ".lib", ".so"}, FileRole::Linkable)
        .Default(FileRole::Unknown);
}

} // namespace fatline
