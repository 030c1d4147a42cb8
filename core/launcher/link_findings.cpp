#include "core/launcher/link_findings.h"

#include "core/diagnostics/link_check.h"
#include "core/launcher/compiler_text.h"
#include "core/plan/input_checks.h"
#include "core/plan/prebuilt.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/Magic.h>

namespace fatline {
namespace {

using Form = DeviceCode::Form;
using llvm::StringRef;

Strings linkerWords(const UserCommand& command) {
    Strings words;
    for (StringRef argument : command.arguments)
        llvm::append_range(words,
                           argument.consume_front("-Wl,") ? fatline::split(argument, ',') : Strings{argument.str()});
    return words;
}

/// Device runtimes hold code for every GPU, and are the driver's business.
bool isUsersObjectOrArchive(const std::string& path) {
    llvm::file_magic magic;
    if (!isFile(path) || fileName(path).starts_with("libomp") || fileName(path).starts_with("libcuda") ||
        llvm::identify_magic(path, magic))
        return false;
    return magic == llvm::file_magic::archive || magic == llvm::file_magic::elf_relocatable ||
           magic == llvm::file_magic::bitcode || magic == llvm::file_magic::coff_object;
}

LinkInputs inputsWithDeviceCode(const UserCommand& command, const Job& link) {
    TargetSettings settings;
    for (const std::string& path : link.inputs)
        settings.objects.push_back({path});
    const Strings words = linkerWords(command);
    for (size_t index = 0; index < words.size(); ++index)
        if (const std::string& word = words[index]; word.starts_with("-L") || word.starts_with("-l"))
            (word[1] == 'L' ? settings.libraryDirs : settings.libraries)
                .push_back({word.size() == 2 && index + 1 < words.size() ? words[index + 1] : word.substr(2)});
    // The linker has accepted them all.
    Diagnostics ignored;
    LinkInputs inputs = readPrebuilt(settings, absolutePath("."), ignored).inputs;
    std::erase_if(inputs, [](const LinkInput& input) {
        return input.code.empty() || (input.kind != LinkInput::Kind::Object && !input.holdsRelocatableCode());
    });
    return inputs;
}

class LinkCheck {
public:
    LinkCheck(const UserCommand& command, CommandPlan& plan)
        : m_command(command), m_plan(plan), m_target(plan.target), m_inputs(inputsWithDeviceCode(command, *plan.link)) {
    }

    Diagnostics run() {
        describeTarget();
        for (const LinkInput& input : m_inputs)
            checkArchsOf(input);
        // A partial link that is not asked to link device code hands it on.
        if (m_command.has("-r") && !m_plan.linksWithWrapper && !m_command.has("--hip-link"))
            return m_findings;
        for (Diagnostic& finding : checkOutput({.folder = absolutePath(".")}, m_target))
            if (reword(finding))
                m_findings.push_back(std::move(finding));
        return m_findings;
    }

private:
    bool holds(Form form) const {
        return llvm::any_of(m_inputs, [&](const LinkInput& input) { return input.holds(form); });
    }

    void describeTarget() {
        std::vector<TargetId> archs;
        for (const std::string& name : m_command.archs())
            if (const Result<TargetId> arch = parseTargetId(name); arch && !llvm::is_contained(archs, *arch))
                archs.push_back(*arch);
        LinkInputs objects;
        for (const LinkInput& input : m_inputs) {
            const bool isObject = input.kind == LinkInput::Kind::Object;
            (isObject ? m_target.wholeInputs : m_target.searchedArchives).push_back(input.path);
            if (isObject)
                objects.push_back(input);
            m_target.settings.model.value = input.code.front().model;
        }
        // Only the classic device link goes by the archs on its command line.
        if (!m_inputs.empty() && (archs.empty() || !holds(Form::ClassicRdc)))
            archs = archsOf(objects.empty() ? m_inputs : objects);
        m_target.settings.archs.clear();
        for (const TargetId& arch : archs)
            m_target.settings.archs.push_back({arch});
    }

    void checkArchsOf(const LinkInput& input) {
        Strings lacking;
        for (const auto& [arch, origin] : m_target.settings.archs) {
            const auto lacksIt = [&, id = arch](const DeviceCode& code) {
                return !code.archs.empty() && canBuild(code.model, id.vendor) && !serves(code, id);
            };
            if (llvm::any_of(input.code, lacksIt))
                lacking.push_back(toString(arch));
        }
        if (lacking.empty())
            return;
        Diagnostic finding =
            makeError("input-lacks-arch", msg("'%1' has no code that %2 can use", input.path, join(lacking)));
        // Its member may not have been needed.
        if (input.kind != LinkInput::Kind::Object)
            finding.severity = Severity::Warning;
        finding.archs = lacking;
        finding.explanation = msg("The link reported success, but a launch of these kernels would fail on that GPU.");
        finding.fix = msg("Compile and link every file with the same --offload-arch options.");
        m_findings.push_back(std::move(finding));
    }

    std::string likeliestFix() const {
        if (holds(Form::NewRdc) && !m_plan.linksWithWrapper)
            return msg("Link with --offload-link, and compile every file for the same offload driver.");
        if (holds(Form::ClassicRdc))
            return classicLinkFix();
        if (!m_target.searchedArchives.empty())
            return msg("Put the archives with device code between -Wl,--whole-archive and -Wl,--no-whole-archive.");
        return msg("Look among the link's options for what drops or hides symbols or sections.");
    }

    /// The check speaks of a project file's settings. False for what is no fault in someone else's build.
    bool reword(Diagnostic& finding) const {
        if (finding.code == "no-kernels" && !m_target.searchedArchives.empty()) {
            finding.explanation =
                msg("The device code of %1 did not take part in the link.", join(m_target.searchedArchives));
        } else if (finding.code != "kernel-lost" && finding.code != "arch-lost") {
            return finding.code == "duplicate-device-symbol";
        }
        finding.fix = likeliestFix();
        return true;
    }

    const UserCommand& m_command;
    const CommandPlan& m_plan;
    PlannedTarget& m_target;
    const LinkInputs m_inputs;
    Diagnostics m_findings;
};

} // namespace

Strings linkInputsOf(const UserCommand& command, const CommandPlan& plan) {
    Strings inputs = plan.link->inputs;
    for (const std::string& word : linkerWords(command))
        if (word != plan.target.output && !llvm::is_contained(inputs, word) && isUsersObjectOrArchive(word))
            inputs.push_back(word);
    return inputs;
}

Diagnostics checkLink(const UserCommand& command, CommandPlan& plan) {
    return LinkCheck(command, plan).run();
}

} // namespace fatline
