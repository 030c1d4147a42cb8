#pragma once

#include "core/images/device_image.h"

#include <span>

namespace fatline {

enum class ImageFate {
    Loads,
    Compiled,   ///< when the program starts
    PassedOver, ///< it would do, but its container has a better one
    Refused,
    LinkInput,
};

/// "loads", "compiled", "passed-over", "refused", "link-input".
std::string_view name(ImageFate fate);

/// Images of one variant that fare alike.
struct FateGroup {
    std::string variant;
    ImageFate fate = ImageFate::Refused;
    std::string reason; ///< a phrase, for every fate
    size_t images = 0;
};

enum class Coverage { None, Partial, Full };

std::string_view name(Coverage coverage);

/// A runtime chooses one image from each container.
struct RunsOn {
    TargetId gpu; ///< with the modes that were assumed
    Coverage coverage = Coverage::None;
    size_t containers = 0; ///< without those that hold only link inputs
    size_t loading = 0;
    size_t compiled = 0;
    std::vector<size_t> uncovered; ///< the first image of each container that has nothing for the GPU

    std::vector<FateGroup> groups;      ///< by fate, then arch
    std::vector<uint32_t> groupOfImage; ///< for each image

    std::string summary;
    Strings notes;
};

/// RunsOn in one word.
enum class Fit {
    Runs,
    Compiled, ///< some of it at start-up
    InPart,
    No,
    OtherVendor,
    NotLinked, ///< it has only link inputs
};

/// "runs", "compiled", "in-part", "no", "other-vendor", "not-linked".
std::string_view name(Fit fit);
/// For people.
std::string describe(Fit fit);

inline bool loadsSome(Fit fit) {
    return fit <= Fit::InPart;
}

/// One container for each set of archs, and none that is empty of kernels, functions and variables.
std::vector<DeviceImage> containersThatCount(std::span<const DeviceImage> images);

/// Judges only those, which is much quicker than judgeRunsOn for each GPU.
std::vector<Fit> fitsOn(std::span<const DeviceImage> images, std::span<const TargetId> gpus);

RunsOn judgeRunsOn(std::span<const DeviceImage> images, const TargetId& gpu);

} // namespace fatline
