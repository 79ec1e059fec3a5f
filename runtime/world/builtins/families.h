#pragma once

#include "world/primitives.h"

namespace sandtable::world {

void addActions(Primitives& table);
void addBlackboard(Primitives& table);
void addLookouts(Primitives& table);
void addMathematics(Primitives& table);
void addMoves(Primitives& table);
void addNavigation(Primitives& table);
void addSenses(Primitives& table);
void addTurns(Primitives& table);
void addWaits(Primitives& table);

} // namespace sandtable::world
