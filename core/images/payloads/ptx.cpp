#include "core/images/payloads/payloads.h"
#include "core/support/message.h"

namespace fatline {
namespace {

using llvm::StringRef;

class Tokens {
public:
    explicit Tokens(StringRef text) : m_text(text) {}

    /// A word, a quoted string or one other character; empty at the end.
    StringRef next() {
        do
            m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        while (skipComment());
        const size_t start = m_at;
        const auto inWord = [](char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$' || c == '%'; };
        const size_t wordLength = m_text.substr(m_at).take_while(inWord).size();
        if (wordLength > 0 || !skipBetween("\"", "\""))
            m_at = std::min(m_at + std::max<size_t>(wordLength, 1), m_text.size());
        return m_text.slice(start, m_at);
    }

    /// After an opening brace. False if the text ends first.
    bool skipBlock() {
        for (size_t depth = 1; depth > 0;) {
            // Bodies are nearly all of the text, and searching for one character at a time is the fast way through.
            const size_t start = std::exchange(m_at, m_text.size());
            for (auto& [mark, position] : m_nextMarks) {
                if (position <= start)
                    position = std::string_view(m_text).find(mark, start);
                m_at = std::min(m_at, position);
            }
            if (m_at == m_text.size())
                return false;
            const char mark = m_text[m_at];
            if (mark == '{' || mark == '}')
                depth += mark == '{' ? 1 : -1;
            if (!(mark == '/' && skipComment()) && !(mark == '"' && skipBetween("\"", "\"")))
                ++m_at;
        }
        return true;
    }

    size_t position() const { return m_at; }

private:
    bool skipComment() { return skipBetween("//", "\n") || skipBetween("/*", "*/"); }

    bool skipBetween(StringRef opening, std::string_view closing) {
        if (!m_text.substr(m_at).starts_with(opening))
            return false;
        const size_t end = std::string_view(m_text).find(closing, m_at + opening.size());
        m_at = end == StringRef::npos ? m_text.size() : end + closing.size();
        return true;
    }

    StringRef m_text;
    size_t m_at = 0;
    std::array<std::pair<char, size_t>, 4> m_nextMarks{{{'{', 0}, {'}', 0}, {'/', 0}, {'"', 0}}};
};

struct Declaration {
    StringRef name;
    Kernel::Count maxThreads;
    bool hasBody = false;
};

/// From after the word that says what is declared, to the end of its body or its semicolon.
std::optional<Declaration> readDeclaration(Tokens& tokens) {
    Declaration declaration;
    int parentheses = 0;
    bool inThreadCounts = false;
    for (StringRef token = tokens.next(); token != ";"; token = tokens.next()) {
        if (token == "{") {
            declaration.hasBody = true;
            return tokens.skipBlock() ? std::optional(declaration) : std::nullopt;
        }
        if (token.empty())
            return std::nullopt;
        parentheses += token == "(" ? 1 : token == ")" ? -1 : 0;
        uint32_t number = 0;
        if (token.starts_with("."))
            inThreadCounts = token == ".maxntid" || token == ".reqntid";
        else if (inThreadCounts && !token.getAsInteger(10, number))
            declaration.maxThreads = declaration.maxThreads.value_or(1) * number;
        else if (parentheses == 0 && declaration.name.empty() &&
                 (llvm::isAlpha(token[0]) || token[0] == '_' || token[0] == '$'))
            declaration.name = token;
    }
    return declaration;
}

} // namespace

std::optional<PtxTarget> ptxTarget(StringRef text) {
    Tokens tokens(text);
    if (tokens.next() != ".version")
        return std::nullopt;
    const StringRef version = tokens.next();
    if (tokens.next() != ".target")
        return std::nullopt;
    return PtxTarget{version.str(), tokens.next().str()};
}

Result<ImageContents> readPtxContents(StringRef text, ReadSymbols symbols) {
    if (!ptxTarget(text))
        return corrupt(msg("the PTX does not begin with .version and .target"));
    ImageContents contents;
    if (const size_t at = text.take_front(512).find("Cuda compilation tools"); at != StringRef::npos)
        contents.compilers.push_back(text.substr(at).split('\n').first.rtrim().str());

    using enum DeviceSymbol::Binding;
    std::map<StringRef, DeviceSymbol> linked;
    Tokens tokens(text);
    StringRef previous;
    for (StringRef token = tokens.next(); !token.empty(); previous = std::exchange(token, tokens.next())) {
        if (token == "{")
            tokens.skipBlock();
        const bool isFunction = token == ".entry" || token == ".func";
        if (!isFunction && token != ".global" && token != ".const")
            continue;
        const bool hasLinkage = llvm::is_contained({".visible", ".weak", ".common", ".extern"}, previous);
        const size_t start = (hasLinkage ? previous : token).data() - text.data();
        const std::optional<Declaration> declaration = readDeclaration(tokens);
        if (!declaration)
            return corrupt(
                msg("the PTX ends within the declaration at line %1", text.take_front(start).count('\n') + 1));
        if (token == ".entry" && declaration->hasBody)
            contents.kernels.push_back({.name = declaration->name.str(),
                                        .maxBlockSize = declaration->maxThreads,
                                        .codeSize = tokens.position() - start,
                                        .codeOffset = start});
        if (symbols == ReadSymbols::AlsoLocal || (symbols == ReadSymbols::Yes && hasLinkage))
            linked[declaration->name] = {declaration->name.str(),
                                         !hasLinkage              ? Local
                                         : previous == ".extern"  ? Undefined
                                         : previous == ".visible" ? Strong
                                                                  : Weak,
                                         isFunction};
    }
    llvm::append_range(contents.symbols, llvm::make_second_range(linked));
    return contents;
}

} // namespace fatline
