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
        // What a link's steps make is judged with the link.
        if (job.source.empty())
            continue;
        Strings& files = results[job.source];
        std::erase_if(files, [&](const std::string& file) { return llvm::is_contained(job.inputs, file); });
        llvm::append_range(files, job.outputs);
    }
    // nvcc's steps leave files that no other step takes.
    for (auto& [source, files] : results)
        std::erase_if(files, [&](const std::string& file) {
            return std::ranges::find(plan.files, file, &WantedFile::made) == plan.files.end() &&
                   !(plan.last && llvm::is_contained(plan.last->inputs, file));
        });
    return results;
}

/// clang 21 keeps one arch of a list such as --offload-arch=gfx90a,gfx942.
Diagnostics archsLeftOut(const UserCommand& command, const CommandPlan& plan) {
    const std::vector<TargetId> compiled = plan.target.settings.archIds();
    if (compiled.empty() || command.compiler != UserCommand::Kind::Clang ||
        firstAmong(command.arguments, "--no-offload-arch* --no-cuda-gpu-arch*"))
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
    const bool isNvcc = command.compiler == UserCommand::Kind::Nvcc;
    // Other sources may be named in a response file.
    const Strings& given =
        plan.files.size() == 1 ? Strings(command.given.begin() + 1, command.given.end()) : command.arguments;
    Strings words{plan.files.size() == 1 ? command.given.front() : command.words.front()};
    for (size_t index = 0; index < given.size(); ++index) {
        const std::string& word = given[index];
        if (isNvcc && isAmong(word, "-o --output-file"))
            ++index;
        else if (!(isNvcc && isAmong(word, "-o=* --output-file=*")) &&
                 (word == source || llvm::none_of(plan.jobs, [&](const Job& job) { return job.source == word; })))
            words.push_back(word);
    }
    if (isNvcc) {
        llvm::append_values(words, "-o", output);
        if (plan.last)
            words.emplace_back("-c");
        return words;
    }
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
                           bool isInParts, std::stop_token stop) {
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
        else if (std::optional<Diagnostic> finding = compareWithPlain(files.front(), output, source, isInParts))
            findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace fatline
