#include "core/support/origin.h"

#include "core/support/message.h"

namespace fatline {

std::string toString(const SourceLocation& location) {
    std::string text = location.file;
    if (location.line > 0)
        text += ":" + std::to_string(location.line);
    if (location.line > 0 && location.column > 0)
        text += ":" + std::to_string(location.column);
    return text;
}

std::string describe(const Origin& origin) {
    switch (origin.kind) {
    case Origin::Kind::Default: return msg("the default of %1", origin.name);
    case Origin::Kind::Setting:
        return origin.name + " (" + toString({origin.location.file, origin.location.line}) + ")";
    case Origin::Kind::CommandLine: return msg("%1, from the command line", origin.name);
    case Origin::Kind::Workaround: return msg("supplied by Fatline: %1", origin.reason);
    case Origin::Kind::Fatline: return msg("Fatline: %1", origin.reason);
    case Origin::Kind::CMake: return "CMake";
    case Origin::Kind::Driver: break;
    }
    return msg("clang's driver");
}

} // namespace fatline
