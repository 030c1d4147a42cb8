#include "core/support/message.h"

namespace fatline {
namespace {
Translator installedTranslator = nullptr;
}

void setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string formatMessage(const char* english, std::initializer_list<std::string> arguments) {
    const std::string pattern = installedTranslator ? installedTranslator(english) : english;
    std::string text;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < arguments.size()) {
            text += arguments.begin()[index];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace fatline
