#include "core/project/value_reader.h"

#include "core/project/glob.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include "core/support/path.h"
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = TomlNode::Kind;

bool isScalar(const TomlNode& node) {
    return !node.isTable() && node.kind != Kind::Array;
}

/// "-Wall -Wextra" or "-mllvm -x", but not "-DNAME=two words" or "-I/my folder".
bool holdsSeveralArguments(StringRef item) {
    const auto [first, rest] = item.split(' ');
    if (!first.starts_with("-") || rest.empty() || item.find_first_of("\"'") != StringRef::npos)
        return false;
    const bool hasOwnValue =
        first.find_first_of("=/,") != StringRef::npos || (first.size() > 2 && StringRef("DIL").contains(first[1]));
    return !hasOwnValue || rest.ltrim().starts_with("-");
}

class ValueReader {
public:
    ValueReader(const Setting& setting, const TomlNode& node, const SettingsTable& table, Diagnostics& diagnostics)
        : m_setting(setting), m_key(setting.key), m_node(node), m_table(table), m_diagnostics(diagnostics) {}

    std::optional<WrittenValue> read() {
        if (isList(m_setting.type))
            return readList();
        if (!isScalar(m_node))
            return wrongType();
        if (!isPrintable(m_node))
            return std::nullopt;
        const StringRef text = StringRef(m_node.text).trim();
        if (m_setting.type == SettingType::Boolean)
            return readBoolean(text.lower());
        if (m_setting.type == SettingType::Choice)
            return readChoice(text.lower());
        if (m_key == "std")
            return readStandard(text.lower());
        if (m_node.kind != Kind::String)
            return wrongType();
        if (m_key == "output_name" && text != safeFileName(text))
            return refuse(
                makeError(
                    "invalid-value",
                    msg("'%1' is not a file name of letters, digits and . _ + - that starts with a letter, a digit or _",
                        text),
                    m_node.location),
                safeFileName(fileName(text)));
        if (m_key == "toolchain" || m_key == "host_compiler")
            return accept(withForwardSlashes(text));
        return accept(m_setting.type == SettingType::Folder ? tidyPath(text) : text.str());
    }

private:
    WrittenValue accept(SettingValue value) const { return {std::move(value), m_node.location}; }

    std::nullopt_t refuse(Diagnostic problem, const std::optional<SettingValue>& mended = {}) {
        if (mended) {
            problem.fix = msg("Write %1 = %2.", m_key, tomlValue(*mended));
            if (!m_table.isLocal())
                problem.edits = {{m_table.path, m_key, mended}};
        }
        m_diagnostics.push_back(std::move(problem));
        return std::nullopt;
    }

    std::nullopt_t wrongType(const TomlNode* item = nullptr) {
        std::string message = msg("'%1' takes one string", m_key);
        if (isList(m_setting.type))
            message = msg("'%1' takes a list of strings, such as [\"a\", \"b\"]", m_key);
        else if (m_setting.type == SettingType::Boolean)
            message = msg("'%1' takes true or false", m_key);
        else if (m_setting.type == SettingType::Choice)
            message = msg("'%1' takes one of: %2", m_key, join(m_setting.choices));
        Diagnostic error = makeError("wrong-type", message, (item ? item : &m_node)->location);
        if (m_key == "defines" && m_node.isTable())
            error.fix = msg("Write each macro as a string: defines = [\"NAME=VALUE\"].");
        return refuse(error);
    }

    bool isPrintable(const TomlNode& node) {
        const Status status = checkPrintable(StringRef(node.text).rtrim(), node.location);
        if (!status)
            refuse(status.error());
        return bool(status);
    }

    std::optional<WrittenValue> readBoolean(const std::string& text) {
        if (llvm::is_contained({"true", "yes", "on", "1"}, text))
            return accept(true);
        if (llvm::is_contained({"false", "no", "off", "0"}, text))
            return accept(false);
        return wrongType();
    }

    std::optional<WrittenValue> readChoice(StringRef text) {
        const bool isLevel = m_setting.group == SettingGroup::Optimisation;
        if (isLevel && !text.consume_front("-o"))
            text.consume_front("o");
        if (llvm::is_contained(m_setting.choices, text))
            return accept(text.str());

        static const std::map<std::string, std::string> synonyms{
            {"omp", "openmp"},     {"rocm", "hip"},       {"cpu", "host"},       {"c++", "host"},
            {"exe", "executable"}, {"bin", "executable"}, {"library", "static"}, {"lib", "static"},
            {"dynamic", "shared"}, {"obj", "object"},     {"old", "classic"},    {"legacy", "classic"}};
        std::optional<std::string> meant = isLevel ? std::nullopt : closestMatch(text, m_setting.choices);
        if (const auto synonym = synonyms.find(text.str());
            synonym != synonyms.end() && llvm::is_contained(m_setting.choices, synonym->second))
            meant = synonym->second;
        Diagnostic error =
            makeError("invalid-value",
                      meant ? msg("'%1' is not a value of '%2'; did you mean '%3'?", m_node.text, m_key, *meant)
                            : msg("'%1' is not a value of '%2'", m_node.text, m_key),
                      m_node.location);
        error.fix = msg("Choose one of: %1.", join(m_setting.choices));
        return refuse(error, meant);
    }

    std::optional<WrittenValue> readStandard(StringRef text) {
        text.consume_front("-std=");
        static const llvm::Regex standard("^((c|gnu)(\\+\\+)?[0-9][0-9a-z]|iso9899:[0-9x]+)?$");
        if (standard.match(text))
            return accept(text.str());
        Diagnostic error = makeError(
            "invalid-value", msg("'%1' does not name a language and its standard, as c++20 or c11 do", m_node.text),
            m_node.location);
        const StringRef year = text.take_back(2);
        const bool isYearOfCpp = llvm::is_contained({"11", "14", "17", "20", "23", "26"}, year);
        return refuse(error, isYearOfCpp ? std::optional("c++" + year.str()) : std::nullopt);
    }

    Strings tidyItems(StringRef item) const {
        if (m_setting.type == SettingType::Archs) {
            std::string separated = item.str();
            std::ranges::replace(separated, ';', ',');
            // A product's name can hold a space, but not before a second target ID.
            for (const char* start : {" gfx", " sm_"})
                for (size_t at = 0; (at = StringRef(separated).find_insensitive(start, at)) != StringRef::npos;)
                    separated[at] = ',';
            Strings archs = split(separated, ',');
            for (std::string& arch : archs)
                arch = StringRef(arch).trim().str();
            return archs;
        }
        if (m_setting.type == SettingType::Files || m_setting.type == SettingType::Folders)
            return {tidyPath(item)};
        if (m_key == "defines" || m_key == "variables")
            item.consume_front("-D");
        if (const auto [name, value] = item.split('='); m_key == "variables" && item.contains('='))
            return {name.trim().str() + "=" + value.trim().str()};
        if (m_key == "libraries") {
            item.consume_front("-l");
            return {withForwardSlashes(item)};
        }
        return {item.str()};
    }

    bool isSplittable(StringRef item) const {
        if (m_setting.type == SettingType::Arguments)
            return holdsSeveralArguments(item);
        if (m_key == "defines")
            return item.split('=').first.split('(').first.contains(' ') || item.contains(" -D");
        static const llvm::Regex twoVariables("^[^= ]+=[^- ]* +(-D)?[A-Za-z_][A-Za-z0-9_:]*=");
        if (m_key == "variables")
            return twoVariables.match(item);
        return m_setting.type == SettingType::Names && m_key != "imported_from" && item.contains(' ') &&
               !item.contains('/');
    }

    std::optional<WrittenValue> readList() {
        Strings items;
        Strings splitItems;
        std::vector<SourceLocation> locations;
        const TomlNode* joined = nullptr;
        for (const TomlNode& node : m_node.kind == Kind::Array ? std::span(m_node.children) : std::span(&m_node, 1)) {
            if (node.kind != Kind::String && !(node.kind == Kind::Integer && m_setting.type == SettingType::Archs))
                return wrongType(&node);
            if (!isPrintable(node))
                return std::nullopt;
            for (const std::string& item : tidyItems(StringRef(node.text).trim())) {
                if (item.empty())
                    continue;
                static const llvm::Regex variable("^[A-Za-z0-9_][A-Za-z0-9_./+-]*(:[A-Z]+)?=");
                if (m_key == "variables" && !variable.match(item))
                    return refuse(
                        makeError("invalid-value", msg("'%1' is not of the form NAME=VALUE", item), node.location));
                items.push_back(item);
                locations.push_back(node.location);
                const bool isJoined = isSplittable(item);
                joined = isJoined && !joined ? &node : joined;
                for (const std::string& word : isJoined ? split(item, ' ') : Strings{item})
                    splitItems.push_back(StringRef(word).rtrim(',').str());
            }
        }
        if (joined)
            return refuse(makeError("several-in-one-string",
                                    msg("'%1' would be passed on as a single item, spaces included", joined->text),
                                    joined->location),
                          splitItems);
        return WrittenValue{items, m_node.location, locations};
    }

    const Setting& m_setting;
    const std::string& m_key;
    const TomlNode& m_node;
    const SettingsTable& m_table;
    Diagnostics& m_diagnostics;
};

} // namespace

std::optional<WrittenValue> readValue(const Setting& setting, const TomlNode& node, const SettingsTable& table,
                                      Diagnostics& diagnostics) {
    return ValueReader(setting, node, table, diagnostics).read();
}

Status checkPrintable(std::string_view text, const SourceLocation& location) {
    if (llvm::none_of(text, [](unsigned char c) { return c < ' '; }))
        return {};
    Diagnostic error =
        makeError("control-character", msg("%1 holds a control character", tomlValue(std::string(text))), location);
    error.fix = msg("Between double quotes a backslash starts an escape. Write paths with /, or use single quotes.");
    return error;
}

bool isStandardOfC(std::string_view standard) {
    return standard.find("++") == std::string_view::npos;
}

} // namespace fatline
