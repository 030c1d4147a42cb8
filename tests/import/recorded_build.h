#pragma once

#include "core/session/import.h"
#include "tests/harness/scratch.h"

namespace fatline::test {

/// A folder with made-up compile commands. No compiler runs.
class RecordedBuild : public Scratch {
public:
    bool movesToClang = true;

    /// Writes compile_commands.json, and any source that is missing. The source is each command's last word, and one
    /// whose name starts with "main" defines it.
    void record(const Strings& commands) const;

    Result<ImportDraft> preview(const Strings& archs = {}) const;

    /// Both in one. Throws if the import fails.
    ImportDraft import(const Strings& commands) const;
};

/// Without the digests of what was imported.
std::string settingsOf(const ImportDraft& draft);

/// "kept", "translated" or "dropped"; empty if the flag is not reported.
std::string outcomeOf(const ImportDraft& draft, const std::string& flag);

} // namespace fatline::test
