#include "core/diagnostics/tool_line.h"

#include "core/diagnostics/pattern.h"
#include "core/images/kernel_name.h"
#include "core/support/message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = ToolLine::Kind;

struct Marker {
    StringRef text;
    Kind kind;
    Severity severity;
};

constexpr std::array<Marker, 6> markers{{{"fatal error: ", Kind::Problem, Severity::Error},
                                         {"error: ", Kind::Problem, Severity::Error},
                                         {"LLVM ERROR: ", Kind::Problem, Severity::Error},
                                         {"warning: ", Kind::Problem, Severity::Warning},
                                         {"remark: ", Kind::Problem, Severity::Note},
                                         {"note: ", Kind::Note, Severity::Note}}};

struct SymbolMessage {
    const char* code;
    Pattern pattern; ///< its last group is the symbol
};

const std::vector<SymbolMessage>& symbolMessages() {
    static const std::vector<SymbolMessage> table = [] {
        std::vector<SymbolMessage> rows;
        rows.push_back({"undefined-symbol", "^undefined (hidden |protected |internal )?symbol: (.+)$"});
        rows.push_back({"undefined-symbol", "^([Uu]ndefined reference to|Unresolved extern function) [`'](.+)'$"});
        rows.push_back({"undefined-symbol", "^undefined reference to symbol '([^@']+)[^']*'$"});
        rows.push_back({"undefined-symbol", "^Unresolved extern variable '(.+)' in whole program"});
        rows.push_back({"duplicate-symbol", "^duplicate symbol: (.+)$"});
        rows.push_back({"duplicate-symbol", "^[Mm]ultiple definition of [`'](.+)'$"});
        return rows;
    }();
    return table;
}

std::string withReadableNames(StringRef text) {
    std::string result;
    for (size_t start = text.find("'_Z"); start != StringRef::npos; start = text.find("'_Z")) {
        const StringRef symbol = text.substr(start + 1).split('\'').first;
        result += text.take_front(start + 1).str() + readableName(symbol);
        text = text.substr(start + 1 + symbol.size());
    }
    return result + text.str();
}

/// "-Wc++17-extensions" gives "cxx17-extensions".
std::string codeOfFlag(StringRef flag) {
    std::string words = flag.drop_front(2).lower();
    for (char& c : words)
        c = c == '+' ? 'x' : llvm::isAlnum(c) ? c : '-';
    return join(split(words, '-'), "-");
}

void takeFlag(StringRef& message, ToolLine& line) {
    const auto [text, flags] = message.rsplit(" [-");
    if (!flags.ends_with("]") || !StringRef("WR").contains(flags.front()))
        return;
    const StringRef last = message.substr(text.size() + 2).drop_back().split(',').second;
    const StringRef flag = last.empty() ? message.substr(text.size() + 2).drop_back() : last;
    line.code = flag == "-Werror" ? "" : codeOfFlag(flag);
    message = text;
}

/// File names move to notes, so that the same fault reads the same on every arch.
void takePlaces(StringRef& message, ToolLine& line) {
    static const Pattern nvlink(
        "^((Undefined reference to|Multiple definition of) '[^']+') in '([^']+)'(, first defined in '([^']+)')?");
    static const Pattern gnuLd("^(multiple definition of `.+'); (.+): first defined here$");
    if (const auto parts = nvlink.find(message)) {
        for (const std::string& file : {parts->at(5), parts->at(3)})
            if (!file.empty())
                line.notes.push_back(
                    {parts->at(5).empty() ? msg("referenced by %1", file) : msg("defined in %1", file)});
        message = message.take_front(parts->at(1).size());
    } else if (const auto gnuParts = gnuLd.find(message)) {
        line.notes.push_back({msg("defined in %1", gnuParts->at(2)), parseLocation(gnuParts->at(2))});
        message = message.take_front(gnuParts->at(1).size());
    }
}

ToolLine problem(Kind kind, Severity severity, StringRef message, SourceLocation location) {
    static const Pattern trailer("command failed with exit code|^'[^']*' failed$|^Errors encountered inside the LTO|"
                                 "^Ptx assembly aborted|^merge_elf failed|^too many errors emitted|^ld returned|"
                                 "^use the --help option|^final link failed: bad value|more undefined references to");
    static const Pattern crash("^unable to execute command: (.*)|command failed due to signal");
    if (location.file.empty() && trailer.isIn(message))
        return {Kind::Trailer, severity, {}, message.str()};
    if (const auto signal = location.file.empty() ? crash.find(message) : std::nullopt;
        signal && !message.contains("exist"))
        return {Kind::Crash, severity, {}, signal->at(1)};
    if (message.starts_with("diagnostic msg:"))
        return {Kind::CrashReport};

    ToolLine line{kind, severity};
    // The back end puts its own idea of the place in front.
    if (const auto [place, rest] = message.split(": ");
        location.file.empty() && parseLocation(place).line + place.starts_with("<unknown>") > 0) {
        location = parseLocation(place);
        message = rest;
    }
    takeFlag(message, line);
    takePlaces(message, line);
    line.message = withReadableNames(message.trim());
    line.location = std::move(location);
    for (const SymbolMessage& row : symbolMessages())
        if (line.code.empty() && row.pattern.isIn(line.message))
            line.code = row.code;
    return line;
}

bool isExcerpt(StringRef line) {
    const StringRef rest = line.ltrim(" 0123456789");
    return rest.size() < line.size() && (rest.starts_with("| ") || rest == "|");
}

std::optional<ToolLine> readFixIt(StringRef line) {
    static const Pattern form(R"re(^fix-it:"(.*)":\{([0-9]{1,9}):([0-9]{1,9})-([0-9]{1,9}):([0-9]{1,9})\}:"(.*)"$)re");
    const auto parts = line.starts_with("fix-it:") ? form.find(line) : std::nullopt;
    if (!parts)
        return std::nullopt;
    const auto number = [&](size_t index) { return std::stoi(parts->at(index)); };
    return ToolLine{
        .kind = Kind::FixIt,
        .fixIt = {{unescaped(parts->at(1)), number(2), number(3)}, number(4), number(5), unescaped(parts->at(6))}};
}

std::optional<ToolLine> readFixedForm(StringRef line) {
    if (isExcerpt(line))
        return ToolLine{Kind::Excerpt};
    if (line.consume_front("In file included from "))
        return ToolLine{Kind::Context, Severity::Note, {}, msg("included from here"), parseLocation(line.rtrim(":,"))};
    if (line.consume_front(">>> "))
        return ToolLine{
            Kind::Detail, Severity::Note, {}, line.str(), parseLocation(line.split(" (").second.rtrim(')'))};
    if (line.starts_with("Stack dump:"))
        return ToolLine{Kind::Crash};
    if (line.starts_with("PLEASE ") || line.starts_with("********") || line.starts_with("Preprocessed source(s)"))
        return ToolLine{Kind::CrashReport};
    static const Pattern summary("^[0-9]+ (warning|error).* generated( when compiling for (.+))?\\.$");
    if (const auto parts = line.contains(" generated") ? summary.find(line) : std::nullopt)
        return ToolLine{Kind::Summary, Severity::Note, {}, parts->at(3) == "host" ? "" : parts->at(3)};
    return std::nullopt;
}

/// ptxas, nvlink and fatbinary.
std::optional<ToolLine> readNvidiaForm(StringRef line) {
    static const Pattern form("^(ptxas|nvlink|fatbinary|nvcc)( (.+), line ([0-9]+);)? (error|fatal|warning) *: (.*)$");
    const bool mayMatch = line.starts_with("ptxas") || line.starts_with("nv") || line.starts_with("fatbinary");
    const auto parts = mayMatch ? form.find(line) : std::nullopt;
    if (!parts)
        return std::nullopt;
    ToolLine result =
        problem(Kind::Problem, parts->at(5) == "warning" ? Severity::Warning : Severity::Error, parts->at(6), {});
    if (!parts->at(3).empty())
        result.notes.push_back({msg("in the generated PTX"), parseLocation(parts->at(3) + ":" + parts->at(4))});
    return result;
}

/// cudafe++ and cicc: "a.cu(3): warning #177-D: message".
std::optional<ToolLine> readNvccFrontEndForm(StringRef line) {
    static const Pattern form(
        R"(^([^ ].*)\(([0-9]+)\): ((catastrophic |internal )?error|warning|remark|note)( #([0-9]+)(-D)?)?: (.*)$)");
    static const Pattern summary(
        "^[0-9]+ (catastrophic )?errors? detected in the compilation of|^[Cc]ompilation terminated");
    if (line.starts_with("Remark: The warnings can be suppressed") ||
        (line.contains("ompilation") && summary.isIn(line)))
        return ToolLine{Kind::Trailer};
    const auto parts = line.contains("): ") ? form.find(line) : std::nullopt;
    if (!parts)
        return std::nullopt;
    const std::string& word = parts->at(3);
    ToolLine result = problem(word == "note" ? Kind::Note : Kind::Problem,
                              word.ends_with("error") ? Severity::Error
                              : word == "warning"     ? Severity::Warning
                                                      : Severity::Note,
                              parts->at(8), parseLocation(parts->at(1) + ":" + parts->at(2)));
    if (!parts->at(6).empty() && result.severity != Severity::Error)
        result.code = std::string("nvcc-").append(parts->at(6));
    return result;
}

/// cl and link: "a.cpp(3): error C2065: message" and "a.obj : error LNK2019: message".
std::optional<ToolLine> readMicrosoftForm(StringRef line) {
    static const Pattern form(
        R"(^([^(]*|(.*)\(([0-9]+)(,[0-9]+)?\)) ?: (fatal error|error|warning) ((C|LNK)[0-9]{4}): (.*)$)");
    const auto parts = line.contains(" LNK") || line.contains("): ") ? form.find(line) : std::nullopt;
    if (!parts)
        return std::nullopt;
    if (parts->at(6) == "LNK1120" || parts->at(6) == "LNK1169")
        return ToolLine{Kind::Trailer};
    return problem(Kind::Problem, parts->at(5) == "warning" ? Severity::Warning : Severity::Error,
                   parts->at(8) + " (" + parts->at(6) + ")", parseLocation(parts->at(2) + ":" + parts->at(3)));
}

/// What GCC prints before a message, to say where it arose.
std::optional<ToolLine> readGccContext(StringRef line) {
    static const Pattern scope(
        "^[^ ].*: ((In (instantiation|substitution) of|In [a-z ]*(function|structor)|At (global scope|top level)).*):$");
    if (StringRef rest = line.ltrim(' '); rest.size() < line.size() && rest.consume_front("from "))
        return ToolLine{Kind::Context, Severity::Note, {}, msg("included from here"), parseLocation(rest.rtrim(":,"))};
    if (const auto [place, text] = line.split(":   "); text.starts_with("required "))
        return ToolLine{Kind::Context, Severity::Note, {}, text.str(), parseLocation(place)};
    const auto parts = line.ends_with(":") ? scope.find(line) : std::nullopt;
    return parts ? std::optional(ToolLine{Kind::Context, Severity::Note, {}, parts->at(1)}) : std::nullopt;
}

/// "place-or-tool: error: message", as clang, lld, the bundler and the wrappers write.
std::optional<ToolLine> readMarkedForm(StringRef line) {
    for (size_t start = 0; start != StringRef::npos;) {
        for (const Marker& marker : markers)
            if (line.substr(start).starts_with(marker.text))
                return problem(marker.kind, marker.severity, line.substr(start + marker.text.size()),
                               parseLocation(line.take_front(start).rtrim(": ")));
        start = line.find(": ", start);
        start += start == StringRef::npos ? 0 : 2;
    }
    return std::nullopt;
}

/// GNU ld marks few of its errors, and does not always name itself.
std::optional<ToolLine> readGnuLdForm(StringRef line) {
    static const Pattern linker("(^|[/-])ld(\\.bfd|\\.gold)?$");
    const auto [tool, afterTool] = line.split(": ");
    const bool isLinker = !afterTool.empty() && linker.isIn(tool);
    const StringRef text = isLinker ? afterTool : line;
    if (const auto [object, function] = text.split(": in function `"); !function.empty())
        return ToolLine{
            Kind::Context, Severity::Note, {}, msg("in function '%1' of %2", function.rtrim(':').drop_back(), object)};
    for (const char* phrase : {": undefined reference to ", ": multiple definition of ",
                               ": more undefined references to ", ": relocation "}) {
        if (const size_t at = text.find(phrase); at != StringRef::npos) {
            const StringRef place = text.take_front(at);
            const StringRef source = place.contains(".o:") ? place.rsplit(".o:").second : place;
            ToolLine result = problem(Kind::Problem, Severity::Error, text.substr(at + 2), {});
            result.location = parseLocation(source.contains(":(") ? source.split(":(").first : source);
            if (result.code == "duplicate-symbol")
                result.notes.push_back({msg("defined in %1", place)});
            return result;
        }
    }
    return isLinker ? std::optional(problem(Kind::Problem, Severity::Error, text, {})) : std::nullopt;
}

} // namespace

SourceLocation parseLocation(std::string_view text) {
    SourceLocation location;
    StringRef rest = text;
    for (int count = 0; count < 2; ++count) {
        const auto [front, back] = rest.rsplit(':');
        int number = 0;
        if (back.getAsInteger(10, number))
            break;
        location = {{}, number, location.line};
        rest = front;
    }
    rest = llvm::sys::path::remove_leading_dotslash(rest);
    // "<inline asm>", "<built-in>" and "<unknown>" are no files.
    if (location.line <= 0 || rest.starts_with("<"))
        return {};
    location.file = llvm::sys::path::convert_to_slash(rest);
    return location;
}

ToolLine readToolLine(std::string_view line) {
    for (const auto read : {readFixIt, readFixedForm, readNvidiaForm, readNvccFrontEndForm, readMicrosoftForm,
                            readGccContext, readMarkedForm, readGnuLdForm})
        if (std::optional<ToolLine> result = read(line))
            return std::move(*result);
    return {};
}

std::string symbolIn(std::string_view message) {
    for (const SymbolMessage& row : symbolMessages())
        if (const auto parts = row.pattern.find(message))
            return parts->back();
    return {};
}

} // namespace fatline
