#include "core/launcher/link_findings.h"

#include "core/checks/found_inputs.h"
#include "core/checks/host_against_device.h"
#include "core/checks/link_check.h"
#include "core/launcher/compiler_text.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

/// The command's own come first, and as it spells them.
Strings filesOfLink(const Job& link, const Observation& observation) {
    Strings files = link.inputs;
    std::set<std::string> known{realPath(link.outputs.front())};
    for (const std::string& file : files)
        known.insert(realPath(file));
    for (const Access& access : observation.accesses)
        if (access.kind == Access::Kind::Read && isFile(access.path) && known.insert(realPath(access.path)).second)
            files.push_back(access.path);
    return files;
}

class LinkCheck {
public:
    LinkCheck(const UserCommand& command, CommandPlan& plan, const Observation& observation)
        : m_command(command), m_plan(plan), m_target(plan.target) {
        FoundInputs found = findInputs(filesOfLink(*plan.last, observation), m_folder);
        m_inputs = std::move(found.inputs);
        m_findings = std::move(found.unread);
        if (!observation.isComplete && (!m_inputs.empty() || !command.archs().empty()))
            m_findings.push_back(
                checkNotMade(msg("the libraries that the linker found by itself were not checked"),
                             {{msg("Fatline could not see which files '%1' reads", plan.last->tool)}}));
    }

    Diagnostics run() {
        describeTarget();
        for (const LinkInput& input : m_inputs)
            if (std::optional<Diagnostic> finding = checkArchsOf(input, m_target, m_folder))
                m_findings.push_back(std::move(*finding));
        // A partial link that is not asked to link device code hands it on.
        if (m_command.has("-r") && !m_plan.linksWithWrapper && !m_command.has("--hip-link"))
            return m_findings;
        for (Diagnostic& finding : checkOutput(m_folder, m_target))
            if (reword(finding) &&
                llvm::none_of(m_findings, [&](const Diagnostic& other) { return other.message == finding.message; }))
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

    std::string likeliestFix() const {
        if (holds(Form::ClassicRdc) && m_target.settings.model.value == Model::Cuda)
            return msg("Give nvcc's device link every object, and the GPUs that they were compiled for.");
        if (m_command.compiler == UserCommand::Kind::Gcc && holds(Form::NewRdc))
            return msg("Link with clang and --offload-link: GCC does not link device code.");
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
        } else if (llvm::is_contained({"cannot-read", "corrupt-file", "limit-exceeded", "unsupported-format"},
                                      finding.code)) {
            finding = checkNotMade(msg("the link was not fully checked, because its output cannot be read"),
                                   {{finding.message}});
            return true;
        } else if (finding.code != "kernel-lost" && finding.code != "arch-lost") {
            return llvm::is_contained({"duplicate-device-symbol", "missing-on-device", "check-not-made"}, finding.code);
        }
        finding.fix = likeliestFix();
        return true;
    }

    const UserCommand& m_command;
    const CommandPlan& m_plan;
    PlannedTarget& m_target;
    const std::string m_folder = absolutePath(".");
    LinkInputs m_inputs;
    Diagnostics m_findings;
};

} // namespace

Strings linkInputsOf(const UserCommand& command, const Job& link) {
    Strings inputs = link.inputs;
    std::set<std::string> known(inputs.begin(), inputs.end());
    for (const ParsedOption& option : command.options())
        for (const std::string& word :
             option.kind == OptionKind::File ? Strings{option.value.str()} : wordsForLinker(option))
            if (word != link.outputs.front() && isObjectOrArchive(word) && known.insert(word).second)
                inputs.push_back(word);
    return inputs;
}

Diagnostics checkLink(const UserCommand& command, CommandPlan& plan, const Observation& observation) {
    return LinkCheck(command, plan, observation).run();
}

} // namespace fatline
