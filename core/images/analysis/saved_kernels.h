#pragma once

// What `diff` takes in place of a binary: the JSON of `inspect --kernels`, or a baseline, which is a part of that.

#include "core/images/analysis/kernel_table.h"
#include "core/images/image_file.h"

namespace fatline {

struct SavedKernels {
    ImageFile file; ///< its images have no content
    KernelsOfImages kernels;
};

bool startsSavedKernels(llvm::StringRef head);
Result<SavedKernels> readSavedKernels(llvm::StringRef text);

/// A line for each kernel, sorted, and without what changes from one build of the same code to the next.
std::string baselineText(const ImageFile& file, const KernelTable& table);

} // namespace fatline
