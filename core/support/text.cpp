#include "core/support/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace fatline {

std::string join(const Strings& items, std::string_view separator) {
    return llvm::join(items, separator);
}

Strings split(std::string_view text, char separator) {
    llvm::SmallVector<llvm::StringRef> pieces;
    llvm::StringRef(text).split(pieces, separator, -1, /*KeepEmpty=*/false);
    return {pieces.begin(), pieces.end()};
}

std::optional<std::string> closestMatch(std::string_view typed, const Strings& candidates) {
    std::optional<std::string> best;
    unsigned limit = std::max<unsigned>(2, typed.size() / 3);
    for (const std::string& candidate : candidates) {
        const unsigned distance = llvm::StringRef(typed).edit_distance_insensitive(candidate, true, limit);
        if (distance <= limit && distance < typed.size() && (!best || distance < limit)) {
            best = candidate;
            limit = distance;
        }
    }
    return best;
}

std::string formatBytes(uint64_t bytes) {
    if (bytes < 1024)
        return std::to_string(bytes) + " B";
    constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
    double amount = static_cast<double>(bytes) / 1024;
    size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit)
        amount /= 1024;
    return llvm::formatv("{0:F1} {1}", amount, units[unit]);
}

std::string validUtf8(std::string_view bytes) {
    return llvm::json::isUTF8(bytes) ? std::string(bytes) : llvm::json::fixUTF8(bytes);
}

std::string unescaped(std::string_view escaped) {
    std::string plain;
    for (llvm::StringRef text = escaped; !text.empty();) {
        const bool isEscape = text.size() > 1 && text.consume_front("\\");
        uint8_t byte = text.front();
        size_t length = 1;
        if (isEscape && !text.take_front(3).getAsInteger(8, byte))
            length = 3;
        else if (isEscape && (byte == 't' || byte == 'n'))
            byte = byte == 't' ? '\t' : '\n';
        plain += static_cast<char>(byte);
        text = text.substr(length);
    }
    return plain;
}

std::string shellQuoted(std::string_view word) {
    const auto isPlain = [](char c) { return llvm::isAlnum(c) || llvm::StringRef("_-+=:,./@%").contains(c); };
    if (!word.empty() && llvm::all_of(word, isPlain))
        return std::string(word);
    std::string quoted = "'";
    for (const char c : word)
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

std::string shellLine(const Strings& words) {
    return llvm::join(llvm::map_range(words, shellQuoted), " ");
}

} // namespace fatline
