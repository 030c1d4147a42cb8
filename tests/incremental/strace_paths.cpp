#include "tests/incremental/strace_paths.h"

#include <QRegularExpression>
#include <llvm/Support/Path.h>

namespace fatline::test {

std::set<std::string> pathsInTrace(const std::string& trace, const std::string& temporaryFolder) {
    static const QRegularExpression call(R"re(^\d+ +(\w+)\((?:AT_FDCWD, )?"([^"]+)"(.*)$)re",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression ofLibc(
        R"(^/(proc|sys|dev)(/|$)|^/etc/(ld\.so\.(cache|preload)|localtime|passwd|nsswitch\.conf)$|locale|gconv|/nscd/)");
    std::set<std::string> paths;
    std::set<std::string> written;
    std::set<QString> loading;
    for (const QRegularExpressionMatch& match : call.globalMatch(QString::fromStdString(trace))) {
        const QString name = match.captured(1);
        const std::string path = llvm::sys::path::remove_leading_dotslash(match.captured(2).toStdString()).str();
        // The loader's work ends where the library that the test preloads leaves its mark.
        const QString process = match.captured(0).section(' ', 0, 0);
        if (name == "execve" && match.captured(3).endsWith("= 0"))
            loading.insert(process);
        else if (path == "/proc/self/loaded")
            loading.erase(process);
        if (loading.contains(process) && name != "execve")
            continue;
        if (match.captured(3).contains("O_CREAT") || name.startsWith("unlink") || name.startsWith("rename"))
            written.insert(path);
        else if (!ofLibc.match(match.captured(2)).hasMatch() && !path.starts_with(temporaryFolder) &&
                 (name != "execve" || match.captured(3).endsWith("= 0")))
            paths.insert(path);
    }
    std::erase_if(paths, [&](const std::string& path) { return written.contains(path); });
    return paths;
}

} // namespace fatline::test
