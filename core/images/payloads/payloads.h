#pragma once

#include "core/images/image_contents.h"

namespace fatline {

/// The fields of a 64-bit little-endian header that tell what an image is for.
struct ElfHeader {
    explicit ElfHeader(llvm::StringRef bytes)
        : abiVersion(fieldAt<uint8_t>(bytes, 8)), type(fieldAt<uint16_t>(bytes, 16)),
          machine(fieldAt<uint16_t>(bytes, 18)), flags(fieldAt<uint32_t>(bytes, 48)) {}

    uint8_t abiVersion;
    uint16_t type;
    uint16_t machine;
    uint32_t flags;
};

/// Empty for a processor that is newer than Fatline.
std::string amdgpuArch(const ElfHeader& header);
/// For a processor whose number in the header is newer than Fatline. Empty if the metadata names none.
std::string amdgpuArchInMetadata(llvm::StringRef codeObject);
std::string cubinArch(const ElfHeader& header);

/// "a" for a cubin whose sections, and not its header, say so. Fails if the section table is damaged.
Result<std::string> elfArchSuffix(llvm::StringRef bytes);

struct PtxTarget {
    std::string version;
    std::string arch;
};

/// None unless the text begins as PTX must.
std::optional<PtxTarget> ptxTarget(llvm::StringRef text);

Result<ImageContents> readElfContents(llvm::StringRef bytes, ReadSymbols symbols);
Result<ImageContents> readPtxContents(llvm::StringRef text, ReadSymbols symbols);
Result<ImageContents> readBitcodeContents(llvm::StringRef bytes, ReadSymbols symbols);

} // namespace fatline
