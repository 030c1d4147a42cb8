#include "core/build/clean.h"

#include "core/build/file_index.h"
#include "core/build/record/recorder.h"
#include "core/process/file_lock.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

bool isPlainFolder(const std::string& path) {
    return llvm::sys::fs::get_file_type(path, /*Follow=*/false) == llvm::sys::fs::file_type::directory_file;
}

/// A link is removed, not followed.
Status removeTree(const std::string& path, size_t& count) {
    if (!isPlainFolder(path)) {
        count += isFile(path);
        return removeFile(path);
    }
    for (const std::string& entry : listFolder(path))
        if (Status removed = removeTree(entry, count); !removed)
            return removed;
    return removeFile(path);
}

void removeIfEmptyFolder(const std::string& path) {
    if (isPlainFolder(path))
        std::ignore = removeFile(path);
}

/// A build folder may have come with someone else's project, so what its state claims is not believed blindly.
bool liesBelow(const std::string& folder, const std::string& path) {
    const std::string real = joinPath(realPath(parentPath(path)), fileName(path));
    return pathBelow(realPath(folder), real) != real;
}

} // namespace

Result<size_t> removeBuildFiles(const std::string& projectFolder) {
    const std::string ownFolder = stateFolder(projectFolder);
    const std::string buildFolder = parentPath(ownFolder);
    size_t count = 0;
    if (!isFolder(buildFolder))
        return count;
    const std::string lockPath = joinPath(ownFolder, "lock");
    const Result<FileLock> lock = FileLock::acquire(lockPath);
    if (!lock)
        return lock.error();

    BuildState state(projectFolder);
    FileIndex files(projectFolder, state);
    Strings made;
    for (const auto& [output, digest] : state.claims())
        if (const std::string now = files.digest(output); !now.empty() && (digest.empty() || digest == now))
            made.push_back(files.fullPath(output));
    Strings profiles;
    for (const std::string& folder : listFolder(buildFolder))
        if (isFolder(joinPath(folder, ".jobs"))) {
            profiles.push_back(folder);
            made.push_back(joinPath(folder, ".jobs"));
        }
    std::erase_if(made, [&](const std::string& path) { return !liesBelow(buildFolder, path); });
    for (const std::string& path : made)
        if (const Status removed = removeTree(path, count); !removed)
            return removed.error();

    // The lock goes last: another build may begin as soon as it is gone.
    size_t uncounted = 0;
    for (const std::string& path : listFolder(ownFolder))
        if (path != lockPath)
            if (const Status removed = removeTree(path, uncounted); !removed)
                return removed.error();
    std::ignore = removeFile(projectRecordPath(projectFolder));
    llvm::for_each(profiles, removeIfEmptyFolder);
    std::ignore = removeFile(lockPath);
    removeIfEmptyFolder(ownFolder);
    removeIfEmptyFolder(buildFolder);
    return count;
}

} // namespace fatline
