#pragma once

#include "core/session/code.h"

namespace fatline::cli {

struct CodeReport {
    enum class Extent { Summary, Changes, All };

    Study study;
    std::string words; ///< that pick the kernels
    std::vector<KernelCode> kernels;
    std::vector<Trial> trials;
};

void printKernelCode(const CodeReport& report, CodeReport::Extent extent);
void printTrials(const CodeReport& report);
Json toJson(const CodeReport& report);

} // namespace fatline::cli
