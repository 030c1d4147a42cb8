#pragma once

#include "core/images/analysis/size_report.h"
#include "core/images/image_file.h"

namespace fatline {

/// A part of a file. Both sizes of a box with parts are the sums of theirs.
struct SizeBox {
    enum class Kind { File, Arch, Section, Family, Kernel, Rest };

    Kind kind = Kind::File;
    std::string name;
    uint64_t size = 0; ///< expanded
    uint64_t storedSize = 0;
    std::optional<uint32_t> column; ///< in the kernel table, of all within an arch
    KernelSize kernel;
    std::vector<SizeBox> parts; ///< the largest first
};

/// "file", "arch", "section", "family", "kernel", "rest".
std::string_view name(SizeBox::Kind kind);

struct Saving {
    std::string kind; ///< "arch", "debug-information", "compression", "duplicates"
    std::string what;
    std::string how;
    uint64_t bytes = 0; ///< of the file
};

struct SizeTree {
    SizeBox file;                ///< archs and host sections; an arch's sections; template families; kernels
    std::vector<Saving> savings; ///< the largest first; they overlap, so they do not add up
};

SizeTree measureSizeTree(const ImageFile& file, const KernelTable& table, const SizeReport& code,
                         std::stop_token stop = {});

} // namespace fatline
