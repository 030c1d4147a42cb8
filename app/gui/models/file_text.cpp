#include "app/gui/models/file_text.h"

#include "core/support/text.h"

#include <llvm/Support/ConvertUTF.h>

#include <unordered_map>

namespace fatline::gui {
namespace {

constexpr char16_t firstEscape = 0xF700;

bool isEscape(char16_t unit) {
    return (unit & 0xFF00) == firstEscape;
}

bool isSafeInDocument(char16_t unit) {
    constexpr std::u16string_view breaksLines = u"\r\u2028\u2029\uFDD0\uFDD1";
    return breaksLines.find(unit) == std::u16string_view::npos && !isEscape(unit);
}

struct Line {
    std::string_view text;
    std::string_view ending; ///< empty for the last
};

std::vector<Line> splitLines(std::string_view bytes, bool withCarriageReturns) {
    std::vector<Line> lines;
    for (size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
        const size_t length = withCarriageReturns && end > 0 && bytes[end - 1] == '\r' ? end - 1 : end;
        lines.push_back({bytes.substr(0, length), bytes.substr(length, end + 1 - length)});
    }
    lines.push_back({bytes, {}});
    return lines;
}

std::string unescaped(QStringView text) {
    std::string bytes;
    while (!text.isEmpty()) {
        const auto plain = std::ranges::find_if(text, [](QChar c) { return isEscape(c.unicode()); }) - text.begin();
        bytes += text.first(plain).toUtf8().toStdString();
        if (plain < text.size())
            bytes += static_cast<char>(text[plain].cell());
        text = text.mid(plain + 1);
    }
    return bytes;
}

} // namespace

QString editableText(std::string_view bytes) {
    QString text;
    text.reserve(std::ssize(bytes));
    if (bytes.starts_with(byteOrderMark))
        bytes.remove_prefix(byteOrderMark.size());
    while (!bytes.empty()) {
        if (bytes.starts_with("\r\n"))
            bytes.remove_prefix(1);
        const auto* const begin = reinterpret_cast<const llvm::UTF8*>(bytes.data());
        const llvm::UTF8* end = begin;
        llvm::UTF32 point = 0;
        if (llvm::convertUTF8Sequence(&end, begin + bytes.size(), &point, llvm::strictConversion) ==
                llvm::conversionOK &&
            (point > 0xFFFF || isSafeInDocument(point))) {
            text += QChar::fromUcs4(point);
            bytes.remove_prefix(end - begin);
        } else {
            text += QChar(firstEscape + *begin);
            bytes.remove_prefix(1);
        }
    }
    return text;
}

std::string fileBytes(QStringView text, std::string_view original) {
    std::string bytes(original.starts_with(byteOrderMark) ? byteOrderMark : "");
    const std::string content = unescaped(text);
    const std::vector<Line> before = splitLines(original.substr(bytes.size()), true);
    const std::vector<Line> after = splitLines(content, false);

    std::unordered_map<std::string_view, std::vector<size_t>> placesOf;
    for (size_t at = 0; at < before.size(); ++at)
        placesOf[before[at].text].push_back(at);

    // A line takes the ending of its nearest twin in the original, or else of the line that stood in its place.
    size_t expected = 0;
    for (const Line& line : after) {
        size_t source = std::min(expected, before.size() - 1);
        if (const auto twins = placesOf.find(line.text); twins != placesOf.end()) {
            auto next = std::ranges::lower_bound(twins->second, expected);
            if (next == twins->second.end() ||
                (next != twins->second.begin() && expected - next[-1] < *next - expected))
                --next;
            source = *next;
        }
        expected = source + 1;
        bytes += line.text;
        if (!line.ending.empty())
            bytes += before.size() == 1 ? "\n" : before[std::min(source, before.size() - 2)].ending;
    }
    return bytes;
}

} // namespace fatline::gui
