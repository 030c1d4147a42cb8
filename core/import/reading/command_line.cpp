#include "core/import/reading/command_line.h"

#include "core/import/limits.h"
#include "core/import/reading/input_text.h"
#include "core/options/typed_words.h"
#include "core/support/files.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;

Strings splitForWindows(StringRef line) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    llvm::SmallVector<StringRef> words;
    llvm::cl::TokenizeWindowsCommandLineNoCopy(line, saver, words);
    return {words.begin(), words.end()};
}

class Expander {
public:
    Expander(const RecordedCommand& command, ImportContext& context) : m_command(command), m_context(context) {}

    Status add(const Strings& words, size_t depth) {
        for (size_t index = 0; index < words.size(); ++index) {
            if (++m_count > maxArgumentsOfCommand)
                return limitExceeded(msg("a command has more than %1 arguments", maxArgumentsOfCommand),
                                     m_command.source);
            if (++m_context.argumentCount > maxArguments)
                return tooManyArguments();
            const auto [option, value] = StringRef(words[index]).split('=');
            Strings files;
            if (option.starts_with("@"))
                files = {words[index].substr(1)};
            else if (option == "--options-file" || option == "-optf")
                files = split(value.empty() && index + 1 < words.size() ? words[++index] : value.str(), ',');
            else
                expanded.push_back(words[index]);
            for (const std::string& file : files)
                if (Status added = addFile(m_context.paths.locate(m_command.folder, file), depth + 1); !added)
                    return added;
        }
        return {};
    }

    Strings expanded;

private:
    Status addFile(const std::string& path, size_t depth) {
        if (depth > maxResponseFileNesting)
            return limitExceeded(
                msg("response files name each other more than %1 deep, or in a circle", maxResponseFileNesting), path);
        if (!isFile(path)) {
            // CMake writes one of these for every C++20 source, and only while it builds.
            if (!path.ends_with(".modmap"))
                m_context.warn("import-missing-response-file",
                               msg("response files are missing, so the flags in them are not known"),
                               msg("Run the original build with its response files kept, and import again."),
                               m_context.paths.relative(path));
            return {};
        }
        const Result<std::string> bytes = readInput(path);
        const Result<std::string_view> text = bytes ? asText(*bytes, path) : bytes.error();
        if (!text)
            return text.error();
        m_context.responseFileBytes += text->size();
        if (m_context.responseFileBytes > maxResponseFileBytes)
            return limitExceeded(msg("the response files hold more than %1 in all", formatBytes(maxResponseFileBytes)),
                                 path);
        return add(splitCommand(*text, m_command.isFromWindows), depth);
    }

    const RecordedCommand& m_command;
    ImportContext& m_context;
    size_t m_count = 0;
};

} // namespace

Strings splitCommand(std::string_view line, bool isFromWindows) {
    return isFromWindows ? splitForWindows(line) : splitAsShell(line, maxArgumentsOfCommand, /*isForMake=*/true).words;
}

Status expandResponseFiles(RecordedCommand& command, ImportContext& context) {
    Expander expander(command, context);
    Status status = expander.add(command.arguments, 0);
    command.arguments = std::move(expander.expanded);
    return status;
}

} // namespace fatline::importing
