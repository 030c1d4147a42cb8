#include "core/plan/linker_line.h"

#include <llvm/ADT/StringRef.h>

namespace fatline {

LinkerLine readLinkerLine(const Arguments& arguments) {
    LinkerLine line;
    SourcedList* awaitsValue = nullptr;
    for (const auto& [text, origin] : arguments)
        for (const std::string& whole : text.starts_with("-Wl,") ? split(text.substr(4), ',') : Strings{text}) {
            llvm::StringRef word = whole;
            if (word == "-Xlinker")
                continue;
            SourcedList* list = std::exchange(awaitsValue, nullptr);
            if (!list && (word.consume_front("-L") || word.consume_front("--library-path=") ||
                          word.consume_front("--library-path")))
                list = &line.folders;
            else if (!list &&
                     (word.consume_front("-l") || word.consume_front("--library=") || word.consume_front("--library")))
                list = &line.libraries;
            line.linksArchivesWhole |= word.ends_with("-whole-archive");
            if (!list)
                line.otherWords.push_back(whole);
            else if (word.empty())
                awaitsValue = list;
            else
                list->push_back({word.str(), origin});
        }
    return line;
}

Strings libraryFileNames(const std::string& library) {
    return library.starts_with(':') ? Strings{library.substr(1)}
                                    : Strings{"lib" + library + ".so", "lib" + library + ".a"};
}

} // namespace fatline
