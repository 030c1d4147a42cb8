#include "core/import/source_clues.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline {

using llvm::StringRef;

SourceClues readClues(std::string_view source) {
    static const llvm::Regex include(R"(^#[ \t]*include[ \t]*["<]([^">]+))");
    static const llvm::Regex targetRegion("^#.*pragma.*omp[[:space:]]+(declare[[:space:]]+)?target");
    static const llvm::Regex main(
        "(^((int|auto)[[:space:]]+)?|^[^/\"]*[;}][[:space:]]*int[[:space:]]+)main[[:space:]]*\\([^;]*($|\\{)");
    SourceClues clues;
    StringRef text = source;
    // The models are in the order of their strength as evidence: code that is portable to HIP names CUDA too.
    const auto see = [&](Model model) {
        clues.model = std::min(clues.model, model);
        clues.models.insert(model);
    };
    text.consume_front(byteOrderMark);
    for (StringRef line : llvm::split(text, '\n')) {
        line = line.trim();
        if (llvm::SmallVector<StringRef> parts; line.starts_with("#") && include.match(line, &parts)) {
            clues.includes.push_back(parts[1].str());
            if (parts[1].starts_with("hip/"))
                see(Model::Hip);
            else if (parts[1] == "cuda.h" || parts[1].starts_with("cuda_runtime"))
                see(Model::Cuda);
        } else if (line.starts_with("#") && targetRegion.match(line)) {
            see(Model::OpenMp);
        } else if (line.contains("cudaMalloc") && !line.starts_with("//")) {
            see(Model::Cuda);
        } else if (line.contains("main") && main.match(line)) {
            clues.definesMain = true;
        }
    }
    return clues;
}

} // namespace fatline
