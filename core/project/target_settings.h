#pragma once

#include "core/gpu/target_id.h"

namespace fatline {

enum class Model { Hip, Cuda, OpenMp, Standalone, Host };
enum class TargetType { Executable, Static, Shared, Object, Device };
enum class Driver { Auto, Classic, New };
enum class CudaRuntime { Auto, Static, Shared };
enum class RunOn { Auto, Local, Slurm };

/// As they are spelt in a project file.
std::string_view name(Model model);
std::string_view name(TargetType type);
std::string_view name(Driver driver);

std::optional<Model> parseModel(std::string_view text);

/// Whether code in that model can be compiled for that vendor's GPUs.
bool canBuild(Model model, Vendor vendor);

using SourcedText = Sourced<std::string>;
using SourcedList = std::vector<SourcedText>; ///< each item has its own position

/// How one file is compiled for one side: the host, or one arch.
struct CompileSettings {
    SourcedText opt; ///< one of 0 1 2 3 s z g; on a device, device_opt where that is set
    Sourced<bool> debug;
    SourcedText standard; ///< empty unless `std` is set and is for this file's language
    SourcedList defines;
    SourcedList includeDirs;
    SourcedList flags;     ///< `flags`
    SourcedList sideFlags; ///< `host_flags` or `device_flags`

    bool operator==(const CompileSettings&) const = default;
};

struct SourceSettings {
    SourcedText path; ///< relative to the project's folder unless written as absolute
    Sourced<Model> model;
    bool isC = false; ///< compiled as C, not C++
    CompileSettings host;
    std::vector<CompileSettings> devices; ///< one for each of TargetSettings::archs; none for Model::Host
    size_t firstAlike = 0; ///< the index of the first of the target's sources that has all the same settings

    bool operator==(const SourceSettings&) const = default;
};

/// The level that a link has for an `opt` value: s and z are 2, and g is 1.
char linkLevel(std::string_view opt);

/// How the device code for one arch is linked.
struct DeviceLinkSettings {
    SourcedText opt;
    SourcedText codegenOpt; ///< empty unless set; then one of 0 1 2 3
    SourcedList offloadLinkerArgs;

    bool operator==(const DeviceLinkSettings&) const = default;
};

/// One target with its profile, tables and defaults applied, and its globs expanded.
struct TargetSettings {
    std::string name;
    SourceLocation location;
    Sourced<TargetType> type;
    Sourced<std::optional<Model>> model; ///< none only in a target without sources
    SourcedText outputName;              ///< empty unless set
    SourcedText toolchain;
    SourcedText hostCompiler;
    SourcedText hostTriple;
    Sourced<Driver> driver;
    Sourced<bool> rdc;
    Sourced<bool> deviceLink;
    Sourced<bool> prelude{true};
    Sourced<bool> cache{true};
    Sourced<bool> incremental;
    Sourced<RunOn> runOn;
    SourcedList slurmArgs;

    SourcedText hipPath; ///< the four SDK folders are empty unless set
    SourcedText deviceLibPath;
    SourcedText cudaPath;
    SourcedText openMpPath;

    std::vector<Sourced<TargetId>> archs;        ///< empty for Model::Host, and where the inputs decide
    std::vector<DeviceLinkSettings> deviceLinks; ///< one for each arch

    std::vector<SourceSettings> sources;
    SourcedList objects;
    SourcedList uses;

    SourcedText opt;
    Sourced<bool> debug;
    SourcedList libraries;
    SourcedList packages;
    Sourced<CudaRuntime> cudaRuntime;
    SourcedList libraryDirs;
    SourcedList linkFlags;

    std::vector<TargetId> archIds() const;
    bool operator==(const TargetSettings&) const = default;
};

} // namespace fatline
