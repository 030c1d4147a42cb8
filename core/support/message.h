#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace fatline {

/// Gives the translation of an English message, or that message. A program sets it once, before any other thread runs.
using Translator = std::string (*)(const char* english);
void setTranslator(Translator translator);

/// Translates, then replaces %1 to %9 in one pass, so an argument that holds "%2" stays as it is.
std::string formatMessage(const char* english, std::initializer_list<std::string> arguments);

inline std::string messageArgument(std::string_view text) {
    return std::string(text);
}

std::string messageArgument(std::integral auto number) {
    return std::to_string(number);
}

/// Every sentence that core writes for people goes through here, as one string literal.
template <typename... Arguments>
std::string msg(const char* english, const Arguments&... arguments) {
    return formatMessage(english, {messageArgument(arguments)...});
}

/// Marks a literal in a table for translation; pass it to msg() when it is shown.
constexpr const char* msgLater(const char* english) {
    return english;
}

} // namespace fatline
