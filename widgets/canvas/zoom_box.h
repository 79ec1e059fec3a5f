#pragma once

#include <QPixmap>
#include <QWidget>

class QToolButton;

namespace sandtable::ui {

class Canvas;

/// The corner of a canvas: its zoom buttons and, while some of the diagram is out of sight, a minimap. A
/// low canvas has no room for it.
class ZoomBox : public QWidget
{
    Q_OBJECT

public:
    /// The action without an icon shows the zoom.
    ZoomBox(Canvas& canvas, const QList<QAction*>& actions);

    /// Where the minimap is in this widget. Empty while there is none.
    QRect minimap() const { return height() > barHeight ? rect().adjusted(6, 6, -6, -barHeight) : QRect(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent*) override { follow(); }
    void leaveEvent(QEvent*) override { follow(); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    static constexpr int barHeight = 28;
    static constexpr int minimapHeight = 84;

    void follow();
    QTransform toMinimap() const;

    Canvas& m_canvas;
    QToolButton* m_percent = nullptr;
    QPixmap m_picture;
};

} // namespace sandtable::ui
