#include "core/session/opening.h"

#include "core/project/glob.h"
#include "core/project/parse.h"
#include "core/session/import.h"
#include "core/session/record.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

using Kind = Opening::Kind;

Opening examineFolder(const std::string& folder) {
    if (isThere(joinPath(folder, projectFileName)) || isThere(joinPath(folder, cmakeListsName)))
        return {Kind::Project, folder};
    if (examineImport(folder))
        return {Kind::Build, folder};
    const std::optional<std::string> record = findRecord(folder);
    return record ? Opening{Kind::Record, *record} : Opening{Kind::Sources, folder};
}

/// PTX and LLVM IR are text, but what people want of them is the kernels.
bool isText(const std::string& path) {
    const std::string ending = llvm::StringRef(extension(path)).lower();
    if (ending == ".ptx" || ending == ".ll" || !isFile(path))
        return false;
    const std::string head = readStart(path, 4096);
    return head.find('\0') == std::string::npos && !head.starts_with("!<");
}

} // namespace

Result<Opening> examinePath(const std::string& path) {
    const std::string whole = absolutePath(isThere(path) ? path : withHomeExpanded(path));
    const std::string name = fileName(whole);
    if (!isThere(whole))
        return makeError("cannot-read", msg("%1 does not exist.", path));
    if (isFolder(whole))
        return examineFolder(whole);
    if (name == projectFileName)
        return Opening{Kind::Project, parentPath(whole)};
    if (name == cmakeListsName)
        return Opening{Kind::CMakeLists, whole};
    if (extension(name) == extension(recordFileName))
        return Opening{Kind::Record, whole};
    if (name == "CMakeCache.txt" || (llvm::StringRef(name).contains("compile_commands") && name.ends_with(".json")))
        return Opening{Kind::Build, whole};
    return Opening{isText(whole) ? Kind::Text : Kind::Binary, whole};
}

Result<OpenedProject> openProject(const std::string& folder) {
    ProjectTexts texts = readProjectTexts(realPath(folder));
    const std::string path = joinPath(texts.folder, projectFileName);
    Result<FileText> file = texts.text && !isThere(path) ? FileText{path, *texts.text} : readTexts({path}).front();
    if (!file)
        return file.error();
    return OpenedProject{texts.folder, std::move(*file), std::move(texts.localText)};
}

Result<LocalText> localProjectText(const std::string& folder, const std::stop_token& /*stop*/) {
    return readProjectTexts(folder, "").localText;
}

} // namespace fatline::session
