#include "core/process/ancestors.h"

#include "core/process/system_text.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

struct Lineage {
    std::string parent;
    std::string startTime;
};

std::optional<Lineage> lineageOf(const std::string& process) {
    // The fields are counted from the end of the name, which may hold spaces and brackets.
    constexpr size_t parentField = 1;
    constexpr size_t startField = 19;
    const Strings fields =
        fatline::split(llvm::StringRef(systemText("/proc/" + process + "/stat")).rsplit(')').second, ' ');
    if (fields.size() <= startField)
        return std::nullopt;
    return Lineage{fields[parentField], fields[startField]};
}

} // namespace

std::vector<Ancestor> ancestorProcesses() {
    std::vector<Ancestor> ancestors;
    for (std::optional<Lineage> lineage = lineageOf("self"); lineage;) {
        const std::string process = lineage->parent;
        lineage = lineageOf(process);
        if (!lineage)
            break;
        const std::string folder = "/proc/" + process;
        const std::string program = realPath(folder + "/exe");
        const std::string workingFolder = realPath(folder + "/cwd");
        const bool isReadable = !program.starts_with("/proc/");
        ancestors.push_back({process + "-" + lineage->startTime, isReadable ? fileName(program) : "",
                             split(systemText(folder + "/cmdline"), '\0'), isReadable ? workingFolder : ""});
    }
    return ancestors;
}

} // namespace fatline
