#include "core/project/glob.h"

#include "core/project/project.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/GlobPattern.h>

#include <set>
#include <span>

namespace fatline {

/// Never moved, because its pattern points into its text.
struct Glob::Part {
    std::string text;
    std::optional<llvm::GlobPattern> pattern;

    explicit Part(std::string written) : text(std::move(written)) {
        constexpr size_t maxAlternatives = 256;
        if (isGlob(text))
            pattern = llvm::expectedToStdOptional(llvm::GlobPattern::create(text, maxAlternatives));
    }

    bool isRecursive() const { return text == "**"; }
    bool matches(std::string_view name) const { return name == text || (pattern && pattern->match(name)); }
};

namespace {

namespace fs = llvm::sys::fs;
using Parts = std::span<const std::shared_ptr<const Glob::Part>>;

struct Entry {
    std::string name;
    fs::file_type type;
};

class Walk {
public:
    explicit Walk(const std::string& projectFolder)
        : m_folder(projectFolder), m_buildFolder(realPath(joinPath(projectFolder, buildFolderName))) {}

    void visit(const std::string& path, Parts parts) {
        fs::file_status status;
        const std::error_code error = fs::status(joinPath(m_folder, path), status);
        if (error == std::errc::too_many_symbolic_link_levels)
            reportLoop(path);
        else if (error == std::errc::permission_denied ||
                 (error && parts.empty() && fs::is_symlink_file(joinPath(m_folder, path))))
            reportUnreadable(path, error);
        if (parts.empty() ? !fs::is_regular_file(status) : !fs::is_directory(status))
            return;
        if (parts.empty())
            return m_result.files.push_back(path);
        if (!m_visited.emplace(status.getUniqueID(), parts.size()).second)
            return;

        const Glob::Part& part = *parts.front();
        if (!part.pattern || (!part.isRecursive() && fs::exists(joinPath(m_folder, below(path, part.text)))))
            return visit(below(path, part.text), parts.subspan(1));
        if (part.isRecursive())
            visit(path, parts.subspan(1));
        for (const auto& [name, type] : entriesOf(path)) {
            if (!part.matches(name) || (name.starts_with('.') && !part.text.starts_with('.')))
                continue;
            if (type == fs::file_type::regular_file && parts.size() == 1)
                m_result.files.push_back(below(path, name));
            else if (type != fs::file_type::regular_file && (parts.size() == 1 || mayEnter(path, name)))
                visit(below(path, name), part.isRecursive() ? parts : parts.subspan(1));
        }
    }

    GlobMatches finish(std::string_view pattern) {
        if (m_entries > maxGlobEntries) {
            m_result.files.clear();
            m_result.diagnostics = {makeError(
                "glob-too-wide", msg("'%1' searches more than the limit of %2 files", pattern, maxGlobEntries))};
        }
        llvm::sort(m_result.files);
        return std::move(m_result);
    }

private:
    static std::string below(const std::string& path, const std::string& name) {
        return path.empty() || path.ends_with('/') ? path + name : path + "/" + name;
    }

    /// With the types that the listing itself gives, which saves a system call for each file. Links come last, so that
    /// a folder is reached by its own name first.
    std::vector<Entry> entriesOf(const std::string& path) {
        std::vector<Entry> entries;
        std::error_code error;
        for (fs::directory_iterator entry(joinPath(m_folder, path), error, /*follow_symlinks=*/false), end;
             entry != end && !error && ++m_entries <= maxGlobEntries; entry.increment(error))
            entries.push_back({fileName(entry->path()), entry->type()});
        if (error)
            reportUnreadable(path, error);
        std::ranges::sort(entries, {}, [](const Entry& entry) {
            return std::pair(entry.type == fs::file_type::symlink_file, std::string_view(entry.name));
        });
        return entries;
    }

    bool mayEnter(const std::string& parent, const std::string& name) {
        const std::string path = joinPath(m_folder, below(parent, name));
        if (!isFolder(path))
            return false;
        const std::string real = realPath(path);
        if (below(realPath(joinPath(m_folder, parent)), "").starts_with(below(real, ""))) {
            reportLoop(below(parent, name));
            return false;
        }
        return real != m_buildFolder;
    }

    void reportLoop(const std::string& path) {
        m_result.diagnostics.push_back(
            makeWarning("symlink-loop", msg("the link '%1' leads back to itself, so it is not followed", path)));
    }

    void reportUnreadable(const std::string& path, std::error_code error) {
        const Diagnostic warning =
            makeWarning("cannot-read", msg("'%1' is left out, since it cannot be read: %2", path, error.message()));
        if (!llvm::is_contained(m_result.diagnostics, warning))
            m_result.diagnostics.push_back(warning);
    }

    std::string m_folder;
    std::string m_buildFolder;
    std::set<std::pair<fs::UniqueID, size_t>> m_visited;
    size_t m_entries = 0;
    GlobMatches m_result;
};

} // namespace

bool isGlob(std::string_view path) {
    return path.find_first_of("*?[{") != std::string_view::npos;
}

std::string withForwardSlashes(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    return slashed;
}

std::string tidyPath(std::string_view path) {
    const std::string slashed = withForwardSlashes(path);
    Strings names = split(slashed, '/');
    std::erase(names, ".");
    if (slashed.starts_with('/'))
        return "/" + join(names, "/");
    return names.empty() && !path.empty() ? "." : join(names, "/");
}

std::string withHomeExpanded(const std::string& path) {
    if (!path.starts_with("~/"))
        return path;
    llvm::SmallString<256> expanded;
    fs::expand_tilde(path, expanded);
    return std::string(expanded);
}

Glob::Glob(std::string_view pattern) : m_pattern(tidyPath(pattern)) {
    const auto add = [&](const std::string& text) { m_parts.push_back(std::make_shared<Part>(text)); };
    for (const std::string& name : split(m_pattern, '/')) {
        // "**.hip" can only mean "**/*.hip".
        if (name.starts_with("**") && name != "**") {
            add("**");
            add(name.substr(1));
        } else {
            add(name);
        }
    }
    if (!m_parts.empty() && m_parts.back()->isRecursive())
        add("*");
}

bool Glob::matches(std::string_view path) const {
    if (path == m_pattern)
        return true;
    // Whether the first `i` parts can match the names seen so far.
    std::vector<bool> reached(m_parts.size() + 1);
    reached[0] = true;
    for (const std::string& name : split(path, '/')) {
        std::vector<bool> next(reached.size());
        for (size_t i = 0; i < m_parts.size(); ++i) {
            if (reached[i] && m_parts[i]->isRecursive())
                reached[i + 1] = next[i] = true;
            else if (reached[i] && m_parts[i]->matches(name))
                next[i + 1] = true;
        }
        reached = std::move(next);
    }
    return reached.back();
}

GlobMatches Glob::expand(const std::string& projectFolder) const {
    if (m_parts.size() > maxGlobParts)
        return {{}, {makeError("glob-too-wide", msg("a glob has more than the limit of %1 parts", maxGlobParts))}};
    Walk walk(projectFolder);
    walk.visit(m_pattern.starts_with('/') ? "/" : "", m_parts);
    return walk.finish(m_pattern);
}

void GlobSet::add(std::string_view pattern) {
    if (isGlob(pattern))
        m_others.push_back(m_globs.size());
    else
        m_byPath.emplace(tidyPath(pattern), m_globs.size());
    m_globs.emplace_back(pattern);
}

std::vector<size_t> GlobSet::matching(std::string_view path) const {
    std::vector<size_t> found = m_others;
    llvm::append_range(found, llvm::make_second_range(llvm::make_range(m_byPath.equal_range(tidyPath(path)))));
    std::erase_if(found, [&](size_t index) { return !m_globs[index].matches(path); });
    llvm::sort(found);
    return found;
}

} // namespace fatline
