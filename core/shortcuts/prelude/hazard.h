#pragma once

#include "core/store/encoding.h"

namespace fatline {

/// Something that is not known to come through a precompiled header unchanged.
struct Hazard {
    enum class Kind : uint8_t {
        None,
        Option,
        Pragma,
        OpenStack,      ///< a push without its pop, or a begin without its end
        DeviceVariable, ///< that host code may use
        FileName,       ///< a use of a file's name that cannot be put right
        OtherHeader,    ///< the prelude would find another header than the source does
        Failure,        ///< the preprocessor reports an error
        Unobserved,
    };

    /// What the compiler reads before the first line of a prelude.
    static constexpr int beforeFirstLine = -1;

    Kind kind = Kind::None;
    int line = beforeFirstLine; ///< the index of the prelude's line that brings it in
    std::string file;
    std::string subject;

    explicit operator bool() const { return kind != Kind::None; }
    /// Keeps whichever comes first.
    void add(Hazard other);
};

auto fieldsOf(MaybeConst<Hazard> auto& hazard) {
    return std::tie(hazard.kind, hazard.line, hazard.file, hazard.subject);
}

/// A sentence without its full stop. `header` is the one before which the prelude ends; empty if there is no prelude.
std::string describe(const Hazard& hazard, const std::string& header);

} // namespace fatline
