#pragma once

#include "core/shortcuts/prelude/hazard.h"

#include <llvm/ADT/StringRef.h>

#include <map>

namespace fatline {

struct TextPlace {
    int line = Hazard::beforeFirstLine; ///< of the prelude
    llvm::StringRef file;
    bool isSystemHeader = false;
    bool isInFunction = false;
};

/// The pragmas that are known to survive a precompiled header, and the stacks that they open and close.
class PragmaState {
public:
    /// False for a pragma that is not known to survive.
    bool follow(llvm::StringRef pragma, const TextPlace& place);
    void noteDeclarationsIn(llvm::StringRef file);

    bool forcesHostAndDevice() const;
    Hazard unpaired() const;

private:
    struct Opening {
        Hazard hazard;
        bool isInSystemHeader = false;
        bool isFollowedByDeclarations = false;
    };

    std::map<llvm::StringRef, std::vector<Opening>> m_stacks;
    Hazard m_excessPop;
};

/// What a header's own text says of the pragmas that the preprocessor carries out without printing them.
struct SilentPragmas {
    /// One that is not known to survive, whichever branch of an #if holds it; or a push_macro of an unknown name.
    std::string unsafe;
    /// The macros that it may push without popping them. Only running the preprocessor can tell.
    Strings perhapsLeftPushed;
};

SilentPragmas findSilentPragmas(llvm::StringRef header);

} // namespace fatline
