#include "core/images/code/listing.h"

#include <llvm/ADT/BitVector.h>

namespace fatline {
namespace {

bool leadsTo(const std::vector<Block>& blocks, uint32_t from, uint32_t to) {
    llvm::BitVector seen(blocks.size());
    for (std::vector pending{from}; !pending.empty();) {
        const uint32_t block = pending.back();
        pending.pop_back();
        if (block == to)
            return true;
        for (const uint32_t next : blocks[block].successors)
            if (next > from && !seen[next]) {
                seen.set(next);
                pending.push_back(next);
            }
    }
    return false;
}

/// A branch backwards is not always a loop: rare code is put at the end, and jumps back.
void markLoops(Listing& listing) {
    const std::vector<Block> blocks = blocksOf(listing);
    std::set<uint32_t> heads;
    for (uint32_t last = blocks.size(); last-- > 0;)
        for (const uint32_t head : blocks[last].successors)
            if (head <= last && !heads.contains(head) && blocks[last].end - blocks[head].begin > 2 &&
                leadsTo(blocks, head, last)) {
                heads.insert(head);
                for (uint32_t line = blocks[head].begin; line < blocks[last].end; ++line)
                    listing.lines[line].loopDepth += listing.lines[line].loopDepth < UINT8_MAX;
            }
}

} // namespace

llvm::StringRef CodeLine::mnemonic() const {
    llvm::StringRef rest = text;
    if (rest.starts_with('@'))
        rest = llvm::getToken(rest).second;
    else if (rest.starts_with('%'))
        rest = rest.split(" = ").second;
    return llvm::getToken(rest, " \t;").first;
}

std::vector<Block> blocksOf(const Listing& listing) {
    const std::vector<CodeLine>& lines = listing.lines;
    std::vector<Block> blocks;
    for (uint32_t line = 0; line < lines.size(); ++line) {
        if (line == 0 || lines[line].kind == CodeLine::Kind::Label || lines[line - 1].target ||
            lines[line - 1].endsFlow)
            blocks.push_back({line});
        blocks.back().end = line + 1;
    }
    for (const auto& [index, block] : llvm::enumerate(blocks)) {
        const CodeLine& last = lines[block.end - 1];
        if (last.target)
            block.successors.push_back(std::ranges::lower_bound(blocks, *last.target, {}, &Block::begin) -
                                       blocks.begin());
        if (!last.endsFlow && index + 1 < blocks.size())
            block.successors.push_back(index + 1);
    }
    return blocks;
}

ListingBuilder::ListingBuilder(ImageKind kind) : m_listing{kind} {}

void ListingBuilder::begin(std::string symbol) {
    close();
    m_listing.symbol = std::move(symbol);
}

void ListingBuilder::setPlace(InlineChain chain) {
    std::erase_if(chain, [](const SourceLocation& frame) { return frame.line <= 0; });
    if (chain.empty())
        return;
    const auto [entry, isNew] = m_places.try_emplace(chain, m_listing.places.size());
    if (isNew)
        m_listing.places.push_back(std::move(chain));
    m_place = entry->second;
}

CodeLine& ListingBuilder::add(CodeLine::Kind kind, llvm::StringRef text) {
    if (kind == CodeLine::Kind::Label)
        m_labels.emplace(text, m_listing.lines.size());
    return m_listing.lines.emplace_back(
        CodeLine{.text = validUtf8(text), .kind = kind, .place = kind == CodeLine::Kind::Instruction ? m_place : 0});
}

void ListingBuilder::branchTo(llvm::StringRef label) {
    m_branches.emplace_back(m_listing.lines.size() - 1, label);
}

Listings ListingBuilder::finish() {
    close();
    return std::move(m_done);
}

void ListingBuilder::close() {
    for (const auto& [line, label] : m_branches)
        if (const auto found = m_labels.find(label); found != m_labels.end()) {
            std::optional<uint32_t>& target = m_listing.lines[line].target;
            target = std::min(target.value_or(UINT32_MAX), found->second);
        }
    markLoops(m_listing);
    Listing closed = std::exchange(m_listing, {m_listing.kind});
    if (!closed.lines.empty())
        m_done.push_back(std::move(closed));
    m_place = 0;
    m_places.clear();
    m_labels.clear();
    m_branches.clear();
}

} // namespace fatline
