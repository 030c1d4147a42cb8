#include "core/launcher/compile_findings.h"

#include "core/checks/host_against_device.h"
#include "core/checks/plain_comparison.h"
#include "core/process/process.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// By source: the outputs that no other of its jobs takes.
std::map<std::string, Strings> resultsOf(const CommandPlan& plan) {
    std::map<std::string, Strings> results;
    for (const Job& job : plan.jobs) {
        Strings& files = results[job.source];
        std::erase_if(files, [&](const std::string& file) { return llvm::is_contained(job.inputs, file); });
        llvm::append_range(files, job.outputs);
    }
    return results;
}

/// clang 21 keeps one arch of a list such as --offload-arch=gfx90a,gfx942.
Diagnostics archsLeftOut(const UserCommand& command, const CommandPlan& plan) {
    const std::vector<TargetId> compiled = plan.target.settings.archIds();
    if (compiled.empty() || firstAmong(command.arguments, "--no-offload-arch* --no-cuda-gpu-arch*"))
        return {};
    Diagnostics findings;
    for (const std::string& name : command.archs())
        if (const Result<TargetId> arch = parseTargetId(name); arch && !llvm::is_contained(compiled, *arch)) {
            Diagnostic& error = findings.emplace_back(
                makeError("arch-lost", msg("'%1' has no image for %2", plan.target.output, name)));
            error.archs = {name};
            error.explanation = msg("The command names that arch, but the compiler leaves it out without a word.");
            error.fix = msg("Give each arch in an --offload-arch of its own.");
        }
    return findings;
}

Strings plainCommand(const UserCommand& command, const CommandPlan& plan, const std::string& source,
                     const std::string& output) {
    Strings words{command.words.front()};
    llvm::copy_if(command.arguments, std::back_inserter(words), [&](const std::string& word) {
        return word == source || llvm::none_of(plan.jobs, [&](const Job& job) { return job.source == word; });
    });
    llvm::append_values(words, "-Qunused-arguments", "-c", "-o", output);
    for (const Job& job : plan.jobs)
        for (const std::string& word : job.command)
            if (job.source == source && word.starts_with("-cuid=") && words.back() != word)
                words.push_back(word);
    return words;
}

} // namespace

Diagnostics checkCompiles(const UserCommand& command, const CommandPlan& plan) {
    HostAgainstDevice check(absolutePath("."));
    if (!plan.target.settings.archs.empty())
        for (const auto& [source, files] : resultsOf(plan))
            for (const std::string& file : files)
                check.addFinished(file, source);
    Diagnostics findings = check.findings();
    llvm::append_range(findings, archsLeftOut(command, plan));
    return findings;
}

Diagnostics verifyCompiles(const UserCommand& command, const CommandPlan& plan, const std::string& workFolder,
                           std::stop_token stop) {
    Diagnostics findings;
    const std::string output = joinPath(workFolder, "plain-output");
    for (const auto& [source, files] : resultsOf(plan)) {
        if (files.size() != 1) {
            findings.push_back(checkNotMade(msg("'%1' could not be compared with the plain driver's result", source),
                                            {{msg("the command makes several files of it")}}));
            continue;
        }
        const Result<ProcessResult> run = runProcess({plainCommand(command, plan, source, output)}, {stop});
        if (!run)
            findings.push_back(run.error());
        else if (!run->succeeded())
            findings.push_back(plainFails(source, run->output));
        else if (std::optional<Diagnostic> finding = compareWithPlain(files.front(), output, source))
            findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace fatline
