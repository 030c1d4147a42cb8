#include "core/build/command_files.h"

#include "core/plan/frontend_command.h"
#include "core/plan/library_files.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/StringSaver.h>

#include <set>

namespace fatline {
namespace {

using llvm::StringRef;

constexpr std::array includeOptions{"-I",
                                    "-iquote",
                                    "-isystem-after",
                                    "-isystem",
                                    "-idirafter",
                                    "-internal-isystem",
                                    "-internal-externc-isystem",
                                    "-c-isystem",
                                    "-cxx-isystem",
                                    "--embed-dir="};

/// Their values are never read as files, whatever they look like.
constexpr std::array optionsWithPlainValue{"-D", "-U", "-MT", "-main-file-name", "-soname", "--soname", "-dumpdir"};

class CommandReader {
public:
    explicit CommandReader(FileIndex& files) : m_files(files) {}

    void readArguments(const Strings& arguments) {
        for (size_t index = 0; index < arguments.size(); ++index) {
            const std::string& argument = arguments[index];
            const auto value = [&](StringRef option) -> std::optional<std::string> {
                if (!StringRef(argument).starts_with(option))
                    return std::nullopt;
                return argument == option && index + 1 < arguments.size() ? arguments[++index]
                                                                          : argument.substr(option.size());
            };
            const auto firstValue = [&](const auto& options) -> std::optional<std::string> {
                for (const char* option : options)
                    if (auto found = value(option))
                        return found;
                return std::nullopt;
            };
            if (writesOtherFile(argument)) {
                m_result.writesOtherFiles = true;
                index += argument.find('=') == std::string::npos && !argument.ends_with("-save-temps");
            } else if (const auto folder = firstValue(includeOptions)) {
                addIncludeFolder(*folder);
            } else if (const auto folder = firstValue(std::array{"-L", "--library-path="})) {
                m_libraryFolders.push_back(*folder);
            } else if (const auto library = firstValue(std::array{"-l", "--library="})) {
                m_libraries.push_back(*library);
            } else if (const auto script = firstValue(std::array{"-T", "--script="})) {
                m_libraries.push_back(":" + *script);
                addFile(*script);
            } else if (!firstValue(optionsWithPlainValue)) {
                readArgument(argument);
            }
        }
    }

    /// Of the libraries, all that exist count: which one a linker takes depends on more than their order.
    CommandFiles take() {
        // GNU ld looks in these by itself.
        llvm::append_values(m_libraryFolders, "/usr/local/lib", "/usr/local/lib64");
        while (!m_libraries.empty()) {
            const std::string library = std::move(m_libraries.back());
            m_libraries.pop_back();
            for (const std::string& folder : m_libraryFolders)
                for (const std::string& name : libraryFileNames(library))
                    addFile(joinPath(folder, name));
        }
        return std::move(m_result);
    }

    void addLinkedBy(const std::string& path, const FileRecord& record) {
        for (const std::string& name : record.mentions.linked) {
            m_libraries.push_back(name.starts_with("-l") ? name.substr(2) : ":" + name);
            addFile(name);
            addFile(joinPath(parentPath(path), name));
        }
    }

private:
    void addIncludeFolder(StringRef folder) {
        folder = llvm::sys::path::remove_leading_dotslash(folder).rtrim('/');
        const std::string tidy = folder == "." ? "" : folder.str();
        if (!llvm::is_contained(m_result.includeFolders, tidy))
            m_result.includeFolders.push_back(tidy);
    }

    void readArgument(StringRef argument) {
        if (argument.consume_front("@") && addFile(argument.str()))
            return readResponseFile(argument.str());
        if (!argument.starts_with("-"))
            addFile(argument.str());
        // What follows may be an argument for another tool: --device-linker=-lm, -Wl,-T,script.
        if (const size_t separator = argument.find_first_of("=,"); separator != StringRef::npos) {
            const StringRef rest = argument.substr(separator + 1);
            if (!argument.starts_with("-"))
                addFile(argument.take_front(separator).str());
            readArguments({rest.str()});
            if (rest.contains(','))
                readArguments(fatline::split(rest, ','));
        }
    }

    void readResponseFile(const std::string& path) {
        const Result<std::string> text = readFile(m_files.fullPath(path));
        llvm::BumpPtrAllocator allocator;
        llvm::StringSaver saver(allocator);
        llvm::SmallVector<const char*> words;
        llvm::cl::TokenizeGNUCommandLine(text ? *text : "", saver, words);
        readArguments({words.begin(), words.end()});
    }

    /// False if it is no file, or was added before.
    bool addFile(const std::string& path) {
        if (path.empty() || path.starts_with("/dev/") || !m_seen.insert(path).second)
            return false;
        const auto record = m_files.read(path);
        if (!record)
            return false;
        m_result.named.push_back(path);
        addLinkedBy(path, *record);
        return true;
    }

    FileIndex& m_files;
    CommandFiles m_result;
    std::set<std::string> m_seen;
    Strings m_libraryFolders;
    Strings m_libraries;
};

} // namespace

CommandFiles filesOfCommand(const Strings& arguments, FileIndex& files) {
    CommandReader reader(files);
    reader.readArguments(arguments);
    return reader.take();
}

Strings filesLinkedBy(const std::string& path, FileIndex& files) {
    const auto record = files.read(path);
    if (!record || record->mentions.linked.empty())
        return {};
    CommandReader reader(files);
    reader.addLinkedBy(path, *record);
    return reader.take().named;
}

} // namespace fatline
