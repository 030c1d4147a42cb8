#pragma once

#include "core/images/image_contents.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "tests/harness/device_samples.h"
#include "tests/harness/test.h"

namespace fatline::test {

/// "bundle gfx90a" for each image, then the code of each diagnostic.
inline Strings outline(const ImageFile& file) {
    Strings lines;
    for (const DeviceImage& image : file.images)
        lines.push_back(std::string(name(image.containerType)) + " " + variantName(image));
    for (const Diagnostic& diagnostic : file.diagnostics)
        lines.push_back(diagnostic.code);
    return lines;
}

inline Strings outline(const std::string& path) {
    return outline(listImages(path));
}

inline ImageFile listBytes(const std::string& bytes, const ListOptions& options = {}) {
    return listImages("memory", Extent(Bytes::copyOf(bytes)), options);
}

/// Readable and sorted; or the reason why they cannot be read.
inline Strings kernelNames(const DeviceImage& image) {
    const Result<ImageContents> contents = readContents(image);
    if (!contents)
        return {contents.error().message};
    Strings names;
    for (const Kernel& kernel : contents->kernels)
        names.push_back(readableName(kernel.name));
    llvm::sort(names);
    return names;
}

inline std::string bytesOf(const DeviceImage& image) {
    const Result<Bytes> bytes = loadImage(image);
    return bytes ? bytes->view.str() : bytes.error().message;
}

template <typename Integer>
void setField(std::string& bytes, size_t offset, Integer value) {
    llvm::support::endian::write(&bytes.at(offset), value, llvm::endianness::little);
}

inline const Strings sampleKernels{"crowded", "mirror(float*)", "void scale<float>(float*, float)"};

} // namespace fatline::test
