#include "core/driver/clang/expansion.h"

#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include "core/driver/nvcc/dry_run.h"
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

namespace fatline {
namespace {

/// A quoted word may hold a line break, so this takes one command off the whole text.
Strings takeCommand(llvm::StringRef& text) {
    Strings words;
    while (!(text = text.ltrim(' ')).empty() && !text.consume_front("\n")) {
        if (!text.consume_front("\"")) {
            words.push_back(text.take_until([](char c) { return c == ' ' || c == '\n'; }).str());
            text = text.drop_front(words.back().size());
            continue;
        }
        std::string& word = words.emplace_back();
        while (!text.empty() && !text.consume_front("\"")) {
            if (text.size() > 1)
                text.consume_front("\\");
            word += text.front();
            text = text.drop_front();
        }
    }
    return words;
}

std::optional<Diagnostic> driverMessage(llvm::StringRef line) {
    if (line.contains("error: "))
        return makeError("driver-error", line.split("error: ").second.str());
    if (line.contains("warning: "))
        return makeWarning("driver-warning", line.split("warning: ").second.str());
    return std::nullopt;
}

bool isUsersFlag(const Argument& argument) {
    return argument.origin.name.ends_with("flags");
}

void placeAtSetting(Diagnostic& diagnostic, const Arguments& arguments) {
    for (const auto& [text, origin] : arguments)
        if (!origin.location.file.empty() && diagnostic.message.find("'" + text) != std::string::npos) {
            diagnostic.location = origin.location;
            diagnostic.fix = msg("Correct or remove '%1' in '%2'.", text, origin.name);
        }
}

/// The wrappers do not quote their arguments, so a word that ends inside a known one is joined up again.
void rejoinWords(Strings& words, const Strings& wordsWithSpaces) {
    for (const std::string& whole : wordsWithSpaces) {
        const Strings pieces = split(whole, ' ');
        for (size_t at = 0; pieces.size() > 1 && at + pieces.size() <= words.size(); ++at) {
            const auto first = words.begin() + static_cast<ptrdiff_t>(at);
            const auto last = first + static_cast<ptrdiff_t>(pieces.size());
            if (const std::string joined = join({first, last}, " ");
                first->ends_with(pieces.front()) && joined.find(whole) != std::string::npos) {
                *first = joined;
                words.erase(first + 1, last);
            }
        }
    }
}

/// On Windows the driver writes its own paths with backslashes, and most programs without their suffix.
void respellForWindows(Strings& words, const std::string& temporaryFolder) {
    std::string written = temporaryFolder + "/";
    std::ranges::replace(written, '/', '\\');
    for (std::string& word : words)
        for (size_t at = word.find(written); at != std::string::npos; at = word.find(written, at))
            word.replace(at, written.size(), temporaryFolder + "/");
    words.front() = llvm::sys::path::convert_to_slash(words.front());
    if (isFile(words.front() + programSuffix))
        words.front() += programSuffix;
}

/// Tools run in the project's folder, where a relative or empty entry of a search path would find the project's files.
std::map<std::string, std::string> absoluteSearchPaths() {
    std::map<std::string, std::string> variables;
    for (const char* name : {"PATH", "COMPILER_PATH", "LD_LIBRARY_PATH"}) {
        Strings folders = environmentPaths(name);
        std::erase_if(folders, [](const std::string& folder) { return llvm::sys::path::is_relative(folder); });
        if (std::string value = join(folders, {&llvm::sys::EnvPathSeparator, 1}); value != environmentVariable(name))
            variables[name] = std::move(value);
    }
    return variables;
}

} // namespace

Expansion parseExpansion(std::string_view printed) {
    Expansion expansion;
    for (llvm::StringRef text = printed; !text.empty();) {
        if (text.starts_with(" \"")) {
            expansion.commands.push_back(takeCommand(text));
            continue;
        }
        const auto [line, rest] = text.split('\n');
        if (auto message = driverMessage(line)) {
            message->toolText = line.str();
            expansion.diagnostics.push_back(*message);
        }
        text = rest;
    }
    return expansion;
}

Result<std::shared_ptr<const Answer>> DriverAnswers::to(const Command& command, const Compiler& compiler,
                                                        std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    if (const auto known = m_answers.find(command.arguments); known != m_answers.end())
        return known->second;
    lock.unlock();
    Result<Answer> answer = rememberedRun(command, compiler.fingerprint, std::move(stop));
    if (!answer)
        return answer.error();
    lock.lock();
    return m_answers[command.arguments] = std::make_shared<const Answer>(std::move(*answer));
}

Asker DriverAnswers::asker(const std::string& folder, std::stop_token stop) {
    return [this, folder, stop = std::move(stop)](Command command) -> Result<Answer> {
        command.workingFolder = folder;
        command.environment.merge(absoluteSearchPaths());
        if (!isScript(command.arguments.front())) {
            const auto answer = to(command, {}, stop);
            return answer ? Result<Answer>(**answer) : answer.error();
        }
        Result<Answer> answer = askNow(stop)(command);
        const std::scoped_lock lock(m_mutex);
        m_answers[{}] = std::make_shared<const Answer>(Answer{.basis = {.isKnown = false}});
        return answer;
    };
}

std::vector<std::shared_ptr<const Basis>> DriverAnswers::bases() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<std::shared_ptr<const Basis>> bases;
    for (const auto& answer : llvm::make_second_range(m_answers))
        bases.emplace_back(answer, &answer->basis);
    return bases;
}

Expander::Expander(const Toolchain& toolchain, std::string hostTriple, DriverAnswers& answers,
                   std::string projectFolder, std::stop_token stop)
    : toolchain(toolchain), hostTriple(std::move(hostTriple)), projectFolder(std::move(projectFolder)),
      m_answers(answers), m_stop(std::move(stop)) {}

Strings Expander::commandFor(const Arguments& arguments) const {
    // Only the user's own flags may be reported as unused.
    Strings command{toolchain.compiler.path};
    bool isQuiet = false;
    for (const Argument& argument : arguments) {
        if (isQuiet == isUsersFlag(argument) && !toolchain.compiler.isNvcc) {
            isQuiet = !isQuiet;
            command.emplace_back(isQuiet ? "--start-no-unused-arguments" : "--end-no-unused-arguments");
        }
        command.push_back(argument.value);
    }
    return command;
}

Result<Expansion> Expander::ask(const Strings& command) const {
    Strings wordsWithSpaces{temporaryFolder, parentPath(temporaryFolder)};
    for (const llvm::StringRef argument : command)
        if (argument.contains(' '))
            wordsWithSpaces.push_back(argument.drop_front(argument.starts_with("-L") ? 2 : 0).str());
    if (const Status made = makeCacheFolder(temporaryFolder); !made) {
        Diagnostic error = made.error();
        error.fix = msg("Set FATLINE_CACHE_DIR to a folder that you can write to.");
        return error;
    }
    Command run{command, projectFolder, absoluteSearchPaths()};
    run.environment["TMPDIR"] = temporaryFolder;
    if (toolchain.compiler.isNvcc)
        keepLoaderOutOfFolder(run);
    const auto answer = m_answers.to(run, toolchain.compiler, m_stop);
    if (!answer)
        return answer.error();
    if (toolchain.compiler.isNvcc)
        return parseDryRun(**answer, run);
    Expansion expansion = parseExpansion((*answer)->output);
    for (Strings& words : expansion.commands) {
        if (runsOnWindows)
            respellForWindows(words, temporaryFolder);
        if (!llvm::is_contained(command, "-###"))
            rejoinWords(words, wordsWithSpaces);
    }
    if (expansion.commands.empty() && !hasErrors(expansion.diagnostics)) {
        expansion.diagnostics.push_back(makeError("driver-error", msg("clang would run nothing with these settings")));
        expansion.diagnostics.back().toolText = (*answer)->output;
    }
    return expansion;
}

Result<Expansion> Expander::expand(const Arguments& arguments) const {
    for (const auto& [text, origin] : toolchain.compiler.isNvcc ? arguments : Arguments())
        if (std::optional<Diagnostic> refusal = refuseForShell(text, origin.location))
            return *refusal;
    Strings command = commandFor(arguments);
    command.insert(command.begin() + 1, toolchain.compiler.isNvcc ? "--dryrun" : "-###");
    auto expansion = ask(command);
    if (!expansion)
        return expansion;
    for (Diagnostic& diagnostic : expansion->diagnostics) {
        placeAtSetting(diagnostic, arguments);
        if (diagnostic.severity == Severity::Error)
            return diagnostic;
    }
    return expansion;
}

} // namespace fatline
