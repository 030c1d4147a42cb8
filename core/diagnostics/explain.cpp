#include "core/diagnostics/explain.h"

#include "core/diagnostics/merge.h"
#include "core/diagnostics/rules.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include "core/support/files.h"
#include "core/support/path.h"
#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

/// AMD's back end has no message for it.
bool explainCrashOnLongDouble(const Fault& fault) {
    if (fault.diagnostic.code != "tool-crashed" || !llvm::StringRef(fault.diagnostic.toolText).contains("AMDGPU DAG"))
        return false;
    for (const SourceSettings& source : fault.target.sources)
        if (const Result<std::string> text = readFile(joinPath(fault.evidence.plan().folder, source.path.value));
            text && !source.devices.empty() && llvm::StringRef(*text).contains("long double")) {
            fault.diagnostic.notes.insert(
                fault.diagnostic.notes.begin(),
                {msg("the GPU has no 'long double'; if device code uses it, that is known to crash the compiler"),
                 {source.path.value,
                  1 + static_cast<int>(llvm::StringRef(*text).split("long double").first.count('\n'))}});
            return true;
        }
    return false;
}

/// The more particular come first.
constexpr std::array rules{
    explainKnownCause,          explainBrokenSystemHeaders,   explainNvccMessage,           explainMissingDeviceLink,
    explainRenamedStatic,       explainUndefinedDeviceSymbol, explainDuplicateDeviceSymbol, explainMissingLibrary,
    explainUndefinedHostSymbol, explainLibraryNotFound,       explainKernelInOtherFile,     explainVersionSkew,
    explainResourceLimit,       explainMissingInstruction,    explainCallAcrossSides,       explainHostFlag,
    explainOtherVendorsCode,    explainOtherVendorsAssembly,  explainUnknownGpuKeyword,     explainHeaderNotFound};

/// One missing library gives an error for each of its functions, one bad flag an error for each file, and one wrong
/// header dozens. Errors that must each be mended where they stand stay apart.
bool haveOneCause(const Diagnostic& first, const Diagnostic& later) {
    if (first.explanation.empty() || later.jobs.empty() ||
        std::tie(first.code, first.target, first.explanation, first.fix) !=
            std::tie(later.code, later.target, later.explanation, later.fix))
        return false;
    return !first.edits.empty() || first.location == later.location || first.code == "missing-hip-header";
}

void foldThoseWithOneCause(Diagnostics& diagnostics) {
    Diagnostics folded;
    for (Diagnostic& diagnostic : diagnostics) {
        const auto first =
            llvm::find_if(folded, [&](const Diagnostic& other) { return haveOneCause(other, diagnostic); });
        if (first == folded.end()) {
            folded.push_back(std::move(diagnostic));
            continue;
        }
        absorb(*first, diagnostic);
        const DiagnosticNote note{diagnostic.message,
                                  diagnostic.location == first->location ? SourceLocation() : diagnostic.location};
        if (diagnostic.message != first->message && !llvm::is_contained(first->notes, note)) {
            first->notes.push_back(note);
            first->toolText += diagnostic.toolText;
        }
    }
    diagnostics = std::move(folded);
}

void leaveToCMake(Diagnostic& diagnostic) {
    const auto edit = llvm::find_if(diagnostic.edits, [](const SettingEdit& each) {
        return findSetting(each.key)->isLeftToCMake() || each.key == "model" || each.key == "toolchain";
    });
    if (edit == diagnostic.edits.end())
        return;
    diagnostic.fix = edit->key == "rdc"
                         ? msg("In CMake, set CUDA_SEPARABLE_COMPILATION, or compile and link HIP with -fgpu-rdc.")
                         : msg("Make the like change in the CMake files: %1", diagnostic.fix);
    diagnostic.edits.clear();
}

/// No one can mend an installed header. The nearest line of the user's is a call or an instantiation, or else an
/// #include.
void leadToOwnCode(const Fault& fault) {
    Diagnostic& diagnostic = fault.diagnostic;
    if (!fault.evidence.isInstalled(diagnostic.location.file))
        return;
    diagnostic.fixIts.clear();
    for (const bool takesInclude : {false, true})
        for (const DiagnosticNote& note : diagnostic.notes)
            if (note.location.line > 0 && !fault.evidence.isInstalled(note.location.file) &&
                (takesInclude || !llvm::StringRef(note.message).contains("included"))) {
                const SourceLocation inside = std::exchange(diagnostic.location, note.location);
                diagnostic.notes.insert(diagnostic.notes.begin(), {msg("the error is here"), inside});
                return;
            }
}

} // namespace

bool Fault::explain(std::string code, std::string explanation, std::string fix, std::vector<SettingEdit> edits) const {
    diagnostic.code = std::move(code);
    diagnostic.explanation = std::move(explanation);
    diagnostic.fix = std::move(fix);
    diagnostic.edits = std::move(edits);
    return true;
}

void Fault::noteDefinition(const SourceDefinition& definition) const {
    diagnostic.notes.push_back({msg("it is defined here"), definition.location});
}

std::string Fault::table() const {
    return tomlHeader({"targets", target.name});
}

const SourceSettings* Fault::source() const {
    for (const SourceSettings& source : target.sources)
        if (job && source.path.value == job->source)
            return &source;
    return nullptr;
}

void explainDiagnostics(Diagnostics& diagnostics, const Plan& plan, const Project* project) {
    if (!hasErrors(diagnostics))
        return;
    Evidence evidence(plan, project);
    for (Diagnostic& diagnostic : diagnostics) {
        const auto planned = llvm::find_if(
            plan.targets, [&](const PlannedTarget& target) { return target.settings.name == diagnostic.target; });
        if (diagnostic.severity != Severity::Error || planned == plan.targets.end())
            continue;
        const Fault fault{diagnostic, planned->settings,
                          diagnostic.jobs.empty() ? nullptr : plan.graph.find(diagnostic.jobs.front()), evidence};
        if (explainCrashOnLongDouble(fault) || !diagnostic.fix.empty())
            continue;
        for (const auto rule : rules)
            if (rule(fault))
                break;
        if (plan.cmake)
            leaveToCMake(diagnostic);
        leadToOwnCode(fault);
    }
    foldThoseWithOneCause(diagnostics);
}

} // namespace fatline
