#pragma once

#include "core/driver/clang/expansion.h"
#include "core/driver/clang/steps.h"
#include "core/driver/link_input.h"

namespace fatline {

struct WrapperInput {
    std::string path;
    /// The images that wait for a device link in it.
    std::vector<std::pair<Model, TargetId>> images;
};

WrapperInput wrapperInputOf(const LinkInput& input);

/// Puts before each clang-linker-wrapper step the steps that it will run, as its dry run on stand-ins predicts them.
void addWrapperSteps(Steps& steps, const std::vector<WrapperInput>& inputs, const Expander& expander,
                     const std::string& workFolder);

} // namespace fatline
