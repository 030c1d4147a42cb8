#pragma once

#include <span>

namespace fatline {

enum Scope : unsigned {
    InHip = 1,
    InNvcc = 2,
    InClangCuda = 4,
    InOpenMp = 8,
    InOther = 16,
    InCuda = InNvcc | InClangCuda,
    InClangOffload = InHip | InClangCuda | InOpenMp,
    Anywhere = 31
};

/// A failure that keeps coming up, and that its message alone establishes.
struct KnownCause {
    const char* code; ///< null for a setting that is only worth a try, and explains nothing
    unsigned scope;
    const char* pattern;     ///< for the message and its first notes, with " | " between them; a group gives %1
    const char* explanation; ///< for msg()
    const char* fix;
    const char* source; ///< where the fact stands
    const char* key = "";
    const char* value = "";
};

/// The first that fits counts.
std::span<const KnownCause> knownCauses();

} // namespace fatline
