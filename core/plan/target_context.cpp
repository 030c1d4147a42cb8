#include "core/plan/target_context.h"

#include "core/process/environment.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {

TargetContext::TargetContext(const TargetSettings& settings, const Toolchain& toolchain, DriverAnswers& answers,
                             const std::string& projectFolder, const std::string& outputFolder, bool traces,
                             std::stop_token stop)
    : settings(settings), toolchain(toolchain),
      expander(toolchain,
               settings.hostTriple.value.empty() ? toolchain.compiler.defaultTriple : settings.hostTriple.value,
               answers, projectFolder, std::move(stop)),
      workFolder(joinPath(outputFolder, ".jobs/" + settings.name)), rdc(settings.rdc), m_traces(traces) {}

StepContext TargetContext::stepContext(FileNames inputs, std::string output, bool isLink) const {
    return {expander.temporaryFolder, hostTriple, settings.archIds(), std::move(inputs), std::move(output), isLink};
}

NvccContext TargetContext::nvccContext(const std::string& folder) const {
    return {expander.temporaryFolder, hostTriple, [folder](const std::string&) { return folder; }, expander.asker()};
}

Arguments TargetContext::baseArguments() const {
    Arguments arguments;
    if (usesNvcc()) {
        arguments.add({"-forward-unknown-to-host-compiler", "-Wno-deprecated-gpu-targets"},
                      byFatline(msg("a flag that nvcc does not know is for the host compiler")));
        if (const auto& [compiler, origin] = settings.hostCompiler; !compiler.empty())
            arguments.add({"-ccbin=" + compiler}, origin);
    }
    if (!settings.hostTriple.value.empty() && settings.model.value != Model::Standalone)
        arguments.add({"--target=" + hostTriple}, settings.hostTriple.origin);
    return arguments;
}

Result<Steps> TargetContext::makeSteps(const Arguments& arguments,
                                       const std::function<Result<Steps>(const Expansion&)>& read) {
    for (const Argument& argument : arguments)
        if (argument.origin.kind == Origin::Kind::Workaround && !llvm::is_contained(workarounds, argument.origin))
            workarounds.push_back(argument.origin);
    const auto expansion = expander.expand(arguments);
    if (!expansion)
        return expansion.error();
    for (const Diagnostic& warning : expansion->diagnostics)
        report(warning);
    Result<Steps> steps = read(*expansion);
    if (steps && m_traces)
        traceOrigins(*steps, arguments, [&](const Arguments& fewer) -> Result<Steps> {
            const auto variant = expander.expand(fewer);
            return variant ? read(*variant) : variant.error();
        });
    return steps;
}

Job& TargetContext::addOwnJob(Stage stage, const std::string& detail, Strings command, Strings inputs, Strings outputs,
                              const Arguments& origins) {
    Job job{.id = stepId(stage, detail, {}),
            .stage = stage,
            .triple = hostTriple,
            .tool = fileName(command.front()),
            .command = std::move(command),
            .inputs = std::move(inputs),
            .outputs = std::move(outputs)};
    if (m_traces)
        setOwnOrigins(job, origins);
    addJobs({std::move(job)});
    return jobs.back();
}

void TargetContext::addJobs(Steps steps, const std::string& source) {
    const std::string prefix = settings.name + "/" + (source.empty() ? "" : source + "/");
    if (steps.size() > jobs.size())
        jobs.reserve(jobs.size() + steps.size());
    for (Job& step : steps) {
        step.id.insert(0, prefix);
        if (!step.parent.empty())
            step.parent.insert(0, prefix);
        step.target = settings.name;
        step.source = source;
        jobs.push_back(std::move(step));
    }
}

std::string TargetContext::tool(const std::string& name, const std::string& standIn) {
    if (const auto path = toolchain.compiler.tool(name, standIn))
        return *path;
    Diagnostic error = makeError("tool-not-found", msg("this target needs '%1', which was not found", name));
    error.fix = usesNvcc()
                    ? msg("Install GNU binutils and LLVM's tools.")
                    : msg("Install LLVM's tools (Debian: llvm-%1 and clang-tools-%1).", toolchain.compiler.major);
    report(error);
    return name;
}

std::string TargetContext::packager() {
    const std::optional<std::string> renamed = toolchain.compiler.tool("llvm-offload-binary");
    return renamed ? *renamed : tool("clang-offload-packager");
}

std::optional<std::string> TargetContext::toolkitProgram(const std::string& name) const {
    if (usesNvcc())
        return findProgram(name, {parentPath(toolchain.compiler.path)});
    const Sdk* toolkit = toolchain.sdk(SdkKind::Cuda);
    return toolkit ? findProgram(name, {joinPath(toolkit->path, "bin")}) : std::nullopt;
}

void TargetContext::report(Diagnostic diagnostic) {
    diagnostic.target = settings.name;
    if (diagnostic.location.file.empty())
        diagnostic.location = settings.location;
    if (!llvm::is_contained(diagnostics, diagnostic))
        diagnostics.push_back(std::move(diagnostic));
}

} // namespace fatline
