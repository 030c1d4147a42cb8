#include "core/cmake/messages.h"

#include "core/diagnostics/tool_output.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline::cmake {
namespace {

using llvm::StringRef;

constexpr size_t mostNotes = 20;

class MessageReader {
public:
    explicit MessageReader(const Setup& setup) : m_setup(setup), m_folder(realPath(setup.project.folder)) {}

    Diagnostics read(StringRef output) {
        static const llvm::Regex heading(
            R"(^CMake (Error|Warning|Deprecation Warning)( \([a-z]+\))?( at | in )?(.*)$)");
        for (const StringRef line : llvm::split(output, '\n')) {
            if (llvm::SmallVector<StringRef> parts; heading.match(line, &parts)) {
                begin(parts[1] == "Error", parts[1] == "Warning" && parts[2].empty(), parts[3], parts[4]);
            } else if (line.starts_with("Call Stack")) {
                m_isInStack = true;
            } else if (m_isOpen && (line.empty() || line.starts_with("  "))) {
                add(line);
            } else {
                m_isOpen = false;
            }
            if (m_isOpen)
                m_found.back().toolText += line.str() + "\n";
        }
        llvm::for_each(m_found, std::bind_front(&MessageReader::finish, this));
        return std::move(m_found);
    }

private:
    /// "src/CMakeLists.txt:4 (add_library):"
    SourceLocation locationIn(StringRef text) const {
        static const llvm::Regex place(R"(^(.*):([0-9]+)( \(.*\))?:?$)");
        llvm::SmallVector<StringRef> parts;
        SourceLocation location;
        const bool hasLine = place.match(text, &parts) && !parts[2].getAsInteger(10, location.line);
        location.file = pathBelow(m_folder, joinPath(m_setup.place.sourceFolder, hasLine ? parts[1] : text.rtrim(':')));
        return location;
    }

    void begin(bool isError, bool isWarning, StringRef preposition, StringRef rest) {
        m_isInStack = m_endsParagraph = false;
        m_isOpen = isError || isWarning;
        if (!m_isOpen)
            return;
        Diagnostic& found =
            m_found.emplace_back(isError ? makeError("cmake-error", {}) : makeWarning("cmake-warning", {}));
        found.stage = "configure";
        if (preposition.empty())
            found.message = rest.ltrim(": ");
        else
            found.location = locationIn(rest);
    }

    void add(StringRef line) {
        Diagnostic& found = m_found.back();
        if (line.trim().empty()) {
            m_endsParagraph = !found.message.empty();
        } else if (m_isInStack) {
            found.notes.push_back({msg("called from here"), locationIn(line.trim())});
        } else {
            // CMake wraps its paragraphs, but not the lines that it indents further.
            if (std::exchange(m_endsParagraph, line.starts_with("   ")) && !found.message.empty())
                found.notes.emplace_back();
            std::string& text = found.notes.empty() ? found.message : found.notes.back().message;
            text += (text.empty() ? "" : " ") + line.trim().str();
        }
    }

    /// A fault that one of CMake's modules reports is mended where the project calls it.
    void finish(Diagnostic& found) const {
        const auto isProjects = [](const SourceLocation& place) {
            return !place.file.empty() && !llvm::sys::path::is_absolute(place.file);
        };
        const auto call =
            llvm::find_if(found.notes, [&](const DiagnosticNote& note) { return isProjects(note.location); });
        if (!isProjects(found.location) && call != found.notes.end())
            *call = {msg("reported here"), std::exchange(found.location, call->location)};
        if (found.message.ends_with(':') && !found.notes.empty() && found.notes.front().location.file.empty()) {
            found.message += " " + found.notes.front().message;
            found.notes.erase(found.notes.begin());
        }
        found.notes.resize(std::min(found.notes.size(), mostNotes));
        if (StringRef(found.toolText).contains("CMAKE_POLICY_VERSION_MINIMUM=3.5")) {
            found.fix = msg("Add %1 to 'variables' in [cmake].", "CMAKE_POLICY_VERSION_MINIMUM=3.5");
            found.edits = {m_setup.project.additionTo({"cmake"}, "variables", "CMAKE_POLICY_VERSION_MINIMUM=3.5")};
        }
    }

    const Setup& m_setup;
    const std::string m_folder;
    Diagnostics m_found;
    bool m_isOpen = false;
    bool m_isInStack = false;
    bool m_endsParagraph = false;
};

} // namespace

Diagnostics messagesIn(std::string_view output, const Setup& setup) {
    return MessageReader(setup).read(withoutColours(output));
}

Diagnostic failureOf(std::string code, std::string message, std::string_view output) {
    Diagnostic error = makeError(std::move(code), std::move(message));
    error.toolText = withoutColours(output);
    const Strings lines = split(error.toolText, '\n');
    for (const std::string& line : llvm::ArrayRef(lines).take_back(mostNotes))
        error.notes.push_back({line});
    return error;
}

} // namespace fatline::cmake
