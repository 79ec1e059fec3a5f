#pragma once

#include "language/sources.h"

namespace sandtable::cli {

/// Gives the reason why standard output could first not be written, if it ever could not.
std::error_code flushOutput();

// These print to standard error, after all that has been printed to standard output.
void printDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic);
/// "PLACE: error: MESSAGE"
void printError(std::string_view place, std::string_view message);
void printWarning(std::string_view place, std::string_view message);
void printNote(std::string_view place, std::string_view message);

} // namespace sandtable::cli
