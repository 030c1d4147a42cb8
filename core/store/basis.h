#pragma once

#include "core/process/observation.h"
#include "core/store/encoding.h"

namespace fatline {

/// The files and variables that an answer rests on, as the tool that gave it was seen to use them. It serves planning,
/// which has no build state; a job's result rests on facts.
struct Basis {
    struct Sighting {
        Access::Kind kind = Access::Kind::Read;
        std::string path; ///< whole
        FileStamp stamp;
        std::string value; ///< decides where the stamp differs
    };

    /// False if a process went unobserved, or a file changed under it.
    bool isKnown = true;
    std::vector<Sighting> sightings;

    /// Call it as soon as the tool has ended. `folder` is where it ran.
    void add(const Observation& observation, const std::string& folder);
    /// For a path that Fatline looks for itself. Says whether a file is there.
    bool findsFile(const std::string& path);

    /// Whether the tool would find all as it did.
    bool holds() const;
};

auto fieldsOf(MaybeConst<Basis::Sighting> auto& sighting) {
    return std::tie(sighting.kind, sighting.path, sighting.stamp, sighting.value);
}

auto fieldsOf(MaybeConst<Basis> auto& basis) {
    return std::tie(basis.isKnown, basis.sightings);
}

} // namespace fatline
