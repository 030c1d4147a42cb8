#include "core/checks/found_inputs.h"

#include "core/checks/host_against_device.h"
#include "core/driver/device_code.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/Magic.h>

namespace fatline {

bool isObjectOrArchive(const std::string& path) {
    using Magic = llvm::file_magic;
    Magic magic;
    return isFile(path) && !llvm::identify_magic(path, magic) &&
           llvm::is_contained({Magic::archive, Magic::elf_relocatable, Magic::bitcode, Magic::coff_object}, magic);
}

FoundInputs findInputs(const Strings& files, const std::string& folder) {
    FoundInputs found;
    std::vector<DiagnosticNote> causes;
    for (const std::string& file : files) {
        if (!isObjectOrArchive(joinPath(folder, file)))
            continue;
        Diagnostics problems;
        LinkInput input = readLinkInput({file}, folder, problems);
        if (!problems.empty())
            causes.push_back({problems.front().message});
        // Bare code is the GPU's own libraries; and a finished library is often split by arch over its members.
        const bool matters = input.kind == LinkInput::Kind::Object
                                 ? !input.code.empty() && !input.holds(DeviceCode::Form::Bare)
                                 : input.holdsRelocatableCode() && !isDeviceRuntime(input);
        if (matters)
            found.inputs.push_back(std::move(input));
    }
    if (!causes.empty())
        found.unread = {checkNotMade(msg("the link was not fully checked, because an input cannot be read"), causes)};
    return found;
}

std::optional<Diagnostic> checkArchsOf(const LinkInput& input, const PlannedTarget& target, const std::string& folder) {
    Strings lacking;
    std::set<std::string> members;
    for (const auto& [arch, origin] : target.settings.archs)
        for (const DeviceCode& code : input.code)
            if (!code.archs.empty() && canBuild(code.model, arch.vendor) && !serves(code, arch)) {
                members.insert(code.member);
                if (!llvm::is_contained(lacking, toString(arch)))
                    lacking.push_back(toString(arch));
            }
    if (lacking.empty())
        return std::nullopt;
    Diagnostic finding =
        makeError("input-lacks-arch", msg("'%1' has no code that %2 can use", input.path, join(lacking)));
    const auto wasLinked = [&](const HostObject& object) {
        return members.contains(object.member) &&
               (!object.registered ||
                (!object.registered->empty() && holdsNames(joinPath(folder, target.output), *object.registered)));
    };
    if (input.kind != LinkInput::Kind::Object &&
        llvm::none_of(readHostObjects(joinPath(folder, input.path)), wasLinked))
        finding.severity = Severity::Warning;
    finding.archs = lacking;
    finding.explanation = msg("The link reported success, but a launch of these kernels would fail on that GPU.");
    finding.fix = msg("Compile and link every file for the same GPUs.");
    return finding;
}

} // namespace fatline
