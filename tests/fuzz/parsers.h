#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fatline::test {

/// Feeds any bytes to a parser, and throws if the result breaks a promise that its callers rely on.
using ParserCheck = void (*)(std::string_view bytes);

/// By the name of the folder in samples/ that holds the parser's seeds and findings.
const std::map<std::string, ParserCheck>& parserChecks();

} // namespace fatline::test
