#pragma once

#include "widgets/plan/plan_layout.h"
#include "widgets/session/session.h"

namespace sandtable::ui {

/// Where the selected entity stands in the plan, what it waits for, and how its triggers are.
CardMarks liveMarks(Session& session, const PlanLayout& layout);

/// The first card at which execution stands, or -1.
int currentCard(const CardMarks& live);

/// The errors and warnings in the plan, with their quick fixes.
CardMarks problemMarks(Session& session, const PlanLayout& layout);

} // namespace sandtable::ui
