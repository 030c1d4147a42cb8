#include "core/support/json_nesting.h"

namespace fatline {

bool nestsDeeperThan(size_t limit, std::string_view json) {
    size_t depth = 0;
    bool isInString = false;
    for (size_t at = 0; at < json.size() && depth <= limit; ++at) {
        const char c = json[at];
        if (c == '"')
            isInString = !isInString;
        else if (isInString)
            at += c == '\\';
        else if (c == '[' || c == '{')
            ++depth;
        else if ((c == ']' || c == '}') && depth > 0)
            --depth;
    }
    return depth > limit;
}

} // namespace fatline
