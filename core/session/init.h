#pragma once

// Starting a project. Nothing here overwrites a file.

#include "core/support/diagnostic.h"
#include "core/support/result.h"

namespace fatline::session {

struct Example {
    std::string name; ///< "hip-heat"
    std::string description;
};

std::vector<Example> examples();

/// Makes the folder if need be, and gives the paths written, relative to it. Writes nothing if a different file is in
/// the way; files that are already the example's own are kept.
Result<Strings> writeExample(std::string_view name, const std::string& folder);

struct InitRequest {
    std::string folder;
    std::string model; ///< as in a project file; empty: guess from the sources
    Strings archs;     ///< target IDs or product names; empty: this computer's GPUs (`native`), or `host` for OpenMP
};

struct DraftProject {
    std::string text; ///< of the project file
    std::string model;
    Strings archs;
    Strings targets;
    size_t sourceCount = 0;
    Diagnostics diagnostics; ///< what was guessed, and may be wrong
};

/// The project file for the sources in a folder, without writing it.
Result<DraftProject> draftProject(const InitRequest& request);

/// Writes that draft.
Result<DraftProject> initProject(const InitRequest& request);

} // namespace fatline::session
