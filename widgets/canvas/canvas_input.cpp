#include "widgets/canvas/canvas.h"

#include "widgets/palette/form_drag.h"

#include <QApplication>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

namespace sandtable::ui {
namespace {

/// How fast a drag near the edge scrolls, in pixels a step.
qreal edgePull(int position, int size)
{
    constexpr int zone = 20;
    return std::clamp(std::max(zone - position, 0) + std::min(size - zone - position, 0), -40, 40) / 2.0;
}

std::optional<QPointF> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return QPointF(-1, 0);
    case Qt::Key_Right: return QPointF(1, 0);
    case Qt::Key_Up: return QPointF(0, -1);
    case Qt::Key_Down: return QPointF(0, 1);
    default: return {};
    }
}

} // namespace

std::optional<ItemIndex> Canvas::itemAt(QPoint point) const
{
    return m_diagram ? m_diagram->itemAt(toDiagram(point)) : std::nullopt;
}

std::optional<ItemIndex> Canvas::pinAt(QPoint point) const
{
    for (ItemIndex index = 0; m_diagram && index < m_diagram->items().size(); ++index) {
        const Diagram::Item& item = m_diagram->items()[index];
        if (item.shape != Diagram::Shape::Arrow && item.pin().contains(toDiagram(point)))
            return index;
    }
    return {};
}

QAction* Canvas::commandFor(const QKeyEvent& event) const
{
    const QKeySequence keys(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())));
    const auto found = std::ranges::find_if(m_commands, [&](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(keys);
    });
    return found == m_commands.end() ? nullptr : *found;
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (commandFor(*key) || key->matches(QKeySequence::SelectAll) ||
            (key->key() == Qt::Key_Escape && m_gesture != Gesture::None))
            event->accept();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto item = itemAt(help->pos());
        QToolTip::showText(help->globalPos(), item ? plainToolTip(m_diagram->toolTip(*item)) : QString(),
                           this, item ? toWidget(m_diagram->items()[*item].box) : QRect());
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomTo(m_zoom * (1 + pinch->value()), pinch->position().toPoint());
    }
    return QWidget::event(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    // A field that lies over an item would be left behind.
    if (isAncestorOf(QApplication::focusWidget()))
        setFocus();
    const QPointF turn =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : event->pixelDelta();
    if (event->modifiers() & Qt::ControlModifier)
        zoomTo(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), event->position().toPoint());
    else
        panBy(event->modifiers() & Qt::ShiftModifier ? turn.transposed() : turn);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    // Keys that a field over the canvas has passed on are not meant for the diagram.
    if (const QWidget* focus = QApplication::focusWidget(); focus != this && isAncestorOf(focus))
        return event->ignore();
    const bool hasItems = m_diagram && !m_diagram->items().empty();
    const auto direction = directionOf(event->key());
    if (event->key() == Qt::Key_Escape) {
        m_gesture == Gesture::None ? select({}) : endGesture();
    } else if (QAction* command = commandFor(*event)) {
        command->trigger();
    } else if (direction && event->modifiers() & Qt::ControlModifier) {
        panBy(*direction * -60);
    } else if (direction && hasItems) {
        step(*direction, event->modifiers() & Qt::ShiftModifier);
    } else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        panBy({0, height() * (event->key() == Qt::Key_PageUp ? 0.8 : -0.8)});
    } else if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && hasItems) {
        choose({event->key() == Qt::Key_Home ? 0 : m_diagram->items().size() - 1});
    } else if (event->matches(QKeySequence::SelectAll) && hasItems) {
        std::vector<ItemIndex> all;
        for (ItemIndex item = 0; item < m_diagram->items().size(); ++item) {
            if (!m_diagram->items()[item].holder)
                all.push_back(item);
        }
        select(std::move(all));
    } else if (!event->text().isEmpty() && event->text()[0].isLetter() &&
               !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        Q_EMIT typed(event->text());
    } else {
        event->ignore();
    }
}

void Canvas::step(QPointF direction, bool extends)
{
    const auto next = current() ? m_diagram->neighbour(*current(), direction) : 0;
    if (!next)
        return;
    std::vector<ItemIndex> selection = extends ? m_selection : std::vector<ItemIndex>();
    // Going back the way that it came shrinks the selection.
    if (selection.size() > 1 && selection[selection.size() - 2] == next)
        selection.pop_back();
    std::erase(selection, *next);
    selection.push_back(*next);
    choose(std::move(selection));
}

void Canvas::selectWith(ItemIndex item, Qt::KeyboardModifiers modifiers)
{
    const auto& items = m_diagram->items();
    std::vector<ItemIndex> selection = m_selection;
    const bool wasSelected = std::erase(selection, item) > 0;
    if (modifiers & Qt::ShiftModifier && current() && items[item].shape == Diagram::Shape::Row &&
        items[item].holder == items[*current()].holder) {
        for (ItemIndex row = std::min(item, *current()) + 1; row < std::max(item, *current()); ++row) {
            if (std::ranges::find(selection, row) == selection.end())
                selection.push_back(row);
        }
    } else if (!wasSelected && !(modifiers & (Qt::ControlModifier | Qt::ShiftModifier))) {
        selection.clear();
    }
    if (!wasSelected || !(modifiers & Qt::ControlModifier))
        selection.push_back(item);
    select(std::move(selection));
}

void Canvas::selectBand()
{
    const QRectF band = QRectF(m_pressedAt, toDiagram(m_pointer)).normalized();
    std::vector<ItemIndex> selection;
    for (ItemIndex index = 0; m_diagram && index < m_diagram->items().size(); ++index) {
        const Diagram::Item& item = m_diagram->items()[index];
        if (item.shape != Diagram::Shape::Arrow && band.intersects(item.face()))
            selection.push_back(index);
    }
    select(std::move(selection));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    endGesture();
    m_pointer = event->pos();
    m_pressedAt = toDiagram(m_pointer);
    if (event->button() == Qt::MiddleButton) {
        m_gesture = Gesture::Panning;
    } else if (event->button() == Qt::LeftButton) {
        m_gesture = Gesture::Pressed;
        m_pressedItem = itemAt(m_pointer);
        // Selecting may resize the canvas, which must not then move under the pointer.
        if (m_pressedItem && acceptDrops())
            stopFraming();
        if (m_pressedItem)
            selectWith(*m_pressedItem, event->modifiers());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gesture == Gesture::Pressed) {
        if ((event->pos() - m_pointer).manhattanLength() < QApplication::startDragDistance())
            return;
        m_gesture = m_pressedItem && acceptDrops()                                   ? Gesture::Dragging
                    : event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) ? Gesture::Banding
                                                                                     : Gesture::Panning;
        if (m_gesture != Gesture::Panning)
            m_edgeScroll.start(30, this);
    }
    const QPoint before = std::exchange(m_pointer, event->pos());
    if (m_gesture == Gesture::Panning) {
        setCursor(Qt::ClosedHandCursor);
        panBy(m_pointer - before);
    } else if (m_gesture == Gesture::Banding) {
        update();
    } else if (m_gesture == Gesture::Dragging) {
        Q_EMIT dragged({*m_pressedItem, m_pressedAt}, toDiagram(m_pointer), false);
    } else {
        const auto item = itemAt(m_pointer);
        setCursor(item && m_diagram->items()[*item].hasPortAt(toDiagram(m_pointer)) ? Qt::CrossCursor
                  : pinAt(m_pointer)                                                ? Qt::PointingHandCursor
                                                                                    : Qt::ArrowCursor);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Gesture gesture = m_gesture;
    const std::optional<ItemIndex> item = m_pressedItem;
    m_pointer = event->pos();
    endGesture();
    if (gesture == Gesture::Dragging && rect().contains(m_pointer)) {
        Q_EMIT dragged({*item, m_pressedAt}, toDiagram(m_pointer), true);
    } else if (gesture == Gesture::Banding) {
        selectBand();
    } else if (const auto pin = gesture == Gesture::Pressed ? pinAt(m_pointer) : std::nullopt) {
        Q_EMIT pinClicked(*pin);
    } else if (gesture == Gesture::Pressed &&
               !(event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier))) {
        select(item ? std::vector{*item} : std::vector<ItemIndex>());
        if (item)
            Q_EMIT clicked(*item, m_pressedAt);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    endGesture();
    const auto item = itemAt(event->pos());
    if (item)
        select({*item});
    Q_EMIT doubleClicked(item, toDiagram(event->pos()));
}

void Canvas::endGesture()
{
    m_gesture = Gesture::None;
    m_pressedItem.reset();
    m_edgeScroll.stop();
    unsetCursor();
    setFeedback({});
}

void Canvas::timerEvent(QTimerEvent*)
{
    const QPointF pull(edgePull(m_pointer.x(), width()), edgePull(m_pointer.y(), height()));
    if (pull.isNull())
        return;
    panBy(pull);
    if (m_gesture == Gesture::Dragging)
        Q_EMIT dragged({*m_pressedItem, m_pressedAt}, toDiagram(m_pointer), false);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    QPoint place = event->pos();
    if (event->reason() == QContextMenuEvent::Mouse) {
        const auto item = itemAt(place);
        item ? selectWith(*item, {}) : select({});
    } else if (current()) {
        reveal(*current());
        place = toWidget(m_diagram->items()[*current()].face().center());
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Q_EMIT menuOpening(*menu);
    menu->addSeparator();
    (current() ? menu->addMenu(tr("View")) : menu)->addActions(m_viewCommands);
    // Its entries may name items by their places.
    if (acceptDrops())
        connect(this, &Canvas::diagramChanged, menu, &QMenu::close);
    menu->popup(mapToGlobal(place));
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    // Files are for the window to open.
    if (formText(event->mimeData()) && !event->mimeData()->hasUrls()) {
        event->acceptProposedAction();
        m_pointer = event->position().toPoint();
        m_edgeScroll.start(30, this);
    }
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    m_pointer = event->position().toPoint();
    Q_EMIT textDragged(formText(event->mimeData()).value_or(""), toDiagram(m_pointer), false);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_feedback && !m_feedback->isRefused);
}

void Canvas::dragLeaveEvent(QDragLeaveEvent*)
{
    endGesture();
}

void Canvas::dropEvent(QDropEvent* event)
{
    endGesture();
    setFocus();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT textDragged(formText(event->mimeData()).value_or(""), toDiagram(event->position().toPoint()),
                       true);
}

} // namespace sandtable::ui
