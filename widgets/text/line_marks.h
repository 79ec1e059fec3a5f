#pragma once

#include "widgets/session/session.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

class Scintilla;

/// What a line of the text says beside its code.
struct LineMark {
    /// Counted from 0.
    int line = 0;
    /// At the right-hand edge.
    Badge note;
    /// In the gutter. Its colour tints the line if `isTinted`.
    Badge sign;
    bool isTinted = false;
    double tintOpacity = 0.13;
    /// In the gutter, behind the sign.
    Badge breakpoint;

    bool operator==(const LineMark&) const = default;
};

/// One mark for each line of a file that has a problem, a breakpoint, coverage, or a statement, trigger,
/// connection or step of the selected entity. In order of line.
std::vector<LineMark> lineMarks(const Session& session, language::FileId file);

void paintLineMarks(Scintilla& editor, const std::vector<LineMark>& marks);

} // namespace sandtable::ui
