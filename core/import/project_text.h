#pragma once

// The parts of a new project file, for `init` and `import`.

#include "core/support/diagnostic.h"

#include <map>

namespace fatline {

/// Gives out valid names for targets, which differ in more than letter case.
class TargetNames {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_takers;
};

/// `version = 1`, with its line break.
std::string versionLine();

/// A long list has a line for each item. `items`, if given, groups its words into those lines.
std::string settingLine(std::string_view key, const SettingValue& value, const std::vector<Strings>& items = {});

/// One glob for the files of a folder and suffix, where it matches just those.
Strings patternsFor(const Strings& paths, const std::string& projectFolder);

/// What `fatline check` would refuse in the text, apart from `native`, which may be meant for another computer.
Diagnostics errorsOfDraft(const std::string& text, const std::string& projectFolder);

} // namespace fatline
