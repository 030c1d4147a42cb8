#include "core/options/arch_options.h"

#include "core/options/invocation.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// From "gfx90a,gfx942", or "arch=compute_80,code=[compute_80,sm_80]".
void addArchs(StringRef list, ArchOptions& found) {
    llvm::SmallVector<StringRef> items;
    llvm::SplitString(list.contains("code=") ? list.split("code=").second : list, items, ",[]\"");
    for (StringRef item : items) {
        found.asksForLto |= item.starts_with("lto_");
        const std::string arch =
            item.consume_front("compute_") || item.consume_front("lto_") ? "sm_" + item.str() : item.str();
        if (!arch.starts_with("arch=") && !llvm::is_contained(found.archs, arch))
            found.archs.push_back(arch);
    }
}

/// How many words the first option has, and the GPUs if it is one that names them.
std::pair<size_t, std::optional<std::string>> firstOption(llvm::ArrayRef<std::string> words, bool isNvcc) {
    if (isNvcc) {
        Options options;
        llvm::ArrayRef<std::string> rest = words;
        takeNvccOption(rest, false, options);
        const bool names = !options.empty() && options.front().is("-arch -code -gencode");
        return {words.size() - rest.size(), names ? std::optional(options.front().value().str()) : std::nullopt};
    }
    const ParsedOption option = readOption(words, 0, Dialect::Driver);
    if (option.kind == OptionKind::Arch || option.name == "--amdgpu-target")
        return {option.length, option.value.str()};
    if (option.name.starts_with("-Xopenmp-target") && isAmong(option.value, "-march=* --offload-arch=*"))
        return {option.length, option.value.split('=').second.str()};
    return {option.length, option.name == "-fopenmp-targets" ? std::optional("") : std::nullopt};
}

} // namespace

ArchOptions archOptionsOf(const Strings& words, bool isNvcc) {
    ArchOptions found{.rest = {words.front()}};
    for (auto rest = llvm::ArrayRef(words).drop_front(); !rest.empty();) {
        const auto [length, archs] = firstOption(rest, isNvcc);
        if (archs)
            addArchs(*archs, found);
        else
            llvm::append_range(found.rest, rest.take_front(length));
        rest = rest.drop_front(length);
    }
    return found;
}

} // namespace fatline
