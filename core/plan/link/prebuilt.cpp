#include "core/plan/link/prebuilt.h"

#include "core/driver/device_code.h"
#include "core/options/linker_line.h"
#include "core/process/environment.h"
#include "core/support/path.h"

namespace fatline {
namespace {

Strings searchFolders(Strings folders) {
    if (runsOnWindows)
        folders.insert(folders.begin(), ".");
    llvm::append_range(folders, environmentPaths(runsOnWindows ? "LIB" : "LIBRARY_PATH"));
    return folders;
}

} // namespace

/// What -l would find in the folders that the user controls. Whatever else the linker takes is checked after the link.
std::optional<LinkInput> PrebuiltReader::archiveWithDeviceCode(const SourcedText& library, const Strings& folders) {
    for (const std::string& path : libraryPaths(library.value, folders)) {
        if (!m_basis.findsFile(joinPath(m_folder, path)))
            continue;
        if (path.ends_with(".so"))
            return std::nullopt;
        LinkInput input = readLinkInput({path, library.origin}, m_folder, m_diagnostics);
        const bool isWanted =
            input.kind == LinkInput::Kind::Archive && input.holdsRelocatableCode() && !isDeviceRuntime(input);
        return isWanted ? std::optional(std::move(input)) : std::nullopt;
    }
    return std::nullopt;
}

Linkage PrebuiltReader::read(const TargetSettings& target) {
    Linkage objects;
    for (const SourcedText& object : target.objects)
        objects.inputs.push_back(readLinkInput(object, m_folder, m_diagnostics));
    Linkage linkage = combined(std::array{LinkagePart{&objects}});
    for (const auto& [folder, origin] : target.libraryDirs)
        linkage.libraries.add({"-L" + folder}, origin);
    for (const SourcedText& library : target.libraries) {
        llvm::StringRef name = library.value;
        name.consume_front("-l");
        if (!name.starts_with(":") && (fileName(name) != name || name.ends_with(".a") || name.ends_with(".so")))
            linkage.addInput(readLinkInput(library, m_folder, m_diagnostics));
        else if (auto archive = archiveWithDeviceCode({name.str(), library.origin},
                                                      searchFolders(Arguments(target.libraryDirs).texts())))
            linkage.addInput(std::move(*archive));
        else
            linkage.libraries.add({"-l" + name.str()}, library.origin);
    }
    linkage.needsCxx = !linkage.inputs.empty();
    return linkage;
}

void PrebuiltReader::addLibrariesOfFlags(const Arguments& flags, Linkage& linkage) {
    Arguments all = linkage.libraries;
    all.add(linkage.flags);
    all.add(flags);
    const LinkerLine line = readLinkerLine(all);
    // The flag stays, and an archive that it links whole would then be there twice.
    if (line.linksArchivesWhole)
        return;
    const Strings folders = searchFolders(line.folders);
    for (const SourcedText& library : line.libraries)
        if (std::optional<LinkInput> archive = archiveWithDeviceCode(library, folders)) {
            linkage.addInput(std::move(*archive));
            linkage.needsCxx = true;
        }
}

} // namespace fatline
