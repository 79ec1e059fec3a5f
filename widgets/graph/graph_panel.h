#pragma once

#include "widgets/graph/graph_pane.h"
#include "widgets/session/panel.h"

#include <QElapsedTimer>

class QToolButton;

namespace sandtable::ui {

class BadgeLabel;
class SegmentedControl;

/// The tick graph, and the graphs and trees that the selected entity is running. A tall panel shows both,
/// and a low one lets the user choose.
class GraphPanel : public Panel
{
    Q_OBJECT

public:
    explicit GraphPanel(Session& session, QWidget* parent = nullptr);

    Canvas& tickCanvas() const { return m_tick->canvas(); }
    Canvas& entityCanvas() const { return m_entity->canvas(); }
    /// A line for each node that is shown: "Decide: Done, 480 µs, on the critical path".
    QStringList lines() const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The one that the header's buttons act on.
    GraphPane& active() const;

    GraphPane* m_tick;
    GraphPane* m_entity;
    SegmentedControl* m_choice;
    BadgeLabel* m_critical;
    QAction* m_stepNode;
    QToolButton* m_stepButton;
    /// What the user last asked for. Until then, an entity's graphs if it has any.
    std::optional<LiveDiagram::Subject> m_chosen;
    QElapsedTimer m_sinceTimings;
};

} // namespace sandtable::ui
