#include "core/launcher/delivery.h"

#include "core/build/observe/observed_facts.h"
#include "core/support/files.h"

#include <llvm/Support/FileSystem.h>

namespace fatline {
namespace {

/// None if the job has not succeeded.
std::optional<Strings> filesReadBy(const Job& job, const BuildState& state) {
    const auto record = state.job(job.outputs.front());
    if (!record)
        return std::nullopt;
    return namesIn(state.discovered(*record), Fact::Kind::Header);
}

/// What all sides of the source read; none unless all have succeeded.
std::optional<Strings> dependenciesOf(const std::string& source, const DependencyRule& rule, const Plan& built,
                                      const BuildState& state) {
    Strings all{source};
    for (const Job& job : built.graph.jobs()) {
        if (job.source != source || job.dependencyFile.empty())
            continue;
        std::optional<Strings> files = filesReadBy(job, state);
        if (!files)
            return std::nullopt;
        if (!rule.listsSystemHeaders)
            dropSystemHeaders(*files, job);
        llvm::append_range(all, *files);
    }
    return all;
}

Status writeDependencyFiles(const CommandPlan& command, const Plan& built, const BuildState& state) {
    // The sources of a command that also links share one file.
    std::map<std::string, Strings> filesOfPath;
    for (const auto& [source, rule] : command.ruleOfSource)
        if (const std::optional<Strings> files = dependenciesOf(source, rule, built, state)) {
            llvm::append_range(filesOfPath[rule.path], *files);
            if (Status written = writeFileAtomically(rule.path, dependencyText(rule, filesOfPath[rule.path])); !written)
                return written;
        }
    return {};
}

Status putInPlace(const WantedFile& file) {
    namespace fs = llvm::sys::fs;
    const Result<std::string> content = readFile(file.made);
    Status written = content ? writeFileAtomically(file.path, *content) : content.error();
    if (const auto permissions = fs::getPermissions(file.made); written && permissions)
        std::ignore = fs::setPermissions(file.path, *permissions);
    return written;
}

} // namespace

Status deliver(const CommandPlan& command, const Plan& built, const std::string& stateFolder) {
    const BuildState state(stateFolder);
    for (const Job& job : built.graph.jobs())
        if (const auto record = state.job(job.outputs.front()))
            for (const std::string& file : namesIn(state.discovered(*record), Fact::Kind::OtherOutput))
                if (file.starts_with(stateFolder))
                    return passedThrough(msg("%1 writes more files than its output", job.tool));
    // In this order, a kill leaves no output that is newer than its sources and has an outdated dependency file.
    for (const WantedFile& file : command.files)
        if (Status removed = removeFile(file.path); !removed)
            return removed;
    if (Status written = writeDependencyFiles(command, built, state); !written)
        return written;
    for (const WantedFile& file : command.files)
        if (isFile(file.made))
            if (Status placed = putInPlace(file); !placed)
                return placed;
    return {};
}

} // namespace fatline
