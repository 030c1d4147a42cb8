#include "core/launcher/compilers.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/clang/steps.h"
#include "core/driver/fingerprint.h"
#include "core/process/file_stamp.h"
#include "core/process/process.h"
#include "core/shortcuts/wrapper_inlining.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// With these a `-cc1` job prints or writes more than its output, reads what no dependency file lists, or copies the
/// driver's command line, with its -###, into the output.
constexpr StringRef beyondTheEngine =
    "-E -Eonly -H -MG -MV -v --show-includes -add-plugin -analyze -ast-* -dependency-dot -diagnostic-log-file "
    "-dump-* -dwarf-debug-flags -fdiagnostics-format* -fdiagnostics-parseable-fixits -fdump-* -fmodule* "
    "-fpass-plugin* -fprebuilt-module-path* -fsyntax-only -fthin-link-bitcode* -fthinlto-index* -ftime-report* "
    "-header-include-* -include-pch -ivfsoverlay -load -plugin -print-* -record-command-line -verify*";

Result<Expansion> expand(const UserCommand& command, const std::string& temporaryFolder, std::stop_token stop) {
    Strings words = command.words;
    words.insert(words.begin() + 1, "-###");
    const Result<Answer> answer = command.driverAnswer.empty()
                                      ? askNow(stop)({words, command.folder, {{"TMPDIR", temporaryFolder}}})
                                      : Answer{true, command.driverAnswer};
    if (!answer)
        return answer.error();
    Expansion expansion = parseExpansion(answer->output);
    if (!answer->succeeded || expansion.commands.empty() || hasErrors(expansion.diagnostics))
        return refusedByDriver(expansion);
    const auto wrapper = llvm::find_if(
        expansion.commands, [](const Strings& step) { return llvm::is_contained(step, "--emit-fatbin-only"); });
    if (wrapper != expansion.commands.end()) {
        const Toolchain toolchain{{.fingerprint = driverFingerprint(wrapper->front())}};
        DriverAnswers answers;
        expansion.commands = withWrapperInlined(std::move(expansion.commands),
                                                Expander(toolchain, {}, answers, absolutePath("."), stop));
    }
    return expansion;
}

class StepReader {
public:
    StepReader(const UserCommand& command, const WorkFolders& folders, std::stop_token stop)
        : m_command(command), m_folders(folders), m_stop(std::move(stop)),
          m_context{.temporaryFolder = folders.temporaries} {}

    Result<CommandPlan> read(const Expansion& expansion) {
        std::optional<Job> link = wholeLink(expansion.commands.back());
        const bool usesWrapper = link && link->tool == wrapperTool;
        if (const Status split = m_command.reportingOption.empty() ? readCompiles(expansion.commands, link.has_value())
                                                                   : passedThroughFor(m_command.reportingOption);
            split) {
            m_plan.driverWarnings = expansion.diagnostics;
        } else if (link) {
            m_plan = {.last = wholeJob(m_command, Stage::Link, link->outputs.front())};
            if (m_command.reportingOption.empty())
                splitDeviceLink(m_command, expansion, m_folders, m_plan, m_stop);
        } else {
            return split.error();
        }
        m_plan.linksWithWrapper = usesWrapper;
        return std::move(m_plan);
    }

private:
    /// None unless the last step links for the host.
    std::optional<Job> wholeLink(const Strings& last) {
        m_context.output = valueAfter(last, "-o");
        m_context.isLink = !m_command.has("-c") && !m_command.has("-S") && isWritable(m_context.output);
        Result<Steps> steps = readSteps({last}, m_context);
        if (!m_context.isLink || m_context.output.empty() || !steps || steps->front().stage != Stage::Link)
            return std::nullopt;
        return Job{.id = "link", .stage = Stage::Link, .tool = steps->front().tool, .outputs = {m_context.output}};
    }

    Status readCompiles(std::vector<Strings> commands, bool links) {
        if (links && commands.size() == 1)
            return passedThrough({});
        for (Strings& command : llvm::drop_end(commands, links ? 1 : 0))
            if (Status redirected = redirectOutput(command); !redirected)
                return redirected;
        if (!links && m_plan.files.empty())
            return passedThrough(msg("the driver refuses the command, or has nothing to run"));
        m_context.isLink = links;
        if (!links)
            m_context.output = m_folders.temporaries;
        for (const Strings& command : commands)
            if (m_context.hostTriple.empty() && !llvm::is_contained(command, "-fcuda-is-device"))
                m_context.hostTriple = valueAfter(command, "-triple");
        Result<Steps> steps = readSteps(commands, m_context);
        if (!steps)
            return steps.error();
        for (Job& step : llvm::drop_end(*steps, links ? 1 : 0))
            if (Status traced = traceToSource(step); !traced)
                return traced;
        nameSteps(*steps, m_folders.temporaries, m_folders.jobs);
        if (links) {
            m_plan.last = std::move(steps->back());
            steps->pop_back();
        }
        for (Job& step : *steps)
            if (Status adopted = adopt(step); !adopted)
                return adopted;
        m_plan.jobs = std::move(*steps);
        return {};
    }

    Status redirectOutput(Strings& command) {
        for (size_t index = 1; index < command.size(); ++index) {
            StringRef path = command[index];
            const bool isOutput = llvm::is_contained({"-o", "--output-file", "--create"}, command[index - 1]) ||
                                  path.consume_front("-output=");
            if (!isOutput || path.starts_with(m_folders.temporaries))
                continue;
            if (!isWritable(path.str()))
                return passedThroughForStream();
            const std::string made = joinPath(m_folders.jobs, "output-" + std::to_string(m_plan.files.size()));
            m_plan.files.push_back({path.str(), made});
            const std::string standIn = joinPath(m_folders.temporaries, fileName(made));
            m_madeOfStandIn[standIn] = made;
            command[index].replace(command[index].size() - path.size(), path.size(), standIn);
        }
        return {};
    }

    /// Every step must be the work of one source, or the driver may read what Fatline does not know of.
    Status traceToSource(Job& step) {
        std::set<std::string> sources;
        if (llvm::is_contained({"c", "c++", "hip", "cuda"}, frontendLanguage(step))) {
            if (!isFile(step.command.back()))
                return passedThroughForStream();
            sources.insert(step.command.back());
        }
        for (const std::string& input : step.inputs)
            sources.insert(m_sourceOfFile[input]);
        const bool isFromOneSource = sources.size() == 1 && !sources.contains("");
        // An assembler for the host may read files by .incbin.
        if (!isFromOneSource || (step.stage == Stage::Assemble && step.arch.empty()))
            return passedThrough(msg("a step that runs '%1' is left to the compiler", fileName(step.command.front())));
        step.source = *sources.begin();
        for (std::string& output : step.outputs) {
            m_sourceOfFile[output] = step.source;
            if (const auto made = m_madeOfStandIn.find(output); made != m_madeOfStandIn.end()) {
                for (std::string& word : step.command)
                    if (word.ends_with(output))
                        word.replace(word.size() - output.size(), output.size(), made->second);
                output = made->second;
            }
        }
        return {};
    }

    Status adopt(Job& step) {
        if (const auto other = llvm::find_if(step.command, writesOtherFile); other != step.command.end())
            return passedThroughFor(*other);
        if (frontendLanguage(step).empty())
            return {};
        if (const std::string* option = firstAmong(step.command, beyondTheEngine))
            return passedThroughFor(*option);
        pinUnitId(step);
        const std::optional<DependencyRule> rule = takeDependencyRule(step);
        if (rule && !isWritable(rule->path))
            return passedThroughForStream();
        if (step.command.back() != step.source)
            return {};
        if (rule)
            m_plan.ruleOfSource[step.source] = *rule;
        step.inputs.insert(step.inputs.begin(), step.source);
        step.dependencyFile = joinPath(m_folders.jobs, safeFileName(step.id) + ".d");
        addArguments(step, dependencyFileArguments(step.dependencyFile), {});
        return {};
    }

    /// clang hashes the source's path and every argument. This leaves out the archs, so that adding one changes no
    /// other's job, and is as unique otherwise.
    void pinUnitId(Job& step) const {
        if (firstAmong(m_command.arguments, "-cuid=* -fuse-cuid=random"))
            return;
        Strings fields = m_command.withoutArchs();
        fields.push_back(realPath(step.source));
        for (std::string& word : step.command)
            if (word.starts_with("-cuid="))
                word = "-cuid=" + digestOfFields(fields).substr(0, 16);
    }

    const UserCommand& m_command;
    const WorkFolders& m_folders;
    std::stop_token m_stop;
    StepContext m_context;
    CommandPlan m_plan;
    std::map<std::string, std::string> m_madeOfStandIn;
    std::map<std::string, std::string> m_sourceOfFile;
};

} // namespace

Result<CommandPlan> planClangCommand(const UserCommand& command, const WorkFolders& folders, std::stop_token stop) {
    const Result<Expansion> expansion = expand(command, folders.temporaries, stop);
    return expansion ? StepReader(command, folders, stop).read(*expansion) : expansion.error();
}

} // namespace fatline
