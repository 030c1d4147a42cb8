#include "core/checks/input_checks.h"

#include "core/driver/device_code.h"
#include "core/images/image_contents.h"
#include "core/support/message.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

std::string nameOf(const LinkInput& input, const DeviceCode& code) {
    if (!input.target.empty())
        return input.target;
    return code.member.empty() ? input.path : input.path + "(" + code.member + ")";
}

bool mayHoldKernels(const DeviceCode& code) {
    return code.images.empty() || llvm::any_of(code.images, [](const DeviceImage& image) {
               const auto contents = readContents(image, ReadSymbols::No);
               return !contents || !contents->kernels.empty();
           });
}

/// The target's archs, with each that `code` cannot serve replaced by those of the same processor that it has.
Strings archsThatFit(const TargetSettings& target, const DeviceCode& code) {
    std::vector<TargetId> fitting;
    for (const auto& [arch, origin] : target.archs) {
        if (serves(code, arch) || !canBuild(code.model, arch.vendor))
            fitting.push_back(arch);
        else
            for (const TargetId& held : code.archs)
                if (held.processor == arch.processor && !llvm::is_contained(fitting, held))
                    fitting.push_back(held);
    }
    return namesOf(fitting.empty() ? code.archs : fitting);
}

Diagnostic lacksArchs(const TargetSettings& target, const LinkInput& input, const DeviceCode& code,
                      const std::vector<TargetId>& lacking) {
    const std::string name = nameOf(input, code);
    const std::string held = join(namesOf(code.archs));
    const bool isAboutFeatures =
        llvm::any_of(code.archs, [&](const TargetId& id) { return id.processor == lacking.front().processor; });
    Diagnostic diagnostic =
        makeError(isAboutFeatures ? "input-target-id-mismatch" : "input-lacks-arch",
                  msg("'%1' has no code that %2 can use", name, join(namesOf(lacking))), input.origin.location);
    diagnostic.archs = namesOf(lacking);
    diagnostic.explanation =
        isAboutFeatures
            ? msg("It holds %1. Code that is built with a feature on or off serves only that same setting, and the linker would skip it without a word.",
                  held)
            : msg("It holds only %1, so on that GPU its kernels and device functions would be missing.", held);
    const Strings fitting = archsThatFit(target, code);
    diagnostic.fix =
        msg("Build '%1' for %2 too, or set this target's archs to %3.", name, join(diagnostic.archs), join(fitting));
    diagnostic.edits = {{{"targets", target.name}, "archs", fitting}};
    // A finished library may never be called, and a missing device function fails the link by itself.
    const bool isForeignLibrary = input.kind != LinkInput::Kind::Object && input.target.empty();
    if (input.kind == LinkInput::Kind::SharedLibrary || (code.form == Form::Final && isForeignLibrary) ||
        (!isAboutFeatures && !mayHoldKernels(code)))
        diagnostic.severity = Severity::Warning;
    return diagnostic;
}

void checkArchs(const TargetSettings& target, const LinkInput& input, Diagnostics& findings) {
    std::set<std::vector<TargetId>> reported;
    for (const DeviceCode& code : input.code) {
        std::vector<TargetId> lacking;
        for (const TargetId& arch : target.archIds()) {
            // Vendors' libraries split their code by arch over many containers.
            const bool isServedElsewhere =
                code.form == Form::Final && input.kind != LinkInput::Kind::Object &&
                llvm::any_of(input.code, [&](const DeviceCode& other) { return serves(other, arch); });
            if (!serves(code, arch) && !isServedElsewhere)
                lacking.push_back(arch);
        }
        // In a program for two vendors, HIP code need not serve NVIDIA's GPUs; but it must serve some GPU.
        if (llvm::any_of(target.archIds(), [&](const TargetId& arch) { return canBuild(code.model, arch.vendor); }))
            std::erase_if(lacking, [&](const TargetId& arch) { return !canBuild(code.model, arch.vendor); });
        if (lacking.empty() || code.archs.empty() || reported.contains(lacking))
            continue;
        const Diagnostic diagnostic = lacksArchs(target, input, code, lacking);
        if (diagnostic.severity == Severity::Error || code.form == Form::Final)
            reported.insert(lacking);
        findings.push_back(diagnostic);
    }
}

Diagnostic fromOtherDriver(const TargetSettings& target, Driver driver, const LinkInput& input,
                           const DeviceCode& code) {
    const bool isClassic = code.form == Form::ClassicRdc;
    const std::string name = nameOf(input, code);
    Diagnostic error =
        makeError("input-driver-mismatch",
                  isClassic ? msg("'%1' comes from the classic offload driver, but this link uses the new one", name)
                            : msg("'%1' comes from the new offload driver, but this link uses the classic one", name),
                  input.origin.location);
    error.explanation =
        msg("Each driver packs relocatable device code in its own way, and drops or cannot link the other's.");
    const std::string used(fatline::name(driver));
    if (!input.target.empty() && code.model != Model::OpenMp) {
        error.fix = msg("Set driver = \"%1\" in '%2' too, or device_link = true to finish its device code there.", used,
                        input.target);
        error.edits = {{{"targets", input.target}, "driver", used}};
    } else if (target.driver.value != Driver::Auto) {
        const std::string other = isClassic ? "classic" : "new";
        error.fix = msg("Set driver = \"%1\", or rebuild '%2' with the other driver.", other, name);
        error.edits = {{{"targets", target.name}, "driver", other}};
    } else {
        error.fix = msg(
            "Rebuild '%1' with the other driver, or give it a static target of its own with device_link = true.", name);
    }
    return error;
}

Diagnostic fromOtherVersion(const TargetSettings& target, int compilerMajor, const LinkInput& input,
                            const DeviceCode& code, bool isOnlyVersion) {
    const std::string name = nameOf(input, code);
    Diagnostic error = makeError(
        "input-compiler-mismatch",
        msg("'%1' was compiled by clang %2, but this link uses clang %3", name, code.compilerMajor, compilerMajor),
        input.origin.location);
    error.explanation =
        msg("Relocatable device code is linked as LLVM bitcode, which must all come from one major version.");
    error.fix = msg("Rebuild '%1' with clang %2.", name, compilerMajor);
    if (isOnlyVersion) {
        const std::string toolchain = "clang-" + std::to_string(code.compilerMajor);
        error.fix = msg("Set toolchain = \"%1\", or rebuild '%2' with clang %3.", toolchain, name, compilerMajor);
        error.edits = {{{"targets", target.name}, "toolchain", toolchain}};
    }
    return error;
}

} // namespace

Diagnostics checkInputs(const TargetSettings& target, Driver driver, int compilerMajor, const Linkage& linkage) {
    Diagnostics findings;
    std::set<int> versions;
    for (const LinkInput& input : linkage.inputs)
        for (const DeviceCode& code : input.code)
            if (code.compilerMajor != 0 && input.target != target.name)
                versions.insert(code.compilerMajor);

    for (const LinkInput& input : linkage.inputs) {
        if (input.target == target.name)
            continue;
        checkArchs(target, input, findings);
        const auto firstWhere = [&](auto isFaulty) {
            const auto found = llvm::find_if(input.code, isFaulty);
            return found == input.code.end() ? nullptr : &*found;
        };
        const Form foreign = driver == Driver::New ? Form::ClassicRdc : Form::NewRdc;
        if (const DeviceCode* code = firstWhere([&](const DeviceCode& each) { return each.form == foreign; }))
            findings.push_back(fromOtherDriver(target, driver, input, *code));
        if (const DeviceCode* code = firstWhere([&](const DeviceCode& each) {
                return each.isRelocatable() && each.compilerMajor != 0 && each.compilerMajor != compilerMajor;
            }))
            findings.push_back(fromOtherVersion(target, compilerMajor, input, *code, versions.size() == 1));
    }
    return findings;
}

} // namespace fatline
