#include "core/import/reading/input_text.h"

#include "core/import/limits.h"
#include "core/support/files.h"
#include "core/support/json.h"

#include <llvm/Support/FileSystem.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;

Diagnostic tooLarge(const std::string& file) {
    return limitExceeded(msg("the file is larger than %1", formatBytes(maxFileBytes)), file);
}

std::string fixForSyntaxError(StringRef description, StringRef before, StringRef rest) {
    const StringRef last = before.drop_back(before.empty() ? 0 : 1).rtrim();
    if (description.contains("escape"))
        return msg("In JSON a backslash is written twice. Or write paths with /.");
    if (rest.trim().empty() && !before.ends_with("]"))
        return msg("The file is empty or cut short. Let the build write it again.");
    if (last.ends_with(",") && (before.ends_with("]") || before.ends_with("}") || rest.starts_with("}")))
        return msg("Remove the comma after the last item.");
    return msg("It must be one list in [ ], without comments. Let the build write it again.");
}

/// LLVM gives the place only as text: "[3:7, byte=52]: Expected , or ] after array element".
Diagnostic syntaxError(StringRef message, StringRef text, const std::string& file) {
    const auto [place, description] = message.split("]: ");
    size_t offset = 0;
    std::ignore = place.split("byte=").second.getAsInteger(10, offset);
    const StringRef before = text.take_front(offset);
    const int column = static_cast<int>(before.size() - (before.rfind('\n') + 1));
    Diagnostic error = makeError("import-syntax", msg("this is not valid JSON: %1", description.str()),
                                 {file, static_cast<int>(before.count('\n')) + 1, std::max(column, 1)});
    error.fix = fixForSyntaxError(description, before, text.substr(offset));
    return error;
}

} // namespace

Result<std::string> readInput(const std::string& path) {
    if (!isFile(path))
        return makeError("cannot-read", msg("there is no file '%1'", path));
    if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size) && size > maxFileBytes)
        return tooLarge(path);
    return readFile(path);
}

Result<std::string_view> asText(std::string_view bytes, const std::string& file) {
    StringRef text = bytes;
    if (text.size() > maxFileBytes)
        return tooLarge(file);
    if (!llvm::json::isUTF8(text) || text.contains('\0')) {
        Diagnostic error = makeError("import-encoding", msg("the file is not UTF-8 text"), {file});
        error.fix = msg("Save it as UTF-8. Windows PowerShell's > writes UTF-16; use Out-File -Encoding utf8.");
        return error;
    }
    text.consume_front(byteOrderMark);
    return std::string_view(text);
}

Result<Json> parseJson(std::string_view bytes, const std::string& file) {
    const Result<std::string_view> text = asText(bytes, file);
    if (!text)
        return text.error();
    if (nestsDeeperThan(maxJsonNesting, *text))
        return limitExceeded(msg("values are nested more than %1 deep", maxJsonNesting), file);
    llvm::Expected<Json> value = llvm::json::parse(*text);
    if (!value)
        return syntaxError(llvm::toString(value.takeError()), *text, file);
    return std::move(*value);
}

} // namespace fatline::importing
