#include "core/shortcuts/prelude/lines.h"

#include "core/driver/clang/frontend_command.h"
#include "core/support/files.h"
#include "core/support/path.h"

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

llvm::StringRef withoutByteOrderMark(llvm::StringRef text) {
    text.consume_front(byteOrderMark);
    return text;
}

/// Consumes `#DIRECTIVE` with the blanks in and behind it.
bool consumeName(llvm::StringRef& text, llvm::StringRef directive) {
    const llvm::StringRef name = text.substr(1).ltrim(" \t");
    if (!text.starts_with("#") || !name.starts_with(directive))
        return false;
    text = name.substr(directive.size()).ltrim(" \t");
    return true;
}

/// `rest` is the end of `text` at which to begin.
std::vector<LeadingInclude> includesAt(std::string_view text, llvm::StringRef rest) {
    std::vector<LeadingInclude> includes;
    for (;;) {
        rest = skipped(rest, " \t\r\n");
        const size_t start = text.size() - rest.size();
        if (!consumeName(rest, "include"))
            return includes;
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

/// Consumes the line `#DIRECTIVE WORD` and gives the word; empty if the next line is any other.
llvm::StringRef consumeDirective(llvm::StringRef& text, llvm::StringRef directive) {
    llvm::StringRef rest = skipped(text, " \t\r\n");
    if (!consumeName(rest, directive))
        return {};
    const llvm::StringRef word = rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    rest = skipped(rest.substr(word.size()), " \t\r");
    if (!rest.consume_front("\n"))
        return {};
    text = rest;
    return word;
}

std::string lettersOf(llvm::StringRef text) {
    std::string letters = text.upper();
    std::erase_if(letters, [](char c) { return !llvm::isAlnum(c); });
    return letters;
}

/// A macro that is not named after the file may be meant for the headers that follow it, and so is no guard.
llvm::StringRef behindGuard(llvm::StringRef text, const std::string& path, const Job& job) {
    if (llvm::StringRef rest = text; consumeDirective(rest, "pragma") == "once")
        text = rest;
    llvm::StringRef rest = text;
    const llvm::StringRef macro = consumeDirective(rest, "ifndef");
    const bool isGuard = llvm::StringRef(lettersOf(macro)).contains(lettersOf(fileName(path))) &&
                         consumeDirective(rest, "define") == macro &&
                         llvm::none_of(job.command, [&](llvm::StringRef word) { return word.contains(macro); });
    return isGuard ? rest : text;
}

class LayerFinder {
public:
    LayerFinder(const Job& job, const std::string& projectFolder) : m_job(job), m_projectFolder(projectFolder) {
        for (const ParsedOption& option : readOptions(job.command, Dialect::FrontEnd))
            if (option.kind == OptionKind::IncludeFolder || option.kind == OptionKind::SystemFolder)
                m_folders.emplace_back(option.name, option.value.str());
    }

    PreludeLines find(std::span<const LeadingInclude> includes) {
        const std::string folder = parentPath(m_job.source).empty() ? "." : parentPath(m_job.source);
        bool isInstalled = true;
        size_t done = 0;
        for (const LeadingInclude& include : includes) {
            isInstalled = isInstalled && follow(include, folder, {.sourceLine = include.line, .end = done});
            if (isInstalled)
                m_lines.installed.back().end = include.end;
            else
                m_lines.own.push_back(
                    {include.spelling, include.line, {}, include.end, isBeside(include, folder) ? folder : ""});
            done = include.end;
        }
        return std::move(m_lines);
    }

private:
    bool exists(const std::string& path) const { return isFile(joinPath(m_projectFolder, path)); }

    bool isBeside(const LeadingInclude& include, const std::string& folder) const {
        return include.spelling.starts_with('"') && exists(joinPath(folder, include.name()));
    }

    /// The user's files that the line could mean.
    Strings ownHeaders(const LeadingInclude& include, const std::string& folder) const {
        if (isBeside(include, folder))
            return {joinPath(folder, include.name())};
        Strings paths;
        for (const auto& [option, searched] : m_folders)
            if (std::string path = joinPath(searched, include.name());
                (option != "-iquote" || include.spelling.starts_with('"')) && exists(path))
                paths.push_back(std::move(path));
        return paths;
    }

    /// False once the user's own text is reached.
    bool follow(const LeadingInclude& include, const std::string& folder, const PreludeLine& place) {
        constexpr size_t deepest = 8;
        const Strings paths = ownHeaders(include, folder);
        if (paths.empty()) {
            m_lines.installed.emplace_back(place).spelling = include.spelling;
            return true;
        }
        // Which of several is meant is left to the compiler.
        const Result<std::string> text = readFile(joinPath(m_projectFolder, paths.front()));
        if (!text || paths.size() > 1 || place.headers.size() == deepest)
            return false;
        for (const LeadingInclude& inner :
             includesAt(*text, behindGuard(withoutByteOrderMark(*text), paths.front(), m_job))) {
            PreludeLine innerPlace = place;
            innerPlace.headers.push_back(paths.front() + ":" + std::to_string(inner.line));
            if (!follow(inner, parentPath(paths.front()), innerPlace))
                break;
        }
        return false;
    }

    const Job& m_job;
    const std::string& m_projectFolder;
    std::vector<std::pair<llvm::StringRef, std::string>> m_folders;
    PreludeLines m_lines;
};

} // namespace

std::vector<LeadingInclude> leadingIncludes(std::string_view text) {
    return includesAt(text, withoutByteOrderMark(text));
}

size_t PreludeLines::directCount() const {
    return llvm::count_if(installed, [](const PreludeLine& line) { return line.headers.empty(); });
}

std::string PreludeLines::besideFolder(const PreludeExtent& extent) const {
    for (const PreludeLine& line : std::span(own).first(extent.own))
        if (!line.besideFolder.empty())
            return line.besideFolder;
    return {};
}

size_t PreludeLines::skippedBytes(const PreludeExtent& extent) const {
    return extent.own > 0 ? own[extent.own - 1].end : extent.installed > 0 ? installed[extent.installed - 1].end : 0;
}

PreludeLines preludeLines(const Job& job, std::span<const LeadingInclude> includes, const std::string& projectFolder) {
    return LayerFinder(job, projectFolder).find(includes);
}

std::string headerText(std::span<const PreludeLine> lines) {
    std::string text;
    for (const PreludeLine& line : lines)
        text += "#include " + line.spelling + "\n";
    return text;
}

bool isSearchedFirst(const Job& job, const std::string& folder) {
    const Strings folders = valuesOf(job, hasArgument(job, "-iquote") ? "-iquote" : "-I");
    return !folders.empty() && folders.front() == folder;
}

} // namespace fatline
