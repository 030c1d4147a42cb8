#include "core/build/mentions.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

bool isWordCharacter(char c) {
    return llvm::isAlnum(c) || c == '_';
}

class SourceScanner {
public:
    SourceScanner(StringRef text, Mentions& mentions) : m_rest(text), m_mentions(mentions) {}

    void scan() {
        while (!m_rest.empty()) {
            const char c = m_rest.front();
            if (isWordCharacter(c))
                readWord();
            else if (c == '"' || c == '\'')
                readLiteral(c);
            else if (c != '/' || !skipComment())
                readPunctuation(c);
        }
    }

private:
    StringRef take(size_t count) {
        const StringRef taken = m_rest.take_front(count);
        m_rest = m_rest.drop_front(taken.size());
        return taken;
    }

    void takeThrough(StringRef end, size_t from) { take(std::min(m_rest.find(end, from), m_rest.size()) + end.size()); }

    bool skipComment() {
        if (m_rest.starts_with("//"))
            take(m_rest.find('\n'));
        else if (m_rest.starts_with("/*"))
            takeThrough("*/", 2);
        else
            return false;
        return true;
    }

    void skipBlanks() {
        do
            m_rest = m_rest.ltrim(" \t");
        while (skipComment() || m_rest.consume_front("\\\n") || m_rest.consume_front("\\\r\n"));
    }

    void readPunctuation(char c) {
        if (c == '\\' && (m_rest.consume_front("\\\n") || m_rest.consume_front("\\\r\n")))
            return;
        take(1);
        if (c == '\n')
            m_inDirective = false;
        else if (c == '#' && !std::exchange(m_inDirective, true))
            readDirective();
    }

    void readDirective() {
        skipBlanks();
        const StringRef directive = take(m_rest.take_while(isWordCharacter).size());
        m_inCondition = directive == "if" || directive == "elif";
        if (!llvm::is_contained({"include", "include_next", "import", "embed"}, directive))
            return;
        skipBlanks();
        const bool isQuoted = m_rest.starts_with("\"");
        const StringRef name = takeHeaderName();
        if (name.empty())
            m_mentions.computedInclude = true;
        else if (isQuoted)
            m_mentions.quoted.push_back(name.str());
    }

    StringRef takeHeaderName() {
        if (!m_rest.starts_with("\"") && !m_rest.starts_with("<"))
            return {};
        const size_t close = m_rest.find_first_of(m_rest.front() == '<' ? ">\n" : "\"\n", 1);
        return close == StringRef::npos ? StringRef() : take(close + 1).drop_front().drop_back();
    }

    void readLiteral(char quote) {
        size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != quote && m_rest[end] != '\n')
            end += m_rest[end] == '\\' ? 2 : 1;
        noteLiteral(take(end));
        m_rest.consume_front(StringRef(&quote, 1));
    }

    /// No dependency file names what the assembler includes.
    void noteLiteral(StringRef literal) {
        if (literal.contains(".incbin"))
            m_mentions.unrepeatable = ".incbin";
    }

    void readWord() {
        const bool isNumber = llvm::isDigit(m_rest.front());
        const StringRef word =
            take(m_rest.take_while([&](char c) { return isWordCharacter(c) || (isNumber && c == '\''); }).size());
        if (m_rest.starts_with("\"") && llvm::is_contained({"R", "LR", "uR", "UR", "u8R"}, word)) {
            const StringRef start = m_rest;
            takeThrough(")" + m_rest.slice(1, m_rest.find('(')).str() + "\"", 1);
            noteLiteral(start.drop_back(m_rest.size()));
        } else if (word == "source_location" || word == "__builtin_FILE") {
            m_mentions.readsOwnPath |= !m_inDirective;
        } else if (word == "__BASE_FILE__") {
            m_mentions.readsOwnPath = true;
        } else if (word == "__TIME__" || word == "__DATE__" || word == "__TIMESTAMP__") {
            // SOURCE_DATE_EPOCH excuses these, so they must not hide another cause.
            if (m_mentions.unrepeatable.empty())
                m_mentions.unrepeatable = word;
        } else if (word.contains_insensitive("has_include") || word == "__has_embed") {
            // Libraries wrap __has_include in macros with similar names.
            skipBlanks();
            if (!m_rest.consume_front("("))
                return;
            skipBlanks();
            if (const StringRef name = takeHeaderName(); !name.empty())
                m_mentions.probed.push_back(name.str());
            else if (m_inCondition && m_inDirective)
                m_mentions.unrepeatable = "#if __has_include(MACRO)";
        }
    }

    StringRef m_rest;
    Mentions& m_mentions;
    bool m_inDirective = false;
    bool m_inCondition = false;
};

Strings thinArchiveMembers(StringRef archive) {
    constexpr size_t headerSize = 60;
    const size_t table = archive.find("//              ");
    size_t size = 0;
    if (table == StringRef::npos || archive.substr(table + 48, 10).trim().getAsInteger(10, size))
        return {};
    Strings members;
    for (StringRef name : llvm::split(archive.substr(table + headerSize, size), '\n'))
        if (name.consume_back("/"))
            members.push_back(name.str());
    return members;
}

/// Every word that could be a file's name; those that are not name no file.
Strings linkerScriptWords(StringRef script) {
    constexpr size_t longestScript = 65536;
    const auto hasCommand = [&](StringRef command) {
        return script.contains(command.str() + "(") || script.contains(command.str() + " (");
    };
    if (script.size() > longestScript || !(hasCommand("GROUP") || hasCommand("INPUT") || script.contains("INCLUDE ")))
        return {};
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(script, words, " \t\r\n(),;\"");
    llvm::erase_if(words, [](StringRef word) { return !word.contains('.') && !word.starts_with("-l"); });
    return {words.begin(), words.end()};
}

} // namespace

Mentions findMentions(std::string_view content) {
    Mentions mentions;
    const StringRef text = content;
    if (text.starts_with("!<thin>\n")) {
        mentions.linked = thinArchiveMembers(text);
    } else if (!text.take_front(256).contains('\0')) {
        SourceScanner(text, mentions).scan();
        if (!text.contains("#if") && !text.contains("#include"))
            mentions.linked = linkerScriptWords(text);
    }
    return mentions;
}

Strings parseDependencyFile(std::string_view text) {
    StringRef rest = StringRef(text).split(": ").second;
    Strings paths;
    std::string path;
    while (!rest.empty() && rest.front() != '\n') {
        if (rest.consume_front("\\\n") || rest.consume_front(" ")) {
            if (!path.empty())
                paths.push_back(std::exchange(path, {}));
            continue;
        }
        if (rest.starts_with("\\ ") || rest.starts_with("\\#") || rest.starts_with("$$"))
            rest = rest.drop_front();
        path += rest.front();
        rest = rest.drop_front();
    }
    if (!path.empty())
        paths.push_back(std::move(path));
    return paths;
}

} // namespace fatline
