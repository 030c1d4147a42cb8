#include "core/process/cache_files.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;

void openToTeam(const std::string& path, fs::perms granted) {
    const fs::perms ofTeam = fs::set_gid_on_exe | fs::group_write;
    if (const auto ofFolder = fs::getPermissions(parentPath(path)); ofFolder && (*ofFolder & ofTeam) == ofTeam)
        if (const auto own = fs::getPermissions(path))
            std::ignore = fs::setPermissions(path, *own | granted);
}

} // namespace

Status makeCacheFolder(const std::string& folder) {
    if (isFolder(folder))
        return {};
    // A cache that Fatline makes itself is no team's, even inside a team's folder.
    const bool isBelowRoot = pathBelow(cacheFolder(), folder) != folder && folder != cacheFolder();
    if (isBelowRoot)
        if (Status made = makeCacheFolder(parentPath(folder)); !made)
            return made;
    Status made = makeFolders(folder);
    if (made && isBelowRoot)
        openToTeam(folder, fs::group_all);
    return made;
}

Status writeCacheFile(const std::string& path, std::string_view content) {
    Status written = makeCacheFolder(parentPath(path));
    if (written)
        written = writeFileAtomically(path, content);
    if (written)
        openToTeam(path, fs::group_read | fs::group_write);
    return written;
}

} // namespace fatline
