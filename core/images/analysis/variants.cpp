#include "core/images/analysis/variants.h"

namespace fatline {

Variants variantsOf(std::span<const DeviceImage> images) {
    Strings names;
    std::map<std::string, Variant> byName;
    for (const DeviceImage& image : images) {
        const std::string& name = names.emplace_back(variantName(image));
        Variant& variant = byName[name];
        if (variant.images++ == 0)
            variant = {name, image.arch, vendorOf(image), image.kind, image.linkInput, 1};
        variant.size += image.size;
        variant.storedSize += image.storedSize;
    }

    Variants variants;
    llvm::append_range(variants.all, llvm::make_second_range(byName));
    std::ranges::sort(variants.all, [](const Variant& left, const Variant& right) {
        const auto group = [](const Variant& variant) { return std::pair(variant.linkInput, variant.kind); };
        return group(left) != group(right) ? group(left) < group(right) : archComesBefore(left.name, right.name);
    });
    std::map<std::string_view, uint32_t> indices;
    for (const Variant& variant : variants.all)
        indices.emplace(variant.name, indices.size());
    for (const std::string& name : names)
        variants.ofImage.push_back(indices.at(name));
    return variants;
}

bool isForAny(const DeviceImage& image, std::span<const TargetId> archs) {
    return llvm::any_of(archs, [&](const TargetId& wanted) {
        Result<TargetId> id = parseTargetId(image.arch);
        if (!id)
            return false;
        if (llvm::isDigit(wanted.processor.back()))
            id->processor = withoutSuffix(id->processor);
        return canLinkInto(wanted, *id) || canLinkInto(*id, wanted);
    });
}

} // namespace fatline
