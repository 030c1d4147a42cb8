#pragma once

#include "core/images/device_image.h"

namespace fatline {

/// The source line of an instruction, and then those of the calls that were inlined to bring it there.
using InlineChain = std::vector<SourceLocation>;

enum class Spill : uint8_t { None, Store, Reload };

struct CodeLine {
    enum class Kind : uint8_t { Instruction, Label, Other };

    std::string text; ///< a label's has no colon
    Kind kind = Kind::Instruction;
    std::optional<uint64_t> offset;
    uint32_t place = 0;             ///< in Listing::places
    std::optional<uint32_t> target; ///< the line of the label that it branches to
    bool endsFlow = false;          ///< the next line does not follow it
    uint8_t loopDepth = 0;
    Spill spill = Spill::None;
    std::optional<uint16_t> liveRegisters; ///< AMD's vector registers with the accumulators, or NVIDIA's general ones

    bool isInstruction() const { return kind == Kind::Instruction; }
    /// Without a predicate or a result before it.
    llvm::StringRef mnemonic() const;
};

/// One function's code, or the text between two.
struct Listing {
    ImageKind kind = ImageKind::Unknown;
    std::string symbol; ///< empty between functions
    std::vector<CodeLine> lines;
    std::vector<InlineChain> places{1}; ///< the first is empty

    const InlineChain& placeOf(size_t line) const { return places[lines[line].place]; }
};
using Listings = std::vector<Listing>;

/// A run of lines that is entered only at its start.
struct Block {
    uint32_t begin = 0;
    uint32_t end = 0;
    std::vector<uint32_t> successors;
};
std::vector<Block> blocksOf(const Listing& listing);

/// What each reader of code fills.
class ListingBuilder {
public:
    explicit ListingBuilder(ImageKind kind);

    void begin(std::string symbol);
    /// For the instructions that follow. Frames without a line are left out, and without any the place stays.
    void setPlace(InlineChain chain);
    CodeLine& add(CodeLine::Kind kind, llvm::StringRef text);
    /// The last instruction may go there. Of several, the earliest is shown.
    void branchTo(llvm::StringRef label);
    Listings finish();

private:
    void close();

    Listings m_done;
    Listing m_listing;
    uint32_t m_place = 0;
    std::map<InlineChain, uint32_t> m_places;
    std::map<std::string, uint32_t, std::less<>> m_labels;
    std::vector<std::pair<uint32_t, std::string>> m_branches;
};

} // namespace fatline
