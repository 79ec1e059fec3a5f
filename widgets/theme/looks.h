#pragma once

#include "debug/frame.h"
#include "language/lexer.h"
#include "widgets/theme/painting.h"

namespace sandtable::language::xml {
struct NodeModel;
}

/// The icon, word and colour of each state and kind of thing, so that it looks the same in every panel.
namespace sandtable::ui::looks {

Badge of(debug::RunState state);
Badge of(debug::TriggerState state);
Badge of(debug::NodeState state);
Badge of(debug::Verdict verdict);
Badge of(debug::Activity activity);
Badge of(language::Severity severity);
/// The word names the kind: "Plan".
Badge of(language::DefinitionKind kind);
/// The word is the form's name.
Badge of(const language::Signature& signature);
Badge of(const language::xml::NodeModel& node);

/// An entity's icon, by its kind or else by its name.
QString entityIcon(std::string_view kind, std::string_view name);

/// A token's colour in code. `isHead` says that it follows an opening parenthesis; `isTopLevel`, that this
/// parenthesis starts a line.
Colour ofToken(language::TokenKind kind, std::string_view text, bool isHead, bool isTopLevel = false);

} // namespace sandtable::ui::looks
