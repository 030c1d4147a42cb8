#pragma once

// What a folder's sources say about how to build them.

#include "core/project/target_settings.h"
#include <set>

namespace fatline::session {

struct SurveyedSource {
    std::string path;
    Model model = Model::Host; ///< Host if nothing in it points to another
    bool definesMain = false;
};

struct SourceSurvey {
    std::vector<SurveyedSource> sources;
    Model modelOfHeaders = Model::Host;
    std::set<Model> models; ///< all that any file points to
    Strings includeDirs;    ///< those that an #include needs
    bool needsMathLibrary = false;
};

Result<SourceSurvey> surveySources(const std::string& folder);

} // namespace fatline::session
