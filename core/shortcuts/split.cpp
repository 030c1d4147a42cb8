#include "core/shortcuts/split.h"

#include "core/driver/clang/frontend_command.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

constexpr std::string_view bitcodeSuffix = ".front.bc";
constexpr auto actions = std::to_array<llvm::StringRef>({"-emit-obj", "-S", "-emit-llvm-bc"});
const Strings frontEndFlags{"-emit-llvm-bc", "-emit-llvm-uselists", "-disable-llvm-passes"};

/// Remarks need the source, and with debug information any edit changes the bitcode. The others add passes or
/// libraries at a point that the split would move.
constexpr llvm::StringRef unsuitable = "-R* -debug-info-kind* -fsanitize=* -fprofile-* -coverage-* -fembed-bitcode* "
                                       "-fpass-plugin* -disable-llvm-passes -mlink-builtin-bitcode-postopt";

/// Without them, a change of settings that leaves the bitcode alone does not reach the back end.
bool isForFrontEnd(const ParsedOption& option) {
    return option.kind == OptionKind::Macro || option.kind == OptionKind::ForcedInclude || option.isIncludeFolder() ||
           llvm::is_contained(
               {"-o", "-dependency-file", "-MT", "-sys-header-deps", "-mlink-builtin-bitcode", "-mlink-bitcode-file"},
               option.name);
}

Origin splitOrigin() {
    return {Origin::Kind::Fatline, "split", {}, msg("code generation is skipped while the bitcode stays the same")};
}

std::string actionOf(const Job& job) {
    const auto* action = llvm::find_if(actions, [&](std::string_view flag) { return hasArgument(job, flag); });
    return action == actions.end() ? "" : std::string(*action);
}

bool canSplit(const Job& job) {
    return llvm::is_contained({"hip", "cuda"}, frontendLanguage(job)) && hasArgument(job, "-fcuda-is-device") &&
           job.parent.empty() && job.outputs.size() == 1 && !job.dependencyFile.empty() && !actionOf(job).empty() &&
           !(hasArgument(job, "-fgpu-rdc") && actionOf(job) == "-emit-llvm-bc") &&
           !firstAmong(job.command, unsuitable) && llvm::none_of(job.command, writesOtherFile);
}

/// Turns the job into its front end, and returns the back end.
Job splitOffBackEnd(Job& job, const Origin& origin) {
    const std::string bitcode = job.dependencyFile.substr(0, job.dependencyFile.rfind('.')).append(bitcodeSuffix);
    Job back = job;
    back.id += "/codegen";
    back.stage = Stage::Codegen;
    back.inputs = {bitcode};
    back.dependencyFile.clear();
    removeOptions(back, isForFrontEnd);
    addArguments(back, {"-o", job.outputs.front()}, origin);
    setFrontendInput(back, "ir", bitcode, origin);

    job.stage = Stage::Compile;
    job.outputs = {bitcode};
    removeOptions(job, {actionOf(back), "-emit-llvm-uselists", "-o"});
    addArguments(job, frontEndFlags, origin);
    addArguments(job, {"-o", bitcode}, origin);
    return back;
}

} // namespace

std::vector<Job> withSplitCompiles(std::vector<Job> jobs) {
    const Origin origin = splitOrigin();
    std::vector<std::unique_ptr<Job>> backEnds(jobs.size());
    forEachInParallel(jobs.size(), [&](size_t index) {
        if (canSplit(jobs[index]))
            backEnds[index] = std::make_unique<Job>(splitOffBackEnd(jobs[index], origin));
    });
    const size_t added = backEnds.size() - llvm::count(backEnds, nullptr);
    if (added == 0)
        return jobs;
    std::vector<Job> result;
    result.reserve(jobs.size() + added);
    for (const auto& [job, backEnd] : llvm::zip(jobs, backEnds)) {
        result.push_back(std::move(job));
        if (backEnd)
            result.push_back(std::move(*backEnd));
    }
    return result;
}

std::optional<Job> unsplit(const Job& backEnd, const JobGraph& graph) {
    if (backEnd.inputs.size() != 1 || !backEnd.inputs.front().ends_with(bitcodeSuffix) || backEnd.needs.size() != 1)
        return std::nullopt;
    Job job = withoutPrelude(*graph.find(backEnd.needs.front()));
    job.id = backEnd.id;
    job.stage = backEnd.stage;
    job.outputs = backEnd.outputs;
    removeOptions(job, [](const ParsedOption& option) {
        return option.name == "-o" || llvm::is_contained(frontEndFlags, option.name);
    });
    if (hasArgument(backEnd, "-emit-llvm-uselists"))
        addArguments(job, {"-emit-llvm-uselists"}, splitOrigin());
    addArguments(job, {actionOf(backEnd), "-o", job.outputs.front()}, splitOrigin());
    return job;
}

} // namespace fatline
