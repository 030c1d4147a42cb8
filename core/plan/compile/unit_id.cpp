#include "core/plan/compile/unit_id.h"

#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include "core/support/source_tokens.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// A word in capitals may be a macro for any of the others.
bool mayKeepFromExport(StringRef word) {
    return llvm::is_contained({"static", "inline", "template", "constexpr", "struct", "class", "=", "__device__",
                               "__forceinline__", "weak"},
                              word) ||
           (word.size() > 2 && word == word.upper());
}

/// The declarations up to the first exported function's, without bodies. Two objects that can be linked together do not
/// both define that function.
std::string outlineOf(StringRef text) {
    std::string outline;
    std::vector<StringRef> head;
    SourceTokens tokens(text);
    for (int depth = 0; const SourceToken token = tokens.next();) {
        if (depth > 0 || token.kind == SourceToken::Kind::Directive) {
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            continue;
        }
        outline.append(token.text).append(" ");
        if (token.is("{") && !head.empty()) {
            const auto parameters = llvm::find(head, "(");
            if (parameters != head.end() && std::none_of(head.begin(), parameters, mayKeepFromExport))
                break;
            // An unnamed namespace exports nothing, and is skipped like a body.
            const bool opensScope =
                (llvm::is_contained(head, "namespace") && head.back() != "namespace") || head.back().starts_with("\"");
            depth = opensScope ? 0 : 1;
        }
        head.push_back(token.text);
        if (token.is("{") || token.is("}") || token.is(";"))
            head.clear();
    }
    return outline;
}

} // namespace

std::string unitIdOf(const std::string& target, const SourceSettings& source, const std::string& projectFolder) {
    if (source.model.value != Model::Hip && source.model.value != Model::Cuda)
        return {};
    const Result<std::string> text = readFile(joinPath(projectFolder, source.path.value));
    Strings fields{target, source.path.value, outlineOf(text ? StringRef(*text) : "")};
    for (const SourcedText& define : source.host.defines)
        fields.push_back(define.value);
    return digestOfFields(fields).substr(0, 16);
}

} // namespace fatline
