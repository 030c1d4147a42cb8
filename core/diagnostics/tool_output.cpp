#include "core/diagnostics/tool_output.h"

#include "core/diagnostics/tool_line.h"
#include "core/driver/clang/steps.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/diagnostics/pattern.h"
#include "core/images/kernel_name.h"
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = ToolLine::Kind;

constexpr size_t maxErrors = 100;
constexpr size_t maxOthers = 500;
constexpr size_t maxNotes = 50;
constexpr size_t maxLineBytes = 4096;
constexpr size_t maxToolTextBytes = size_t{64} << 10;
constexpr size_t maxLinesRead = 50'000;

void appendLine(std::string& text, StringRef line) {
    if (text.size() < maxToolTextBytes)
        text.append(line.take_front(maxLineBytes)).push_back('\n');
}

void addNote(std::vector<DiagnosticNote>& notes, const DiagnosticNote& note) {
    if (notes.size() < maxNotes && !llvm::is_contained(notes, note))
        notes.push_back(note);
}

class OutputReader {
public:
    OutputReader(const Job& job, const ProcessResult& result)
        : m_job(job), m_result(result),
          m_tool(job.tool.empty() && !job.command.empty() ? fileName(job.command[0]) : job.tool) {}

    Diagnostics read() {
        for (StringRef rest = m_result.output; !rest.empty() && m_errors <= maxErrors;) {
            const auto [line, next] = rest.split('\n');
            rest = next;
            if (isWorthReading(line.take_front(maxLineBytes)))
                readLine(line.rtrim('\r'));
        }
        if (m_isCutShort)
            m_found.push_back(
                makeNote("output-truncated", msg("%1 printed more than can be listed; mend these first", m_tool)));
        conclude();
        for (Diagnostic& diagnostic : m_found)
            label(diagnostic);
        return std::move(m_found);
    }

private:
    /// Past the limits, only what may be an error or belong to one is looked at, and at last nothing.
    bool isWorthReading(StringRef line) {
        const bool isFlooded = m_others >= maxOthers || m_linesRead >= maxLinesRead;
        const bool followsError =
            m_current && m_found[*m_current].severity == Severity::Error && m_linesRead < maxLinesRead;
        const bool mayBeError = line.contains("error: ") || line.contains("error  ") || line.contains("fatal  ") ||
                                line.contains("undefined reference") || line.contains("Stack dump");
        if (isFlooded && !followsError && (!mayBeError || m_linesRead >= 2 * maxLinesRead)) {
            m_isCutShort = true;
            m_current.reset();
            return false;
        }
        ++m_linesRead;
        return true;
    }

    void readLine(StringRef raw) {
        const std::string text = validUtf8(withoutColours(raw.take_front(maxLineBytes)));
        const ToolLine line = readToolLine(text);
        switch (line.kind) {
        case Kind::Problem: start(line); break;
        case Kind::Note:
        case Kind::Detail: attach(line); break;
        case Kind::Context: addNote(m_context, {line.message, line.location}); return appendLine(m_contextText, raw);
        case Kind::FixIt:
            // The fix-its of notes are alternatives to each other.
            if (m_current && m_takesFixIts && m_found[*m_current].fixIts.size() < maxNotes)
                m_found[*m_current].fixIts.push_back(line.fixIt);
            return;
        case Kind::Summary: return labelArch(line.message);
        case Kind::Crash:
            m_crashSignal = m_crashSignal.value_or("").empty() ? line.message : *m_crashSignal;
            [[fallthrough]];
        case Kind::Trailer:
        case Kind::CrashReport: m_current.reset(); return;
        case Kind::Other:
            if (StringRef(text).trim().empty())
                return;
            if (!m_current && isInformative(text))
                addNote(m_unread, {StringRef(text).trim().str()});
            break;
        case Kind::Excerpt: break;
        }
        if (m_current)
            appendLine(m_found[*m_current].toolText, raw);
    }

    /// Of a crash's report, only the numbered lines that say what the compiler was doing.
    bool isInformative(StringRef text) const {
        return !m_crashSignal || (text.ltrim("0123456789").starts_with(".\t") && !text.contains("Program arguments"));
    }

    void start(const ToolLine& line) {
        const auto [known, isNew] = m_indexOf.try_emplace({line.message, line.location, m_unlabelled}, m_found.size());
        m_current = known->second;
        if (isNew) {
            ++(line.severity == Severity::Error ? m_errors : m_others);
            m_isCutShort |= m_errors > maxErrors;
            m_found.push_back({line.severity, line.code, line.message, line.location});
        }
        Diagnostic& diagnostic = m_found[*m_current];
        for (const DiagnosticNote& note : line.notes)
            addNote(diagnostic.notes, note);
        // The innermost #include comes first, as it is the nearest to the fault.
        for (const DiagnosticNote& note : llvm::reverse(m_context))
            addNote(diagnostic.notes, note);
        m_takesFixIts = isNew;
        takeContextText();
    }

    void takeContextText() {
        if (std::string& text = m_found[*m_current].toolText; text.size() < maxToolTextBytes)
            text += m_contextText;
        m_context.clear();
        m_contextText.clear();
    }

    void attach(const ToolLine& line) {
        if (!m_current)
            return start({Kind::Problem, Severity::Note, line.code, line.message, line.location});
        Diagnostic& diagnostic = m_found[*m_current];
        m_takesFixIts = false;
        takeContextText();
        if (line.kind == Kind::Detail && diagnostic.location.file.empty())
            diagnostic.location = line.location;
        // lld goes on in an indented line with the object's name.
        if (!line.message.starts_with(' '))
            addNote(diagnostic.notes, {line.message, line.location});
    }

    /// A driver command that runs whole names the arch only after that arch's diagnostics.
    void labelArch(const std::string& arch) {
        for (; m_unlabelled < m_found.size(); ++m_unlabelled)
            if (m_job.arch.empty() && !arch.empty())
                m_found[m_unlabelled].archs = {arch};
        m_current.reset();
    }

    Diagnostic aboutWholeOutput(Diagnostic diagnostic) const {
        diagnostic.notes = m_unread;
        const StringRef output = m_result.output;
        diagnostic.toolText = output.take_front(maxToolTextBytes / 2);
        diagnostic.toolText += output.substr(maxToolTextBytes / 2).take_back(maxToolTextBytes / 2);
        return diagnostic;
    }

    Diagnostic crashOrKill(const std::string& signal) const {
        if (signal == "Killed" || signal == "Terminated" || signal.ends_with("limit exceeded")) {
            Diagnostic error = makeError("tool-killed", msg("%1 was ended from outside (%2)", m_tool, signal));
            error.explanation =
                msg("Usually the system ran out of memory, or a limit of the session or the batch job was reached.");
            error.fix = msg("Run fewer jobs at once with -j, or ask for more memory.");
            return error;
        }
        Diagnostic error = makeError("tool-crashed", signal.empty() ? msg("%1 crashed", m_tool)
                                                                    : msg("%1 crashed (%2)", m_tool, signal));
        error.explanation = msg("This is a fault in the tool, which valid code can trigger too.");
        static const Pattern work(
            "(on function '@?|on function \"|[Gg]enerating code for declaration '|parsing function body '|instantiating function definition ')([^'\"]+)");
        for (const DiagnosticNote& note : llvm::reverse(m_unread))
            if (const auto parts = work.find(note.message)) {
                error.explanation += " " + msg("It was at work on '%1'.", readableName(parts->at(2)));
                break;
            }
        error.fix = msg("Try another 'opt' level for this code, or another 'toolchain'.");
        return error;
    }

    void conclude() {
        if (m_result.stopped)
            return;
        if (m_result.succeeded()) {
            for (Diagnostic& diagnostic : m_found) {
                if (diagnostic.severity == Severity::Error)
                    diagnostic.severity = Severity::Warning;
                // ptxas only warns of it, and gives the file an uninitialised variable of its own.
                if (diagnostic.message.starts_with("Unresolved extern variable"))
                    diagnostic.severity = Severity::Error;
            }
            if (!m_unread.empty())
                m_found.push_back(aboutWholeOutput(makeNote("tool-output", msg("%1 printed:", m_tool))));
        } else if (m_crashSignal || !m_result.signal.empty()) {
            m_found.push_back(
                aboutWholeOutput(crashOrKill(m_result.signal.empty() ? *m_crashSignal : m_result.signal)));
        } else if (!hasErrors(m_found)) {
            m_found.push_back(aboutWholeOutput(
                makeError("tool-failed", msg("%1 failed with exit code %2", m_tool, m_result.exitCode))));
        }
    }

    std::string generalCode(Severity severity) const {
        const bool isError = severity == Severity::Error;
        if (severity == Severity::Note)
            return "tool-note";
        if (m_job.stage == Stage::Link || m_job.stage == Stage::DeviceLink || m_job.tool == wrapperTool)
            return isError ? "link-error" : "link-warning";
        if (m_job.stage <= Stage::Assemble)
            return isError ? "compile-error" : "compile-warning";
        return isError ? "tool-error" : "tool-warning";
    }

    void label(Diagnostic& diagnostic) const {
        if (diagnostic.code.empty())
            diagnostic.code = generalCode(diagnostic.severity);
        // A warning without a place is about the options, and merges with the other files' if it stays so.
        if (diagnostic.location.file.empty() && diagnostic.severity != Severity::Warning)
            diagnostic.location.file = m_job.source;
        diagnostic.target = m_job.target;
        diagnostic.stage = name(m_job.stage);
        diagnostic.jobs = {m_job.id};
        if (!m_job.arch.empty())
            diagnostic.archs = {m_job.arch};
    }

    const Job& m_job;
    const ProcessResult& m_result;
    const std::string m_tool;

    Diagnostics m_found;
    std::map<std::tuple<std::string, SourceLocation, size_t>, size_t> m_indexOf;
    std::optional<size_t> m_current;
    size_t m_unlabelled = 0;
    bool m_takesFixIts = false;

    std::vector<DiagnosticNote> m_context;
    std::string m_contextText;
    std::vector<DiagnosticNote> m_unread;
    std::optional<std::string> m_crashSignal;

    size_t m_errors = 0;
    size_t m_others = 0;
    size_t m_linesRead = 0;
    bool m_isCutShort = false;
};

} // namespace

std::string withoutColours(std::string_view text) {
    std::string plain;
    StringRef rest = text;
    while (!rest.empty()) {
        const auto [before, sequence] = rest.split("\033[");
        plain += before;
        rest = sequence.drop_until(llvm::isAlpha).substr(1);
    }
    return plain;
}

std::string missingHeaderIn(std::string_view message) {
    static const Pattern missing("^'([^']+)' file not found|^([^ ]+): No such file or directory$");
    const auto parts = missing.find(message);
    return parts ? parts->at(1) + parts->at(2) : "";
}

Diagnostics diagnoseJob(const Job& job, const ProcessResult& result) {
    return OutputReader(job, result).read();
}

} // namespace fatline
