#include "core/store/encoding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace fatline {
namespace {

uint64_t checksum(std::string_view payload) {
    return llvm::xxh3_64bits(llvm::arrayRefFromStringRef(payload)) + storeVersion;
}

} // namespace

std::string framed(std::string_view payload) {
    return encode(uint64_t{payload.size()}, checksum(payload)).append(payload);
}

std::optional<std::string_view> nextFrame(std::string_view& bytes) {
    std::string_view rest = bytes;
    uint64_t size = 0;
    uint64_t expected = 0;
    if (!decode(rest, size) || !decode(rest, expected) || size > rest.size() ||
        checksum(rest.substr(0, size)) != expected)
        return std::nullopt;
    bytes = rest.substr(size);
    return rest.substr(0, size);
}

} // namespace fatline
