#pragma once

#include "language/syntax.h"

#include <random>

namespace sandtable::test::fuzz {

using Dice = std::minstd_rand;

/// Swaps, adds, wraps or drops one whole node, taking others from the file itself or from `donor`. Unlike a
/// change to bytes, this often leaves a text that compiles and runs.
std::string withOneNodeChanged(const language::SourceFile& file, const language::SourceFile& donor,
                               Dice& dice);

/// The same for a scenario, with the seeds and every form of the language as the donor.
std::string mutateScenario(const std::string& text, Dice& dice);

} // namespace sandtable::test::fuzz
