#pragma once

#include "language/edits.h"
#include "language/shorthand.h"
#include "widgets/session/session.h"
#include "widgets/theme/painting.h"

/// What the visual editors, the palette and the forms share. Window thread only.
namespace sandtable::ui {

class DefinitionEditor;

/// Makes an edit as one undo step, and moves the cursor to its result. Says why if it was refused.
bool applyEdit(Session& session, const language::Edit& edit, const QString& label);

/// Changes the name that a definition gives itself, and every use of it. `name` is of the current text, and
/// `text` is as a scenario spells it.
language::Edit renameAt(const Document& document, language::Node name, const std::string& text);

/// The top-level form that holds the cursor, or a null node.
language::Node definitionAtCursor(const Session& session);

/// The visual editor that is on show, or null.
DefinitionEditor* shownEditor(const Session& session);

/// The plan, tree or graph being worked on: that of the visible editor, or else the one at the cursor.
language::Node openBehaviour(const Session& session);

/// Whether a form calls a sense, and cannot be taken for a statement.
bool namesSense(const language::Scenario& scenario, language::Node form);

/// The icon and colour of a name. The word is the name.
Badge lookOf(const language::Choice& choice);
/// One line on what it is.
QString helpOf(const language::Choice& choice);

/// How well a name answers a search, in which letters may be left out. 0 is not at all.
int fuzzyScore(const QString& name, const QString& query);

/// The choices that answer a search by name or by help text, the best first.
std::vector<language::Choice> search(std::vector<language::Choice> choices, const QString& query);

} // namespace sandtable::ui
