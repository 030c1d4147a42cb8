#include "core/plan/prelude_includes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

/// Skips `blanks` and comments. It stops at a comment that the compiler could warn of or read another way.
llvm::StringRef skipped(llvm::StringRef text, llvm::StringRef blanks) {
    for (;;) {
        text = text.ltrim(blanks);
        const bool isBlock = text.starts_with("/*");
        if (!isBlock && !text.starts_with("//"))
            return text;
        const size_t end = isBlock ? text.find("*/", 2) : text.find_first_of("\r\n");
        const llvm::StringRef comment = text.slice(2, end);
        const auto continues = [](llvm::StringRef line) { return line.rtrim().ends_with("\\"); };
        if (end == llvm::StringRef::npos || comment.contains("?\?/") || (isBlock && comment.contains("/*")) ||
            llvm::any_of(llvm::split(comment, '\n'), continues))
            return text;
        text = text.substr(end + (isBlock ? 2 : 0));
    }
}

} // namespace

std::vector<LeadingInclude> leadingIncludes(std::string_view text) {
    std::vector<LeadingInclude> includes;
    llvm::StringRef rest = text;
    rest.consume_front("\xEF\xBB\xBF");
    for (;;) {
        rest = skipped(rest, " \t\r\n");
        const size_t start = text.size() - rest.size();
        if (!rest.consume_front("#") || !(rest = rest.ltrim(" \t")).consume_front("include"))
            return includes;
        rest = rest.ltrim(" \t");
        if (!rest.starts_with("<") && !rest.starts_with("\""))
            return includes;
        const size_t close = rest.find(rest.front() == '<' ? '>' : '"', 1);
        const llvm::StringRef spelling = rest.take_front(close + 1);
        rest = skipped(rest.substr(spelling.size()), " \t");
        if (spelling.size() < 3 || spelling.find_first_of("\\\r\n") != llvm::StringRef::npos ||
            !(rest.consume_front("\n") || rest.consume_front("\r\n")))
            return includes;
        includes.push_back({spelling.str(), static_cast<int>(llvm::StringRef(text).take_front(start).count('\n')) + 1,
                            text.size() - rest.size()});
    }
}

std::string includeLine(const LeadingInclude& include) {
    return "#include " + include.spelling + "\n";
}

} // namespace fatline
