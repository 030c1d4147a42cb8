#pragma once

#include "core/images/analysis/kernel_table.h"

namespace fatline {

struct CodeSize {
    uint64_t size = 0;
    uint64_t storedSize = 0; ///< as if code compressed like the rest of its image
    /// What would be saved if a kernel that several translation units hold, at one size, were there once. Link inputs
    /// have none, since the link merges them.
    uint64_t duplicatedSize = 0;
    size_t copies = 0;
    size_t duplicates = 0;

    CodeSize& operator+=(const CodeSize& other);
};

struct KernelSize {
    uint32_t row = 0;
    CodeSize code;
};

void sortLargestFirst(std::vector<KernelSize>& kernels, uint64_t CodeSize::* amount = &CodeSize::size);

struct SizeReport {
    CodeSize total;
    std::vector<KernelSize> kernels; ///< over all columns, the largest first

    struct Column {
        CodeSize total;
        std::vector<KernelSize> kernels; ///< the largest first
    };
    std::vector<Column> columns;
};

/// `images` are those that the table was made from.
SizeReport measureSizes(std::span<const DeviceImage> images, const KernelTable& table);

} // namespace fatline
