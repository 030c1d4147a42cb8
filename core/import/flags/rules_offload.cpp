#include "core/import/flags/rules.h"
#include "core/support/message.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

Verdict keptAs(std::vector<Assignment> assignments) {
    return {FlagOutcome::Kept, std::move(assignments)};
}

Assignment modelOf(const CommandFacts& command) {
    return {"model", {std::string(name(command.model))}};
}

bool mentions(const Invocation& invocation, StringRef text) {
    return llvm::any_of(invocation.options, [&](const Option& option) {
        return option.is("--offload-arch -Xopenmp-target* -foffload* -march") && StringRef(option.shown).contains(text);
    });
}

Verdict judgeTriples(const Option& option, const CommandFacts& command) {
    Verdict verdict = keptAs({modelOf(command)});
    for (const std::string& triple : fatline::split(option.value(), ',')) {
        if (isAmong(triple, "amdg* nvptx*"))
            verdict.leavesArchsOpen |= !mentions(command.invocation, triple.starts_with("amdg") ? "gfx" : "sm_");
        else if (triple.starts_with("spir"))
            return lost(msg("Fatline builds for AMD and NVIDIA GPUs only."));
        else
            verdict.assignments.push_back({"archs", {"host"}});
    }
    return verdict;
}

/// GCC's `-foffload-options=-march=gfx90a` and NVIDIA's `-gpu=cc80,managed`.
Verdict judgeForeignTargets(const Option& option, const CommandFacts& command) {
    Strings archs;
    std::string list = option.value().str();
    std::ranges::replace_if(list, [](char c) { return c == '=' || c == ' '; }, ',');
    for (const std::string& item : fatline::split(list, ','))
        if (isAmong(item, "gfx* sm_*"))
            archs.push_back(item);
        else if (item.starts_with("cc") && item.size() > 2 && llvm::isDigit(item[2]))
            archs.push_back("sm_" + item.substr(2));
    return archs.empty() ? translated({modelOf(command)}, msg("This is clang's nearest equivalent."))
                         : judgeArchs(archs, msg("Only the GPUs in it carry over to clang."));
}

std::optional<Verdict> judgeOpenMp(const Option& option, const CommandFacts& command) {
    if (option.is("-fopenmp"))
        return keptAs({modelOf(command)});
    if (option.is("-fopenmp-targets --offload-targets"))
        return judgeTriples(option, command);
    if (option.is("-foffload -foffload-options -gpu -mp -fiopenmp -qopenmp"))
        return judgeForeignTargets(option, command);
    const auto [inner, value] = option.value().split('=');
    if (option.is("-Xopenmp-target*") && isAmong(inner, "-march -mcpu --offload-arch"))
        return isAmong(value, "gfx* sm_*") ? judgeArchs(fatline::split(value, ','), {})
                                           : dropped(msg("The CPU plugin's code is built for the host's processor."));
    if (option.is("-march") && isAmong(option.value(), "gfx* sm_*"))
        return judgeArchs({option.value().str()}, msg("That is what it means."));
    return std::nullopt;
}

std::optional<Verdict> judgeModelAndArchs(const Option& option, const CommandFacts& command) {
    if (option.is("-x"))
        return keptAs({modelOf(command)});
    if (option.is("--offload-arch --cuda-gpu-arch --amdgpu-target --no-offload-arch --no-cuda-gpu-arch")) {
        if (command.model == Model::Host)
            return dropped(msg("The file has no device code."));
        if (option.is("--no-*"))
            return translated({}, msg("It is left out of the archs."));
        return judgeArchs(fatline::split(option.value(), ','), {});
    }
    if (option.is("-fgpu-rdc -fcuda-rdc"))
        return (command.model == Model::Host ? dropped(msg("The file has no device code.")) : kept("rdc", {"true"}))
            .inSlot("rdc");
    if (option.is("-fno-gpu-rdc -fno-cuda-rdc"))
        return dropped(msg("That is the default.")).inSlot("rdc");
    if (option.is("--offload-new-driver --no-offload-new-driver"))
        return kept("driver", {option.is("--no-*") ? "classic" : "new"}).inSlot("driver");
    if (command.model == Model::Standalone && option.is("--target -target"))
        return keptAs({modelOf(command)});
    if (command.model == Model::Standalone && option.is("-march -mcpu"))
        return judgeArchs({option.value().str()}, {});
    if (option.is("--target -target"))
        return kept("host_triple", {option.value().str()});
    if (command.model == Model::OpenMp)
        return judgeOpenMp(option, command);
    if (option.is("-fopenmp-targets --offload-targets -Xopenmp-target*"))
        return lost(msg("A file has one model in Fatline, and this one's is not OpenMP."));
    if (option.is("-foffload -foffload-options -gpu"))
        return dropped(msg("The file has no device code."));
    return std::nullopt;
}

} // namespace

Verdict judgeArchs(const Strings& names, std::string reason) {
    Verdict verdict{reason.empty() ? FlagOutcome::Kept : FlagOutcome::Translated, {}, std::move(reason)};
    for (const std::string& name : names) {
        const Result<TargetId> id = parseTargetId(name);
        if (!id && name != "native")
            return lost(msg("'%1' is not a GPU that Fatline can build for.", name));
        verdict.assignments.push_back({"archs", {id ? toString(*id) : name}});
    }
    return verdict;
}

std::optional<Verdict> judgeOffloadOption(const Option& option, const CommandFacts& command) {
    if (option.is("--genco --cuda-device-only --offload-device-only -fatbin"))
        return translated({{"type", {"device"}}}, msg("Such a file cannot be linked, so it is a target of its own."));
    if (option.is("-Xoffload-linker"))
        return kept("offload_linker_args", option.values);
    if (option.is("-Xoffload-linker*"))
        return kept("link_flags", option.words);
    if (command.model != Model::OpenMp && option.is("-mp -fiopenmp -qopenmp -qsmp"))
        return translated({{flagsKey(option, command), {"-fopenmp"}}}, msg("This is clang's nearest equivalent."));
    std::optional<Verdict> verdict = judgeModelAndArchs(option, command);
    if (verdict && command.isLink)
        return dropped(msg("In a link it has no effect, or follows from the target's settings."));
    return verdict;
}

} // namespace fatline::importing
