#pragma once

#include <compare>
#include <string>

namespace fatline {

/// Lines and columns count from 1; 0 is unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;

    auto operator<=>(const SourceLocation&) const = default;
};

/// "file:line:column", as far as it is known.
std::string toString(const SourceLocation& location);

/// Why a setting has its value, or a command its argument.
struct Origin {
    enum class Kind {
        Default,     ///< Fatline's default for the setting `name`
        Setting,     ///< the setting `name`, written at `location`
        CommandLine, ///< an option of Fatline's that replaces the setting `name`
        Workaround,  ///< supplied because clang forgets it or gets it wrong; `name` is a stable code
        Fatline,     ///< file names, unit IDs and the like
        Driver,      ///< clang added it by itself
        CMake,       ///< it is in the command that CMake wrote
    };

    Kind kind = Kind::Default;
    std::string name;
    SourceLocation location;
    std::string reason;

    auto operator<=>(const Origin&) const = default;
};

/// One phrase: "opt (fatline.toml:4)".
std::string describe(const Origin& origin);

template <typename T>
struct Sourced {
    T value{};
    Origin origin;

    bool operator==(const Sourced&) const = default;
};

} // namespace fatline
