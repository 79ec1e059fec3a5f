#include "app/desktop/workspace.h"

#include "widgets/breakpoints/breakpoints_panel.h"
#include "widgets/compare/compare_panel.h"
#include "widgets/engines/engines_panel.h"
#include "widgets/graph/graph_editor.h"
#include "widgets/graph/graph_panel.h"
#include "widgets/log/log_panel.h"
#include "widgets/map/map_panel.h"
#include "widgets/mocks/mocks_panel.h"
#include "widgets/outline/outline_panel.h"
#include "widgets/palette/insert_menu.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/plan/name_actions.h"
#include "widgets/plan/plan_editor.h"
#include "widgets/plan/uses_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/properties/properties_panel.h"
#include "widgets/shady/shady_editor.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/sweep/sweep_panel.h"
#include "widgets/terrain/terrain_panel.h"
#include "widgets/testing/tests_panel.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_editor.h"
#include "widgets/triggers/triggers_panel.h"
#include "widgets/variables/variables_panel.h"
#include "widgets/why/why_panel.h"

namespace sandtable::ui {

/// Panels with one place are tabs in this order, and the first is in front.
void addPanels(Workspace& workspace)
{
    // Left
    workspace.addPanel<OutlinePanel>(
        {"scenario", Workspace::tr("Scenario"), "entity", Place::LeftTop, "panels.md#scenario"});
    workspace.addPanel<PalettePanel>(
        {"palette", Workspace::tr("Palette"), "palette", Place::LeftBottom, "editing.md#the-palette"});

    // Right, above
    workspace.addPanel<MapPanel>({"map", Workspace::tr("Map"), "map", Place::RightTop, "map.md"});
    workspace.addPanel<MocksPanel>(
        {"mocks", Workspace::tr("Mocks"), "robot", Place::RightTop, "debugging-a-tree.md#your-own-file"});

    // Right, below
    workspace.addPanel<StackPanel>(
        {"stack", Workspace::tr("Stack"), "stack", Place::RightBottom, "panels.md#stack"});
    workspace.addPanel<TriggersPanel>(
        {"triggers", Workspace::tr("Triggers"), "trigger", Place::RightBottom, "panels.md#triggers"});
    workspace.addPanel<WhyPanel>(
        {"why", Workspace::tr("Why"), "why", Place::RightBottom, "debugging.md#why"});
    workspace.addPanel<VariablesPanel>(
        {"variables", Workspace::tr("Variables"), "variable", Place::RightBottom, "panels.md#variables"});
    workspace.addPanel<PropertiesPanel>({"properties", Workspace::tr("Properties"), "properties",
                                         Place::RightBottom, "editing.md#properties"});

    // Bottom
    workspace.addPanel<TimelinePanel>(
        {"timeline", Workspace::tr("Timeline"), "timeline", Place::Bottom, "debugging.md#timeline"});
    workspace.addPanel<LogPanel>({"log", Workspace::tr("Log"), "log", Place::Bottom, "panels.md#log"});
    workspace.addPanel<BreakpointsPanel>({"breakpoints", Workspace::tr("Breakpoints"), "breakpoint",
                                          Place::Bottom, "debugging.md#breakpoints"});
    workspace.addPanel<EnginesPanel>(
        {"engines", Workspace::tr("Engines"), "engine", Place::Bottom, "panels.md#engines"});
    workspace.addPanel<GraphPanel>(
        {"graph", Workspace::tr("Graph"), "graph", Place::Bottom, "diagrams.md#the-graph-panel"});
    workspace.addPanel<TerrainPanel>(
        {"terrain", Workspace::tr("Terrain"), "terrain", Place::Bottom, "terrain.md#the-terrain-panel"});
    workspace.addPanel<ProblemsPanel>(
        {"problems", Workspace::tr("Problems"), "warning", Place::Bottom, "window.md#problems"});
    workspace.addPanel<TestsPanel>(
        {"tests", Workspace::tr("Tests"), "test", Place::Bottom, "testing.md#the-tests-panel"});
    workspace.addPanel<SweepPanel>(
        {"sweep", Workspace::tr("Sweep"), "chart", Place::Bottom, "sweeps.md#in-the-window"});
    workspace.addPanel<ComparePanel>({"compare", Workspace::tr("Compare"), "compare", Place::Bottom,
                                      "debugging.md#recordings-and-compare"});
    workspace.addPanel<UsesPanel>(
        {"uses", Workspace::tr("Uses"), "search", Place::Bottom, "editing.md#across-files"});

    // Visual editors
    workspace.addEditor<PlanEditor>(language::DefinitionKind::Plan);
    workspace.addEditor<ShadyEditor>(language::DefinitionKind::Shady);
    workspace.addEditor<TreeEditor>(language::DefinitionKind::Tree);
    workspace.addEditor<GraphEditor>(language::DefinitionKind::Graph);
    addInsertActions(workspace.session(), workspace);
    addNameActions(workspace.session(), workspace);
}

} // namespace sandtable::ui
