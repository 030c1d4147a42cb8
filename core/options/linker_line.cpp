#include "core/options/linker_line.h"

#include "core/options/option.h"
#include "core/support/path.h"

namespace fatline {

Arguments unwrapped(const Arguments& arguments) {
    const Strings words = arguments.texts();
    Arguments plain;
    for (size_t at = 0; at < words.size(); ++at) {
        const ParsedOption option = readOption(words, at, Dialect::Driver);
        const bool isWrapped = option.kind == OptionKind::ForLinker;
        at += isWrapped ? option.length - 1 : 0;
        plain.add(isWrapped ? wordsForLinker(option) : Strings{words[at]}, arguments[at].origin);
    }
    return plain;
}

LinkerLine readLinkerLine(const Arguments& arguments) {
    const Arguments plain = unwrapped(arguments);
    const Strings words = plain.texts();
    LinkerLine line;
    for (const ParsedOption& option : readOptions(words, Dialect::Linker)) {
        if (option.kind == OptionKind::LibraryFolder)
            line.folders.push_back(option.value.str());
        else if (option.kind == OptionKind::Library)
            line.libraries.push_back({option.value.str(), plain[option.position + option.length - 1].origin});
        else
            llvm::append_range(line.otherWords, llvm::ArrayRef(words).slice(option.position, option.length));
        line.linksArchivesWhole |= option.name.ends_with("-whole-archive");
    }
    return line;
}

Strings libraryPaths(const std::string& library, const Strings& folders) {
    Strings paths;
    for (const std::string& folder : folders)
        if (library.starts_with(':'))
            paths.push_back(joinPath(folder, library.substr(1)));
        else if (runsOnWindows)
            paths.push_back(joinPath(folder, library.ends_with(".lib") ? library : library + ".lib"));
        else
            for (const char* suffix : {".so", ".a"})
                paths.push_back(joinPath(folder, "lib" + library + suffix));
    return paths;
}

std::string asOperand(const std::string& path) {
    return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

} // namespace fatline
