#pragma once

#include "core/driver/clang/capability.h"
#include "core/images/device_image.h"
#include "core/options/linker_line.h"

#include <set>
#include <span>

namespace fatline {

/// The device code of one object or archive member.
struct DeviceCode {
    enum class Form {
        Final,      ///< ready to load
        ClassicRdc, ///< waits for `--hip-link`, or for nvcc's device link
        NewRdc,     ///< waits for clang-linker-wrapper
        Bare,       ///< the file is a GPU's own object
    };

    Model model = Model::Hip;
    Form form = Form::Final;
    std::vector<TargetId> archs;
    std::string member;
    int compilerMajor = 0;           ///< 0 if it is not known, or does not matter
    std::vector<DeviceImage> images; ///< only in what is prebuilt

    bool awaitsLto = false; ///< nvcc's, from -dlto

    bool isRelocatable() const { return form == Form::ClassicRdc || form == Form::NewRdc; }
};

struct LinkInput {
    enum class Kind { Object, Archive, SharedLibrary };

    std::string path;
    Origin origin;
    Kind kind = Kind::Object;
    std::vector<DeviceCode> code;
    std::string target;             ///< the one that makes it; empty if it is prebuilt
    std::vector<LinkInput> members; ///< of an archive that the project makes
    /// Files that hold all of an object's new-driver images and nothing else, if the project's own jobs make such.
    std::optional<Strings> embeddedImages;

    bool holds(DeviceCode::Form form) const;
    bool holdsRelocatableCode() const;
};

using LinkInputs = std::vector<LinkInput>;

/// What a link needs. For a library, what it passes on to the links that use it.
struct Linkage {
    LinkInputs inputs;
    Arguments libraries;
    std::set<Offload> runtimes;
    bool needsCxx = false;
    Arguments flags; ///< `link_flags`; those that several targets inherit are there once

    /// An input that is already there moves to the end, after everything that needs it.
    void addInput(LinkInput input);
    bool holds(DeviceCode::Form form, std::optional<Model> model = {}) const;
};

struct LinkagePart {
    const Linkage* linkage = nullptr;
    const Origin* use = nullptr; ///< if set, it becomes the origin of the inputs that the project makes
};

/// What several parts bring is there once: an input or a library after all that needs it, a folder or a flag where it
/// first came. Otherwise targets that use each other would double the list at every level.
Linkage combined(std::span<const LinkagePart> parts);

/// The archs that the inputs were built for. gfx90a yields to gfx90a:xnack+, since it can be linked into that.
std::vector<TargetId> archsOf(const LinkInputs& inputs);

} // namespace fatline
