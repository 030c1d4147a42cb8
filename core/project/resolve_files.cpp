#include "core/project/glob.h"
#include "core/project/target_scope.h"
#include "core/project/text_edit.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>

#include <set>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;

class FileFinder {
public:
    FileFinder(const TargetScope& scope, const std::string& key)
        : m_scope(scope), m_key(key), m_written(scope.general.list(key)) {}

    SourcedList find() {
        for (const SourcedText& item : m_written) {
            const std::string path = withHomeExpanded(item.value);
            if (isFile(onDisk(path)))
                add(path, item);
            else if (isGlob(path))
                addMatches(path, item);
            else
                reportMissing(path, item);
        }
        return std::move(m_files);
    }

private:
    std::string onDisk(std::string_view path) const { return joinPath(m_scope.project.folder, path); }

    void add(const std::string& path, const SourcedText& item) {
        // No dependency file and no tool's message can hold a line break.
        if (llvm::any_of(path, [](unsigned char c) { return c < ' '; }))
            m_scope
                .report(makeError("control-character", msg("%1 holds a control character", tomlValue(path)),
                                  item.origin.location))
                .fix = msg("Rename the file.");
        else if (fs::UniqueID file; fs::getUniqueID(onDisk(path), file) || m_seen.insert(file).second)
            m_files.push_back({path, item.origin});
    }

    /// A glob that ends in `*` means the files that make sense, not the README beside them.
    bool isWanted(const std::string& path, const std::string& pattern) const {
        if (m_key != "sources" || !isGlob(extension(pattern).empty() ? fileName(pattern) : extension(pattern)))
            return true;
        return isSource(roleOf(path));
    }

    void addMatches(const std::string& pattern, const SourcedText& item) {
        GlobMatches matches = Glob(pattern).expand(m_scope.project.folder);
        for (const Diagnostic& problem : matches.diagnostics)
            m_scope.report(problem).location = item.origin.location;
        std::erase_if(matches.files, [&](const std::string& path) { return !isWanted(path, pattern); });
        for (const std::string& path : matches.files)
            add(path, item);
        if (!matches.files.empty() || hasErrors(matches.diagnostics))
            return;

        Diagnostic& error =
            m_scope.report(makeError("empty-glob", msg("'%1' matches no file", item.value), item.origin.location));
        const std::string deeper = tidyPath(joinPath(joinPath(parentPath(item.value), "**"), fileName(item.value)));
        if (pattern.find("**") == std::string::npos && !Glob(deeper).expand(m_scope.project.folder).files.empty())
            suggest(error, item, {deeper});
        else
            error.fix = msg("Correct or remove it. Paths start at the project's folder, and letter case counts.");
    }

    void suggest(Diagnostic& error, const SourcedText& item, const Strings& replacements) const {
        error.fix = msg("Replace it with '%1'.", join(replacements, "', '"));
        error.edits = m_scope.project.replacementOf(item, replacements);
    }

    void reportMissing(const std::string& path, const SourcedText& item) const {
        const SourceLocation& location = item.origin.location;
        fs::file_status status;
        const std::error_code cause = fs::status(onDisk(path), status);
        if (cause == std::errc::permission_denied) {
            m_scope.report(makeError("cannot-read", msg("cannot read '%1': %2", path, cause.message()), location));
            return;
        }
        if (cause == std::errc::too_many_symbolic_link_levels) {
            m_scope.report(makeError("symlink-loop",
                                     msg("the link '%1' leads back to itself, so it is not followed", path), location));
            return;
        }
        if (isFolder(onDisk(path)))
            return suggest(
                m_scope.report(makeError("missing-file", msg("'%1' is a folder, not a file", path), location)), item,
                {tidyPath(item.value + (m_key == "sources" ? "/**" : "/*.o"))});

        Strings neighbours;
        for (const std::string& entry : listFolder(parentPath(onDisk(path))))
            neighbours.push_back(fileName(entry));
        if (const std::optional<std::string> name = closestMatch(fileName(path), neighbours);
            name && *name != fileName(path)) {
            const std::string meant = joinPath(parentPath(item.value), *name);
            return suggest(
                m_scope.report(
                    makeError("missing-file", msg("there is no file '%1'; did you mean '%2'?", path, meant), location)),
                item, {meant});
        }
        Diagnostic& error = m_scope.report(makeError("missing-file", msg("there is no file '%1'", path), location));
        std::string spaced = path;
        std::ranges::replace(spaced, ',', ' ');
        const Strings words = split(spaced, ' ');
        if (!words.empty() && llvm::all_of(words, [&](const std::string& word) { return isFile(onDisk(word)); }))
            suggest(error, item, words);
        else
            error.fix = msg("Correct or remove it. Paths start at the project's folder, and letter case counts.");
    }

    const TargetScope& m_scope;
    const std::string& m_key;
    const SourcedList m_written;
    std::set<fs::UniqueID> m_seen;
    SourcedList m_files;
};

} // namespace

SourcedList findFiles(const TargetScope& scope, const std::string& key) {
    return FileFinder(scope, key).find();
}

void checkFolders(const TargetScope& scope) {
    for (const char* key : {"include_dirs", "library_dirs"}) {
        for (const auto& [path, origin] : scope.all.list(key)) {
            if (isFolder(joinPath(scope.project.folder, withHomeExpanded(path))))
                continue;
            Diagnostic& warning =
                scope.report(makeWarning("missing-folder", msg("there is no folder '%1'", path), origin.location));
            if (path.starts_with("-I") || path.starts_with("-L"))
                warning.fix = msg("Write the folder without %1.", path.substr(0, 2));
            else if (path.find('$') != std::string::npos)
                warning.fix = msg("Variables are not expanded. Put paths of this computer in %1.", localFileName);
        }
    }
}

} // namespace fatline
