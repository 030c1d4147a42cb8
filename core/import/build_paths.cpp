#include "core/import/build_paths.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/Support/Path.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;
namespace paths = llvm::sys::path;

bool hasDrive(StringRef path) {
    return path.size() > 2 && llvm::isAlpha(path[0]) && path[1] == ':';
}

std::string withSlashes(std::string_view path) {
    return paths::convert_to_slash(path, paths::Style::windows);
}

std::string withoutDots(StringRef path) {
    llvm::SmallString<256> tidy(path);
    paths::remove_dots(tidy, /*remove_dot_dot=*/true, paths::Style::posix);
    return std::string(tidy);
}

bool isWithin(StringRef folder, StringRef path) {
    return !folder.empty() && path.consume_front(folder) && (path.empty() || path.starts_with("/"));
}

size_t sharedLength(const Strings& left, const Strings& right) {
    return std::ranges::mismatch(left, right).in1 - left.begin();
}

/// Two paths that meet only in /, /home or the user's home have nothing to do with each other.
bool areNeighbours(const std::string& folder, const std::string& path) {
    const Strings names = split(folder, '/');
    const size_t shared = sharedLength(names, split(path, '/'));
    return shared > std::max<size_t>(1, sharedLength(names, split(withSlashes(homeFolder()), '/'))) &&
           !path.starts_with("/usr/");
}

} // namespace

bool isWindowsPath(std::string_view path) {
    return hasDrive(path) || (!path.starts_with('/') && StringRef(path).contains('\\'));
}

BuildPaths::BuildPaths(const std::string& projectFolder, const std::string& sourceFolder,
                       const std::string& buildFolder)
    : m_projectFolder(locate({}, projectFolder)), m_sourceFolder(locate({}, sourceFolder)),
      m_buildFolder(buildFolder == sourceFolder ? "" : locate({}, buildFolder)),
      m_realProjectFolder(withSlashes(realPath(projectFolder))) {}

std::optional<std::pair<std::string, std::string>> BuildPaths::relocate(std::string_view recordedFile) {
    const std::string recorded = withoutDots(withSlashes(recordedFile));
    const Strings places{m_sourceFolder, parentPath(m_sourceFolder), parentPath(parentPath(m_sourceFolder)),
                         m_projectFolder};
    for (size_t slash = recorded.find('/', 1); slash != std::string::npos; slash = recorded.find('/', slash + 1))
        for (const std::string& place : places)
            if (!place.empty() && isFile(place + recorded.substr(slash))) {
                m_movedFrom = recorded.substr(0, slash);
                m_movedTo = place;
                return std::pair(m_movedFrom, m_movedTo);
            }
    return std::nullopt;
}

std::string BuildPaths::locate(const std::string& folder, std::string_view recordedPath) const {
    std::string path = withSlashes(recordedPath);
    // Windows tools disagree on the case of a drive letter.
    if (hasDrive(path) ? isWithin(StringRef(m_movedFrom).lower(), StringRef(path).lower())
                       : isWithin(m_movedFrom, path))
        path = m_movedTo + path.substr(m_movedFrom.size());
    else if (!hasDrive(path) && !path.starts_with('/') && !folder.empty())
        path = folder + "/" + path;
    // After a link, ".." does not lead to where the text says.
    if (const size_t up = path.rfind("/.."); up != std::string::npos) {
        const size_t end = std::min(path.find('/', up + 1), path.size());
        const std::string real = realPath(path.substr(0, end));
        if (real != realPath(withoutDots(path.substr(0, end))) && isFolder(real))
            path = withSlashes(real) + path.substr(end);
    }
    return withoutDots(path);
}

bool BuildPaths::isOfProject(const std::string& path) const {
    return isInBuildFolder(path) ||
           llvm::any_of(std::array{&m_projectFolder, &m_realProjectFolder, &m_sourceFolder},
                        [&](const auto* folder) { return isWithin(*folder, path) || areNeighbours(*folder, path); });
}

bool BuildPaths::isInBuildFolder(const std::string& path) const {
    return isWithin(m_buildFolder, path);
}

std::string BuildPaths::relative(const std::string& path) const {
    if (isWithin(m_projectFolder, path))
        return path == m_projectFolder ? "." : path.substr(m_projectFolder.size() + 1);
    const Strings from = split(m_realProjectFolder, '/');
    const Strings to =
        split(withSlashes(isFolder(path) ? realPath(path) : joinPath(realPath(parentPath(path)), fileName(path))), '/');
    const size_t shared = sharedLength(from, to);
    if (shared == 0)
        return path;
    Strings steps(from.size() - shared, "..");
    llvm::append_range(steps, llvm::drop_begin(to, shared));
    return steps.empty() ? "." : join(steps, "/");
}

std::optional<Sdk> BuildPaths::sdkHolding(const std::string& path, SdkKind kind) const {
    constexpr int deepest = 5; // cuda/targets/x86_64-linux/include/cccl
    std::string prefix = path;
    for (int depth = 0; depth < deepest && prefix.size() > 1 && prefix != "/usr"; ++depth) {
        const auto [known, isNew] = m_sdksByPrefix.try_emplace(prefix);
        if (isNew)
            known->second = sdksAt(prefix);
        if (const auto sdk = std::ranges::find(known->second, kind, &Sdk::kind); sdk != known->second.end())
            return *sdk;
        prefix = parentPath(prefix);
    }
    return std::nullopt;
}

} // namespace fatline::importing
