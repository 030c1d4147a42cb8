#pragma once

#include "core/support/diagnostic.h"

#include <map>
#include <memory>

namespace fatline {

inline constexpr size_t maxGlobEntries = 200'000;
inline constexpr size_t maxGlobParts = 64;

bool isGlob(std::string_view path);

std::string withForwardSlashes(std::string_view path);

/// With forward slashes, and without "./", doubled slashes or one at the end.
std::string tidyPath(std::string_view path);

/// For a path that starts with "~/".
std::string withHomeExpanded(const std::string& path);

struct GlobMatches {
    Strings files; ///< sorted, and as relative or absolute as the pattern
    Diagnostics diagnostics;
};

/// `*`, `?`, `[a-z]` and `{a,b}` match within one name, and `**` any number of folders.
class Glob {
public:
    explicit Glob(std::string_view pattern);

    /// A path that is spelt like the pattern matches too.
    bool matches(std::string_view path) const;

    /// Wildcards match no hidden name, and not the project's build folder.
    GlobMatches expand(const std::string& projectFolder) const;

    struct Part;

private:
    std::string m_pattern;
    std::vector<std::shared_ptr<const Part>> m_parts;
};

/// Many patterns at once. Those that are plain paths cost nothing for the paths that they do not name.
class GlobSet {
public:
    void add(std::string_view pattern);
    /// The positions of the patterns, in rising order.
    std::vector<size_t> matching(std::string_view path) const;

private:
    std::vector<Glob> m_globs;
    std::multimap<std::string, size_t> m_byPath;
    std::vector<size_t> m_others;
};

} // namespace fatline
