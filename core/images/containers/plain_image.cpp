#include "core/images/containers/containers.h"
#include "core/images/payloads/payloads.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/Magic.h>

namespace fatline {
namespace {

void identifyElf(DeviceImage& image, llvm::StringRef head) {
    const ElfHeader header(head);
    image.linkInput = header.type == llvm::ELF::ET_REL;
    image.kind = header.machine == llvm::ELF::EM_AMDGPU ? ImageKind::AmdgpuElf
                 : header.machine == llvm::ELF::EM_CUDA ? ImageKind::Cubin
                                                        : ImageKind::HostElf;
    if (image.kind == ImageKind::AmdgpuElf)
        labelTarget(image, deviceTriple(Vendor::Amd), amdgpuArch(header));
    else if (image.kind == ImageKind::Cubin)
        labelTarget(image, deviceTriple(Vendor::Nvidia), cubinArch(header));
}

} // namespace

DeviceImage plainImage(const Extent& content, llvm::StringRef head) {
    DeviceImage image;
    image.place.offset = content.offset();
    image.size = image.storedSize = content.size();
    image.content = content;
    if (head.starts_with(llvm::ELF::ElfMagic))
        identifyElf(image, head);
    else if (llvm::identify_magic(head) == llvm::file_magic::bitcode)
        image.kind = ImageKind::Bitcode;
    else if (llvm::identify_magic(head) == llvm::file_magic::spirv_object)
        image.kind = ImageKind::SpirV;
    return image;
}

void labelTarget(DeviceImage& image, llvm::StringRef triple, llvm::StringRef arch) {
    if (!triple.empty())
        image.triple = triple;
    const bool isGpu = vendorOfTriple(triple) != Vendor::Cpu || triple.starts_with("spir");
    if (!isGpu && !triple.empty() && (image.kind == ImageKind::HostElf || image.kind == ImageKind::Bitcode)) {
        image.arch = "host";
    } else if (!arch.empty() && arch != "generic") {
        const Result<TargetId> id = parseTargetId(arch);
        image.arch = id ? toString(*id) : arch.str();
    }
}

void shareStoredSize(Container& container, uint64_t offset) {
    double imageBytes = 1;
    for (const DeviceImage& image : container.images)
        imageBytes += static_cast<double>(image.size);
    for (DeviceImage& image : container.images) {
        image.place.offset = offset;
        image.storedSize =
            static_cast<uint64_t>(static_cast<double>(image.size) / imageBytes * static_cast<double>(container.size));
    }
}

} // namespace fatline
