#include "core/driver/device_code.h"

#include "core/gpu/compatibility.h"
#include "core/images/image_contents.h"
#include "core/images/image_file.h"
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
        unit.awaitsLto |= image.kind == ImageKind::LtoIr && image.linkInput;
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

bool serves(const DeviceCode& code, const TargetId& arch) {
    if (llvm::any_of(code.archs, [&](const TargetId& held) { return canLinkInto(held, arch); }))
        return true;
    if (code.form != Form::Final)
        return false;
    if (arch.vendor == Vendor::Amd) {
        // Both settings of a feature that the arch leaves open would have to be there.
        return llvm::all_of(std::array{Feature::On, Feature::Off}, [&](Feature mode) {
            TargetId gpu = arch;
            gpu.xnack = arch.xnack == Feature::Any ? mode : arch.xnack;
            return llvm::any_of(code.archs,
                                [&](const TargetId& held) { return judgeLoad(held, LoadForm::Machine, gpu).loads; });
        });
    }
    const auto loads = [&](const TargetId& held, LoadForm form) {
        return held.vendor == arch.vendor && judgeLoad(held, form, arch).loads;
    };
    return llvm::any_of(code.archs,
                        [&](const TargetId& held) { return code.images.empty() && loads(held, LoadForm::Machine); }) ||
           llvm::any_of(code.images, [&](const DeviceImage& image) {
               const auto held = parseTargetId(image.arch);
               return held && loads(*held, image.kind == ImageKind::Ptx ? LoadForm::Virtual : LoadForm::Machine);
           });
}

} // namespace fatline
