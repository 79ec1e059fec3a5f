#pragma once

#include "language/edits.h"
#include "language/scenario.h"
#include "widgets/map/map_scene.h"

/// The text edits behind the map's tools. They are pure, and the scenario must be that of the current text.
namespace sandtable::ui::map_edits {

using language::Definition;
using language::Edit;
using language::Scenario;

/// "X Y"
std::string spell(Position at);

/// A name that no definition has, nor any member of a counted entity.
std::string freshName(const Scenario& scenario, const std::string& base);

/// Defines a point, route, area or entity in the scenario's own file. Only an entity has a `kind`.
Edit add(const Scenario& scenario, const MapPlace& place, const std::string& kind);

/// Rewrites only the numbers that differ. There must be as many corners as there are now.
Edit moveTo(const Scenario& scenario, const Definition& definition, const std::vector<Position>& corners);
/// Why an entity's start cannot be dragged, or empty.
std::string refusalToDrag(const Definition& entity);

Edit insertCorner(const Definition& shape, std::size_t after, Position at);
Edit removeCorner(const Definition& shape, std::size_t corner);
std::size_t leastCorners(language::DefinitionKind kind);

/// The `(run ...)` options of an entity.
std::vector<language::Node> runsOf(const Definition& entity);
/// Runs the behaviour in place of the entity's first, or beside those that it has.
Edit assign(const Definition& entity, const Definition& behaviour, bool beside);

/// The first plan that an entity runs, or null.
const Definition* planOf(const Scenario& scenario, const Definition& entity);
/// Appends a statement to that plan. An entity that has none is given one.
Edit appendToPlan(const Scenario& scenario, const Definition& entity, const std::string& statement);

const Definition* find(const Scenario& scenario, language::DefinitionKind kind, std::string_view name);

} // namespace sandtable::ui::map_edits
