#include "core/project/import_origin.h"

#include "core/project/layers.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// A checkout on Windows has other line ends.
std::optional<std::string> itemFor(const std::string& path, const std::string& projectFolder) {
    Result<std::string> text = readFile(joinPath(projectFolder, path));
    if (!text)
        return std::nullopt;
    std::erase(*text, '\r');
    return path + "@" + digestOf(*text).substr(0, 12);
}

} // namespace

Strings originItems(const Strings& files, const std::string& projectFolder) {
    std::set<std::string> items;
    for (const std::string& file : files)
        if (const std::string path = pathBelow(projectFolder, file); path != file)
            if (const std::optional<std::string> item = itemFor(path, projectFolder))
                items.insert(*item);
    return {items.begin(), items.end()};
}

Diagnostics changedOrigins(const Project& project) {
    const SourcedList written = Layers(project.tablesFor({}, {})).list("imported_from");
    Strings changed;
    Strings current;
    for (const SourcedText& item : written) {
        const std::string path = llvm::StringRef(item.value).rsplit('@').first.str();
        current.push_back(itemFor(path, project.folder).value_or(item.value));
        if (current.back() != item.value)
            changed.push_back(path);
    }
    if (changed.empty())
        return {};
    Diagnostic warning = makeWarning("origin-changed", msg("%1 changed after this project was imported", join(changed)),
                                     written.front().origin.location);
    warning.explanation =
        msg("An import is a copy. Sources, macros and flags that were added there are not built here.");
    warning.fix = msg("Import again with --force. Or make the same change here, and then update 'imported_from'.");
    warning.edits = {{{"settings"}, "imported_from", current}};
    return {warning};
}

} // namespace fatline
