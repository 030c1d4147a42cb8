#pragma once

#include "core/plan/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

struct WrapperInput {
    std::string path;
    /// The images that wait for a device link in it.
    std::vector<std::pair<Model, TargetId>> images;
};

WrapperInput wrapperInputOf(const LinkInput& input);

/// Puts before each clang-linker-wrapper step the steps that it will run, as its dry run on stand-ins predicts them.
void addWrapperSteps(Steps& steps, const std::vector<WrapperInput>& inputs, const TargetContext& context,
                     const std::string& workFolder);

} // namespace fatline
