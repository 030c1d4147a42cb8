#include "core/trust/harmless_flags.h"
#include "core/options/option.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

llvm::Regex anyOf(const Strings& patterns) {
    return {"^(" + join(patterns, "|") + ")$"};
}

/// A switch of these families has no value, and so names nothing, whichever clang introduces it.
bool isDriverSwitch(StringRef word) {
    static const llvm::Regex known =
        anyOf({"-[fmWRO][A-Za-z0-9_+.#-]*", "-g([0-3z]|gdb[0-3]?|dwarf[0-9-]*|line-[a-z-]+|split-dwarf)?", "-[wvsc]",
               "-no(gpu|cuda|hip|std|default|start)[a-z+]+", "-(no-)?pie", "-pedantic(-errors)?", "-static(-[a-z+]+)?",
               "-(ansi|pthread|pipe|pg|rdynamic|shared|Qunused-arguments)", "--?save-temps", "--coverage",
               "--(no-)?(offload-compress|cuda-noopt-device-debug|cuda-version-check)", "-Xarch_[a-z0-9_]+"});
    return word != "-mllvm" && known.match(word);
}

/// Their values are numbers and keywords.
bool isDriverChoice(StringRef word) {
    static const llvm::Regex choice = anyOf(
        {"-[WR][a-z0-9+-]+", "--?(std|stdlib|rtlib)", "-m(arch|cpu|tune|abi|cmodel|fpmath|prefer-vector-width)",
         "-m(code-object-version|printf-kind)", "-f(no-)?sanitize(-recover|-trap)?",
         "-f(fp|denormal-fp|complex|excess|visibility|diagnostics|constexpr|template|align|trivial)[a-z0-9-]*",
         "-f(lto|offload-lto|openmp|openmp-version|veclib|tls-model|cf-protection|gpu-default-stream)",
         "-f(error-limit|message-length|bracket-depth|macro-backtrace-limit)", "-gz",
         "--(gpu-max-threads-per-block|offload-compression-level|offload-jobs|cuda-feature|(no-)?cuda-include-ptx)"});
    static const llvm::Regex keywords("^[A-Za-z0-9_+,.*|-]*$");
    const auto [name, value] = word.split('=');
    return (choice.match(name) && keywords.match(value)) ||
           (name == "-fuse-ld" && llvm::is_contained({"lld", "bfd", "gold", "mold"}, value));
}

bool isLlvmOption(StringRef word) {
    static const llvm::Regex tuning("^--?(amdgpu|nvptx|openmp|inline|unroll)-[a-z0-9-]+(=([0-9]+|true|false))?$");
    return tuning.match(word) && !word.contains("-tool");
}

bool isAssemblerOption(StringRef word) {
    static const llvm::Regex known = anyOf({"-v", "--verbose", "-O[0-3]", "--?(maxrregcount|dlcm|fmad)=[a-z0-9]+",
                                            "--warn-[a-z-]+", "--?(lineinfo|generate-line-info)"});
    return known.match(word);
}

bool isNvccOption(StringRef word) {
    static const llvm::Regex known = anyOf(
        {"--?(use_fast_math|lineinfo|generate-line-info|G|device-debug|dlto|restrict|res-usage|resource-usage)",
         "--?((expt-)?extended-lambda|expt-relaxed-constexpr|extra-device-vectorization|allow-unsupported-compiler)",
         "--?(maxrregcount|ftz|fmad|prec-div|prec-sqrt|default-stream|diag-(suppress|warn|error)|Werror)=[a-z0-9,-]+"});
    return known.match(word) || (word.consume_front("-Xptxas=") && isAssemblerOption(word));
}

/// The linker wrapper prints its steps without quotes, so what reaches it must be one word.
bool isLinkerOption(StringRef word) {
    static const llvm::Regex known = anyOf(
        {"--(no-)?(as-needed|gc-sections|whole-archive|undefined|export-dynamic|fatal-warnings|color-diagnostics)",
         "--(start|end)-group", "--(en|dis)able-new-dtags", "--(no-)?allow-[a-z-]+", "--(warn|strip)-[a-z-]+",
         "--(build-id|hash-style|icf|threads|color-diagnostics|lto-partitions)(=[a-z0-9]+)?", "--lto-(CG)?O[0-3]",
         "--no-dependent-libraries", "--verbose", "-B(static|dynamic|symbolic(-functions)?)", "-O[0-3]", "-[svg]",
         "-l[A-Za-z0-9_+.-]+", "(-L|--?rpath=|--?soname=)[A-Za-z0-9_+./$-]+", "--?maxrregcount=[0-9]+"});
    return known.match(word);
}

/// Were its option taken for the operand of another, it would be read by itself.
bool isOperand(StringRef word) {
    return !word.starts_with("-") && !word.starts_with("@");
}

// Each of the next functions gives the number of leading words that form one harmless flag, or 0.

size_t linkerFlag(Words words) {
    static const llvm::Regex path("^[A-Za-z0-9_+./$-]+$");
    if (words.size() > 1 && llvm::is_contained({"-rpath", "--rpath"}, words[0]))
        return isOperand(words[1]) && path.match(words[1]) ? 2 : 0;
    if (words.size() > 1 && llvm::is_contained({"-soname", "-z"}, words[0]))
        return isOperand(words[1]) && isPlainWord(words[1]) ? 2 : 0;
    if (words.size() > 1 && words[0] == "-mllvm")
        return isLlvmOption(words[1]) ? 2 : 0;
    return isLinkerOption(words[0]) ? 1 : 0;
}

size_t wrappedLinkerFlag(Words words) {
    const ParsedOption option = readOption(words, 0, Dialect::Driver);
    if (option.length == 2 && (option.kind == OptionKind::ForLinker || option.name == "-Xoffload-linker"))
        return isLinkerOption(option.value) ? 2 : 0;
    if (option.kind != OptionKind::ForLinker || option.name == "-Xlinker")
        return 0;
    const Strings pieces = wordsForLinker(option);
    Words rest = pieces;
    while (const size_t length = rest.empty() ? 0 : linkerFlag(rest))
        rest = rest.drop_front(length);
    return rest.empty() ? 1 : 0;
}

size_t preprocessorFlag(Words words) {
    const ParsedOption option = readOption(words, 0, Dialect::Driver);
    // "-isystem-after" is another option, and takes the next word.
    if (option.kind == OptionKind::Macro || option.kind == OptionKind::ForcedInclude || option.isIncludeFolder())
        return isOperand(option.value) && !option.value.empty() ? option.length : 0;
    static const llvm::Regex prefixMap("^-f(file|debug|macro)-prefix-map=[^ \"]*$");
    return prefixMap.match(words[0]) ? 1 : 0;
}

size_t driverFlag(Words words) {
    if (words.size() > 1 && words[0] == "-mllvm")
        return isLlvmOption(words[1]) ? 2 : 0;
    if (words.size() > 1 && (words[0] == "-Xcuda-ptxas" || words[0] == "-Xptxas"))
        return isAssemblerOption(words[1]) ? 2 : 0;
    const bool isLibrary = (words[0].starts_with("-l") || words[0].starts_with("-L")) && isLinkerOption(words[0]);
    return isLibrary || isDriverSwitch(words[0]) || isDriverChoice(words[0]) || isNvccOption(words[0]) ? 1 : 0;
}

size_t harmlessFlag(Words words, FlagUse use) {
    if (const size_t length = wrappedLinkerFlag(words))
        return length;
    if (use == FlagUse::Linker)
        return linkerFlag(words);
    if (const size_t length = use == FlagUse::Compile ? preprocessorFlag(words) : 0)
        return length;
    return driverFlag(words);
}

/// With its operands, so that trust in "-Xclang -a" or "-B a" does not cover "-Xclang -b" or "-B b".
size_t lengthWithOperands(Words words) {
    size_t length = words.size() > 1 && (words[0].starts_with("-X") || words[0] == "-mllvm") ? 2 : 1;
    while (length < words.size() && isOperand(words[length]))
        ++length;
    return length;
}

} // namespace

std::vector<UnknownFlag> unknownFlags(const Strings& arguments, FlagUse use) {
    std::vector<UnknownFlag> unknown;
    for (size_t at = 0; at < arguments.size();) {
        const Words rest = Words(arguments).drop_front(at);
        size_t length = harmlessFlag(rest, use);
        if (length == 0) {
            length = lengthWithOperands(rest);
            unknown.push_back({at, rest.take_front(length).vec()});
        }
        at += length;
    }
    return unknown;
}

bool isPlainWord(std::string_view text) {
    return llvm::all_of(text, [](char c) { return llvm::isAlnum(c) || StringRef("_+-.").contains(c); });
}

} // namespace fatline
