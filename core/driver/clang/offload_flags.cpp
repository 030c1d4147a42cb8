#include "core/driver/clang/offload_flags.h"

namespace fatline {

std::string offloadTriple(Vendor vendor, const std::string& hostTriple) {
    return vendor == Vendor::Cpu ? hostTriple : std::string(deviceTriple(vendor));
}

Arguments archArguments(Model model, const std::vector<Sourced<TargetId>>& archs, const std::string& hostTriple) {
    Arguments arguments;
    Strings triples;
    for (const auto& [id, origin] : archs) {
        const std::string triple = offloadTriple(id.vendor, hostTriple);
        if (!llvm::is_contained(triples, triple))
            triples.push_back(triple);
        if (model == Model::Standalone)
            arguments.add({"--target=" + triple, (id.vendor == Vendor::Amd ? "-mcpu=" : "-march=") + toString(id)},
                          origin);
        else if (model != Model::OpenMp)
            arguments.add({"--offload-arch=" + toString(id)}, origin);
        else if (id.vendor != Vendor::Cpu)
            // A bare --offload-arch would be applied to the CPU's triple as well.
            arguments.add({"-Xopenmp-target=" + triple, "--offload-arch=" + toString(id)}, origin);
    }
    if (model == Model::OpenMp && !archs.empty())
        arguments.add({"-fopenmp", "-fopenmp-targets=" + join(triples, ",")}, archs.front().origin);
    return arguments;
}

} // namespace fatline
