#pragma once

#include "debug/frame.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// Whether a trigger of the frame's selected entity is not armed because its plan has ended.
bool isDisarmedForGood(const debug::TriggerView& trigger, const debug::Frame& frame);

/// The state of a trigger of the frame's selected entity.
Badge triggerBadge(const debug::TriggerView& trigger, const debug::Frame& frame);

} // namespace sandtable::ui
