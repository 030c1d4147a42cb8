#include "core/session/doctor.h"

#include "core/driver/clang/arch_coverage.h"
#include "core/driver/clang/probe.h"
#include "core/driver/nvcc/toolkit.h"
#include "core/driver/remembered.h"
#include "core/gpu/catalogue.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

constexpr std::array offloadModels{Model::Hip, Model::Cuda, Model::OpenMp, Model::Standalone};

Strings processorsOf(Vendor vendor) {
    if (vendor == Vendor::Cpu)
        return {"host"};
    Strings names;
    for (const Processor& processor : processors())
        if (processor.vendor == vendor)
            names.push_back(processor.name);
    return names;
}

void addGap(ModelSupport& support, const std::string& processor, const Obstacle& obstacle) {
    auto gap = llvm::find_if(support.gaps, [&](const Gap& each) { return each.reason == obstacle.reason; });
    if (gap == support.gaps.end())
        gap = support.gaps.insert(gap, {{}, obstacle.code, obstacle.reason, obstacle.remedy});
    gap->processors.push_back(processor);
}

void addWorkarounds(ModelSupport& support, const Capability& capability) {
    const TargetId anyDevice;
    Arguments arguments = capability.compileArguments(&anyDevice);
    arguments.add(capability.headers);
    arguments.add(capability.link);
    for (const Argument& argument : arguments)
        if (!llvm::is_contained(support.workarounds, argument.origin.reason))
            support.workarounds.push_back(argument.origin.reason);
}

void addVendor(ModelSupport& support, const Compiler& compiler, Vendor vendor, const Installed& installed,
               std::stop_token stop) {
    std::map<std::string, std::optional<Obstacle>> verdicts;
    const auto isOpen = [&](const std::string& processor) {
        return !verdicts.contains(processor) || verdicts[processor].has_value();
    };
    // A further choice of SDKs counts only for the GPUs that it adds.
    for (const Capability& candidate : candidateCapabilities(compiler, {support.model, vendor}, installed.sdks)) {
        const ArchCoverage promised(compiler, candidate, stop);
        const bool mayAdd = llvm::any_of(processorsOf(vendor), [&](const std::string& processor) {
            return isOpen(processor) && !promised.obstacleFor(processor);
        });
        const Capability capability = mayAdd ? probe(compiler, candidate, stop) : candidate;
        for (const std::string& processor : processorsOf(vendor)) {
            if (!isOpen(processor))
                continue;
            const std::optional<Obstacle> ofArch = promised.obstacleFor(processor);
            if (ofArch || capability.obstacle) {
                verdicts.emplace(processor, ofArch ? ofArch : capability.obstacle);
            } else {
                verdicts[processor] = std::nullopt;
                addWorkarounds(support, capability);
            }
        }
    }
    for (const std::string& processor : processorsOf(vendor)) {
        if (const auto& obstacle = verdicts[processor])
            addGap(support, processor, *obstacle);
        else
            support.processors.push_back(processor);
    }
}

CompilerReport reportOnNvcc(const Compiler& nvcc, bool isFirst, std::stop_token stop) {
    CompilerReport report{isFirst ? "nvcc" : nvcc.path, nvcc.path, nvcc.version};
    const Strings known = processorsOfNvcc(nvcc, stop);
    const std::optional<Obstacle> obstacle = probeNvcc(nvcc, stop);
    for (const Model model : offloadModels) {
        ModelSupport& support = report.models.emplace_back(model);
        if (model != Model::Cuda)
            support.gaps = {{{}, "nvcc-cannot", msg("nvcc builds only CUDA"), msg("Use a clang.")}};
    }
    ModelSupport& cuda = *std::ranges::find(report.models, Model::Cuda, &ModelSupport::model);
    for (const std::string& processor : processorsOf(Vendor::Nvidia))
        if (!llvm::is_contained(known, withoutSuffix(processor)))
            addGap(cuda, processor,
                   {"arch-unknown-to-compiler", msg("%1 does not have these archs", nvcc.label()),
                    msg("Use another release of the CUDA toolkit.")});
        else if (obstacle)
            addGap(cuda, processor, *obstacle);
        else
            cuda.processors.push_back(processor);
    return report;
}

std::string settingValueFor(const Compiler& compiler) {
    const std::string name = fileName(compiler.path);
    return realPath(findProgram(name).value_or("")) == realPath(compiler.path) ? name : compiler.path;
}

} // namespace

DoctorReport doctor(std::stop_token stop) {
    const Installed installed = discover(stop);
    DoctorReport report;
    for (const Compiler& compiler : installed.compilers)
        report.compilers.push_back({settingValueFor(compiler), compiler.path, compiler.version,
                                    std::vector<ModelSupport>(offloadModels.size())});
    forEachInParallel(installed.compilers.size() * offloadModels.size(), [&](size_t index) {
        const size_t compiler = index / offloadModels.size();
        ModelSupport& support = report.compilers[compiler].models[index % offloadModels.size()];
        support.model = offloadModels.at(index % offloadModels.size());
        for (const Vendor vendor : {Vendor::Amd, Vendor::Nvidia, Vendor::Cpu})
            if (canBuild(support.model, vendor))
                addVendor(support, installed.compilers[compiler], vendor, installed, stop);
    });
    for (const auto& [index, nvcc] : llvm::enumerate(findNvccs(installed.sdks, stop)))
        report.compilers.push_back(reportOnNvcc(nvcc, index == 0, stop));
    for (const Sdk& sdk : installed.sdks)
        report.sdks.push_back({std::string(name(sdk.kind)), sdk.path, sdk.version});
    report.nativeGpus = namesOf(nativeGpus(installed, stop));
    if (report.compilers.empty()) {
        report.diagnostics.push_back(makeWarning("no-compiler", msg("no clang was found")));
        report.diagnostics.back().fix =
            msg("Install clang (Debian: clang-19) to build. Inspecting binaries needs no compiler.");
    }
    return report;
}

Status forgetProbes() {
    return forgetAnswers();
}

Strings addedToolchainPaths() {
    return addedPaths();
}

Status addToolchainPath(const std::string& path) {
    const std::string absolute = absolutePath(path);
    const Installed there = installedAt(absolute, {});
    if (there.compilers.empty() && there.sdks.empty())
        return makeError("sdk-not-found", msg("'%1' is not clang, and holds no compiler and no SDK", path));
    Strings paths = addedPaths();
    if (!llvm::is_contained(paths, absolute))
        paths.push_back(absolute);
    return saveAddedPaths(paths);
}

Status removeToolchainPath(const std::string& path) {
    Strings paths = addedPaths();
    if (std::erase(paths, absolutePath(path)) == 0)
        return makeError("sdk-not-found", msg("'%1' is not among the added paths", path));
    return saveAddedPaths(paths);
}

} // namespace fatline::session
