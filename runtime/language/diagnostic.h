#pragma once

#include "language/span.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace sandtable::language {

enum class Severity : std::uint8_t { Error, Warning };

/// A repair that is clearly right, offered as one undoable edit.
struct QuickFix {
    std::string title;
    std::vector<Splice> splices;
};

/// A mistake in a user's input, and where it is.
struct Diagnostic {
    Severity severity = Severity::Error;
    Span span;
    std::string message;
    std::optional<QuickFix> fix;
    /// Its name, if this warns of a blackboard entry that a tree reads and only a robot would write.
    std::optional<std::string> unwrittenEntry;
};

inline bool hasErrors(const std::vector<Diagnostic>& diagnostics)
{
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

} // namespace sandtable::language
