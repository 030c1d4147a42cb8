#include "core/gpu/compatibility.h"

#include "core/gpu/catalogue.h"
#include "core/support/message.h"

namespace fatline {
namespace {

LoadVerdict refused(std::string reason) {
    return {false, 0, std::move(reason)};
}

LoadVerdict judgeAmd(const TargetId& image, const TargetId& gpu) {
    if (image.processor == amdSpirv)
        return {true, 0};
    const Processor* known = findProcessor(gpu.processor);
    const bool exact = image.processor == gpu.processor;
    if (!exact && !(known && known->generic == image.processor))
        return refused(image.processor.ends_with("-generic")
                           ? msg("%1 does not cover %2", image.processor, gpu.processor)
                           : msg("AMD code runs only on the processor that it was built for"));
    if (image.xnack != Feature::Any && image.xnack != gpu.xnack)
        return refused(image.xnack == Feature::On ? msg("it needs xnack on (HSA_XNACK=1)")
                                                  : msg("it needs xnack off (HSA_XNACK=0)"));
    if (image.sramecc != Feature::Any && image.sramecc != gpu.sramecc)
        return refused(image.sramecc == Feature::On ? msg("it needs SRAM ECC on") : msg("it needs SRAM ECC off"));
    return {true, exact ? 2 : 1};
}

bool isTegra(int number) {
    return llvm::is_contained({32, 53, 62, 72, 87, 88, 101, 110}, number);
}

LoadVerdict judgeNvidia(const ComputeCapability& image, LoadForm form, const ComputeCapability& gpu) {
    const int built = image.major * 10 + image.minor;
    const int actual = gpu.major * 10 + gpu.minor;
    const bool machine = form == LoadForm::Machine;
    if (built > actual)
        return refused(msg("it is for a newer GPU"));
    if (image.suffix == 'a' && built != actual)
        return refused(msg("code with the suffix 'a' runs only on the processor that it was built for"));
    if (image.major != gpu.major && machine)
        return refused(msg("a cubin runs only within its major version"));
    if (image.major != gpu.major && image.suffix == 'f')
        return refused(msg("code with the suffix 'f' runs only within its family"));
    if (machine && built != actual && (isTegra(built) || isTegra(actual)))
        return refused(msg("cubins do not carry over to or from a Tegra GPU"));
    constexpr int aboveAnyPtx = 1000;
    return {true, built + (machine ? aboveAnyPtx : 0)};
}

} // namespace

LoadVerdict judgeLoad(const TargetId& image, LoadForm form, const TargetId& gpu) {
    if (image.vendor != gpu.vendor)
        return refused(image.vendor == Vendor::Amd      ? msg("it is for an AMD GPU")
                       : image.vendor == Vendor::Nvidia ? msg("it is for an NVIDIA GPU")
                                                        : msg("it is for the CPU"));
    if (gpu.vendor == Vendor::Amd)
        return judgeAmd(image, withUsualModes(gpu));
    const auto built = computeCapability(image.processor);
    const auto actual = computeCapability(gpu.processor);
    return built && actual ? judgeNvidia(*built, form, *actual) : LoadVerdict{.loads = image == gpu};
}

TargetId withUsualModes(TargetId gpu) {
    const Processor* known = findProcessor(gpu.processor);
    if (known && known->hasXnack && gpu.xnack == Feature::Any)
        gpu.xnack = Feature::Off;
    if (known && known->hasSramecc && gpu.sramecc == Feature::Any)
        gpu.sramecc = Feature::On;
    return gpu;
}

} // namespace fatline
