#include "core/support/diagnostic.h"

#include <algorithm>

namespace fatline {

std::string_view name(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: break;
    }
    return "note";
}

Diagnostic makeError(std::string code, std::string message, SourceLocation location) {
    return {Severity::Error, std::move(code), std::move(message), std::move(location)};
}

Diagnostic makeWarning(std::string code, std::string message, SourceLocation location) {
    return {Severity::Warning, std::move(code), std::move(message), std::move(location)};
}

Diagnostic makeNote(std::string code, std::string message, SourceLocation location) {
    return {Severity::Note, std::move(code), std::move(message), std::move(location)};
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

} // namespace fatline
