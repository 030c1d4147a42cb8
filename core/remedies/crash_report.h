#pragma once

#include "core/remedies/experiment.h"

namespace fatline {

/// Writes what the crashed tool read, and its command, into `folder`. Gives a note that says what is there.
Result<DiagnosticNote> writeCrashReport(const Failure& failure, const std::string& folder, std::stop_token stop);

} // namespace fatline
