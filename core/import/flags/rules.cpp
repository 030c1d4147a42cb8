#include "core/import/flags/rules.h"

#include "core/support/message.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

struct DroppedOptions {
    StringRef spellings;
    const char* reason;
};

constexpr auto neverNeeded = std::to_array<DroppedOptions>({
    {"-- -c -o -S -pipe -save-temps --save-temps -cuid -fuse-cuid --serialize-diagnostics /c /Fd* /FS /TP /TC",
     msgLater("Fatline decides what each job makes, and names the files.")},
    {"-MD -MMD -MF -MT -MQ -MJ -MP /showIncludes", msgLater("Fatline finds out by itself which headers a file reads.")},
    {"-v -fcolor-diagnostics -fno-color-diagnostics -fdiagnostics-color -fansi-escape-codes -fdiagnostics-format "
     "-fmessage-length /nologo",
     msgLater("Fatline reads the compiler's messages, and shows them in its own way.")},
    {"-fPIC -fpic", msgLater("Fatline makes the code of libraries position-independent by itself.")},
    {"-include-pch -Winvalid-pch -fpch-*", msgLater("Fatline precompiles shared headers by itself.")},
    {"--driver-mode --hip-link --offload-link --hip-version -fhip-new-launch-api",
     msgLater("Fatline passes this where it is needed.")},
    {"-fmodules-ts -fmodule-mapper -fdeps-*", msgLater("Fatline does not scan for C++ modules.")},
});

constexpr StringRef onlyOfOtherCompilers =
    "-fopt-info* -fipa-* -fno-ipa-* -ftree-loop-* -fno-tree-loop-* -fgraphite* -floop-* -fconcepts* -fcoroutines "
    "-fno-gnu-unique -fno-lifetime-dse -flifetime-dse -fpermissive -fext-numeric-literals -fno-fat-lto-objects "
    "-fuse-linker-plugin -fvect-cost-model -fcx-fortran-rules -fdump-* -fno-var-tracking* -fvar-tracking* -specs --param "
    "-fmax-errors -fabi-version -Wmaybe-uninitialized -Wno-maybe-uninitialized -Wlogical-op -Wduplicated-* "
    "-Wuseless-cast -Wno-class-memaccess -Wno-stringop-* -Minfo -Mnouniform -Mcache_align -Mvect -fast -tp -qopt* -ipo "
    "-xHost -xhost -xCORE-*";

/// Host and device must agree on these, or they lay out types differently.
constexpr StringRef affectLayout = "-fsigned-char -funsigned-char -fshort-enums -fshort-wchar -fpack-struct";
constexpr StringRef forHostProcessor =
    "-march -mtune -mcpu -mavx* -mno-avx* -msse* -mssse3 -mfma -mf16c -mbmi* -mcmodel";

std::string sideOf(const Option& option) {
    return std::to_string(static_cast<int>(option.side));
}

Verdict judgeLevel(const Option& option, const CommandFacts& command) {
    const std::string key = option.side == Side::Device ? "device_opt" : "opt";
    const std::string level = option.value().str();
    if (isAmong(level, "0 1 2 3 s z g"))
        return kept(key, {level});
    if (level == "fast")
        return translated({{key, {"3"}}, {flagsKey(option, command), {"-ffast-math"}}}, msg("That is what it means."));
    return translated({{key, {level.empty() ? "1" : "3"}}}, msg("That is what it means."));
}

Verdict judgeMacro(const Option& option) {
    const StringRef text = option.value();
    const std::string slot = "macro " + text.take_until([](char c) { return c == '=' || c == '('; }).str();
    // In `defines`, a second -D would be taken for a mistake.
    const bool fitsDefines = option.is("-D") && !text.contains(" -D");
    return (fitsDefines ? kept("defines", {text.str()}) : kept("flags", {option.name + text.str()})).inSlot(slot);
}

Verdict judgeMsvcOption(const Option& option, const CommandFacts& command) {
    if (option.is("/O1 /O2 /Ox /Od"))
        return translated({{"opt",
                            {option.is("/Od")   ? "0"
                             : option.is("/O1") ? "s"
                                                : "2"}}},
                          msg("This is clang's nearest equivalent."))
            .inSlot("opt" + sideOf(option));
    if (option.is("/Zi /Z7 /ZI"))
        return translated({{"debug", {"true"}}}, msg("This is clang's nearest equivalent."));
    if (option.is("/openmp*"))
        return translated({{flagsKey(option, command), {"-fopenmp"}}}, msg("This is clang's nearest equivalent."));
    return dropped(msg("Only Microsoft's compiler takes it."));
}

std::optional<Verdict> judgeCompileSetting(const Option& option, const CommandFacts& command) {
    if (option.is("-O"))
        return judgeLevel(option, command).inSlot("opt" + sideOf(option));
    if (option.side != Side::Both && option.family != Family::Gcc)
        return std::nullopt;
    if (option.is("-D -U"))
        return judgeMacro(option);
    if (option.is("-std --std"))
        return (option.value() == "c++latest"
                    ? translated({{"std", {"c++23"}}}, msg("This is clang's nearest equivalent."))
                    : kept("std", {option.value().str()}))
            .inSlot("std");
    if (option.is("-g -g2 -ggdb"))
        return kept("debug", {"true"}).inSlot("debug");
    if (option.is("-g0"))
        return dropped(msg("That is the default.")).inSlot("debug");
    return std::nullopt;
}

std::optional<Verdict> judgeForeignOption(const Option& option, const CommandFacts& command) {
    if (option.is("-fopenacc -acc -stdpar -cuda -fsycl* -qoffload"))
        return lost(msg("Fatline builds HIP, CUDA and OpenMP, and no other model."));
    if (option.family == Family::Clang || option.family == Family::Hipcc ||
        (command.staysWithNvcc && option.family != Family::Msvc))
        return std::nullopt;
    if (option.is(onlyOfOtherCompilers))
        return dropped(msg("clang does not know this option of the original compiler."));
    if (option.is("-Werror") && option.values.empty())
        return dropped(msg("clang warns about other things than the original compiler, so the build could fail."));
    if (option.is("-flto") && !isAmong(option.value(), "thin full"))
        return dropped(msg("It is meant for the original compiler's linker plugin."));
    if (option.family == Family::Msvc)
        return judgeMsvcOption(option, command);
    return std::nullopt;
}

} // namespace

Verdict Verdict::inSlot(std::string name) && {
    slot = std::move(name);
    return std::move(*this);
}

Verdict kept(std::string key, Strings words) {
    return {FlagOutcome::Kept, {{std::move(key), std::move(words)}}};
}

Verdict translated(std::vector<Assignment> assignments, std::string reason) {
    return {FlagOutcome::Translated, std::move(assignments), std::move(reason)};
}

Verdict dropped(std::string reason) {
    return {FlagOutcome::Dropped, {}, std::move(reason)};
}

Verdict lost(std::string reason) {
    return {.outcome = FlagOutcome::Dropped, .reason = std::move(reason), .changesProgram = true};
}

std::string flagsKey(const Option& option, const CommandFacts& command) {
    if (command.isLink)
        return "link_flags";
    if (option.side == Side::Device)
        return "device_flags";
    if (command.staysWithNvcc)
        return option.family == Family::Nvcc || option.is("-D -U -isystem -include") ? "flags" : "host_flags";
    const bool isForHost = option.side == Side::Host ? !option.is(affectLayout)
                                                     : command.model != Model::Host && option.is(forHostProcessor);
    return isForHost ? "host_flags" : "flags";
}

Verdict judge(const Option& option, const CommandFacts& command) {
    if (llvm::any_of(option.shown, [](unsigned char c) { return c < ' '; }))
        return lost(msg("A project file cannot hold a control character."));
    for (const auto& [spellings, reason] : neverNeeded)
        if (option.is(spellings) || (option.is("-Xclang") && isAmong(option.value(), spellings)))
            return dropped(msg(reason));
    if (command.isLink && option.is("-D -U -I -i* -O -g* -std -W* -w -pedantic*") && !option.is("-Wl"))
        return dropped(msg("In a link it has no effect, or follows from the target's settings."));
    for (const auto rule : {judgeKeptNvccOption, judgeNvccOption, judgeOffloadOption, judgeLinkerOption,
                            judgePathOption, judgeCompileSetting, judgeForeignOption})
        if (std::optional<Verdict> verdict = rule(option, command))
            return *std::move(verdict);
    return keptWithPaths(flagsKey(option, command), option.words, command);
}

} // namespace fatline::importing
