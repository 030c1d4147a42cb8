#include "core/images/code/code_diff.h"

#include "core/support/alignment.h"

#include <llvm/Support/xxhash.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// "v12", "UR4", "%rd7", ".L_x_3", "$L__BB0_2".
bool isNumberedName(StringRef word, bool withRegisters) {
    const StringRef stem = word.rtrim("0123456789");
    return word.starts_with(".L") || word.starts_with("$L") ||
           (withRegisters && stem.size() < word.size() &&
            (word.starts_with('%') || llvm::is_contained({"v", "s", "a", "R", "UR", "P", "UP", "B", "!", "#"}, stem)));
}

std::string withoutNumbering(StringRef text, bool withRegisters) {
    std::string plain;
    while (!text.empty()) {
        const bool isLabel = text.starts_with(".L");
        const size_t length =
            isLabel + text.drop_front(isLabel)
                          .take_while([](char c) { return llvm::isAlnum(c) || StringRef("_%$!#").contains(c); })
                          .size();
        const StringRef word = text.take_front(std::max<size_t>(length, 1));
        text = text.drop_front(word.size());
        if (withRegisters && word == "." && text.consume_front("reuse"))
            continue;
        plain += isNumberedName(word, withRegisters) ? word.take_until(llvm::isDigit) : word;
        if (withRegisters && text.starts_with('[') && llvm::is_contained({"v", "s", "a"}, word))
            text = text.drop_until([](char c) { return c == ']'; });
    }
    return plain;
}

struct Keys {
    std::vector<uint32_t> lines;
    std::vector<uint64_t> hashes;
};

Keys keysOf(const Listing& listing, bool ignoresRegisters) {
    Keys keys;
    int mayHoldAddress = 0;
    for (const auto& [index, line] : llvm::enumerate(listing.lines)) {
        if (!line.isInstruction())
            continue;
        StringRef text = line.text;
        // AMD's code finds data and functions by adding to the program counter. A spill's slot is an address too.
        if (std::max(mayHoldAddress--, 0) > 0 && text.starts_with("s_add"))
            text = text.rsplit(' ').first;
        else if (text.starts_with("s_getpc"))
            mayHoldAddress = 4;
        else if (ignoresRegisters && line.spill != Spill::None)
            text = line.mnemonic();
        keys.lines.push_back(index);
        keys.hashes.push_back(llvm::xxh3_64bits(withoutNumbering(text, ignoresRegisters)));
    }
    return keys;
}

} // namespace

std::vector<DiffRow> diffCode(const Listing& before, const Listing& after) {
    const Keys old = keysOf(before, true);
    const Keys now = keysOf(after, true);
    std::vector<DiffRow> rows;
    size_t left = 0;
    size_t right = 0;
    const auto catchUp = [&](size_t leftEnd, size_t rightEnd) {
        while (left < leftEnd)
            rows.push_back({old.lines[left++], std::nullopt});
        while (right < rightEnd)
            rows.push_back({std::nullopt, now.lines[right++]});
    };
    for (const auto& [inOld, inNow] : align(old.hashes, now.hashes)) {
        catchUp(inOld, inNow);
        rows.push_back({old.lines[left++], now.lines[right++]});
    }
    catchUp(old.lines.size(), now.lines.size());
    return rows;
}

size_t borrowPlaces(Listing& listing, const Listing& lender) {
    listing.places = lender.places;
    uint32_t last = 0;
    for (const DiffRow& row : diffCode(lender, listing))
        if (row.after)
            last = listing.lines[*row.after].place = row.before ? lender.lines[*row.before].place : last;
    const Keys own = keysOf(listing, false);
    const Keys other = keysOf(lender, false);
    return std::max(own.lines.size(), other.lines.size()) - align(own.hashes, other.hashes).size();
}

} // namespace fatline
