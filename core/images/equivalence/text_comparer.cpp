#include "core/images/code/listers.h"
#include "core/images/equivalence/comparers.h"
#include "core/images/image_file.h"

namespace fatline {
namespace {

using llvm::StringRef;

struct Definition {
    std::string name;
    std::string text;
    bool isFunction = false;

    auto operator<=>(const Definition&) const = default;
};

using Definitions = std::vector<Definition>;

bool isOfName(char c) {
    return llvm::isAlnum(c) || StringRef("_.$@%!#").contains(c);
}

/// Each word of the line goes through `rewrite`. What stands in quotes stays, unless it is a name.
std::string withWords(StringRef line, llvm::function_ref<StringRef(StringRef)> rewrite) {
    std::string text;
    while (!line.empty()) {
        const size_t quoted = line.starts_with("%\"") ? 2 : line.starts_with("\"") ? 1 : 0;
        const size_t length = quoted ? std::min(line.find('"', quoted), line.size() - 1)
                                     : std::max<size_t>(1, line.take_while(isOfName).size());
        text += quoted == 1 ? line.take_front(length) : rewrite(line.take_front(length));
        line = line.substr(length + (quoted > 0));
    }
    return text;
}

StringRef withoutNumber(StringRef word) {
    return word.rtrim("0123456789");
}

/// LLVM numbers metadata, attribute groups and unnamed globals, and adds ".N" to a name that is taken.
StringRef lastingIrWord(StringRef word) {
    const StringRef stem = withoutNumber(word);
    if (stem == "!" || stem == "#" || stem == "@")
        return stem;
    return stem != word && stem.ends_with(".") &&
                   (word.starts_with("@") || word.starts_with("%") || word.starts_with("$"))
               ? stem.drop_back()
               : word;
}

Definitions irDefinitions(StringRef text) {
    Definitions definitions;
    bool isInFunction = false;
    for (const StringRef line : llvm::split(text, '\n')) {
        const bool isData =
            line.starts_with("@") && !holdsDeviceImages(line.split("section \"").second.split('"').first);
        if (line.starts_with("define ") || isData) {
            const StringRef name = line.substr(line.find('@')).take_while(isOfName);
            definitions.push_back({lastingIrWord(name).drop_front().str(), {}, isInFunction = !isData});
        }
        if ((isInFunction || isData) && !line.ltrim().starts_with(";") && !onlyRegisters(definitions.back().name))
            definitions.back().text += withWords(line, lastingIrWord);
        // These are lists in no particular order.
        if (line.starts_with("@llvm.") || line.starts_with("@__clang_gpu_used_external"))
            llvm::sort(definitions.back().text);
        isInFunction &= line != "}";
    }
    return definitions;
}

StringRef lastingPtxWord(StringRef word) {
    const bool isNumbered = llvm::any_of(std::array{"$L__", "__local_depot", "__unnamed_", "prototype_"},
                                         [&](StringRef start) { return word.starts_with(start); });
    return isNumbered || withoutNumber(word).ends_with("_$_") ? word.rtrim("0123456789_$") : word;
}

Definitions ptxDefinitions(StringRef text) {
    Definitions definitions;
    Definition current;
    int depth = 0;
    for (StringRef line : llvm::split(text, '\n')) {
        line = line.split("//").first.trim();
        if (line.starts_with(".file") || line.starts_with(".loc\t") || line.starts_with(".loc "))
            continue;
        current.text += withWords(line, [&](StringRef word) {
            current.isFunction |= word == ".entry" || word == ".func";
            if (current.name.empty() && (llvm::isAlpha(word.front()) || word.front() == '_') &&
                !word.starts_with("func_retval") && !word.starts_with("sm_"))
                current.name = lastingPtxWord(word);
            return lastingPtxWord(word);
        });
        depth += static_cast<int>(line.count('{') - line.count('}'));
        if (depth == 0 && (line.ends_with(";") || line.ends_with("}") || line.starts_with(".address_size")))
            definitions.push_back(std::exchange(current, {}));
    }
    return definitions;
}

std::string difference(Definitions ours, Definitions plain) {
    llvm::sort(ours);
    llvm::sort(plain);
    for (const auto& [from, other] : {std::pair(&plain, &ours), std::pair(&ours, &plain)})
        for (const Definition& each : *from)
            if (!std::ranges::binary_search(*other, each.name, {}, &Definition::name))
                return onlyInOne(each.name, from == &ours);
    Definitions differing;
    std::ranges::set_symmetric_difference(ours, plain, std::back_inserter(differing));
    return differing.empty() ? "" : contentDiffers(differing.front().name, differing.front().isFunction);
}

} // namespace

Result<std::string> bitcodeDifference(StringRef ours, StringRef plain) {
    const Result<std::string> ourText = llvmIrText(ours);
    const Result<std::string> plainText = ourText ? llvmIrText(plain) : ourText;
    return plainText ? difference(irDefinitions(*ourText), irDefinitions(*plainText)) : plainText;
}

std::string ptxDifference(StringRef ours, StringRef plain) {
    return difference(ptxDefinitions(ours), ptxDefinitions(plain));
}

} // namespace fatline
