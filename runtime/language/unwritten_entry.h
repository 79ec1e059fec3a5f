#pragma once

#include "language/diagnostic.h"

/// The warning about a blackboard entry that a tree reads and only a robot would write.
namespace sandtable::language {

std::string describeUnwritten(std::string_view entry, std::string_view advice);

/// The entry's name, if the problem is that warning. It points into the message.
std::optional<std::string_view> unwrittenEntryOf(const Diagnostic& problem);

} // namespace sandtable::language
