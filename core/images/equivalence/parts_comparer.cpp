#include "core/images/code/code_diff.h"
#include "core/images/code/code_listing.h"
#include "core/images/equivalence/comparers.h"
#include "core/images/image_contents.h"

namespace fatline {

Result<std::string> partsDifference(const DeviceImage& ours, const DeviceImage& plain) {
    const Result<ImageContents> ourContents = readContents(ours);
    const Result<ImageContents> plainContents = ourContents ? readContents(plain) : ourContents;
    Result<Listings> ourCode = plainContents ? readListings(ours, {}, {false}) : plainContents.error();
    const Result<Listings> plainCode = ourCode ? readListings(plain, {}, {false}) : ourCode;
    if (!plainCode)
        return plainCode.error();
    std::set<std::string> names;
    for (const DeviceSymbol& symbol : ourContents->symbols)
        names.insert(symbol.name);
    for (const DeviceSymbol& symbol : plainContents->symbols)
        if (!symbol.isFunction && !names.contains(symbol.name))
            return onlyInOne(symbol.name, false);

    const auto withoutPlace = [](Kernel kernel) {
        kernel.codeOffset = kernel.codeHash = 0;
        return kernel;
    };
    for (const Kernel& kernel : plainContents->kernels) {
        const auto our = std::ranges::find(ourContents->kernels, kernel.name, &Kernel::name);
        const auto ourListing = std::ranges::find(*ourCode, kernel.name, &Listing::symbol);
        const auto plainListing = std::ranges::find(*plainCode, kernel.name, &Listing::symbol);
        if (our == ourContents->kernels.end() || ourListing == ourCode->end() || plainListing == plainCode->end())
            return onlyInOne(kernel.name, false);
        if (withoutPlace(*our) != withoutPlace(kernel) || borrowPlaces(*ourListing, *plainListing) > 0)
            return contentDiffers(kernel.name, true);
    }
    return std::string();
}

} // namespace fatline
