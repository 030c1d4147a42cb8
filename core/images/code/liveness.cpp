#include "core/images/code/liveness.h"

namespace fatline {
namespace {

struct BlockState {
    RegisterUse own; ///< what it reads before it writes it, and all that it writes
    VectorRegisters liveAtEnd;
    VectorRegisters setAtStart;

    VectorRegisters liveAtStart() const { return own.read | (liveAtEnd & ~own.written); }
};

bool addTo(VectorRegisters& set, const VectorRegisters& more) {
    const VectorRegisters before = set;
    return (set |= more) != before;
}

} // namespace

void countLiveRegisters(Listing& listing, std::span<const RegisterUse> uses, bool accumulatorsAreApart) {
    const std::vector<Block> blocks = blocksOf(listing);
    if (blocks.empty())
        return;
    std::vector<BlockState> states(blocks.size());
    for (const auto& [block, state] : llvm::zip(blocks, states))
        for (const RegisterUse& use : uses.subspan(block.begin, block.end - block.begin)) {
            state.own.read |= use.read & ~state.own.written;
            state.own.written |= use.written;
        }
    // A register that is read with only some lanes set would otherwise be live from the start. A kernel begins with
    // the thread's indices in the first three.
    states.front().setAtStart = 0b111;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [block, state] : llvm::zip(blocks, states))
            for (const uint32_t next : block.successors)
                changed |= addTo(states[next].setAtStart, state.setAtStart | state.own.written);
        for (size_t index = blocks.size(); index-- > 0;)
            for (const uint32_t next : blocks[index].successors)
                changed |= addTo(states[index].liveAtEnd, states[next].liveAtStart());
    }

    const auto count = [&](const VectorRegisters& set) {
        const size_t accumulators = (set >> set.size() / 2).count();
        return accumulatorsAreApart ? std::max(accumulators, set.count() - accumulators) : set.count();
    };
    for (const auto& [block, state] : llvm::zip(blocks, states)) {
        std::vector<VectorRegisters> setBefore{state.setAtStart};
        for (uint32_t line = block.begin; line < block.end; ++line)
            setBefore.push_back(setBefore.back() | uses[line].written);
        VectorRegisters live = state.liveAtEnd;
        for (uint32_t line = block.end; line-- > block.begin;) {
            const size_t after = count((live | uses[line].written) & setBefore[line - block.begin + 1]);
            live = (live & ~uses[line].written) | uses[line].read;
            if (listing.lines[line].isInstruction())
                listing.lines[line].liveRegisters = std::max(after, count(live & setBefore[line - block.begin]));
        }
    }
}

} // namespace fatline
