#include "core/import/flags/command_kind.h"

#include "core/options/file_role.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using llvm::StringRef;

Diagnostic leftOut(std::string message) {
    Diagnostic warning = makeWarning("import-left-out", std::move(message));
    warning.fix = msg("If a target needs them, let the original build make them, and list the objects in 'objects'.");
    return warning;
}

/// -x holds for the files after it. nvcc's holds for all.
StringRef languageOption(const Invocation& invocation, const std::string& source) {
    StringRef language;
    for (const Option& option : invocation.options)
        if (option.is("-x"))
            language = option.value();
        else if (option.name.empty() && invocation.family != Family::Nvcc && option.value().ends_with(fileName(source)))
            break;
    return language == "none" ? "" : language;
}

StringRef languageOf(const Invocation& invocation, const std::string& source) {
    if (const StringRef language = languageOption(invocation, source); !language.empty())
        return language;
    const FileRole role = roleOf(source);
    if (!isSource(role))
        return {};
    if (role == FileRole::C)
        return llvm::sys::path::filename(invocation.compiler).contains("++") ? "c++" : "c";
    if (invocation.family == Family::Hipcc || role == FileRole::Hip)
        return invocation.family == Family::Nvcc ? "cuda" : "hip";
    return role == FileRole::Cuda ? "cuda" : "c++";
}

} // namespace

bool offloadsOpenMp(const Invocation& invocation) {
    const Option* gccTargets = invocation.find("-foffload -foffload-options");
    const Option* nvidiaMode = invocation.find("-mp");
    if (nvidiaMode)
        return nvidiaMode->value().contains("gpu");
    return invocation.find("-fopenmp -fiopenmp -qopenmp") &&
           (invocation.find("-fopenmp-targets --offload-targets --offload-arch") ||
            (gccTargets && gccTargets->value() != "disable"));
}

bool isInnerStep(const Invocation& invocation, const std::string& source) {
    return invocation.find("-cc1 -cc1as -E -M -MM -fsyntax-only -###") || fileName(source).starts_with("tmpxft_") ||
           StringRef(source).contains("/CMakeFiles/CMakeScratch/") || StringRef(source).contains("/cmake_pch.") ||
           isAmong(fileName(source), "link.stub CMakeCCompilerId.* CMakeCXXCompilerId.* CMakeCUDACompilerId.*") ||
           languageOption(invocation, source).ends_with("-header") ||
           (roleOf(source) == FileRole::Header && languageOption(invocation, source).empty());
}

Result<SourceKind> sourceKindOf(const Invocation& invocation, const std::string& source) {
    const StringRef language = languageOf(invocation, source);
    if (!isAmong(language, "c c++ hip cuda cu") || roleOf(source) == FileRole::Header)
        return leftOut(msg("files were left out because they are not C, C++, HIP or CUDA sources"));
    if (invocation.find("-S -ptx -emit-llvm --cuda-host-only --offload-host-only"))
        return leftOut(
            msg("files were left out because they are compiled to assembly, PTX, bitcode or half an object"));
    if (isAmong(language, "hip cuda cu"))
        return SourceKind{language == "hip" ? Model::Hip : Model::Cuda};

    const bool isC = roleOf(source) == FileRole::C;
    const Option* triple = invocation.find("--target -target");
    const bool isStandalone = triple && vendorOfTriple(triple->value()) != Vendor::Cpu;
    const Model model = isStandalone ? Model::Standalone : offloadsOpenMp(invocation) ? Model::OpenMp : Model::Host;
    return SourceKind{model, isC, isC != (language == "c")};
}

TargetType productOf(const Invocation& invocation, const std::string& output) {
    const std::string suffix = extension(output);
    if (invocation.find("--genco --cuda-device-only --offload-device-only -fatbin"))
        return TargetType::Device;
    if (invocation.find("-lib --emit-static-lib") || suffix == ".a")
        return TargetType::Static;
    if (isAmong(suffix, ".o .obj .lo .os"))
        return TargetType::Object;
    if (invocation.find("-shared") || isLinkable(output))
        return TargetType::Shared;
    // Bear adds -c to a command that compiles and links, so only the output's name tells.
    const bool links = !invocation.find("-c -dc /c") || (!output.empty() && isAmong(suffix, " .exe .out .x .bin"));
    return links ? TargetType::Executable : TargetType::Object;
}

bool isLinkable(StringRef path) {
    return roleOf(path) == FileRole::Linkable || StringRef(fileName(path)).contains(".so.") || path.ends_with(".dylib");
}

} // namespace fatline::importing
