#include "core/plan/prebuilt.h"

#include "core/images/image_contents.h"
#include "core/images/image_file.h"
#include "core/plan/linker_line.h"
#include "core/process/environment.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

Model modelOf(const DeviceImage& image) {
    if (image.containerType == ContainerType::None)
        return Model::Standalone;
    if (image.producer == Producer::OpenMp)
        return Model::OpenMp;
    return image.triple.starts_with("nvptx") || image.containerType == ContainerType::Fatbin ? Model::Cuda : Model::Hip;
}

Form formOf(const DeviceImage& image) {
    if (image.containerType == ContainerType::None)
        return Form::Bare;
    if (!image.linkInput)
        return Form::Final;
    return image.containerType == ContainerType::OffloadBinary ? Form::NewRdc : Form::ClassicRdc;
}

int compilerMajorOf(const DeviceImage& image) {
    const auto contents = readContents(image, ReadSymbols::No);
    int major = 0;
    if (contents && !contents->compilers.empty())
        std::ignore =
            llvm::StringRef(contents->compilers.front()).split("clang version ").second.consumeInteger(10, major);
    return major;
}

std::vector<DeviceCode> deviceCodeOf(const ImageFile& file) {
    std::vector<DeviceCode> units;
    for (const DeviceImage& image : file.images) {
        if (units.empty() || units.back().images.back().container != image.container ||
            units.back().model != modelOf(image) || units.back().form != formOf(image))
            units.push_back({modelOf(image), formOf(image), {}, image.place.member});
        DeviceCode& unit = units.back();
        unit.images.push_back(image);
        if (const auto id = parseTargetId(image.arch); id && !llvm::is_contained(unit.archs, *id))
            unit.archs.push_back(*id);
    }
    // A finished device link leaves its inputs' sections behind; nvcc's puts its result in a member of its own.
    std::set<std::pair<Model, std::string>> finished;
    const auto keyOf = [](const DeviceCode& unit) {
        return std::pair(unit.model, unit.model == Model::Cuda ? "" : unit.member);
    };
    for (const DeviceCode& unit : units)
        if (unit.form == Form::Final &&
            (unit.model != Model::Cuda || unit.member.empty() || unit.member.find("link") != std::string::npos))
            finished.insert(keyOf(unit));
    std::erase_if(units, [&](const DeviceCode& unit) {
        return unit.isRelocatable() && (file.format == FileFormat::SharedLibrary ||
                                        (unit.form == Form::ClassicRdc && finished.contains(keyOf(unit))));
    });
    const auto bitcode = llvm::find_if(units, [](const DeviceCode& unit) {
        return unit.isRelocatable() &&
               (unit.images.front().kind == ImageKind::Bitcode || unit.images.front().kind == ImageKind::HostElf);
    });
    if (bitcode != units.end())
        bitcode->compilerMajor = compilerMajorOf(bitcode->images.front());
    return units;
}

Strings searchFolders(const SourcedList& named) {
    Strings folders;
    for (const SourcedText& folder : named)
        folders.push_back(folder.value);
    llvm::append_range(folders, environmentPaths("LIBRARY_PATH"));
    return folders;
}

} // namespace

LinkInput readLinkInput(const SourcedText& path, const std::string& projectFolder, Diagnostics& diagnostics) {
    const ImageFile file = listImages(joinPath(projectFolder, path.value));
    for (Diagnostic diagnostic : file.diagnostics)
        // The linker may know a format that holds no device code, such as a linker script.
        if (diagnostic.code != "unsupported-format") {
            diagnostic.location = path.origin.location;
            diagnostic.message = path.value + ": " + diagnostic.message;
            diagnostics.push_back(diagnostic);
        }
    LinkInput input{asOperand(path.value), path.origin, LinkInput::Kind::Object, deviceCodeOf(file)};
    if (file.format == FileFormat::Archive)
        input.kind = LinkInput::Kind::Archive;
    else if (file.format == FileFormat::SharedLibrary || file.format == FileFormat::Unknown)
        input.kind = LinkInput::Kind::SharedLibrary;
    return input;
}

bool isDeviceRuntime(const LinkInput& input) {
    const auto contents = readContents(input.code.front().images.front());
    return contents && llvm::any_of(contents->symbols, [](const DeviceSymbol& symbol) {
               return (symbol.name == "__kmpc_target_init" || symbol.name == "cudaLaunchDeviceV2") &&
                      (symbol.binding == DeviceSymbol::Binding::Strong ||
                       symbol.binding == DeviceSymbol::Binding::Weak);
           });
}

/// What -l would find in the folders that the user controls. Whatever else the linker takes is checked after the link.
std::optional<LinkInput> PrebuiltReader::archiveWithDeviceCode(const SourcedText& library, const Strings& folders) {
    for (const std::string& folder : folders)
        for (const std::string& name : libraryFileNames(library.value)) {
            const std::string path = joinPath(folder, name);
            if (!m_basis.findsFile(joinPath(m_folder, path)))
                continue;
            if (name.ends_with(".so"))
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
        if (!name.starts_with(":") && (name.contains('/') || name.ends_with(".a") || name.ends_with(".so")))
            linkage.addInput(readLinkInput(library, m_folder, m_diagnostics));
        else if (auto archive = archiveWithDeviceCode({name.str(), library.origin}, searchFolders(target.libraryDirs)))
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
