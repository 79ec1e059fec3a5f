#include "app/desktop/workspace.h"

#include "widgets/problems/problems_panel.h"

namespace sandtable::ui {

/// Panels with one place are tabs in this order, and the first is in front.
void addPanels(Workspace& workspace)
{
    // Left

    // Right, above

    // Right, below

    // Bottom
    workspace.addPanel<ProblemsPanel>({"problems", Workspace::tr("Problems"), "warning", Place::Bottom});

    // Visual editors
}

} // namespace sandtable::ui
