#pragma once

#include "language/syntax.h"

namespace sandtable::debug {

/// What a sentence calls a form: `FollowPath`, `RecoveryNode "Navigate"`, `(move-to gate)`, `(retry 3 ...)`.
std::string labelOf(language::Node form);

} // namespace sandtable::debug
