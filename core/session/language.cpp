#include "core/session/language.h"

#include "core/driver/clangd.h"
#include "core/export/formats.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {

Result<LanguageSetUp> prepareLanguage(const ProjectRequest& request, const std::string& arch,
                                      const std::stop_token& stop) {
    ProjectRequest plain = request;
    llvm::append_values(plain.selection.overrides, "prelude=false", "incremental=false");
    plain.selection.target.clear();
    const Plan planned = plan(plain, Detail::Commands, stop);
    if (planned.graph.jobs().empty())
        return makeError("no-commands", msg("clangd starts once the project has jobs"));
    const auto onDevice =
        llvm::find_if(planned.targets, [](const PlannedTarget& each) { return !each.settings.archs.empty(); });
    const Result<std::string> clangd =
        findClangd((onDevice == planned.targets.end() ? planned.targets.front() : *onDevice).compiler, stop);
    if (!clangd)
        return clangd.error();
    const std::string commands = commandsForClangd(planned, arch);
    // Its index lies there too, and so is kept for each arch.
    const std::string folder =
        joinPath(cacheFolder(), "clangd/" + digestOfFields({planned.folder, request.selection.profile, arch, *clangd}));
    const std::string path = joinPath(folder, "compile_commands.json");
    if (const Result<std::string> old = readFile(path); !old || *old != commands)
        if (const Status written = writeFileAtomically(path, commands); !written)
            return written.error();
    return LanguageSetUp{*clangd, folder, digestOf(commands)};
}

Status serveLanguage(const LanguageSetUp& setUp, ByteQueue& input,
                     const std::function<void(std::string_view)>& onOutput, const std::stop_token& stop) {
    const auto passOn = [&](Stream stream, std::string_view bytes) {
        if (stream == Stream::Output)
            onOutput(bytes);
    };
    const Result<ProcessResult> result = runProcess({clangdCommand(setUp.clangd, setUp.commandsFolder)},
                                                    {.stop = stop, .onOutput = passOn, .input = &input});
    return result ? Status() : result.error();
}

} // namespace fatline::session
