#pragma once

#include "core/import/build_paths.h"
#include "core/import/import_draft.h"
#include "core/support/result.h"

#include <set>

namespace fatline::importing {

/// What the steps of one import share.
class ImportContext {
public:
    explicit ImportContext(BuildPaths paths) : paths(std::move(paths)) {}

    /// Gives its index in `flags`, which is that of an equal report if there is one.
    size_t record(FlagReport report);

    /// Warnings with one message become one, with a note for each `subject`.
    void warn(std::string code, std::string message, std::string fix, const std::string& subject = {});

    /// For a file or folder that the original build makes.
    void noteGenerated(const std::string& path);

    /// Where a program of that name is, or nothing.
    const std::string& program(const std::string& name);

    BuildPaths paths;
    std::vector<FlagReport> flags;
    Diagnostics diagnostics;
    bool movesToClang = false;
    bool hostFilesGoThroughNvcc = false; ///< so that GCC still compiles them
    size_t argumentCount = 0;
    uint64_t responseFileBytes = 0;

private:
    std::map<std::string, std::string> m_programs;
    std::map<std::tuple<std::string, std::string, std::string>, size_t> m_flagIndices;
    std::set<std::pair<size_t, std::string>> m_subjects;
};

} // namespace fatline::importing
