#include "widgets/map/map_view.h"

#include "widgets/map/page_layer.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

#include <utility>

namespace sandtable::ui {

bool MapView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: showToolTip(static_cast<QHelpEvent*>(event)->pos()); return true;
    case QEvent::Leave:
    case QEvent::FocusOut:
        if (m_byKeyboard == (event->type() == QEvent::FocusOut))
            setPointer(std::nullopt);
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom(1 + pinch->value(), pinch->position());
            return true;
        }
        break;
    default: break;
    }
    return QWidget::event(event);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture == Gesture::Tool ||
        (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    m_gesture = event->button() == Qt::LeftButton ? Gesture::Pressed : Gesture::Panning;
    m_grabbed = event->position();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    m_byKeyboard = false;
    if (m_gesture == Gesture::Pressed &&
        (point - m_grabbed).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        m_gesture = m_tool && !isPicking() && m_tool->grab(m_grabbed) ? Gesture::Tool : Gesture::Panning;
    if (m_gesture == Gesture::Panning)
        pan(point - std::exchange(m_grabbed, point));
    else if (m_gesture == Gesture::Tool)
        m_tool->drag(point);
    setPointer(point);
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Pressed)
        click(m_grabbed);
    else if (gesture == Gesture::Tool)
        m_tool->drop();
    m_byKeyboard = false;
    setPointer(event->position());
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return mousePressEvent(event);
    if (!m_tool || !m_tool->doubleClick(event->position()))
        zoom(2, event->position());
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (m_tool && !isPicking() && m_tool->key(*event))
        return setPointer(m_pointer);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const double step = shifted ? 4 : 40;
    const QPointF centre = m_viewport.rect().center();
    switch (event->key()) {
    case Qt::Key_Left: pan({step, 0}); break;
    case Qt::Key_Right: pan({-step, 0}); break;
    case Qt::Key_Up: pan({0, step}); break;
    case Qt::Key_Down: pan({0, -step}); break;
    case Qt::Key_Space: click(centre); break;
    case Qt::Key_N: return selectNext(shifted ? -1 : 1);
    case Qt::Key_Escape:
        return isPicking() ? m_session.finishPicking(std::nullopt) : m_session.selectEntity(EntityId::None);
    default: return QWidget::keyPressEvent(event);
    }
    m_byKeyboard = true;
    setPointer(centre);
}

void MapView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_session.document().isOpen() || m_gesture != Gesture::None)
        return;
    const QPointF point =
        event->reason() == QContextMenuEvent::Mouse ? event->pos() : m_viewport.rect().center();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_tool && !isPicking())
        m_tool->addActions(*menu, point);
    menu->addSeparator();
    menu->addActions({m_follow, m_fit});
    for (QAction* action : actions()) {
        if (action->menu())
            menu->addAction(action);
    }
    // Its entries may name a corner by its number.
    connect(&m_session.document(), &Document::changed, menu, &QMenu::close);
    menu->popup(mapToGlobal(point.toPoint()));
}

void MapView::setPointer(std::optional<QPointF> point)
{
    m_pointer = point;
    if (point) {
        m_ground.probe(m_viewport.toWorld(*point));
        setCursor(m_gesture == Gesture::Panning ? Qt::ClosedHandCursor
                  : isPicking()                 ? Qt::CrossCursor
                  : m_tool                      ? m_tool->cursorAt(*point)
                                                : Qt::ArrowCursor);
    }
    update();
}

void MapView::pan(QPointF pixels)
{
    m_follow->setChecked(false);
    m_fitting = false;
    m_viewport.panBy(pixels);
}

void MapView::zoom(double factor, QPointF anchor)
{
    m_fitting = false;
    m_viewport.zoomBy(factor,
                      m_follow->isChecked() && m_scene.selectedMark() ? m_viewport.rect().center() : anchor);
    setPointer(m_pointer);
}

void MapView::click(QPointF point)
{
    if (isPicking()) {
        const Position at = m_scene.layout.clamp(m_viewport.toRoundedWorld(point));
        m_session.finishPicking(language::Coordinates{at.x, at.y});
    } else if (!m_tool || !m_tool->click(point)) {
        const debug::EntityMark* entity = m_scene.entityAt(m_viewport, point);
        m_session.selectEntity(entity ? entity->id : EntityId::None);
    }
}

void MapView::selectNext(int direction)
{
    if (!m_scene.frame)
        return;
    const std::vector<debug::EntityMark>& entities = m_scene.frame->entities;
    const debug::EntityMark* selected = m_scene.selectedMark();
    const std::ptrdiff_t count = std::ssize(entities);
    const std::ptrdiff_t first = selected ? selected - entities.data() + direction : std::min(direction, 0);
    for (std::ptrdiff_t step = 0; step < count; ++step) {
        const auto index = static_cast<std::size_t>((first + step * direction + count) % count);
        if (entities[index].hasPlace)
            return m_session.selectEntity(entities[index].id);
    }
}

void MapView::showToolTip(QPoint point)
{
    QString text;
    if (const debug::EntityMark* entity = m_scene.entityAt(m_viewport, point)) {
        text = toQString(m_scene.frame->name(*entity));
    } else if (m_scene.frame && m_scene.subject == MapSubject::Pages) {
        for (const debug::PageView& page : m_scene.frame->terrain.pages) {
            if (m_viewport.toScreen(m_scene.extentOf(page.page)).contains(point))
                text = tr("Page %1: %2").arg(pageName(page.page), lookOf(page.state).word);
        }
    }
    QToolTip::showText(mapToGlobal(point), text.isEmpty() ? text : plainToolTip(text), this,
                       QRect(point - QPoint(8, 8), QSize(16, 16)));
}

} // namespace sandtable::ui
