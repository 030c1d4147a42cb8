#pragma once

#include "core/project/target_settings.h"

namespace fatline {

/// What the text of a source says about how to build it.
struct SourceClues {
    Model model = Model::Host; ///< Host if nothing in it points to another
    bool definesMain = false;
    Strings includes;
};

SourceClues readClues(std::string_view source);

} // namespace fatline
