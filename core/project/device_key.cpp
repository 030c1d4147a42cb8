#include "core/project/device_key.h"

#include "core/gpu/catalogue.h"
#include "core/support/message.h"

#include <llvm/ADT/StringRef.h>

namespace fatline {
namespace {

/// A triple may be cut short after any of its parts: "nvptx64", "nvptx64-nvidia".
std::optional<Vendor> vendorOfKey(llvm::StringRef key) {
    for (const Vendor vendor : {Vendor::Amd, Vendor::Nvidia}) {
        llvm::StringRef rest = deviceTriple(vendor);
        if (!key.empty() && rest.consume_front_insensitive(key) && (rest.empty() || rest.starts_with("-")))
            return vendor;
    }
    for (const char* cpu : {"x86_64-", "aarch64-", "powerpc64le-"})
        if (key.starts_with(cpu))
            return Vendor::Cpu;
    return std::nullopt;
}

bool covers(Feature wanted, Feature actual) {
    return wanted == Feature::Any || wanted == actual;
}

} // namespace

Status checkDeviceKey(std::string_view key) {
    if (vendorOfKey(key))
        return {};
    const Result<TargetId> gpu = findGpu(key);
    if (gpu)
        return {};
    const Strings triples{std::string(deviceTriple(Vendor::Amd)), std::string(deviceTriple(Vendor::Nvidia)), "amdgcn",
                          "nvptx64"};
    const std::optional<std::string> triple = closestMatch(key, triples);
    if (!triple)
        return gpu.error();
    return makeError("unknown-triple", msg("'%1' is not a device triple; did you mean '%2'?", key, *triple));
}

bool deviceKeyCovers(std::string_view key, const TargetId& arch) {
    if (const std::optional<Vendor> vendor = vendorOfKey(key))
        return *vendor == arch.vendor;
    const Result<TargetId> wanted = findGpu(key);
    if (!wanted)
        return false;
    const Processor* withoutSuffix = findProcessor(arch.processor);
    return (wanted->processor == arch.processor || (withoutSuffix && wanted->processor == withoutSuffix->name)) &&
           covers(wanted->xnack, arch.xnack) && covers(wanted->sramecc, arch.sramecc);
}

bool deviceKeyCovers(std::string_view key, std::string_view otherKey) {
    if (const std::optional<Vendor> vendor = vendorOfKey(otherKey))
        return vendor == vendorOfKey(key);
    const Result<TargetId> arch = findGpu(otherKey);
    return arch && deviceKeyCovers(key, *arch);
}

int narrownessOfDeviceKey(std::string_view key) {
    if (vendorOfKey(key))
        return 0;
    const Result<TargetId> id = findGpu(key);
    if (!id)
        return 0;
    const Processor* processor = findProcessor(id->processor);
    const bool hasSuffix = processor && processor->name != id->processor;
    return 1 + (hasSuffix ? 1 : 0) + (id->xnack == Feature::Any ? 0 : 1) + (id->sramecc == Feature::Any ? 0 : 1);
}

} // namespace fatline
