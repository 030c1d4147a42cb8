#include "core/images/containers/containers.h"
#include "core/images/packages/packages.h"
#include "core/images/payloads/payloads.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

bool mayHoldImages(const std::string& path, StringRef head) {
    const llvm::file_magic magic = llvm::identify_magic(head);
    // Two bytes are all the magic that COFF has, which data files match by chance.
    const bool isCoff = magic == llvm::file_magic::coff_object && (path.ends_with(".obj") || path.ends_with(".o"));
    // A thin archive's members are files of their own, perhaps outside the folder.
    return isCoff || magic == llvm::file_magic::pecoff_executable || magic == llvm::file_magic::bitcode ||
           head.starts_with("\177ELF") || head.starts_with("!<arch>\n") || head.starts_with(kpackMagic) ||
           ImageFinder::startsContainer(head) || (path.ends_with(".ptx") && ptxTarget(head));
}

class BinaryFinder {
public:
    using Visit = std::function<void(const std::string&, const Extent&)>;

    BinaryFinder(const Visit& visit, const std::stop_token& stop) : m_visit(visit), m_stop(stop) {}

    void walkFolder(const std::string& folder, const std::string& realRoot) {
        std::error_code error;
        std::map<std::string, fs::file_type> entries;
        for (fs::directory_iterator entry(folder, error, /*follow_symlinks=*/false), end; !error && entry != end;
             entry.increment(error))
            entries.emplace(entry->path(), entry->type() == fs::file_type::type_unknown
                                               ? fs::get_file_type(entry->path(), /*Follow=*/false)
                                               : entry->type());
        if (error)
            diagnostics.push_back(
                makeError("cannot-read", msg("the file cannot be read: %1", error.message()), {folder}));
        for (const auto& [path, type] : entries) {
            if (m_stop.stop_requested())
                return;
            if (type == fs::file_type::directory_file)
                walkFolder(path, realRoot);
            else if (type == fs::file_type::regular_file)
                read(path, Extent::openFile(path), /*isNamed=*/false);
            else if (type == fs::file_type::symlink_file && fs::exists(path) &&
                     !(realPath(path) + "/").starts_with(realRoot + "/"))
                linksOut.push_back({path});
        }
    }

    void read(const std::string& path, const Result<Extent>& content, bool isNamed) {
        if (!content) {
            diagnostics.push_back(locate(content.error(), {path}));
            return;
        }
        const std::string head = content->head(fileHeadBytes);
        const auto visitMember = [&](const std::string& member, const Extent& bytes) {
            m_visit(member, bytes);
            return true;
        };
        if (startsPackage(head)) {
            if (const Status walked = visitPackage(path, *content, {mayHoldImages, visitMember}, m_stop); !walked)
                diagnostics.push_back(walked.error());
        } else if (isNamed || mayHoldImages(path, head)) {
            m_visit(path, *content);
        }
    }

    Diagnostics diagnostics;
    std::vector<DiagnosticNote> linksOut;

private:
    const Visit& m_visit;
    const std::stop_token& m_stop;
};

} // namespace

Result<Extent> openFileOrMember(const std::string& path, const std::stop_token& stop) {
    std::string outer = path;
    while (!outer.empty() && !fs::exists(outer) && parentPath(outer) != outer)
        outer = parentPath(outer);
    const Result<Extent> package = outer == path ? Result<Extent>(Extent()) : Extent::openFile(outer);
    if (!package || !startsPackage(package->head(fileHeadBytes)))
        return Extent::openFile(path);
    Result<Extent> found = makeError("cannot-read", msg("'%1' has no such member", outer));
    const auto keep = [&](const std::string&, const Extent& content) {
        found = content;
        return false;
    };
    const Status walked = visitPackage(
        outer, *package, {[&](const std::string& member, StringRef) { return member == path; }, keep}, stop);
    return walked ? found : walked.error();
}

bool isFolderOrPackage(const std::string& path) {
    const Result<Extent> content = Extent::openFile(path);
    return content ? startsPackage(content->head(fileHeadBytes)) : isFolder(path);
}

Diagnostics visitBinaries(const std::string& path, const BinaryFinder::Visit& visit, const std::stop_token& stop) {
    BinaryFinder finder(visit, stop);
    if (isFolder(path))
        finder.walkFolder(path, StringRef(realPath(path)).rtrim('/').str());
    else
        finder.read(path, openFileOrMember(path, stop), /*isNamed=*/true);
    if (!finder.linksOut.empty()) {
        constexpr size_t mostNamed = 3;
        Diagnostic note =
            makeNote("links-not-followed",
                     msg("links that lead out of the folder were not followed: %1", finder.linksOut.size()), {path});
        note.notes = llvm::ArrayRef(finder.linksOut).take_front(mostNamed);
        finder.diagnostics.push_back(std::move(note));
    }
    return finder.diagnostics;
}

} // namespace fatline
