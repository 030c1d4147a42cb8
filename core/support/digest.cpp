#include "core/support/digest.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>

namespace fatline {

std::string digestOf(std::string_view bytes) {
    return llvm::toHex(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
}

std::string digestOfFields(const Strings& fields) {
    std::string joined;
    for (const std::string& field : fields)
        joined.append(std::to_string(field.size())).append(":").append(field);
    return digestOf(joined);
}

} // namespace fatline
