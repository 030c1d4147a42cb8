#pragma once

// The operations behind `code` and the window's workbench. None changes the build's outputs.

#include "core/session/session.h"
#include "core/study/variants.h"
#include "core/support/json.h"

namespace fatline::session {

Study study(const ProjectRequest& request, const StudyRequest& what, std::stop_token stop = {});

std::vector<Trial> vary(const ProjectRequest& request, const Study& study, const std::vector<Variation>& variations,
                        std::stop_token stop = {});

/// What is empty or no longer there is chosen.
struct KernelChoice {
    std::string source; ///< whole
    std::string arch;
    std::string kernel; ///< its readable name
    CodeForm form = CodeForm::Machine;
};

struct ExaminedKernel {
    Study study; ///< of one arch
    std::optional<KernelCode> code;
};

/// `pins` makes the code the baseline, or forgets the baseline.
Result<ExaminedKernel> examineKernel(const ProjectRequest& request, const KernelChoice& choice,
                                     std::optional<bool> pins, const std::stop_token& stop);

/// The source, whole, whose built object holds the kernel with that symbol.
std::optional<std::string> findKernelSource(const ProjectRequest& request, const std::string& symbol,
                                            const std::stop_token& stop);

/// Those whose name or symbol holds each of the words, in any case.
StudiedKernels kernelsNamed(const StudiedKernels& kernels, std::string_view words);

JsonObject toJson(const KernelCopy& copy, const std::string& readableName);
Json toJson(const KernelCode& code, const Study& study);
Json toJson(const Trial& trial, std::string_view words);

using fatline::likelyVariations;
using fatline::pin;
using fatline::readKernels;
using fatline::unpin;

} // namespace fatline::session
