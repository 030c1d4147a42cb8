#pragma once

// Even in a dry run the linker wrapper reads every library, and every file that a word happens to name. It prints the
// archs that it finds there without quotes, in commands that the planner goes on to expand. So a file that came with a
// project could add any argument to those, unless the wrapper sees nothing but stand-ins.

#include "core/driver/clang/expansion.h"

#include <map>

namespace fatline {

class MaskedWords {
public:
    explicit MaskedWords(const Expander& expander) : m_expander(expander) {}

    /// An empty stand-in for a word that names a file, a library or a library folder; otherwise the word. What the SDKs
    /// hold stays, since OpenMP's device runtime changes the steps.
    std::string mask(const std::string& word);

    /// Puts the real names back into a command that the wrapper printed.
    void restore(Strings& command) const;

private:
    bool isOfSdk(const std::string& word) const;
    std::string replace(const std::string& word, const std::string& option, const std::string& value);

    const Expander& m_expander;
    std::map<std::string, std::string> m_originals;
    size_t m_folders = 0;
    size_t m_files = 0;
};

} // namespace fatline
