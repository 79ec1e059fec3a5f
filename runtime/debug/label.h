#pragma once

#include "language/syntax.h"

namespace sandtable::debug {

/// What a sentence calls a form: `FollowPath`, `RecoveryNode "Navigate"`, `(move-to gate)`, `(retry 3 ...)`.
std::string labelOf(language::Node form);

/// The text of a span as it is meant: in XML, with references such as `&lt;` resolved.
std::string decodedText(const language::SourceFile& file, language::Span span);

/// Whether it is a `when` or a `whenever`.
bool isTrigger(language::Node form);

} // namespace sandtable::debug
