#include "app/cli/terminal.h"

#include "core/process/environment.h"
#include "core/support/files.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include <cstdio>
#include <iostream>

namespace fatline::cli {
namespace {

using llvm::sys::Process;

Style styleOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return Style::Red;
    case Severity::Warning: return Style::Yellow;
    case Severity::Note: break;
    }
    return Style::Cyan;
}

std::string placePrefix(const SourceLocation& location) {
    return location.file.empty() ? "" : toString(location) + ": ";
}

/// The line and a caret, as clang shows them.
std::string excerptAt(const SourceLocation& location) {
    constexpr size_t longest = 240;
    const Result<std::string> text = location.line > 0 ? readFile(location.file) : std::string();
    llvm::StringRef rest = text ? llvm::StringRef(*text) : "";
    rest.consume_front(byteOrderMark);
    for (int line = 1; line < location.line && !rest.empty(); ++line)
        rest = rest.split('\n').second;
    const llvm::StringRef line = rest.split('\n').first.rtrim();
    if (line.empty() || line.size() > longest || location.column > std::ssize(line) + 1)
        return {};
    std::string shown = validUtf8(line);
    std::ranges::replace_if(shown, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7f; }, '?');
    std::string indent;
    for (const char c : line.take_front(std::max(location.column - 1, 0)))
        if ((c & 0xC0) != 0x80)
            indent += c == '\t' ? c : ' ';
    return llvm::formatv("{0,5} | {1}\n", location.line, shown).str() +
           (location.column > 0 ? "      | " + indent + styled(Style::Green, "^") + "\n" : "");
}

} // namespace

bool outputIsTerminal() {
    return Process::StandardOutIsDisplayed();
}

bool usesColours() {
    static const bool hasColour =
        Process::StandardOutHasColors() && Process::StandardErrHasColors() && environmentVariable("NO_COLOR").empty();
    return hasColour;
}

std::string styled(Style style, std::string_view text) {
    constexpr std::array codes{"1", "2", "1;31", "1;33", "32", "36"};
    if (!usesColours())
        return std::string(text);
    return "\033[" + std::string(codes.at(static_cast<size_t>(style))) + "m" + std::string(text) + "\033[0m";
}

std::shared_ptr<ByteQueue> standardInput() {
    auto input = std::make_shared<ByteQueue>();
    std::ignore = llvm::sys::ChangeStdinToBinary();
    std::thread([input] {
        namespace fs = llvm::sys::fs;
        std::vector<char> buffer(65536);
        while (const size_t size =
                   llvm::expectedToOptional(fs::readNativeFile(fs::getStdinHandle(), buffer)).value_or(0))
            input->push({buffer.data(), size});
        input->close();
    }).detach();
    return input;
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(std::string_view text) {
    print(text);
    print("\n");
}

void printError(std::string_view text) {
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool agreesTo(const std::string& question) {
    printError(question + " [y/N] ");
    std::string line;
    std::getline(std::cin, line);
    return llvm::is_contained({"y", "yes"}, llvm::StringRef(line).trim().lower());
}

void printJson(const Json& value) {
    printLine(toString(value));
    std::fflush(stdout);
}

void printDiagnostic(const Diagnostic& diagnostic) {
    // A warning inside a template can bring dozens.
    const size_t mostNotes = diagnostic.severity == Severity::Error ? 20 : 4;
    std::string text = styled(Style::Bold, placePrefix(diagnostic.location)) +
                       styled(styleOf(diagnostic.severity), std::string(name(diagnostic.severity)) + ": ") +
                       diagnostic.message;
    if (!diagnostic.seenOn.empty())
        text += " (" + diagnostic.seenOn + ")";
    text += styled(Style::Dim, " [" + diagnostic.code + "]") + "\n";
    if (diagnostic.severity == Severity::Error)
        text += excerptAt(diagnostic.location);
    for (const DiagnosticNote& note : llvm::ArrayRef(diagnostic.notes).take_front(mostNotes))
        text += "  " + placePrefix(note.location) + styled(Style::Cyan, "note: ") + note.message + "\n";
    if (diagnostic.notes.size() > mostNotes)
        text += styled(Style::Dim,
                       "  ... and " + std::to_string(diagnostic.notes.size() - mostNotes) + " more; --json has all") +
                "\n";
    if (!diagnostic.explanation.empty())
        text += "  " + styled(Style::Cyan, "why: ") + diagnostic.explanation + "\n";
    if (!diagnostic.fix.empty())
        text += "  " + styled(Style::Green, diagnostic.tried ? "fix (tried): " : "fix: ") + diagnostic.fix + "\n";
    printError(text);
}

void printDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        printDiagnostic(diagnostic);
}

void printTable(const std::vector<Strings>& rows, std::string_view indent) {
    std::vector<size_t> widths;
    for (const Strings& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const Strings& row : rows) {
        std::string line(indent);
        for (size_t column = 0; column < row.size(); ++column)
            line +=
                row[column] + std::string(column + 1 < row.size() ? widths[column] - row[column].size() + 2 : 0, ' ');
        const llvm::StringRef trimmed = llvm::StringRef(line).rtrim();
        printLine(&row == &rows.front() ? styled(Style::Bold, trimmed) : trimmed.str());
    }
}

} // namespace fatline::cli
