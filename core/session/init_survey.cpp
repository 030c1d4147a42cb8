#include "core/session/init_survey.h"

#include "core/import/source_clues.h"
#include "core/options/file_role.h"
#include "core/project/glob.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace fatline::session {
namespace {

using llvm::StringRef;

/// Adds the folder from which `included` is found, unless it is found already.
void addIncludeDir(Strings& folders, const std::string& includer, const std::string& included, const Strings& headers) {
    const auto isFoundFrom = [&](const std::string& folder) {
        return std::ranges::binary_search(headers, tidyPath(joinPath(folder, included)));
    };
    if (isFoundFrom(parentPath(includer)) || llvm::any_of(folders, isFoundFrom))
        return;
    for (const std::string& header : headers)
        if (("/" + header).ends_with("/" + included))
            return folders.push_back(tidyPath("./" + header.substr(0, header.size() - included.size())));
}

} // namespace

Result<SourceSurvey> surveySources(const std::string& folder) {
    GlobMatches found = Glob("**").expand(folder);
    if (hasErrors(found.diagnostics))
        return found.diagnostics.front();
    // CMake leaves programs that identify its compilers there.
    std::erase_if(found.files, [](StringRef path) { return path.contains("CMakeFiles/"); });
    Strings headers = found.files;
    std::erase_if(headers, [](const std::string& path) { return roleOf(path) != FileRole::Header; });

    SourceSurvey survey;
    for (const std::string& path : found.files) {
        const FileRole role = roleOf(path);
        if (!isSource(role) && role != FileRole::Header)
            continue;
        const Result<std::string> text = readFile(joinPath(folder, path));
        if (!text)
            return text.error();
        const SourceClues clues = readClues(*text);
        survey.models.insert(clues.models.begin(), clues.models.end());
        for (const std::string& included : clues.includes) {
            addIncludeDir(survey.includeDirs, path, included, headers);
            survey.needsMathLibrary |= included == "math.h";
        }
        if (role == FileRole::Header)
            survey.modelOfHeaders = std::min(survey.modelOfHeaders, clues.model);
        else
            survey.sources.push_back({path, role == FileRole::Hip ? Model::Hip : clues.model, clues.definesMain});
    }

    // Ported projects keep HIP in .cu files.
    const auto isSeen = [&](Model model) {
        return survey.modelOfHeaders == model ||
               llvm::any_of(survey.sources, [&](const auto& source) { return source.model == model; });
    };
    const Model modelOfCu = isSeen(Model::Hip) && !isSeen(Model::Cuda) ? Model::Hip : Model::Cuda;
    for (SurveyedSource& source : survey.sources)
        if (roleOf(source.path) == FileRole::Cuda && source.model > Model::Cuda)
            source.model = modelOfCu;
    return survey;
}

} // namespace fatline::session
