#include "core/options/typed_words.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

namespace fatline {

std::optional<Strings> typedWords(const std::string& line) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    llvm::SmallVector<const char*> words;
    // An open quote would swallow the word that is added here.
    llvm::cl::TokenizeGNUCommandLine(line + " end", saver, words);
    if (std::string_view(words.pop_back_val()) != "end")
        return {};
    return Strings(words.begin(), words.end());
}

} // namespace fatline
