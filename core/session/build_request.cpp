#include "core/session/build_request.h"

#include "core/driver/discovery.h"
#include "core/process/environment.h"
#include "core/session/trust.h"
#include "core/store/build_state.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <future>

namespace fatline::session {
namespace {

void addInstalled(Strings& fields, const Installed& installed) {
    for (const Compiler& compiler : installed.compilers)
        llvm::append_values(fields, compiler.path, compiler.fingerprint, compiler.namedBy);
    for (const Sdk& sdk : installed.sdks)
        llvm::append_values(fields, sdk.fingerprint(), sdk.namedBy);
}

void addTarget(Strings& fields, const TargetSettings& target, const std::string& folder, std::stop_token stop) {
    fields.push_back(target.name);
    for (const SourceSettings& source : target.sources)
        fields.push_back(source.path.value);
    for (const SourcedText& object : target.objects)
        fields.push_back(stampText(joinPath(folder, object.value)));
    for (const SourcedText* path :
         {&target.toolchain, &target.hipPath, &target.deviceLibPath, &target.cudaPath, &target.openMpPath})
        if (!path->value.empty())
            addInstalled(fields, installedAt(joinPath(folder, path->value), stop));
}

} // namespace

std::optional<std::string> requestDigest(const ProjectRequest& request, std::stop_token stop) {
    if (request.unsavedText || (request.onlyIfTrusted && !trustOf(request, stop).untrusted.empty()))
        return std::nullopt;
    std::future<Installed> installed = std::async(std::launch::async, discover, stop);
    Strings fields{request.folder, cacheFolder(), stampText(programPath())};
    for (const std::string_view name : {projectFileName, localFileName}) {
        const Result<std::string> text = readProjectText(request.folder, name);
        fields.push_back(text ? *text : text.error().message);
    }

    bool asksForGpus = false;
    const auto noteQuestion = [&] {
        asksForGpus = true;
        return std::vector<TargetId>();
    };
    const ResolvedProject resolved = resolve(projectOf(request).project, request.selection, {noteQuestion});
    if (asksForGpus)
        return std::nullopt;
    for (const TargetSettings& target : resolved.targets)
        addTarget(fields, target, request.folder, stop);
    // A missing include folder, for one, shows only here.
    for (const Diagnostic& diagnostic : resolved.diagnostics)
        fields.push_back(diagnostic.message);
    addInstalled(fields, installed.get());
    return digestOfFields(fields);
}

std::string receiptPath(const ProjectRequest& request) {
    const Selection& selection = request.selection;
    return joinPath(stateFolder(request.folder), "receipt-" + digestOf(encode(selection.profile, selection.archs,
                                                                              selection.target, selection.overrides)));
}

} // namespace fatline::session
