#pragma once

#include <QPointF>
#include <QString>

class QKeyEvent;
class QMenu;
class QPainter;

namespace sandtable::ui {

/// Gives a map's clicks, drags and keys another meaning. A function that returns a bool says whether it took
/// the input; what it leaves, selects and pans as usual. Points are in the view's pixels.
class MapTool
{
public:
    virtual ~MapTool() = default;

    virtual bool click(QPointF point) = 0;
    virtual bool doubleClick(QPointF point) = 0;
    /// A drag has begun at `point`.
    virtual bool grab(QPointF point) = 0;
    virtual void drag(QPointF point) = 0;
    virtual void drop() = 0;
    virtual bool key(const QKeyEvent& event) = 0;
    virtual void addActions(QMenu& menu, QPointF point) = 0;

    virtual Qt::CursorShape cursorAt(QPointF point) const = 0;
    /// What to do next, or empty.
    virtual QString hint() const = 0;
    virtual void paint(QPainter& painter) const = 0;
};

} // namespace sandtable::ui
