#include "core/options/invocation.h"

namespace fatline {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

enum class Takes { Nothing, Value, List };

/// The first spelling is the one that the rules know. Any of them may be written with one dash or two.
struct NvccOption {
    StringRef spellings;
    Takes takes = Takes::Nothing;
};

constexpr auto nvccOptions = std::to_array<NvccOption>({
    {"D define-macro", Takes::List},
    {"U undefine-macro", Takes::List},
    {"I include-path", Takes::List},
    {"L library-path", Takes::List},
    {"l library", Takes::List},
    {"isystem system-include", Takes::List},
    {"include pre-include", Takes::List},
    {"O optimize", Takes::Value},
    {"o output-file", Takes::Value},
    {"x", Takes::Value},
    {"std", Takes::Value},
    {"MF dependency-output", Takes::Value},
    {"MT dependency-target-name", Takes::Value},
    {"arch gpu-architecture", Takes::Value},
    {"code gpu-code", Takes::Value},
    {"gencode generate-code", Takes::Value},
    {"rdc relocatable-device-code", Takes::Value},
    {"Xcompiler compiler-options", Takes::Value},
    {"Xlinker linker-options", Takes::Value},
    {"Xptxas ptxas-options", Takes::Value},
    {"Xnvlink nvlink-options", Takes::Value},
    {"ccbin compiler-bindir", Takes::Value},
    {"maxrregcount", Takes::Value},
    {"ftz", Takes::Value},
    {"fmad", Takes::Value},
    {"prec-div prec-sqrt", Takes::Value},
    {"default-stream", Takes::Value},
    {"cudart cudadevrt", Takes::Value},
    {"dopt", Takes::Value},
    {"m machine", Takes::Value},
    {"ftemplate-depth", Takes::Value},
    {"ftemplate-backtrace-limit", Takes::Value},
    {"Xcudafe diag-error diag-suppress diag-warn brief-diag brief-diagnostics opt-info optimization-info Werror",
     Takes::Value},
    {"t threads split-compile split-compile-extended keep-dir odir output-directory time fdevice-time-trace",
     Takes::Value},
    {"Xfatbin Xcicc Xarchive archive-options arbin archiver-binary ldir libdevice-directory target-dir "
     "target-directory Ofc Ofast-compile static-global-template-stub device-entity-has-hidden-visibility e entries "
     "hls host-linker-script jtd jump-table-density device-stack-protector compress-mode frandom-seed sanitize",
     Takes::Value},
    {"c compile dw device-w"},
    {"dc device-c"},
    {"dlink device-link"},
    {"MD generate-dependencies-with-compile MMD generate-nonsystem-dependencies-with-compile MP"},
    {"E preprocess M MM generate-dependencies"},
    {"fatbin cubin"},
    {"ptx cuda optix-ir ltoir"},
    {"lib"},
    {"shared"},
    {"g debug"},
    {"G device-debug"},
    {"lineinfo generate-line-info"},
    {"use_fast_math"},
    {"w disable-warnings"},
    {"pg profile"},
    {"noeh no-exceptions"},
    {"res-usage resource-usage"},
    {"extended-lambda expt-extended-lambda expt-relaxed-constexpr"},
    {"forward-unknown-to-host-compiler forward-unknown-to-host-linker forward-unknown-opts "
     "allow-unsupported-compiler use-local-env keep save-temps objtemp v verbose jobserver link"},
    {"Wno-deprecated-gpu-targets Wdefault-stream-launch Wmissing-launch-bounds Wext-lambda-captures-this err-no "
     "display-error-number no-err-no no-display-error-number"},
    {"dlto dlink-time-opt lto gen-opt-lto extra-device-vectorization restrict src-in-ptx source-in-ptx ewp "
     "extensible-whole-program no-compress keep-device-functions nodlink no-device-link"},
});

/// nvcc splits a list at the commas that are neither escaped nor quoted.
Strings itemsOf(StringRef list, bool splitsAtSpaces) {
    Strings items(1);
    bool isQuoted = false;
    for (; !list.empty(); list = list.drop_front()) {
        isQuoted ^= list.front() == '"';
        if (list.starts_with("\\,"))
            items.back() += (list = list.drop_front()).front();
        else if (!isQuoted && (list.front() == ',' || (splitsAtSpaces && list.front() == ' ')))
            items.emplace_back();
        else
            items.back() += list.front();
    }
    std::erase(items, "");
    return items;
}

/// A list of another tool's arguments may be quoted as a whole, or item by item.
Strings argumentsOf(StringRef list) {
    Strings arguments;
    for (const std::string& item : itemsOf(list, true))
        llvm::append_range(arguments, item.starts_with('"') ? itemsOf(StringRef(item).trim('"'), true) : Strings{item});
    // nvcc hands them to a shell, which takes these off.
    for (std::string& argument : arguments)
        std::erase(argument, '\'');
    return arguments;
}

void takeHostOption(Words& words, bool hostIsMsvc, const std::string& prefix, Options& options) {
    const size_t first = options.size();
    if (hostIsMsvc)
        takeMsvcOption(words, options);
    else
        takeGccOption(words, Family::Gcc, options);
    for (Option& option : llvm::drop_begin(options, first)) {
        // The host compiler preprocesses the device code too.
        option.side = option.is("-D -U -I -i* -std") ? Side::Both : Side::Host;
        option.shown.insert(0, prefix);
    }
}

void addOption(Option option, Takes takes, bool hostIsMsvc, Options& options) {
    if (option.is("-Xcompiler")) {
        const Strings arguments = argumentsOf(option.value());
        for (Words words(arguments); !words.empty();)
            takeHostOption(words, hostIsMsvc, "-Xcompiler ", options);
    } else if (option.is("-Xlinker")) {
        for (const std::string& argument : argumentsOf(option.value()))
            addLinkerArgument(argument, options);
    } else if (takes == Takes::List) {
        const Strings items = itemsOf(option.value(), false);
        for (const std::string& item : items)
            options.push_back({option.name,
                               {item},
                               {option.name, item},
                               items.size() == 1 ? option.shown : option.name + " " + item,
                               Family::Nvcc});
    } else {
        if (option.is("-Xptxas -Xnvlink"))
            option.values = argumentsOf(option.value());
        option.side = option.is("-O -pg -noeh") ? Side::Host : Side::Both;
        option.words = {option.values.empty() ? option.name : option.name + "=" + option.values.front()};
        options.push_back(std::move(option));
    }
}

} // namespace

void takeNvccOption(Words& words, bool hostIsMsvc, Options& options) {
    const StringRef word = words.front();
    if (!word.starts_with("-"))
        return takeGccOption(words, Family::Nvcc, options);
    auto [name, value] = word.ltrim('-').split('=');
    bool hasValue = word.contains('=');
    const auto find = [](StringRef wanted) {
        return llvm::find_if(nvccOptions, [&](const NvccOption& each) { return isAmong(wanted, each.spellings); });
    };
    const NvccOption* known = find(name);
    const bool joinsValue = word.size() > 2 && (StringRef("DUILlO").contains(word[1]) ||
                                                (StringRef("mt").contains(word[1]) && llvm::isDigit(word[2])));
    if (known == nvccOptions.end() && joinsValue) {
        known = find(word.substr(1, 1));
        value = word.substr(2);
        hasValue = true;
    }
    if (known == nvccOptions.end())
        return takeHostOption(words, hostIsMsvc, "", options);

    Option option{
        .name = "-" + known->spellings.split(' ').first.str(), .shown = words.consume_front(), .family = Family::Nvcc};
    if (hasValue) {
        option.values = {value.str()};
    } else if (known->takes != Takes::Nothing && !words.empty()) {
        option.values = {words.consume_front()};
        option.shown += " " + option.values.front();
    }
    addOption(std::move(option), known->takes, hostIsMsvc, options);
}

} // namespace fatline
