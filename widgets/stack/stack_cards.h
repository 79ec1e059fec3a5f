#pragma once

#include "debug/frame.h"
#include "widgets/inspector/card_view.h"

namespace sandtable::ui {

/// How a line of an execution stack looks, and what it says of itself.
Card stackCard(const debug::StackEntry& entry, const debug::Frame& frame);

} // namespace sandtable::ui
