#pragma once

#include "widgets/canvas/diagram.h"
#include "widgets/session/picture.h"

#include <QBasicTimer>
#include <QMenu>

#include <memory>

namespace sandtable::ui {

class SearchBox;

/// What a drag would do if the button were released now, or why it would do nothing.
struct DragFeedback {
    QString text;
    bool isRefused = false;
    /// A box to outline, or a flat one for a line between two items.
    QRectF mark;
    /// The items of the cycle that it would close, in order.
    std::vector<ItemIndex> cycle;
    /// The start of the link that is being pulled.
    std::optional<QPointF> wire;
};

/// Shows any Diagram, and lets the user move about it and select in it. It knows nothing of what the items
/// mean. If it accepts drops, dragging an item sends dragged() in place of panning. Points are the diagram's
/// unless they are integers, which are the widget's.
class Canvas : public QWidget, public Picture
{
    Q_OBJECT

public:
    /// Where a drag began.
    struct Grab {
        ItemIndex item = 0;
        QPointF point;
    };

    explicit Canvas(QWidget* parent = nullptr);

    /// Null while there is none.
    const Diagram* diagram() const { return m_diagram.get(); }
    /// Keeps the zoom. If there was and is a selection, its last item stays where it is on screen.
    void setDiagram(std::shared_ptr<const Diagram> diagram, std::vector<ItemIndex> selection = {});
    /// Says that the diagram's looks have changed.
    void restyle();
    void setEmptyMessage(const QString& iconName, const QString& message);

    /// The last is the current item.
    const std::vector<ItemIndex>& selection() const { return m_selection; }
    std::optional<ItemIndex> current() const;
    /// Sends no signal. It ends a drag, which would otherwise move the new selection.
    void setSelection(std::vector<ItemIndex> selection);
    /// Selects as the user would, and brings the current item into sight.
    void choose(std::vector<ItemIndex> selection);

    qreal zoom() const { return m_zoom; }
    /// Keeps what is under `pivot` in its place.
    void zoomTo(qreal zoom, QPoint pivot);
    void zoomToFit();
    void centreOn(QPointF point);
    /// Pans no more than it must.
    void reveal(ItemIndex item);
    /// Until the user pans or zooms, the view shows as much as stays legible, around `focus` if not all.
    void frame(std::optional<ItemIndex> focus = {});
    void stopFraming() { m_isFraming = false; }
    bool isFraming() const { return m_isFraming; }
    std::optional<ItemIndex> framedItem() const { return m_focus; }

    QPointF toDiagram(QPoint point) const { return (QPointF(point) - m_offset) / m_zoom; }
    QPoint toWidget(QPointF point) const { return (point * m_zoom + m_offset).toPoint(); }
    QRect toWidget(const QRectF& box) const { return {toWidget(box.topLeft()), toWidget(box.bottomRight())}; }
    QRectF visibleArea() const { return {toDiagram({}), QSizeF(size()) / m_zoom}; }

    /// Its keys work while the canvas has the focus, ahead of the window's own.
    QAction* addCommand(const QString& title, const QString& iconName, const QList<QKeySequence>& keys,
                        std::function<void()> run);
    void find();
    /// Outlines the items that a search has found.
    void setMatches(std::vector<ItemIndex> matches);

    const std::optional<DragFeedback>& feedback() const { return m_feedback; }
    void setFeedback(std::optional<DragFeedback> feedback);

    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) const override;

Q_SIGNALS:
    void diagramChanged();
    void restyled();
    void viewChanged();
    void selectionChanged();
    void clicked(sandtable::ui::ItemIndex item, QPointF point);
    void doubleClicked(std::optional<sandtable::ui::ItemIndex> item, QPointF point);
    void pinClicked(sandtable::ui::ItemIndex item);
    void exportRequested();
    void typed(const QString& text);
    /// Add to the menu what can be done with the selection.
    void menuOpening(QMenu& menu);
    /// Answer these with setFeedback(). They come once more, with `isDrop`, when the button is released.
    void dragged(sandtable::ui::Canvas::Grab grab, QPointF point, bool isDrop);
    void textDragged(const std::string& text, QPointF point, bool isDrop);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Panning, Banding, Dragging };

    void addViewCommands();
    void setView(qreal zoom, QPointF offset);
    void panBy(QPointF pixels);
    qreal fittingZoom() const;
    std::optional<ItemIndex> itemAt(QPoint point) const;
    std::optional<ItemIndex> pinAt(QPoint point) const;
    QAction* commandFor(const QKeyEvent& event) const;
    void select(std::vector<ItemIndex> selection);
    void selectWith(ItemIndex item, Qt::KeyboardModifiers modifiers);
    void selectBand();
    void step(QPointF direction, bool extends);
    void endGesture();
    void paintGrid(QPainter& painter) const;
    void paintOutlines(QPainter& painter, const std::vector<ItemIndex>& items, Colour colour) const;
    void paintFeedback(QPainter& painter) const;

    std::shared_ptr<const Diagram> m_diagram;
    std::vector<ItemIndex> m_selection;
    std::vector<ItemIndex> m_matches;
    Badge m_emptyMessage;
    qreal m_zoom = 1;
    QPointF m_offset;
    bool m_isFraming = true;
    std::optional<ItemIndex> m_focus;

    Gesture m_gesture = Gesture::None;
    QPoint m_pointer;
    QPointF m_pressedAt;
    std::optional<ItemIndex> m_pressedItem;
    std::optional<DragFeedback> m_feedback;
    QBasicTimer m_edgeScroll;

    QList<QAction*> m_commands;
    QList<QAction*> m_viewCommands;
    SearchBox* m_search = nullptr;
};

} // namespace sandtable::ui
