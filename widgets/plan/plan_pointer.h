#pragma once

#include "widgets/plan/plan_view.h"

#include <QTimer>

class QDropEvent;

namespace sandtable::ui {

/// The mouse in a PlanView: clicks, tooltips, cards dragged within it and forms dropped on it. A drop shows
/// where it will land, or why it cannot, before the button is released.
class PlanPointer : public QObject
{
    Q_OBJECT

public:
    explicit PlanPointer(PlanView& view);

    /// Why the drag in progress could not be dropped where it is, or empty.
    QString refusal() const { return m_drop ? m_drop->refusal : QString(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drop {
        language::Place place;
        /// A line between cards, or a box that takes the drop.
        QRect mark;
        QString refusal;
    };

    void press(const QMouseEvent& event);
    void moveTo(QPoint position, Qt::MouseButtons buttons);
    void release(const QMouseEvent& event);
    void click(QPoint point);
    void doubleClick(QPoint point);
    QString toolTipAt(QPoint point) const;

    Drop dropAt(QPoint point) const;
    void aim(QPoint position);
    void drop(bool copies);
    void endDrag();
    void paintDrop(QPainter& painter) const;

    PlanView& m_view;
    /// In the layout's coordinates, while the left button is down on a card.
    std::optional<QPoint> m_pressed;
    /// Where the pointer is in the viewport during a drag.
    QPoint m_position;
    /// What is dragged in from outside. Without it, a drag is of the selected cards.
    std::optional<std::string> m_incoming;
    std::optional<Drop> m_drop;
    QTimer m_scroller;
};

} // namespace sandtable::ui
