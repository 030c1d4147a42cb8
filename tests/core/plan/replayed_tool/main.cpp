// usage: replayed_tool ROOT TOOL ARGUMENT...
// Answers for one of clang's tools from ROOT/answers.txt. With REAL_TOOLS naming the folder of the real ones, it asks
// that tool what is not there yet, and adds it. A command that would build something succeeds and does nothing.

#include "core/process/environment.h"
#include "core/process/process.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <fstream>
#include <iostream>

using namespace fatline;

namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

bool isQuestion(const Strings& words) {
    return llvm::any_of(words, [](llvm::StringRef word) {
        return llvm::is_contained({"-###", "--dry-run", "--version", "--print-supported-cpus", "-emit-llvm"}, word);
    });
}

} // namespace

int main(int argc, char** argv) {
    const std::string root = argv[1];
    Strings words(argv + 2, argv + argc);
    if (!isQuestion(words))
        return 0;
    const std::string path = joinPath(root, "answers.txt");
    const std::string question = "$ " + replaced(join(words, " "), root, "{root}") + "\n";
    const Result<std::string> answers = readFile(path);
    const llvm::StringRef known = answers ? llvm::StringRef(*answers) : "";
    std::string answer = known.split(question).second.split("$.\n").first.str();
    if (!known.contains(question)) {
        const std::string tools = environmentVariable("REAL_TOOLS");
        if (tools.empty()) {
            std::cerr << "error: not recorded; run 'packaging/dev matrix': " << question;
            return 1;
        }
        const std::string ownPrefix = joinPath(root, "llvm");
        for (std::string& word : words)
            word = replaced(word, ownPrefix + "/bin", tools);
        words.front() = joinPath(tools, words.front());
        const Result<ProcessResult> asked = runProcess({words});
        answer = asked ? asked->output : asked.error().message;
        answer = replaced(replaced(answer, parentPath(tools), ownPrefix), root, "{root}");
        std::ofstream(path, std::ios::app) << question + answer + "$.\n";
    }
    std::cout << replaced(answer, "{root}", root);
}
