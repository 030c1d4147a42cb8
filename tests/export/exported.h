#pragma once

#include "core/session/export.h"
#include "tests/integration/sample_project.h"

namespace fatline::test {

/// Throws if the project cannot be exported.
inline std::string exported(const std::string& folder, session::ExportFormat format) {
    const session::Exported result = session::exportProject({folder}, format);
    if (hasErrors(result.diagnostics))
        throw std::runtime_error(shown(result.diagnostics).toStdString());
    return result.text;
}

/// Throws if it fails.
inline std::string outputOf(const Scratch& scratch, const Strings& command) {
    const ProcessResult result = scratch.run(command);
    if (!result.succeeded())
        throw std::runtime_error(shellLine(command) + "\n" + result.output);
    return result.output;
}

} // namespace fatline::test
