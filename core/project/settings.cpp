#include "core/project/settings.h"

#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using enum SettingType;
using enum TableKind;
using Group = SettingGroup;
using namespace std::string_literals;

const std::vector<TableKind> perTarget{Shared, Target};
const std::vector<TableKind> perFile{Shared, Target, File};
const std::vector<TableKind> perDevice{Shared, Target, Device};
const std::vector<TableKind> anywhere{Shared, Target, Device, File};
const Strings levels{"0", "1", "2", "3", "s", "z", "g"};

Setting appending(Setting setting) {
    setting.appends = true;
    return setting;
}

// clang-format off
const std::vector<Setting> settings{
    {"type", Choice, Group::Target, perTarget, msgLater("Type"),
     msgLater("What the target produces; a device target is a bare device image or bundle."),
     {"executable", "static", "shared", "object", "device"}, "executable"s},
    {"output_name", Text, Group::Target, {Target}, msgLater("Output name"),
     msgLater("The output's file name, exactly; without it, the name follows from the target's name and type.")},
    {"model", Choice, Group::Target, perFile, msgLater("Model"),
     msgLater("The programming model; without it, .hip and .cu sources decide."),
     {"hip", "cuda", "openmp", "standalone", "host"}},
    {"sources", Files, Group::Target, perTarget, msgLater("Sources"),
     msgLater("The files to compile, as paths or globs.")},
    {"objects", Files, Group::Target, perTarget, msgLater("Prebuilt objects"),
     msgLater("Objects and archives that were built elsewhere, as paths or globs.")},
    appending({"uses", Names, Group::Target, {Target}, msgLater("Uses"),
     msgLater("Other targets to build first and link in; their include folders come along.")}),

    {"archs", Archs, Group::Gpus, perTarget, msgLater("GPUs"),
     msgLater("The GPUs to build for: target IDs, product names, native or, for OpenMP, host.")},
    {"rdc", Boolean, Group::Gpus, perTarget, msgLater("Relocatable device code"),
     msgLater("Lets device code use functions and variables of other files, at the cost of a device link."),
     {}, false},
    {"device_link", Boolean, Group::Gpus, perTarget, msgLater("Finish the device link"),
     msgLater("Links the device code inside a static or object target, so that any host linker can use it."),
     {}, false},

    {"opt", Choice, Group::Optimisation, anywhere, msgLater("Optimisation"),
     msgLater("The optimisation level of host and device code."), levels, "2"s},
    {"device_opt", Choice, Group::Optimisation, anywhere, msgLater("Device optimisation"),
     msgLater("The optimisation level of device code, where it should differ from the host's."), levels},
    {"codegen_opt", Choice, Group::Optimisation, perDevice, msgLater("Code generation"),
     msgLater("The code generation level of the device link, where it should differ from the device level."), levels},
    {"debug", Boolean, Group::Optimisation, anywhere, msgLater("Debug information"),
     msgLater("Adds debug information, and leaves the optimisation level as it is."), {}, false},

    {"std", Text, Group::Compile, perFile, msgLater("Language standard"),
     msgLater("A standard such as c++20 or c11, which applies to the files of that language.")},
    appending({"defines", Names, Group::Compile, anywhere, msgLater("Defines"),
     msgLater("Macros to define, as NAME or NAME=VALUE.")}),
    appending({"include_dirs", Folders, Group::Compile, anywhere, msgLater("Include folders"),
     msgLater("Folders to search for headers.")}),
    appending({"flags", Arguments, Group::Compile, anywhere, msgLater("Flags"),
     msgLater("Compiler arguments for both host and device code.")}),
    appending({"host_flags", Arguments, Group::Compile, perFile, msgLater("Host flags"),
     msgLater("Compiler arguments for host code only.")}),
    appending({"device_flags", Arguments, Group::Compile, anywhere, msgLater("Device flags"),
     msgLater("Compiler arguments for device code only.")}),

    appending({"libraries", Names, Group::Link, perTarget, msgLater("Libraries"),
     msgLater("Host libraries to link, by name; the model's own runtime is added for you.")}),
    appending({"packages", Names, Group::Link, perTarget, msgLater("Packages"),
     msgLater("Installed libraries to compile and link with, by their pkg-config names, and mpi.")}),
    {"cuda_runtime", Choice, Group::Link, perTarget, msgLater("CUDA runtime"),
     msgLater("How CUDA's runtime is linked; auto means static with nvcc, and shared with clang."),
     {"auto", "static", "shared"}, "auto"s},
    appending({"library_dirs", Folders, Group::Link, perTarget, msgLater("Library folders"),
     msgLater("Folders to search for libraries.")}),
    appending({"link_flags", Arguments, Group::Link, perTarget, msgLater("Link flags"),
     msgLater("Arguments for the compiler that links: clang, or nvcc's host compiler.")}),
    appending({"offload_linker_args", Arguments, Group::Link, perDevice, msgLater("Device linker arguments"),
     msgLater("What the device linker itself should receive, without -Xoffload-linker.")}),

    {"toolchain", Text, Group::Toolchain, perTarget, msgLater("Compiler"),
     msgLater("A clang, nvcc or hipcc, by name or path; without it, the best installed one that can build the target.")},
    {"host_compiler", Text, Group::Toolchain, perTarget, msgLater("Host compiler"),
     msgLater("The C++ compiler that nvcc uses for host code, by name or path; without it, GCC.")},
    {"driver", Choice, Group::Toolchain, perTarget, msgLater("Offload driver"),
     msgLater("Which of clang's two offload drivers to use."), {"auto", "classic", "new"}, "auto"s},
    {"host_triple", Text, Group::Toolchain, perTarget, msgLater("Host triple"),
     msgLater("The system that the host code is for, in a cross build.")},
    {"hip_path", Folder, Group::Toolchain, perTarget, msgLater("HIP folder"),
     msgLater("The HIP installation to use, which holds include/hip.")},
    {"device_lib_path", Folder, Group::Toolchain, perTarget, msgLater("Device libraries folder"),
     msgLater("The AMD device libraries to use: the folder that holds ocml.bc.")},
    {"cuda_path", Folder, Group::Toolchain, perTarget, msgLater("CUDA folder"),
     msgLater("The CUDA toolkit to use, which holds bin/ptxas.")},
    {"openmp_path", Folder, Group::Toolchain, perTarget, msgLater("OpenMP folder"),
     msgLater("The OpenMP offload runtime to use, which holds libomptarget.")},

    {"prelude", Boolean, Group::Speed, perTarget, msgLater("Precompile shared headers"),
     msgLater("Parses the headers that sources share once for each GPU, not once for each source."), {}, true},
    {"cache", Boolean, Group::Speed, perTarget, msgLater("Use the result cache"),
     msgLater("Keeps the results of jobs in the user's cache, for other builds, profiles and projects."), {}, true},
    {"incremental", Boolean, Group::Speed, perTarget, msgLater("Compile device code in parts"),
     msgLater("Compiles AMD device code in parts, so that an edit repeats less; inlining can then differ."), {}, false},

    {"run_on", Choice, Group::Cluster, perTarget, msgLater("Run heavy jobs on"),
     msgLater("Where heavy jobs run; auto means on Slurm's nodes inside an allocation, and otherwise on this computer."),
     {"auto", "local", "slurm"}, "auto"s},
    appending({"slurm_args", Arguments, Group::Cluster, perTarget, msgLater("Arguments for srun"),
     msgLater("What each srun should receive, such as --partition=build or --account=NAME.")}),

    {"source", Folder, Group::CMake, {CMake}, msgLater("Source folder"),
     msgLater("The folder that holds the top CMakeLists.txt."), {}, "."s},
    {"preset", Text, Group::CMake, {CMake}, msgLater("Preset"),
     msgLater("A configure preset of CMakePresets.json or CMakeUserPresets.json.")},
    {"build_dir", Folder, Group::CMake, {CMake}, msgLater("Build folder"),
     msgLater("Where CMake builds; without it, the preset's folder, or one of Fatline's own for each profile.")},
    appending({"variables", Names, Group::CMake, {CMake}, msgLater("Variables"),
     msgLater("Cache variables to set, as NAME=VALUE.")}),
    {"force_archs", Boolean, Group::CMake, {CMake}, msgLater("Insist on the chosen GPUs"),
     msgLater("Builds for archs even where the CMake files name other GPUs."), {}, false},
    {"allow_lost_kernels", Boolean, Group::CMake, {CMake}, msgLater("Allow lost kernels"),
     msgLater("Makes a link that lost kernels a warning, not an error."), {}, false},

    {"imported_from", Names, Group::Import, {Shared}, msgLater("Imported from"),
     msgLater("The files that an import read, each with a digest, so that a change to one is noticed.")},
};
// clang-format on

} // namespace

bool isList(SettingType type) {
    return llvm::is_contained({Names, Archs, Files, Folders, Arguments}, type);
}

bool Setting::isAllowedIn(TableKind kind) const {
    return llvm::is_contained(tables, kind);
}

bool Setting::isLeftToCMake() const {
    return (group == Group::Target && key != "model") || group == Group::Import ||
           llvm::is_contained({"rdc", "device_link", "packages", "cuda_runtime", "driver", "host_triple"}, key);
}

const std::vector<Setting>& allSettings() {
    return settings;
}

const Setting* findSetting(std::string_view key) {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

std::string label(SettingGroup group) {
    switch (group) {
    case Group::Target: return msg("Target");
    case Group::Gpus: return msg("GPUs");
    case Group::Optimisation: return msg("Optimisation");
    case Group::Compile: return msg("Compiling");
    case Group::Link: return msg("Linking");
    case Group::Speed: return msg("Build speed");
    case Group::Cluster: return msg("Cluster");
    case Group::CMake: return "CMake";
    case Group::Import: return msg("Import");
    case Group::Toolchain: break;
    }
    return msg("Toolchain");
}

} // namespace fatline
