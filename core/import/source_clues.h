#pragma once

#include "core/project/target_settings.h"
#include <set>

namespace fatline {

/// What the text of a source says about how to build it.
struct SourceClues {
    Model model = Model::Host; ///< Host if nothing in it points to another
    std::set<Model> models;    ///< all that something in it points to
    bool definesMain = false;
    Strings includes;
};

SourceClues readClues(std::string_view source);

} // namespace fatline
