#pragma once

#include "debug/frame.h"

#include <QString>

namespace sandtable::ui {

/// A sentence with the values of the variables that a condition of the frame's selected entity reads, also by
/// way of senses: "Now fuel is 9.6." Empty if it reads none.
QString readings(language::Span condition, const debug::Frame& frame);

/// The value of a variable, a global or a param, rounded unless it is a text.
QString readingOf(const language::Definition& definition, std::string_view value);

} // namespace sandtable::ui
