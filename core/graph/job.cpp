#include "core/graph/job.h"

#include <array>
#include <llvm/ADT/StringRef.h>

namespace fatline {

std::string_view name(Stage stage) {
    constexpr std::array names{"prelude", "preprocess",  "compile", "codegen", "assemble",
                               "package", "device-link", "wrap",    "link",    "archive"};
    return names.at(static_cast<size_t>(stage));
}

std::string shellAssignments(const Job& job) {
    std::string text;
    for (const llvm::StringRef variable : job.variables) {
        const auto [name, value] = variable.split('=');
        text += name.str() + "=" + shellQuoted(value) + " ";
    }
    for (const llvm::StringRef variable : job.searchedFirst) {
        const auto [name, folders] = variable.split('=');
        text += name.str() + "=" + shellQuoted(folders) + "\"${" + name.str() + ":+:$" + name.str() + "}\" ";
    }
    return text;
}

} // namespace fatline
