#include "widgets/canvas/canvas.h"

#include "widgets/canvas/layout.h"
#include "widgets/canvas/search_box.h"
#include "widgets/canvas/zoom_box.h"

#include <QAction>
#include <QPaintEvent>

namespace sandtable::ui {
namespace {

constexpr qreal largestZoom = 3;
constexpr qreal legibleZoom = 0.8;
/// Worth it if the whole diagram then shows.
constexpr qreal leastFramingZoom = 0.68;
constexpr qreal zoomStep = 1.25;
constexpr qreal viewMargin = 8;
constexpr qreal exportMargin = 16;

Fidelity fidelityAt(qreal zoom)
{
    return zoom >= 0.55 ? Fidelity::Full : zoom >= 0.36 ? Fidelity::Titles : Fidelity::Blocks;
}

/// How far a stretch must move to lie within [0, size]. Its start wins if it is too long.
qreal shiftInto(qreal start, qreal end, qreal size)
{
    return std::max(-start, std::min(0.0, size - end));
}

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 60);
    addViewCommands();
    m_search = new SearchBox(*this);
}

void Canvas::addViewCommands()
{
    const auto zoomBy = [this](qreal factor) {
        const QPoint selected =
            current() ? toWidget(m_diagram->items()[*current()].face().center()) : QPoint(-1, -1);
        zoomTo(m_zoom * factor, rect().contains(selected) ? selected : rect().center());
    };
    QAction* out =
        addCommand(tr("Zoom Out"), "minus", {QKeySequence::ZoomOut}, [zoomBy] { zoomBy(1 / zoomStep); });
    QAction* actual =
        addCommand(tr("Actual Size"), {}, {tr("Ctrl+0")}, [this, zoomBy] { zoomBy(1 / m_zoom); });
    QAction* in = addCommand(tr("Zoom In"), "plus", {QKeySequence::ZoomIn, tr("Ctrl+=")},
                             [zoomBy] { zoomBy(zoomStep); });
    QAction* fit = addCommand(tr("Zoom to Fit"), "fit", {tr("Ctrl+9")}, [this] { zoomToFit(); });
    QAction* search = addCommand(tr("Find…"), "search", {QKeySequence::Find}, [this] { find(); });
    QAction* picture =
        addCommand(tr("Export as Picture…"), "export", {}, [this] { Q_EMIT exportRequested(); });
    m_viewCommands = {in, out, actual, fit, search, picture};
    new ZoomBox(*this, {out, actual, in, fit, search});
}

QAction* Canvas::addCommand(const QString& title, const QString& iconName, const QList<QKeySequence>& keys,
                            std::function<void()> run)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : theme::icon(iconName), title, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    if (!keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys[0].toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, std::move(run));
    m_commands.append(action);
    return action;
}

void Canvas::setDiagram(std::shared_ptr<const Diagram> diagram, std::vector<ItemIndex> selection)
{
    QPointF drift;
    if (current() && !selection.empty())
        drift =
            diagram->items()[selection.back()].box.topLeft() - m_diagram->items()[*current()].box.topLeft();
    if (m_gesture != Gesture::Panning)
        endGesture();
    const bool wasAllInView = m_diagram && visibleArea().contains(m_diagram->bounds());
    m_diagram = std::move(diagram);
    m_matches.clear();
    m_focus.reset();
    setSelection(std::move(selection));
    if (m_isFraming)
        frame();
    else
        setView(m_zoom, m_offset - drift * m_zoom);
    if (!m_isFraming && wasAllInView && m_diagram && fittingZoom() >= m_zoom) {
        const QRect all = toWidget(m_diagram->bounds()).adjusted(-4, -4, 4, 4);
        panBy({shiftInto(all.left(), all.right(), width()), shiftInto(all.top(), all.bottom(), height())});
    }
    Q_EMIT diagramChanged();
    restyle();
}

void Canvas::restyle()
{
    update();
    Q_EMIT restyled();
}

void Canvas::setEmptyMessage(const QString& iconName, const QString& message)
{
    m_emptyMessage = {iconName, message};
    update();
}

std::optional<ItemIndex> Canvas::current() const
{
    return m_selection.empty() ? std::nullopt : std::optional(m_selection.back());
}

void Canvas::setSelection(std::vector<ItemIndex> selection)
{
    if (m_gesture == Gesture::Dragging)
        endGesture();
    m_selection = std::move(selection);
    m_feedback.reset();
    setAccessibleDescription(current() ? m_diagram->text(*current()) : QString());
    update();
}

void Canvas::select(std::vector<ItemIndex> selection)
{
    setSelection(std::move(selection));
    Q_EMIT selectionChanged();
}

void Canvas::choose(std::vector<ItemIndex> selection)
{
    if (!selection.empty())
        reveal(selection.back());
    select(std::move(selection));
}

void Canvas::setMatches(std::vector<ItemIndex> matches)
{
    m_matches = std::move(matches);
    update();
}

void Canvas::find()
{
    m_search->open();
}

void Canvas::setFeedback(std::optional<DragFeedback> feedback)
{
    m_feedback = std::move(feedback);
    if (m_gesture == Gesture::Dragging)
        setCursor(m_feedback && m_feedback->isRefused ? Qt::ForbiddenCursor : Qt::ClosedHandCursor);
    update();
}

void Canvas::setView(qreal zoom, QPointF offset)
{
    // Some of the diagram always stays in sight.
    const QSizeF shown = m_diagram ? m_diagram->bounds().size() * zoom : QSizeF(0, 0);
    const auto held = [](qreal start, qreal length, qreal room) {
        const qreal least = std::min({length, room / 2, 80.0});
        return std::round(std::clamp(start, least - length, room - least));
    };
    m_zoom = zoom;
    m_offset = {held(offset.x(), shown.width(), width()), held(offset.y(), shown.height(), height())};
    update();
    Q_EMIT viewChanged();
}

void Canvas::panBy(QPointF pixels)
{
    m_isFraming = false;
    setView(m_zoom, m_offset + pixels);
}

qreal Canvas::fittingZoom() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(2, 2) * viewMargin;
    return m_diagram ? std::min(1.0, layout::scaleToFit(m_diagram->bounds().size(), room)) : 1;
}

void Canvas::zoomTo(qreal zoom, QPoint pivot)
{
    m_isFraming = false;
    zoom = std::clamp(zoom, std::min(fittingZoom(), 0.2), largestZoom);
    setView(zoom, QPointF(pivot) - toDiagram(pivot) * zoom);
}

void Canvas::zoomToFit()
{
    m_zoom = fittingZoom();
    centreOn(m_diagram ? m_diagram->bounds().center() : QPointF());
    m_isFraming = m_zoom >= leastFramingZoom;
}

void Canvas::centreOn(QPointF point)
{
    m_isFraming = false;
    setView(m_zoom, QRectF(rect()).center() - point * m_zoom);
}

void Canvas::frame(std::optional<ItemIndex> focus)
{
    m_isFraming = true;
    m_focus = focus;
    if (!m_diagram || m_diagram->items().empty())
        return setView(1, {});
    const qreal zoom = fittingZoom() >= leastFramingZoom ? fittingZoom() : legibleZoom;
    const QSizeF whole = m_diagram->bounds().size() * zoom;
    const QPointF middle = m_diagram->items()[focus.value_or(0)].box.center() * zoom;
    const auto start = [](qreal length, qreal wanted, qreal room) {
        const qreal slack = room - length;
        return slack >= 2 * viewMargin - 1 ? slack / 2
                                           : std::clamp(room / 2 - wanted, slack - viewMargin, viewMargin);
    };
    setView(zoom, {start(whole.width(), middle.x(), width()), start(whole.height(), middle.y(), height())});
}

void Canvas::reveal(ItemIndex item)
{
    const QRect box = toWidget(m_diagram->items()[item].box);
    if (rect().contains(box))
        return;
    const QRectF wanted = QRectF(box).adjusted(-16, -16, 16, 16);
    panBy({shiftInto(wanted.left(), wanted.right(), width()),
           shiftInto(wanted.top(), wanted.bottom(), height())});
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    if (m_isFraming)
        return frame(m_focus);
    // New room goes first to what was cut off at the top or the left.
    const QSize gained = (event->size() - event->oldSize()).expandedTo({0, 0});
    const QPointF end = m_diagram ? toWidget(m_diagram->bounds().bottomRight()) : QPointF();
    const auto slide = [](qreal start, qreal spare, qreal most) {
        return std::max(0.0, std::min({viewMargin - start, spare - viewMargin, most}));
    };
    setView(m_zoom, m_offset + QPointF(slide(m_offset.x(), width() - end.x(), gained.width()),
                                       slide(m_offset.y(), height() - end.y(), gained.height())));
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Colour::Canvas));
    if (!m_diagram || m_diagram->items().empty()) {
        paint::emptyMessage(painter, rect(), m_emptyMessage.icon, m_emptyMessage.word);
    } else {
        paintGrid(painter);
        painter.setTransform(QTransform::fromTranslate(m_offset.x(), m_offset.y()).scale(m_zoom, m_zoom));
        m_diagram->paint(painter, painter.transform().inverted().mapRect(QRectF(event->rect())),
                         fidelityAt(m_zoom));
        painter.resetTransform();
        paintOutlines(painter, m_matches, Colour::Current);
        paintOutlines(painter, m_selection, Colour::Accent);
    }
    if (m_gesture == Gesture::Banding)
        paint::rounded(painter, QRectF(toWidget(m_pressedAt), m_pointer).normalized(), 0,
                       theme::translucent(Colour::Accent, 0.1), theme::colour(Colour::Accent));
    if (m_feedback)
        paintFeedback(painter);
}

void Canvas::paintGrid(QPainter& painter) const
{
    if (fidelityAt(m_zoom) != Fidelity::Full)
        return;
    const qreal pitch = 20 * m_zoom;
    QPolygon dots;
    for (qreal y = std::fmod(m_offset.y(), pitch); y < height(); y += pitch) {
        for (qreal x = std::fmod(m_offset.x(), pitch); x < width(); x += pitch)
            dots << QPointF(x, y).toPoint();
    }
    painter.setPen(theme::colour(Colour::Border));
    painter.drawPoints(dots);
}

void Canvas::paintOutlines(QPainter& painter, const std::vector<ItemIndex>& items, Colour colour) const
{
    using Shape = Diagram::Shape;
    const QRectF area = visibleArea();
    for (const ItemIndex index : items) {
        const Diagram::Item& item = m_diagram->items()[index];
        if (item.shape == Shape::Arrow) {
            const auto link = std::ranges::find(m_diagram->links(), index, &Diagram::Link::arrow);
            painter.setRenderHint(QPainter::Antialiasing);
            paintRoute(painter, QTransform::fromScale(m_zoom, m_zoom).map(link->route).translated(m_offset),
                       {colour, true});
        } else if (item.box.intersects(area)) {
            const QRectF box(item.box.topLeft() * m_zoom + m_offset, item.box.size() * m_zoom);
            if (fidelityAt(m_zoom) == Fidelity::Blocks)
                painter.fillRect(box.toAlignedRect(), theme::colour(colour));
            else if (item.shape == Shape::Row)
                paint::rounded(painter, box, 2, theme::translucent(colour, 0.09), theme::colour(colour), 2);
            else
                paint::rounded(painter, box.adjusted(-3, -3, 3, 3), theme::cardRadius * m_zoom + 2,
                               Qt::transparent, theme::colour(colour), 2);
        }
    }
}

void Canvas::paintFeedback(QPainter& painter) const
{
    const DragFeedback& feedback = *m_feedback;
    const Colour colour = feedback.isRefused ? Colour::Error : Colour::Accent;
    painter.setRenderHint(QPainter::Antialiasing);
    paintOutlines(painter, feedback.cycle, Colour::Error);
    for (std::size_t place = 1; place < feedback.cycle.size(); ++place) {
        for (const Diagram::Link& link : m_diagram->links()) {
            if (m_diagram->owner(link.from) == feedback.cycle[place - 1] && link.to == feedback.cycle[place])
                paintRoute(painter,
                           QTransform::fromScale(m_zoom, m_zoom).map(link.route).translated(m_offset),
                           {Colour::Error, true});
        }
    }
    if (!feedback.mark.isNull())
        paint::rounded(painter, QRectF(toWidget(feedback.mark)).adjusted(-1, -1, 1, 1),
                       feedback.mark.isEmpty() ? 1 : theme::cardRadius,
                       theme::translucent(colour, feedback.mark.isEmpty() ? 1 : 0.12), theme::colour(colour),
                       feedback.mark.isEmpty() ? 1 : 2);
    if (feedback.wire)
        paintRoute(painter, QList<QPointF>{toWidget(*feedback.wire), m_pointer}, {colour, true, true});
    if (feedback.text.isEmpty())
        return;

    const QFont font = theme::font(Font::Secondary);
    const QString text = feedback.text.left(400);
    const QSizeF words = QFontMetricsF(font)
                             .boundingRect({0, 0, std::min(300.0, width() - 48.0), 0}, Qt::TextWordWrap, text)
                             .size();
    // Clear of the picture that a drag from the palette carries.
    QRectF note(m_pointer + QPointF(14, 30), words + QSizeF(38, 12));
    if (note.bottom() > height())
        note.moveBottom(m_pointer.y() - 12);
    note.translate(shiftInto(note.left(), note.right() + 4, width()), 0);
    paint::card(painter, note.toRect(), {colour});
    paint::icon(painter, {note.topLeft() + QPointF(8, 6), QSizeF(16, 16)},
                feedback.isRefused ? "cancelled" : "check", colour, 14);
    painter.setFont(font);
    painter.setPen(theme::colour(Colour::Text));
    painter.drawText(note.adjusted(28, 6, -8, 0), Qt::TextWordWrap, text);
}

QSize Canvas::pictureSize() const
{
    return ((m_diagram ? m_diagram->bounds().size() : QSizeF(0, 0)) + QSizeF(2, 2) * exportMargin).toSize();
}

void Canvas::paintPicture(QPainter& painter) const
{
    painter.fillRect(QRect({}, pictureSize()), theme::colour(Colour::Canvas));
    painter.translate(exportMargin, exportMargin);
    if (m_diagram)
        m_diagram->paint(painter, m_diagram->bounds(), Fidelity::Full);
}

} // namespace sandtable::ui
