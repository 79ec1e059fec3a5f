#pragma once

#include "world/rules.h"
#include "world/unseen.h"

namespace sandtable::debug {

/// Part of a sentence, in the window's language: "it is 1204 m away, and the range is 900 m".
std::string whyUnseen(const world::Rules& rules, const world::Unseen& unseen);

} // namespace sandtable::debug
