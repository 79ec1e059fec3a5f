#pragma once

#include <string>
#include <string_view>
#include <vector>

/// A run's errors and warnings, and the reasons for refusing an elevation file, are written in English: they
/// go into logs, hashes and recordings, or come from a module that has no translator. To show one in another
/// language, its format is recognised and filled in again.
namespace sandtable::language {

/// The formats to recognise, such as "{} failed: {}". Call this before any thread calls trMessage().
void setMessageFormats(std::vector<std::string> formats);

/// Translates a finished message, and those that it quotes. One of no known format stays as it is.
std::string trMessage(std::string_view english);

} // namespace sandtable::language
