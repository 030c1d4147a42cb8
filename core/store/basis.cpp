#include "core/store/basis.h"

#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using Kind = Access::Kind;

constexpr uint64_t largestFileRead = uint64_t{1} << 20;

std::string valueOf(Kind kind, const std::string& path, const FileStamp& stamp) {
    if (kind == Kind::Listed)
        return listingDigest(path);
    if (kind == Kind::Resolved)
        return realPath(path);
    if (kind != Kind::Read || stamp.size > largestFileRead)
        return digestOf(stampText(path));
    const Result<std::string> content = readFile(path);
    return content ? digestOf(*content) : "";
}

bool isUnchanged(const Basis::Sighting& sighting) {
    if (sighting.kind == Kind::Variable)
        return variableDigest(sighting.path) == sighting.value;
    const FileStamp stamp = stampOf(sighting.path);
    if (sighting.kind == Kind::Found || sighting.kind == Kind::Absent)
        return stamp.exists() == (sighting.kind == Kind::Found);
    return stamp == sighting.stamp || valueOf(sighting.kind, sighting.path, stamp) == sighting.value;
}

} // namespace

void Basis::add(const Observation& observation, const std::string& folder) {
    isKnown &= observation.isComplete;
    for (const auto& [kind, spelling, seen] : observation.accesses) {
        // A compiler's fingerprint has its libraries.
        if (kind == Kind::Written || kind == Kind::Library)
            continue;
        Sighting& sighting =
            sightings.emplace_back(kind, kind == Kind::Variable ? spelling : joinPath(folder, spelling));
        if (kind == Kind::Variable) {
            sighting.value = variableDigest(spelling);
        } else if (kind != Kind::Found && kind != Kind::Absent) {
            sighting.stamp = seen.exists() ? seen : stampOf(sighting.path);
            sighting.value = valueOf(kind, sighting.path, sighting.stamp);
            isKnown &= stampOf(sighting.path) == sighting.stamp || (kind != Kind::Listed && isFolder(sighting.path));
        }
    }
}

bool Basis::findsFile(const std::string& path) {
    sightings.push_back({stampOf(path).exists() ? Kind::Found : Kind::Absent, path});
    return isFile(path);
}

bool Basis::holds() const {
    return isKnown && llvm::all_of(sightings, isUnchanged);
}

} // namespace fatline
