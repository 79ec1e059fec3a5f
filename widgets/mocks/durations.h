#pragma once

#include "language/xml_mocks.h"

namespace sandtable::ui {

/// Long enough to be seen, and to flip a result meanwhile.
inline constexpr int offeredSeconds = 3;

/// The edits that give that duration to each action which would take time on a robot, and takes none here.
std::vector<language::Splice> offeredDurations(const language::MockSetup& setup);

/// Whether no mock has a duration, gives `running` or is decided by code.
bool allAnswerAtOnce(const language::MockSetup& setup);

} // namespace sandtable::ui
