#pragma once

#include "language/edits.h"
#include "language/scenario.h"

/// Finding and changing names across the files of a scenario. Nodes and spans must be of its own sources.
/// Each edit is tried out on a copy, and refused if that would bring a new error.
namespace sandtable::language {

/// What the name under a caret means. For a selected form: what it defines, or else the first name in it.
DefinitionId definitionAt(const Scenario& scenario, Span cursor);

/// Where a definition's name stands, or the start of its file if it takes that file's name.
Span nameSpan(const Definition& definition);

/// Every use but the definition's own name, in order.
std::vector<Reference> usesOf(const Scenario& scenario, DefinitionId id);

/// Also renames the NAME-N of a counted entity. Refuses a name that would change what any name means.
Edit rename(const Scenario& scenario, DefinitionId id, std::string_view name);

/// Moves neighbouring statements into a new plan, and calls that with the arguments that they use. If they
/// arm triggers the call is `(arm NAME)`, so that those last as long as before. The result is the call.
Edit extractPlan(const Scenario& scenario, Nodes statements, std::string_view name);

/// Moves connections of one Shady node into a new node, called with the highest of their priorities.
Edit extractNode(const Scenario& scenario, Nodes connections, std::string_view name);

/// The items that a selection covers, or else the innermost one that holds it.
std::vector<Node> itemsAt(const SourceFile& file, Span cursor);

} // namespace sandtable::language
