#include "core/images/code/spills.h"

namespace fatline {
namespace {

using llvm::StringRef;

struct StackAccess {
    CodeLine* line = nullptr;
    int64_t offset = 0;
    unsigned words = 1;
    bool isStore = false;
};

/// Spills lie above a function's own arrays, and `storedWords` is how many there are.
void markSlots(std::vector<StackAccess> accesses, uint64_t storedWords) {
    std::ranges::sort(accesses, {}, [](const StackAccess& each) { return std::pair(-each.offset, each.line); });
    const auto touches = [](const StackAccess& access, const std::set<int64_t>& words) {
        const auto word = words.lower_bound(access.offset);
        return word != words.end() && *word < access.offset + 4 * access.words;
    };
    const auto add = [](const StackAccess& access, std::set<int64_t>& words) {
        for (unsigned word = 0; word < access.words; ++word)
            words.insert(access.offset + 4 * word);
    };
    std::set<int64_t> loaded, spilled;
    for (const StackAccess& access : accesses)
        if (!access.isStore)
            add(access, loaded);
    for (const StackAccess& access : accesses)
        if (access.isStore && storedWords > 0 && touches(access, loaded)) {
            storedWords -= std::min<uint64_t>(storedWords, access.words);
            access.line->spill = Spill::Store;
            add(access, spilled);
        }
    for (const StackAccess& access : accesses)
        if (!access.isStore && touches(access, spilled))
            access.line->spill = Spill::Reload;
}

llvm::SmallVector<StringRef> operandsOf(const CodeLine& line) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(line.text, words, " ,");
    words.erase(words.begin());
    return words;
}

/// "scratch_load_dwordx2 v[0:1], off, off offset:16", "buffer_store_dword v1, off, s[0:3], s4".
std::optional<StackAccess> amdStackAccess(CodeLine& line) {
    const StringRef mnemonic = line.mnemonic();
    const bool isBuffer = mnemonic.starts_with("buffer_store_") || mnemonic.starts_with("buffer_load_");
    const auto operands =
        isBuffer || mnemonic.starts_with("scratch_") ? operandsOf(line) : llvm::SmallVector<StringRef>();
    StackAccess access{.line = &line, .isStore = mnemonic.contains("_store_")};
    const size_t base = isBuffer ? 3 : 2;
    if (operands.size() <= base || operands[access.isStore && !isBuffer ? 0 : 1] != "off")
        return std::nullopt;
    StringRef(line.text).split("offset:").second.split(' ').first.getAsInteger(10, access.offset);
    // An address beyond the instruction's field comes in a register.
    if (!llvm::is_contained({"0", "off", "s32", "s33"}, operands[base]))
        access.offset = INT32_MAX;
    if (unsigned bits = 0; !mnemonic.rsplit("_b").second.getAsInteger(10, bits))
        access.words = std::max(1U, bits / 32);
    else
        mnemonic.split("dwordx").second.getAsInteger(10, access.words);
    return access;
}

/// Scalar registers are spilled to the lanes of a vector register.
void markLanes(Listing& listing) {
    std::set<std::pair<StringRef, StringRef>> lanes;
    for (const bool isWrite : {true, false})
        for (CodeLine& line : listing.lines)
            if (line.mnemonic() == (isWrite ? "v_writelane_b32" : "v_readlane_b32")) {
                const auto operands = operandsOf(line);
                if (operands.size() < 3 || !llvm::isDigit(operands[2].front()))
                    continue;
                const std::pair lane(operands[isWrite ? 0 : 1], operands[2]);
                if (isWrite)
                    lanes.insert(lane);
                if (lanes.contains(lane))
                    line.spill = isWrite ? Spill::Store : Spill::Reload;
            }
}

} // namespace

void markAmdSpills(Listing& listing, const Kernel& kernel) {
    if (kernel.scalarSpills > 0U)
        markLanes(listing);
    if (kernel.vectorSpills.value_or(0) == 0)
        return;
    const bool multipliesMatrices =
        llvm::any_of(listing.lines, [](const CodeLine& line) { return line.mnemonic().contains("mfma"); });
    std::vector<StackAccess> accesses;
    for (CodeLine& line : listing.lines)
        if (const std::optional<StackAccess> access = amdStackAccess(line))
            accesses.push_back(*access);
        else if (!multipliesMatrices && line.mnemonic().starts_with("v_accvgpr_write"))
            line.spill = Spill::Store;
        else if (!multipliesMatrices && line.mnemonic().starts_with("v_accvgpr_read"))
            line.spill = Spill::Reload;
    markSlots(std::move(accesses), *kernel.vectorSpills);
}

void markNvidiaSpills(Listing& listing, const std::optional<std::set<uint64_t>>& offsets) {
    std::vector<StackAccess> accesses;
    for (CodeLine& line : listing.lines) {
        const StringRef mnemonic = line.mnemonic();
        const bool isStore = mnemonic.starts_with("ST");
        StringRef address = StringRef(line.text).split("[R1").second.split(']').first;
        int64_t offset = 0;
        if (offsets && line.offset && offsets->contains(*line.offset))
            line.spill = isStore ? Spill::Store : Spill::Reload;
        else if (!offsets && (mnemonic.starts_with("STL") || mnemonic.starts_with("LDL")) &&
                 (StringRef(line.text).contains("[R1]") ||
                  (address.consume_front("+") && !address.getAsInteger(0, offset))))
            accesses.push_back(
                {&line, offset, mnemonic.contains(".128") ? 4U : 1U + mnemonic.contains(".64"), isStore});
    }
    markSlots(std::move(accesses), UINT64_MAX);
}

} // namespace fatline
