#pragma once

#include "widgets/engines/lanes_model.h"
#include "widgets/inspector/row_view.h"

namespace sandtable::ui {

class Session;

/// A lane for each handler, with as many of its tasks as fit. The selected task is one of the selected
/// entity's, and choosing a task selects its entity.
class LanesView : public RowView
{
    Q_OBJECT

public:
    LanesView(Session& session, LanesModel& model);

    /// Finds the selected task again after the model or the selected entity has changed.
    void followSelection();
    /// Null if the selected entity has none in the lanes.
    const debug::TaskView* selectedTask() const;
    /// Where a task is in the viewport. Empty if it is out of sight.
    QRect taskBox(int row, int task) const;

Q_SIGNALS:
    void taskChanged();

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    bool opensOnClick(int) const override { return false; }
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// The tasks [first, end) of a lane that are in sight, and what stands for those before and after them.
    struct Stretch {
        int first = 0;
        int end = 0;
        int stride = 0;
        QRect before;
        QRect chips;
        QRect after;

        QRect chip(int task) const;
    };

    /// Where the user last chose a task.
    struct Choice {
        int row = -1;
        EntityId entity = EntityId::None;
        language::Span span;
        int firstInSight = 0;
    };

    Stretch stretch(int row) const;
    /// A point on the count before or after the chips gives the nearest task that is out of sight.
    std::optional<int> taskAt(QPoint point) const;
    void choose(int row, int task);
    void open(int row);

    Session& m_session;
    LanesModel& m_lanes;
    Choice m_choice;
    /// The entity whose lane was last scrolled into sight.
    EntityId m_revealed = EntityId::None;
    int m_row = -1;
    int m_task = -1;
};

} // namespace sandtable::ui
