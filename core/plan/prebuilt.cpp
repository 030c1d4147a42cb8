#include "core/plan/prebuilt.h"

#include "core/images/image_contents.h"
#include "core/images/image_file.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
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

LinkInput readInput(const SourcedText& path, const std::string& projectFolder, Diagnostics& diagnostics) {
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

/// The archive that -l would find in the folders that the user controls, unless a shared library comes first.
std::optional<std::string> archiveFor(const std::string& library, const TargetSettings& target,
                                      const std::string& projectFolder) {
    Strings folders;
    for (const SourcedText& folder : target.libraryDirs)
        folders.push_back(folder.value);
    llvm::append_range(folders, environmentPaths("LIBRARY_PATH"));
    for (const std::string& folder : folders) {
        const std::string stem = joinPath(folder, "lib" + library);
        if (isFile(joinPath(projectFolder, stem + ".so")))
            break;
        if (isFile(joinPath(projectFolder, stem + ".a")))
            return stem + ".a";
    }
    return std::nullopt;
}

void addLibrary(Linkage& linkage, const SourcedText& library, const TargetSettings& target,
                const std::string& projectFolder, Diagnostics& diagnostics) {
    llvm::StringRef name = library.value;
    name.consume_front("-l");
    if (!name.starts_with(":") && (name.contains('/') || name.ends_with(".a") || name.ends_with(".so"))) {
        linkage.addInput(readInput(library, projectFolder, diagnostics));
        return;
    }
    // Device runtimes are the driver's business.
    if (const auto archive = archiveFor(name.str(), target, projectFolder);
        archive && name != "cudadevrt" && !name.starts_with("omp"))
        if (LinkInput input = readInput({*archive, library.origin}, projectFolder, diagnostics);
            input.holdsRelocatableCode()) {
            linkage.addInput(std::move(input));
            return;
        }
    linkage.libraries.add({"-l" + name.str()}, library.origin);
}

} // namespace

Linkage readPrebuilt(const TargetSettings& target, const std::string& projectFolder, Diagnostics& diagnostics) {
    Linkage linkage;
    for (const SourcedText& object : target.objects)
        linkage.addInput(readInput(object, projectFolder, diagnostics));
    for (const auto& [folder, origin] : target.libraryDirs)
        linkage.libraries.add({"-L" + folder}, origin);
    for (const SourcedText& library : target.libraries)
        addLibrary(linkage, library, target, projectFolder, diagnostics);
    linkage.needsCxx = !linkage.inputs.empty();
    return linkage;
}

} // namespace fatline
