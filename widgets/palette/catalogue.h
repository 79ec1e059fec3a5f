#pragma once

#include "widgets/properties/editing.h"

namespace sandtable::ui {

struct PaletteGroup {
    QString title;
    /// They point into the scenario.
    std::vector<language::Choice> choices;
};

/// What can be added to a behaviour, the most useful first. With a null one, what a plan takes.
std::vector<PaletteGroup> paletteGroups(const language::Scenario& scenario, language::Node behaviour);

/// Whether one of those is a definition, such as `expect`, which goes beside the behaviour and not into it.
bool standsAlone(const language::Choice& choice);

/// The text of a new form for one of those.
std::string paletteText(const Document& document, const language::Choice& choice);

/// Adds that text to a behaviour, as near after the cursor as it can stand. A statement or sense becomes a
/// connection in a Shady node, and a statement becomes a step in a graph.
language::Edit insertNearCursor(const Session& session, language::Node behaviour, const std::string& text);

} // namespace sandtable::ui
