#pragma once

#include "debug/frame.h"

#include <QString>

namespace sandtable::ui {

/// A sentence with the values of the variables that a condition of the frame's selected entity reads, also by
/// way of senses: "Now fuel is 9.6." Empty if it reads none.
QString readings(language::Span condition, const debug::Frame& frame);

} // namespace sandtable::ui
