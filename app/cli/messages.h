#pragma once

#include "language/sources.h"

/// These print to standard error, after all that has been printed to standard output.
namespace sandtable::cli {

void printDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic);
/// "PLACE: error: MESSAGE"
void printError(std::string_view place, std::string_view message);
void printWarning(std::string_view place, std::string_view message);
void printNote(std::string_view place, std::string_view message);

} // namespace sandtable::cli
