#include "core/export/formats.h"
#include "core/options/linker_line.h"
#include "core/support/json.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace fatline {
namespace {

/// These change nothing that an editor shows, and a clangd that is older than the compiler refuses some of them.
bool isForBuildingOnly(const Argument& argument) {
    const Origin& origin = argument.origin;
    return origin.kind == Origin::Kind::Fatline || argument.value.ends_with("offload-new-driver") ||
           llvm::is_contained({"embed-ptx", "offload_linker_args", "codegen_opt"}, origin.name);
}

Json entry(const Plan& plan, const PlannedTarget& target, const SourceSettings& source, const Arguments& arguments) {
    Strings command{target.compiler};
    llvm::append_range(command, arguments.where(std::not_fn(isForBuildingOnly)).texts());
    // clangd takes the first job of a command, which would be some device's with the host's flags.
    if (!target.usesNvcc && (source.model.value == Model::Hip || source.model.value == Model::Cuda))
        command.emplace_back("--cuda-host-only");
    llvm::append_values(command, "-c", asOperand(source.path.value));
    return JsonObject{
        {"directory", jsonText(plan.folder)}, {"file", jsonText(source.path.value)}, {"arguments", jsonTexts(command)}};
}

} // namespace

std::string compileCommands(const Plan& plan) {
    JsonArray entries;
    for (const PlannedTarget& target : plan.targets)
        for (const auto& [source, arguments] : llvm::zip(target.settings.sources, target.sourceArguments))
            entries.push_back(entry(plan, target, source, *arguments));
    return llvm::formatv("{0:2}\n", Json(std::move(entries)));
}

} // namespace fatline
