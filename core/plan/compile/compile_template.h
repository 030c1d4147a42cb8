#pragma once

// Sources with the same settings differ only in their files and unit ID, so they share the steps of one expansion, with
// placeholders for these.

#include "core/plan/target_context.h"

namespace fatline {

inline const std::string sourcePlaceholder = "FATLINE_SOURCE";
inline const std::string realPathPlaceholder = "FATLINE_REAL_PATH";
inline const std::string namePlaceholder = "FATLINE_NAME";
inline const std::string workPlaceholder = "FATLINE_WORK";
inline const std::string objectPlaceholder = "FATLINE_OBJECT";
inline const std::string imagesPlaceholder = "FATLINE_IMAGES";

/// The steps of every side; for a standalone source, one template for each arch.
std::vector<Result<Steps>> compileTemplates(TargetContext& context, const SourceSettings& source);

struct CompileFiles {
    std::string source;
    std::string realSource; ///< whole, and with links resolved; only nvcc needs it
    std::string workFolder;
    std::string images; ///< the package that the new driver embeds
    std::string object;
    std::string unitId;
};

Steps filledIn(Steps steps, const CompileFiles& files);

/// The new-driver packages that a host compile puts into its object.
Strings embeddedImagesOf(const Job& step);

} // namespace fatline
