#pragma once

#include <string>
#include <vector>

namespace sandtable::trials {

/// A line that a POSIX shell splits into just these words. Only those that need it are quoted.
std::string shellCommand(const std::vector<std::string>& words);

} // namespace sandtable::trials
