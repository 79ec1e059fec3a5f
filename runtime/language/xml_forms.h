#pragma once

#include "language/scenario.h"

namespace sandtable::language {

/// Whether its first argument is a key of the blackboard of XML trees.
bool takesBlackboardKey(const Signature& form);

/// Whether editors should offer the form. Those for XML trees are of no use without one.
bool isWorthOffering(const Signature& form, const Scenario& scenario);

} // namespace sandtable::language
