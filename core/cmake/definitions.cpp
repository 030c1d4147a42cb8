#include "core/cmake/definitions.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline::cmake {
namespace {

/// Kokkos names NVIDIA's GPUs by their generation.
std::string kokkosName(const TargetId& arch) {
    const std::optional<ComputeCapability> capability = computeCapability(arch.processor);
    if (!capability)
        return "AMD_" + llvm::StringRef(arch.processor).upper();
    const int number = (capability->major * 10) + capability->minor;
    constexpr auto generations = std::to_array<std::pair<int, const char*>>({{100, "BLACKWELL"},
                                                                             {90, "HOPPER"},
                                                                             {89, "ADA"},
                                                                             {80, "AMPERE"},
                                                                             {75, "TURING"},
                                                                             {70, "VOLTA"},
                                                                             {60, "PASCAL"},
                                                                             {0, "MAXWELL"}});
    return llvm::find_if(generations, [&](const auto& each) { return number >= each.first; })->second +
           std::to_string(number);
}

/// As in Fatline's own projects, only the newest arch without a suffix gets PTX.
std::string cudaList(std::vector<TargetId> archs) {
    llvm::sort(archs, [](const TargetId& a, const TargetId& b) { return archComesBefore(a.processor, b.processor); });
    Strings items;
    bool hasPtx = false;
    for (const TargetId& arch : llvm::reverse(archs)) {
        const bool getsPtx = llvm::isDigit(arch.processor.back()) && !std::exchange(hasPtx, true);
        items.insert(items.begin(), arch.processor.substr(3) + (getsPtx ? "" : "-real"));
    }
    return join(items, ";");
}

} // namespace

Definitions archDefinitions(const std::vector<Sourced<TargetId>>& archs, const Habits& habits) {
    Definitions definitions;
    const auto define = [&](std::string name, std::string value) {
        definitions.push_back({std::move(name), std::move(value), archs.front().origin});
    };
    Strings amd;
    std::vector<TargetId> nvidia;
    for (const auto& [arch, origin] : archs)
        if (arch.vendor == Vendor::Amd)
            amd.push_back(toString(arch));
        else if (arch.vendor == Vendor::Nvidia)
            nvidia.push_back(arch);
    if (!amd.empty())
        for (const char* name : {"CMAKE_HIP_ARCHITECTURES", "GPU_TARGETS", "AMDGPU_TARGETS"})
            define(name, join(amd, ";"));
    if (!nvidia.empty())
        define("CMAKE_CUDA_ARCHITECTURES", cudaList(nvidia));
    // These take one GPU only.
    if (!nvidia.empty() && habits.asksForCudaArch)
        define("CUDA_ARCH", nvidia.front().processor);
    if (habits.buildsKokkos && !archs.empty() && archs.front().value.vendor != Vendor::Cpu) {
        define(archs.front().value.vendor == Vendor::Amd ? "Kokkos_ENABLE_HIP" : "Kokkos_ENABLE_CUDA", "ON");
        define("Kokkos_ARCH_" + kokkosName(archs.front().value), "ON");
    }
    return definitions;
}

Definitions chosenDefinitions(const Setup& setup, const Habits& habits) {
    Definitions definitions = archDefinitions(setup.archs, habits);
    for (const auto& [text, origin] : setup.layers().list("variables")) {
        const auto [name, value] = llvm::StringRef(text).split('=');
        Definition written{name.str(), value.str(), origin};
        std::erase_if(definitions, [&](const Definition& each) { return each.plainName() == written.plainName(); });
        definitions.push_back(std::move(written));
    }
    return definitions;
}

} // namespace fatline::cmake
