#pragma once

#include "core/session/inspect.h"

namespace fatline::cli {

/// Names come from the file, and must not be able to steer the terminal.
std::string printable(std::string_view text);

/// Each image, and for a file with several containers the totals by arch.
void printImages(const session::Inspection& inspection);

void printKernels(const session::Inspection& inspection);
void printKernelTable(const session::Inspection& inspection, Metric metric);
void printSizes(const session::Inspection& inspection);
void printCode(const session::Inspection& inspection);
void printRunsOn(const session::Inspection& inspection);
void printSurvey(const session::Survey& survey);

/// Reports a mistake on the command line, and returns the exit status for it.
int refuseArguments(const Diagnostic& mistake, bool asJson);

} // namespace fatline::cli
