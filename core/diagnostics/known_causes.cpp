#include "core/diagnostics/known_causes.h"

#include "core/diagnostics/known_cause_table.h"
#include "core/diagnostics/pattern.h"
#include "core/diagnostics/rules.h"

namespace fatline {
namespace {

unsigned scopeOf(const PlannedTarget& target) {
    switch (target.settings.model.value.value_or(Model::Host)) {
    case Model::Hip: return InHip;
    case Model::Cuda: return target.usesNvcc ? InNvcc : InClangCuda;
    case Model::OpenMp: return InOpenMp;
    default: return InOther;
    }
}

/// The pattern's first group that is more than the compiler's wording; none if it does not fit.
std::optional<std::string> subjectOf(const KnownCause& cause, const Diagnostic& error, const PlannedTarget& target) {
    static const std::vector<Pattern> patterns = [] {
        std::vector<Pattern> all;
        for (const KnownCause& each : knownCauses())
            all.emplace_back(each.pattern);
        return all;
    }();
    std::string text = error.message;
    for (const DiagnosticNote& note : llvm::ArrayRef(error.notes).take_front(4))
        text += " | " + note.message;
    const std::optional<Strings> parts =
        cause.scope & scopeOf(target) ? patterns[&cause - knownCauses().data()].find(text) : std::nullopt;
    if (!parts)
        return std::nullopt;
    static const Pattern wording("^(identifier|unknown type name|undeclared function)?$|^no ");
    const auto found =
        llvm::find_if(llvm::drop_begin(*parts), [](const std::string& part) { return !wording.isIn(part); });
    return found == parts->end() ? "" : *found;
}

} // namespace

bool explainKnownCause(const Fault& fault) {
    for (const PlannedTarget& target : fault.evidence.plan().targets)
        for (const KnownCause& cause : knownCauses())
            if (const auto subject = &target.settings == &fault.target && cause.code
                                         ? subjectOf(cause, fault.diagnostic, target)
                                         : std::nullopt) {
                // The user's own function of that name is another matter.
                if (!subject->empty() && llvm::StringRef(cause.code).ends_with("sdk") &&
                    cause.code != std::string_view("clashes-with-sdk") &&
                    !fault.evidence.definitionsOf(*subject).empty())
                    continue;
                if (SourceLocation& location = fault.diagnostic.location; location.line == 0 && !location.file.empty())
                    location = fault.evidence.useOf(*subject, location.file);
                std::vector<SettingEdit> edits;
                if (cause.key == std::string_view("std"))
                    edits = fault.evidence.setting(fault.target, cause.key, std::string(cause.value),
                                                   fault.source() ? fault.source()->host.standard.origin : Origin());
                else if (*cause.key)
                    edits = {fault.evidence.project().additionsTo({"targets", fault.target.name}, cause.key,
                                                                  split(cause.value, ' '))};
                return fault.explain(cause.code, msg(cause.explanation, *subject), msg(cause.fix, *subject), edits);
            }
    return false;
}

std::vector<std::pair<std::string, Strings>> settingsWorthTrying(const Diagnostic& error, const PlannedTarget& target) {
    std::vector<std::pair<std::string, Strings>> settings;
    for (const KnownCause& cause : knownCauses())
        if (const auto subject = cause.code ? std::nullopt : subjectOf(cause, error, target))
            settings.emplace_back(cause.key, split(formatMessage(cause.value, {*subject}), ' '));
    return settings;
}

} // namespace fatline
