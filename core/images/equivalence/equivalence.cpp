#include "core/images/equivalence/equivalence.h"

#include "core/images/equivalence/comparers.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/images/registrations.h"
#include "core/support/files.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/Magic.h>

namespace fatline {
namespace {

using llvm::StringRef;

Result<std::string> codeDifference(StringRef ours, StringRef plain, bool isPtx) {
    if (ours == plain)
        return std::string();
    if (isPtx)
        return ptxDifference(ours, plain);
    if (ours.starts_with("\177ELF"))
        return elfDifference(ours, plain);
    if (llvm::identify_magic(ours) == llvm::file_magic::bitcode)
        return bitcodeDifference(ours, plain);
    return unsupported(msg("the bytes differ, and Fatline cannot look further into this kind of file"));
}

Result<std::string> imagesDifference(const std::vector<DeviceImage>& ours, const std::vector<DeviceImage>& plain,
                                     bool isInParts) {
    // A link may finish its archs in any order.
    const auto byVariant = [](const std::vector<DeviceImage>& images) {
        std::map<std::string, std::vector<const DeviceImage*>> sorted;
        for (const DeviceImage& image : images)
            sorted[variantName(image)].push_back(&image);
        return sorted;
    };
    auto ourImages = byVariant(ours);
    auto plainImages = byVariant(plain);
    for (const std::string& variant : llvm::make_first_range(plainImages))
        ourImages.try_emplace(variant);
    for (const auto& [variant, images] : ourImages) {
        if (images.size() != plainImages[variant].size())
            return msg("there are %1 images for %2 in place of %3", images.size(), variant,
                       plainImages[variant].size());
        for (const auto& [our, other] : llvm::zip(images, plainImages[variant])) {
            const Result<Bytes> ourBytes = loadImage(*our);
            const Result<Bytes> otherBytes = ourBytes ? loadImage(*other) : ourBytes.error();
            Result<std::string> difference =
                !otherBytes ? otherBytes.error()
                : isInParts && our->kind == ImageKind::AmdgpuElf
                    ? partsDifference(*our, *other)
                    : codeDifference(ourBytes->view, otherBytes->view, our->kind == ImageKind::Ptx);
            if (!difference || !difference->empty())
                return difference ? msg("for %1, %2", variant, *difference) : difference;
        }
    }
    return std::string();
}

Result<std::string> registrationsDifference(StringRef ours, StringRef plain) {
    const Result<Strings> ourNames = registeredNames(ours);
    const Result<Strings> plainNames = ourNames ? registeredNames(plain) : ourNames.error();
    if (!plainNames)
        return plainNames.error();
    Strings names;
    std::ranges::set_symmetric_difference(*ourNames, *plainNames, std::back_inserter(names));
    return names.empty() ? "" : msg("only one of the two registers '%1' with the runtime", readableName(names.front()));
}

} // namespace

bool onlyRegisters(StringRef function) {
    return (function.consume_front("__hip_") || function.consume_front("__cuda_")) &&
           (function == "module_ctor" || function == "register_globals");
}

std::string onlyInOne(StringRef symbol, bool isInOurs) {
    return isInOurs ? msg("the symbol '%1' is there only with Fatline", readableName(symbol))
                    : msg("the symbol '%1' is missing", readableName(symbol));
}

std::string contentDiffers(StringRef symbol, bool isFunction) {
    return isFunction ? msg("the instructions of '%1' differ", readableName(symbol))
                      : msg("the data of '%1' differs", readableName(symbol));
}

Result<std::string> firstDifference(const std::string& ourPath, const std::string& plainPath, bool isInParts) {
    const Result<std::string> ours = readFile(ourPath);
    const Result<std::string> plain = ours ? readFile(plainPath) : ours.error();
    if (!plain)
        return plain.error();
    if (*ours == *plain)
        return std::string();
    const ImageFile ourFile = listImages(ourPath);
    const ImageFile plainFile = listImages(plainPath);
    for (const ImageFile* file : {&ourFile, &plainFile})
        if (!file->diagnostics.empty())
            return file->diagnostics.front();

    Result<std::string> difference = imagesDifference(ourFile.images, plainFile.images, isInParts);
    const auto isAlikeSoFar = [&] { return difference && difference->empty(); };
    if (isAlikeSoFar() && (ourFile.format == FileFormat::Object || ourFile.format == FileFormat::HostBitcode))
        difference = registrationsDifference(*ours, *plain);
    if (!isAlikeSoFar() || ourFile.format == FileFormat::Container || ourFile.format == FileFormat::Image)
        return difference;
    difference = codeDifference(*ours, *plain, false);
    return isAlikeSoFar() || !difference ? difference : msg("for the host, %1", *difference);
}

} // namespace fatline
