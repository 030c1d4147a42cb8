#include "core/process/quoting.h"

namespace fatline {

std::string windowsQuoted(std::string_view argument) {
    // MinGW's runtime expands wildcards outside quotes.
    if (!argument.empty() && argument.find_first_of(" \t\r\n\v\"'*?") == std::string_view::npos)
        return std::string(argument);
    // Backslashes are escapes only in front of a quote.
    std::string quoted = "\"";
    size_t backslashes = 0;
    for (const char c : argument) {
        if (c == '"')
            quoted.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::string gnuQuoted(std::string_view argument) {
    std::string quoted = "\"";
    for (const char c : argument) {
        if (c == '"' || c == '\\')
            quoted += '\\';
        quoted += c;
    }
    return quoted + '"';
}

} // namespace fatline
