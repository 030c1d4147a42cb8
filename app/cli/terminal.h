#pragma once

#include "core/support/byte_queue.h"
#include "core/support/json.h"

namespace fatline::cli {

enum class Style { Bold, Dim, Red, Yellow, Green, Cyan };

/// Both streams are terminals, and NO_COLOR is unset.
bool usesColours();
/// Plain otherwise.
std::string styled(Style style, std::string_view text);

bool outputIsTerminal();

/// Reads it in the background, for as long as the program runs.
std::shared_ptr<ByteQueue> standardInput();

void print(std::string_view text);
void printLine(std::string_view text = {});
void printError(std::string_view text);
void printJson(const Json& value);

/// Asks on standard error, and reads the answer.
bool agreesTo(const std::string& question);

/// To standard error, in the form that editors recognise.
void printDiagnostic(const Diagnostic& diagnostic);
void printDiagnostics(const Diagnostics& diagnostics);

/// Columns are padded to their widest cell. The first row is the heading.
void printTable(const std::vector<Strings>& rows, std::string_view indent = {});

} // namespace fatline::cli
