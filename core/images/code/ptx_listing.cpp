#include "core/images/code/listers.h"
#include "core/images/payloads/payloads.h"

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = CodeLine::Kind;

/// Takes the number at the start, after blanks; 0 if there is none.
int takeNumber(StringRef& text) {
    text = text.ltrim();
    int number = 0;
    return text.consumeInteger(10, number) ? 0 : number;
}

class PtxReader {
public:
    explicit PtxReader(StringRef text) {
        for (StringRef rest = text.split(".file").second; !rest.empty(); rest = rest.split(".file").second)
            if (const int number = takeNumber(rest))
                m_files[number] = rest.split('\n').first.split('"').second.split('"').first;
    }

    void read(StringRef code, const std::string& symbol) {
        if (code.trim().empty())
            return;
        builder.begin(symbol);
        for (const StringRef line : llvm::split(code.rtrim(), '\n'))
            readLine(line.rtrim(), !symbol.empty());
    }

    ListingBuilder builder{ImageKind::Ptx};

private:
    using Position = std::array<int, 3>;

    static Position takePosition(StringRef& text) { return {takeNumber(text), takeNumber(text), takeNumber(text)}; }

    /// `inlined_at` names a position that an earlier `.loc` has given its own chain.
    void readPlace(StringRef text) {
        const Position position = takePosition(text);
        InlineChain chain{{m_files[position[0]], position[1]}};
        if (StringRef call = text.split("inlined_at").second; !call.empty())
            llvm::append_range(chain, llvm::ArrayRef(m_chains[takePosition(call)]).take_front(64));
        builder.setPlace(m_chains[position] = chain);
    }

    void readLine(StringRef line, bool isInKernel) {
        StringRef text = line.ltrim();
        if (text.starts_with(".loc") && !text.starts_with(".local"))
            return readPlace(text.drop_front(4));
        if (isInKernel && (text.empty() || text.starts_with("$L__tmp")))
            return;
        if (text.ends_with(':') && text.find_first_of(" \t") == StringRef::npos) {
            builder.add(Kind::Label, text.drop_back());
        } else if (text.empty() || (!llvm::isAlpha(text.front()) && text[0] != '@')) {
            builder.add(Kind::Other, line);
        } else {
            llvm::SmallVector<StringRef> words;
            llvm::SplitString(text, words);
            CodeLine& added = builder.add(Kind::Instruction, llvm::join(words, " "));
            const StringRef operation = added.mnemonic().split('.').first;
            added.endsFlow = text[0] != '@' && llvm::is_contained({"bra", "ret", "exit"}, operation);
            if (operation == "bra")
                builder.branchTo(words.back().rtrim(';'));
        }
    }

    std::map<int, std::string> m_files;
    std::map<Position, InlineChain> m_chains;
};

} // namespace

Result<Listings> listPtx(StringRef text, const std::string& symbol) {
    const Result<ImageContents> contents = readPtxContents(text, ReadSymbols::No);
    if (!contents)
        return contents.error();
    if (!symbol.empty() && std::ranges::find(contents->kernels, symbol, &Kernel::name) == contents->kernels.end())
        return noSuchKernel(symbol);
    PtxReader reader(text);
    size_t done = 0;
    for (const Kernel& kernel : contents->kernels) {
        if (symbol.empty())
            reader.read(text.slice(done, kernel.codeOffset), {});
        if (symbol.empty() || kernel.name == symbol)
            reader.read(text.substr(kernel.codeOffset, *kernel.codeSize), kernel.name);
        done = kernel.codeOffset + *kernel.codeSize;
    }
    if (symbol.empty())
        reader.read(text.substr(done), {});
    return reader.builder.finish();
}

} // namespace fatline
