#include "core/session/new_project.h"

#include "core/gpu/catalogue.h"
#include "core/support/files.h"
#include "core/support/message.h"

#include <llvm/Support/FileSystem.h>

namespace fatline::session {

bool isTaken(const std::string& path) {
    return llvm::sys::fs::exists(path) || llvm::sys::fs::is_symlink_file(path);
}

bool holdsSomethingElse(const std::string& path, std::string_view text) {
    if (!isFile(path))
        return isTaken(path);
    const Result<std::string> present = readFile(path);
    return !present || *present != text;
}

Diagnostic inTheWay(const std::string& path) {
    Diagnostic error = makeError("file-exists", msg("'%1' exists already, so nothing was written", path));
    error.fix = msg("Choose an empty folder, or move that file away.");
    return error;
}

Result<Strings> archsNamed(const Strings& typed) {
    Strings archs;
    for (const std::string& text : split(join(typed, ","), ',')) {
        const Result<TargetId> gpu = findGpu(text);
        if (!gpu && text != "native")
            return gpu.error();
        archs.push_back(gpu ? toString(*gpu) : text);
    }
    return archs;
}

} // namespace fatline::session
