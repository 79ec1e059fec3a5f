#pragma once

#include "debug/frame.h"

#include <QString>

namespace sandtable::ui::looks {

/// What something is waiting for, in whole sentences of plain text. Empty if it waits for nothing.
QString describe(const debug::Wait& wait, const debug::Frame& frame);

Tick ticksWaited(const debug::Wait& wait, const debug::Frame& frame);

/// "1 tick", "12 ticks"
QString ticks(Tick count);

/// The form at a span without the statements that it holds: "(when (low-fuel) :resume …)".
std::string headline(const language::Scenario& scenario, language::Span span);

} // namespace sandtable::ui::looks
