#include "core/import/reading/input_text.h"
#include "core/import/targets/imported_target.h"
#include "core/options/file_role.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;

std::string usualName(const ImportedTarget& target) {
    if (target.type == TargetType::Executable)
        return target.name;
    return "lib" + target.name + (target.type == TargetType::Static ? ".a" : ".so");
}

} // namespace

void keepOutputNames(ImportedTargets& targets, ImportContext& context) {
    std::set<std::string> taken;
    for (const ImportedTarget& target : targets)
        taken.insert(usualName(target));
    for (ImportedTarget& target : targets) {
        if (target.name.empty() || target.outputs.empty() || (!target.isLinked() && target.type != TargetType::Static))
            continue;
        const std::string original = fileName(target.outputs.front());
        const std::string soname = target.soname.empty() && target.link ? target.link->soname : target.soname;
        // Programs look for a library by its soname, and Fatline makes one file.
        const std::string name = target.type == TargetType::Shared && !soname.empty() ? soname : original;
        if (name == usualName(target) || isAmong(extension(name), ".exe .dll .lib"))
            continue;
        const bool isKept = name == safeFileName(name) && taken.insert(name).second;
        if (isKept)
            target.settings.assign({"output_name", {name}});
        if (!isKept || StringRef(name).contains(".so."))
            context.warn(
                "import-names", msg("some names of outputs are lost: each target makes one file, in one folder"),
                msg("A library keeps the name by which programs load it. Make any other names by hand."), original);
    }
}

void noteGeneratedHeaders(const ImportedTargets& targets, ImportContext& context) {
    std::set<std::string> folders;
    for (const ImportedTarget& target : targets)
        for (const Translation& unit : target.units)
            folders.insert(unit.folder);
    for (const std::string& folder : folders)
        for (const char* name : {"GNUmakefile", "makefile", "Makefile"}) {
            const Result<std::string> text = readInput(joinPath(folder, name));
            // A rule without a recipe only states a dependency.
            for (StringRef rest = text ? StringRef(*text) : ""; !rest.empty();) {
                const StringRef made = rest.split('\n').first.split(':').first.rtrim();
                const bool isRule =
                    rest.split('\n').first.contains(':') && made.find_first_of("#=$%\t ") == StringRef::npos;
                rest = rest.split('\n').second;
                if (isRule && rest.starts_with("\t") && roleOf(made) == FileRole::Header)
                    context.noteGenerated(context.paths.locate(folder, made));
            }
        }
}

} // namespace fatline::importing
