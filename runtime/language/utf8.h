#pragma once

#include <string>

namespace sandtable::language {

/// With a question mark for each byte that is not UTF-8, as in a file name from an older system.
std::string asUtf8(std::string bytes);

} // namespace sandtable::language
