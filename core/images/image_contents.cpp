#include "core/images/image_contents.h"

#include "core/images/payloads/payloads.h"
#include "core/support/message.h"

#include <llvm/Support/xxhash.h>

namespace fatline {
namespace {

Result<ImageContents> readByKind(const DeviceImage& image, llvm::StringRef bytes, ReadSymbols symbols) {
    const ImageKind kind = image.kind;
    if (isUnrecognised(image))
        return corrupt(msg("the image does not begin with an ELF header"));
    if (!hasReadableContents(kind))
        return unsupported(msg("Fatline cannot look inside an image of the kind '%1'", name(kind)));
    if (kind == ImageKind::Ptx)
        return readPtxContents(bytes, symbols);
    return kind == ImageKind::Bitcode ? readBitcodeContents(bytes, symbols) : readElfContents(bytes, symbols);
}

} // namespace

Kernel::Count Kernel::spills() const {
    if (vectorSpills || scalarSpills)
        return vectorSpills.value_or(0) + scalarSpills.value_or(0);
    return spillInstructions;
}

bool hasReadableContents(ImageKind kind) {
    return kind != ImageKind::LtoIr && kind != ImageKind::SpirV && kind != ImageKind::Unknown;
}

Result<ImageContents> readContents(const DeviceImage& image, ReadSymbols symbols) {
    const Result<Bytes> bytes = loadImage(image);
    return bytes ? readContents(image, bytes->view, symbols) : bytes.error();
}

Result<ImageContents> readContents(const DeviceImage& image, llvm::StringRef bytes, ReadSymbols symbols) {
    Result<ImageContents> contents = readByKind(image, bytes, symbols);
    if (!contents)
        return locate(contents.error(), image.place);
    for (Kernel& kernel : contents->kernels)
        if (kernel.codeSize && (image.kind == ImageKind::AmdgpuElf || image.kind == ImageKind::Cubin))
            kernel.codeHash = llvm::xxh3_64bits(bytes.substr(kernel.codeOffset, *kernel.codeSize));
    return contents;
}

} // namespace fatline
