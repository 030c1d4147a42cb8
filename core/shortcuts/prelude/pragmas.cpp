#include "core/shortcuts/prelude/pragmas.h"

#include "core/support/source_tokens.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace fatline {
namespace {

using llvm::StringRef;

// Patterns are the first tokens of a pragma, each followed by a blank.

struct Pair {
    StringRef stack;
    StringRef opening;
    StringRef closing;
};

constexpr StringRef warningsStack = "warnings";
constexpr StringRef hostAndDeviceStack = "host and device";

/// Between the two, these change only declarations, which the precompiled header holds as they came out.
constexpr std::array pairs{
    Pair{warningsStack, "GCC diagnostic push ", "GCC diagnostic pop "},
    Pair{warningsStack, "clang diagnostic push ", "clang diagnostic pop "},
    Pair{hostAndDeviceStack, "clang force_cuda_host_device begin ", "clang force_cuda_host_device end "},
    Pair{"visibility", "GCC visibility push ", "GCC visibility pop "},
    Pair{"attribute", "clang attribute push ", "clang attribute pop "},
    Pair{"nonnull", "clang assume_nonnull begin ", "clang assume_nonnull end "},
    Pair{"pack", "pack ( push , # ) ", "pack ( pop ) "},
    Pair{"pack", "pack ( push ) ", "pack ( pop ) "},
    Pair{"variant", "omp begin declare variant ", "omp end declare variant "},
    Pair{"assumptions", "omp begin assumes ", "omp end assumes "},
    Pair{"target", "omp begin declare target ", "omp end declare target "},
    Pair{"target", "omp declare target $ ", "omp end declare target "},
};

/// They end with the statement or declaration that follows, only set warnings, or belong to other compilers. The first
/// is how clang 24 prints the definition of that macro.
constexpr StringRef harmless =
    "clang __set_pp_state __GLIBCXX__|"
    "unroll|nounroll|unroll_and_jam|nounroll_and_jam|clang loop|GCC unroll|GCC nounroll|GCC ivdep|ivdep|unused|"
    "GCC diagnostic|clang diagnostic|message|GCC warning|warning|region|endregion|"
    "omp declare simd|omp declare reduction|omp declare variant|"
    "nv_exec_check_disable|hd_warning_disable|nv_diagnostic|nv_diag_suppress|nv_diag_default|diag_suppress|diag_default";

/// In a function these end with their block. `clang fp eval_method` is kept by the preprocessor, and does not.
constexpr StringRef harmlessInFunction =
    "STDC FP_CONTRACT|clang fp contract|clang fp reassociate|clang fp reciprocal|clang fp exceptions|"
    "omp allocate|omp atomic|omp barrier|omp critical|omp distribute|omp flush|omp for|omp loop|omp masked|omp master|omp ordered|"
    "omp parallel|omp scan|omp section|omp sections|omp simd|omp single|omp target|omp task|omp taskgroup|"
    "omp taskloop|omp taskwait|omp taskyield|omp teams";

/// What the preprocessor keeps for these is not written into a precompiled header.
constexpr StringRef lostInSilence = "clang deprecated (|clang final (|clang restrict_expansion (|clang max_tokens_here|"
                                    "clang max_tokens_total|clang module import|clang module begin|clang module build|"
                                    "clang module load|clang __debug|include_alias (|pragma hdrstop";

/// Its tokens with a blank behind each, '#' for a number, and '$' for the end.
std::string patternOf(StringRef pragma) {
    std::string pattern;
    SourceTokens tokens(pragma);
    while (const SourceToken token = tokens.next())
        pattern.append(llvm::isDigit(token.text.front()) ? "#" : token.text).append(" ");
    return pattern + "$ ";
}

bool beginsWithOneOf(StringRef pattern, StringRef choices) {
    return llvm::any_of(llvm::split(choices, '|'), [&](StringRef choice) {
        return pattern.starts_with(choice) && pattern.substr(choice.size()).starts_with(" ");
    });
}

std::string firstLostInSilence(StringRef header) {
    for (const std::string_view start : {"clang ", "clang\t", "include_alias", "pragma hdrstop"})
        for (size_t at = std::string_view(header).find(start); at != StringRef::npos;
             at = std::string_view(header).find(start, at + 1))
            if (const StringRef rest = header.substr(at, 80).split('\n').first;
                beginsWithOneOf(patternOf(rest), lostInSilence))
                return rest.trim().str();
    return {};
}

/// Of `("NAME")`, also inside a string. Empty for anything else.
StringRef quotedName(StringRef text) {
    text = text.ltrim();
    if (!text.consume_front("("))
        return {};
    text = text.ltrim(" \t\\");
    return text.consume_front("\"") ? text.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; }) : "";
}

/// A push and a pop in the same branch of one file are carried out both or not at all.
class MacroPushes {
public:
    explicit MacroPushes(StringRef header) : m_header(header) {}

    SilentPragmas take() {
        SourceTokens tokens(m_header);
        while (const SourceToken token = tokens.next())
            if (token.kind != SourceToken::Kind::Directive || !readDirective(token.text.ltrim()))
                readOtherText(token.text);
        while (!m_branches.empty())
            endBranch();
        m_result.perhapsLeftPushed.assign(m_names.begin(), m_names.end());
        return std::move(m_result);
    }

private:
    static constexpr StringRef push = "push_macro";
    static constexpr StringRef pop = "pop_macro";

    bool readDirective(StringRef text) {
        if ((text.starts_with("el") || text.starts_with("endif")) && m_branches.size() > 1)
            endBranch();
        if (text.starts_with("if") || text.starts_with("el"))
            m_branches.emplace_back();
        if (!text.consume_front("pragma"))
            return false;
        text = text.ltrim();
        if (const StringRef name = text.starts_with(push) ? quotedName(text.drop_front(push.size())) : "";
            !name.empty())
            ++m_branches.back()[name];
        else if (int& count = m_branches.back()[text.consume_front(pop) ? quotedName(text) : ""]; count > 0)
            --count;
        else
            return false;
        return true;
    }

    /// In a macro or a _Pragma.
    void readOtherText(StringRef text) {
        for (size_t at = text.find(push); at != StringRef::npos; at = text.find(push, at + 1)) {
            const StringRef name = quotedName(m_header.substr(text.data() - m_header.data() + at + push.size()));
            if (name.empty())
                m_result.unsafe = push;
            else
                m_names.insert(name.str());
        }
    }

    void endBranch() {
        for (const auto& [name, count] : m_branches.back())
            if (count > 0)
                m_names.insert(name.str());
        m_branches.pop_back();
    }

    StringRef m_header;
    std::vector<std::map<StringRef, int>> m_branches{1};
    std::set<std::string> m_names;
    SilentPragmas m_result;
};

} // namespace

bool PragmaState::follow(StringRef pragma, const TextPlace& place) {
    const std::string pattern = patternOf(pragma);
    for (const Pair& pair : pairs) {
        const bool opens = pattern.starts_with(pair.opening);
        if (!opens && !pattern.starts_with(pair.closing))
            continue;
        Hazard unpaired{Hazard::Kind::OpenStack, place.line, place.file.str(), pragma.trim().str()};
        std::vector<Opening>& stack = m_stacks[pair.stack];
        if (opens)
            stack.push_back({std::move(unpaired), place.isSystemHeader});
        else if (stack.empty())
            m_excessPop.add(std::move(unpaired));
        else
            stack.pop_back();
        return true;
    }
    const bool isUndoneByPop = pattern == "pack ( # ) $ " && !m_stacks["pack"].empty();
    return isUndoneByPop || beginsWithOneOf(pattern, harmless) ||
           (place.isInFunction && beginsWithOneOf(pattern, harmlessInFunction) &&
            !StringRef(pattern).contains("eval_method"));
}

void PragmaState::noteDeclarationsIn(StringRef file) {
    for (Opening& opening : m_stacks[warningsStack])
        opening.isFollowedByDeclarations |= opening.hazard.file == file;
}

bool PragmaState::forcesHostAndDevice() const {
    const auto stack = m_stacks.find(hostAndDeviceStack);
    return stack != m_stacks.end() && !stack->second.empty();
}

Hazard PragmaState::unpaired() const {
    Hazard first = m_excessPop;
    for (const auto& [name, stack] : m_stacks)
        for (const Opening& opening : stack)
            // A library header that pushes for its own declarations and forgets the pop, as one of CCCL's does, leaves
            // an entry that nothing is meant to take. A header that only pushes has a partner that pops.
            if (name != warningsStack || !opening.isInSystemHeader || !opening.isFollowedByDeclarations)
                first.add(opening.hazard);
    return first;
}

SilentPragmas findSilentPragmas(StringRef header) {
    SilentPragmas found = header.contains("push_macro") ? MacroPushes(header).take() : SilentPragmas();
    if (found.unsafe.empty())
        found.unsafe = firstLostInSilence(header);
    return found;
}

} // namespace fatline
