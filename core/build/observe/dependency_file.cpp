#include "core/build/observe/dependency_file.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Path.h>

#include <utility>

namespace fatline {

Strings parseDependencyFile(std::string_view text) {
    llvm::StringRef rest = llvm::StringRef(text).split(": ").second;
    Strings paths;
    std::string path;
    while (!rest.empty() && rest.front() != '\n' && !rest.starts_with("\r\n")) {
        if (rest.consume_front("\\\n") || rest.consume_front("\\\r\n") || rest.consume_front(" ")) {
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
    for (std::string& each : paths)
        each = llvm::sys::path::convert_to_slash(each);
    return paths;
}

} // namespace fatline
