#pragma once

#include "widgets/session/session.h"

namespace sandtable::ui {

/// The fix that a visual editor offers for a problem of the document's latest scenario. Whoever is editing an
/// unused behaviour has most likely just made it, so that is offered to the selected entity, not removed.
std::optional<language::QuickFix> offeredFix(const Session& session, const language::Diagnostic& problem);

} // namespace sandtable::ui
