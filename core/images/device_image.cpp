#include "core/images/device_image.h"

#include "core/images/limits.h"
#include "core/support/message.h"

namespace fatline {

std::string_view name(ContainerType type) {
    constexpr std::array names{"none",   "offload-binary", "bundle", "compressed-bundle", "bundle-sections",
                               "fatbin", "kpack"};
    return names.at(static_cast<size_t>(type));
}

std::string_view name(ImageKind kind) {
    constexpr std::array names{"amdgpu-elf", "cubin", "ptx", "bitcode", "lto-ir", "spirv", "host-elf", "unknown"};
    return names.at(static_cast<size_t>(kind));
}

std::string_view name(Producer producer) {
    constexpr std::array names{"", "hip", "cuda", "openmp", "sycl"};
    return names.at(static_cast<size_t>(producer));
}

std::string_view name(Compression compression) {
    constexpr std::array names{"", "zlib", "zstd", "lz4"};
    return names.at(static_cast<size_t>(compression));
}

Diagnostic locate(Diagnostic diagnostic, const ImagePlace& place) {
    const std::string offset = "0x" + llvm::utohexstr(place.offset, /*LowerCase=*/true);
    std::string& message = diagnostic.message;
    if (!place.member.empty() && !place.section.empty())
        message = msg("member %1, section %2, offset %3: %4", place.member, place.section, offset, message);
    else if (!place.member.empty())
        message = msg("member %1, offset %2: %3", place.member, offset, message);
    else if (!place.section.empty())
        message = msg("section %1, offset %2: %3", place.section, offset, message);
    else if (place.offset != 0)
        message = msg("offset %1: %2", offset, message);
    diagnostic.location.file = place.file;
    return diagnostic;
}

Result<Bytes> loadImage(const DeviceImage& image) {
    if (image.size > limits::imageBytes)
        return locate(pastLimit(msg("the image has %1; the limit is %2", formatBytes(image.size),
                                    formatBytes(limits::imageBytes))),
                      image.place);
    Result<Bytes> bytes = image.content.read();
    if (!bytes)
        return locate(bytes.error(), image.place);
    if (image.kind == ImageKind::Ptx)
        bytes->view = bytes->view.rtrim('\0');
    // LLVM reads ELF structures in place.
    if (!llvm::isAddrAligned(llvm::Align(8), bytes->view.data()))
        return Bytes::copyOf(bytes->view);
    return bytes;
}

Vendor vendorOf(const DeviceImage& image) {
    return vendorOfTriple(image.triple);
}

bool isUnrecognised(const DeviceImage& image) {
    return image.kind == ImageKind::Unknown && image.size > 0 && image.containerType != ContainerType::Fatbin &&
           vendorOf(image) != Vendor::Cpu;
}

std::string variantName(const DeviceImage& image) {
    const std::string arch = !image.arch.empty() ? image.arch : !image.triple.empty() ? image.triple : "unknown";
    const bool isMachineCode =
        image.kind == ImageKind::AmdgpuElf || image.kind == ImageKind::Cubin || image.kind == ImageKind::HostElf;
    if (isMachineCode)
        return image.linkInput ? arch + " (relocatable)" : arch;
    const bool isRelocatablePtx = image.kind == ImageKind::Ptx && image.linkInput;
    return arch + (isRelocatablePtx ? " (relocatable " : " (") + std::string(name(image.kind)) + ")";
}

} // namespace fatline
