#include "core/import/flags/rules.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

/// Reads "sm_80", "[compute_80,sm_80]" or the same in quotes.
Verdict judgeCodes(StringRef list) {
    Strings archs;
    bool hasMachineCode = false;
    for (const std::string& item : fatline::split(list, ',')) {
        StringRef code = StringRef(item).trim("[]\"\\ ");
        if (code.starts_with("all")) {
            Verdict verdict = dropped(msg("Which GPUs it means depends on the version of nvcc."));
            verdict.leavesArchsOpen = true;
            return verdict;
        }
        const bool isVirtual = code.consume_front("compute_") || code.consume_front("lto_");
        hasMachineCode |= !isVirtual;
        if (const std::string arch = (isVirtual ? "sm_" : "") + code.str(); !llvm::is_contained(archs, arch))
            archs.push_back(arch);
    }
    return judgeArchs(archs, hasMachineCode
                                 ? msg("Fatline makes machine code for each arch, and without rdc PTX for the newest.")
                                 : msg("Fatline makes no PTX without machine code, so this arch gets that too."));
}

std::optional<Verdict> judgeArchOption(const Option& option, const CommandFacts& command) {
    if (option.is("-arch") && command.invocation.find("-code"))
        return dropped(msg("-code names the GPUs."));
    if (option.is("-arch"))
        return judgeCodes(option.value()).inSlot("arch");
    if (option.is("-code"))
        return judgeCodes(option.value());
    if (option.is("-gencode")) {
        const StringRef codes = option.value().split("code=").second.split(",arch=").first;
        // With arch=compute_100f, code=sm_100 is code for the family.
        const StringRef arch = option.value().split("arch=compute_").second.split(',').first;
        const std::string plain = "sm_" + arch.drop_back(arch.ends_with("f") ? 1 : 0).str();
        Strings items = fatline::split(codes, ',');
        for (std::string& item : items)
            if (StringRef(item).trim("[]\"\\ ") == plain)
                item = "sm_" + arch.str();
        Verdict verdict = judgeCodes(join(items, ","));
        if (codes.contains("lto_") && command.staysWithNvcc)
            verdict.assignments.push_back({"flags", {"-dlto"}});
        return verdict;
    }
    return std::nullopt;
}

Verdict judgeRuntimeChoice(const Option& option) {
    return isAmong(option.value(), "static shared")
               ? translated({{"cuda_runtime", {option.value().str()}}}, msg("That is what it means."))
               : dropped(msg("Fatline links the model's runtime by itself."));
}

Verdict forDevice(Strings flags) {
    return translated({{"device_flags", std::move(flags)}}, msg("This is clang's nearest equivalent."));
}

Verdict forPtxas(const Strings& arguments) {
    Strings flags;
    for (const std::string& argument : arguments)
        flags.insert(flags.end(), {"-Xcuda-ptxas", argument});
    return translated({{"device_flags", flags}}, msg("clang passes it on to ptxas."));
}

std::optional<Verdict> judgeCodeOption(const Option& option) {
    const bool isOn = option.value() == "true";
    if (option.is("-dc") || (option.is("-rdc") && isOn))
        return translated({{"rdc", {"true"}}}, msg("That is what it means.")).inSlot("rdc");
    if (option.is("-G"))
        return translated({{"debug", {"true"}}, {"device_opt", {"0"}}}, msg("That is what it means."));
    if (option.is("-lineinfo"))
        return forDevice({"-gline-tables-only"});
    // -ffast-math would also assume that there is no NaN and no infinity, which nvcc does not.
    if (option.is("-use_fast_math")) {
        Verdict verdict = translated(
            {{"device_flags", {"-fgpu-approx-transcendentals", "-fgpu-flush-denormals-to-zero", "-fapprox-func"}}},
            msg("This is not the same: some functions, such as powf, stay precise and slower with clang."));
        verdict.changesProgram = true;
        return verdict;
    }
    if (option.is("-ftz") && isOn)
        return forDevice({"-fgpu-flush-denormals-to-zero"});
    if (option.is("-fmad") && !isOn)
        return forDevice({"-ffp-contract=off", "-Xcuda-ptxas", "--fmad=false"});
    if (option.is("-maxrregcount"))
        return forPtxas({"--maxrregcount=" + option.value().str()});
    if (option.is("-res-usage"))
        return forPtxas({"-v"});
    if (option.is("-Xptxas"))
        return forPtxas(option.values);
    if (option.is("-default-stream") && option.value() == "per-thread")
        return translated({{"defines", {"CUDA_API_PER_THREAD_DEFAULT_STREAM"}}}, msg("That is what it means."));
    if (option.is("-prec-div") && !isOn)
        return dropped(msg("clang has no such switch, so the result is the precise one."));
    if (option.is("-rdc"))
        return dropped(msg("That is the default.")).inSlot("rdc");
    if (option.is("-ftz -fmad -prec-div -default-stream -m"))
        return dropped(msg("That is the default."));
    return std::nullopt;
}

} // namespace

std::optional<Verdict> judgeKeptNvccOption(const Option& option, const CommandFacts& command) {
    if (!command.staysWithNvcc || option.family != Family::Nvcc ||
        option.is(
            "-D -U -I -L -isystem -include -O -x -std -arch -code -gencode -rdc -dc -cudart -Xnvlink -shared -lib -fatbin "
            "-t -forward-unknown-to-host-compiler -m"))
        return std::nullopt;
    if (option.is("-ccbin")) {
        const std::string program = option.value().str();
        return Verdict{FlagOutcome::Translated,
                       {{"host_compiler", {program}, fileName(program) != program}},
                       msg("That is what it means.")};
    }
    if (command.isLink || option.is("-dlink"))
        return dropped(msg("In a link it has no effect, or follows from the target's settings."));
    if (option.is("-g"))
        return translated({{"host_flags", {"-g"}}}, msg("nvcc's -g is for the host only."));
    if (command.model == Model::Host)
        return dropped(msg("The file has no device code."));
    // Several options share one name here, so it is kept as it was written.
    const auto [name, value] = StringRef(option.shown).split(' ');
    std::string word = value.empty() || name.contains('=') ? option.shown : name.str() + "=" + value.str();
    std::ranges::replace(word, ' ', ',');
    return kept("flags", {word});
}

std::optional<Verdict> judgeNvccOption(const Option& option, const CommandFacts& command) {
    // clang accepts these and ignores or misreads them.
    if (option.family != Family::Nvcc)
        return option.is("-dc -Xcompiler -lineinfo -G")
                   ? std::optional(dropped(msg("It is nvcc's, and did not do this for the original compiler.")))
                   : std::nullopt;
    if (option.is("-Xnvlink"))
        return translated({{"offload_linker_args", option.values}}, msg("clang passes it on to nvlink."));
    if (std::optional<Verdict> verdict =
            option.is("-arch -code -gencode") ? judgeArchOption(option, command) : judgeCodeOption(option)) {
        if (command.isLink)
            return dropped(msg("In a link it has no effect, or follows from the target's settings."));
        return command.model == Model::Host ? dropped(msg("The file has no device code.")) : verdict;
    }
    if (option.is("-noeh"))
        return translated({{"host_flags", {"-fno-exceptions"}}}, msg("This is clang's nearest equivalent."));
    if (option.is("-extended-lambda"))
        return dropped(msg("clang always allows this."));
    if (option.is("-ccbin"))
        return dropped(msg("clang compiles the host code itself."));
    if (option.is("-cudart"))
        return judgeRuntimeChoice(option);
    if (option.is("-Xcudafe -Wno-deprecated-gpu-targets"))
        return dropped(msg("It concerns nvcc's own messages."));
    if (option.is("-t -forward-unknown-to-host-compiler"))
        return dropped(msg("It concerns only how nvcc goes about its work."));
    if (option.is("-Xfatbin -dlto -dopt"))
        return dropped(msg("clang has no equivalent."));
    return std::nullopt;
}

} // namespace fatline::importing
