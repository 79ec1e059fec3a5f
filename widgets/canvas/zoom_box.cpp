#include "widgets/canvas/zoom_box.h"

#include "widgets/canvas/canvas.h"
#include "widgets/theme/controls.h"

#include <QHBoxLayout>
#include <QMouseEvent>

namespace sandtable::ui {

ZoomBox::ZoomBox(Canvas& canvas, const QList<QAction*>& actions) : QWidget(&canvas), m_canvas(canvas)
{
    setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(action->icon().isNull() ? 52 : theme::rowHeight, theme::rowHeight);
        row->addWidget(button, 0, Qt::AlignBottom);
        if (action->icon().isNull())
            m_percent = button;
    }
    m_percent->setFont(theme::font(Font::Secondary));
    const auto redraw = [this] {
        m_picture = {};
        update();
    };
    connect(&canvas, &Canvas::viewChanged, this, &ZoomBox::follow);
    connect(&canvas, &Canvas::restyled, this, redraw);
    connect(&Theme::instance(), &Theme::changed, this, redraw);
    hide();
}

void ZoomBox::follow()
{
    const Diagram* diagram = m_canvas.diagram();
    setVisible(diagram && !diagram->items().empty() && m_canvas.height() >= 220);
    if (isHidden())
        return;
    const QRect bar(m_canvas.rect().bottomRight() -
                        QPoint(sizeHint().width() + theme::gap, barHeight + theme::gap),
                    QSize(sizeHint().width(), barHeight));
    const QRect whole = bar.adjusted(0, -minimapHeight, 0, 0);
    const auto isCovered = [&](const Diagram::Item& item) {
        return item.shape != Diagram::Shape::Arrow && m_canvas.toWidget(item.box).intersects(whole);
    };
    // Until the user moves about or points here, the diagram matters more.
    const bool hasMinimap =
        m_canvas.height() >= 300 && !m_canvas.visibleArea().contains(diagram->bounds()) &&
        (!m_canvas.isFraming() || underMouse() || std::ranges::none_of(diagram->items(), isCovered));
    setGeometry(hasMinimap ? whole : bar);
    const qreal percent = m_canvas.zoom() * 100;
    m_percent->setText(tr("%1%").arg(locale().toString(percent, 'f', percent < 1 ? 1 : 0)));
    update();
}

QTransform ZoomBox::toMinimap() const
{
    const QSizeF whole = m_canvas.diagram()->bounds().size();
    const QRectF room = minimap();
    // A very long diagram is stretched across, or it would be a line.
    const QSizeF shown = whole.scaled(room.size(), Qt::KeepAspectRatio).expandedTo(room.size() * 0.6);
    return QTransform::fromTranslate(room.center().x() - shown.width() / 2,
                                     room.center().y() - shown.height() / 2)
        .scale(shown.width() / whole.width(), shown.height() / whole.height());
}

void ZoomBox::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint::card(painter, rect());
    if (minimap().isEmpty())
        return;
    if (const QSize pixels = size() * devicePixelRatioF(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter small(&m_picture);
        small.setTransform(toMinimap());
        m_canvas.diagram()->paint(small, m_canvas.diagram()->bounds(), Fidelity::Blocks);
    }
    painter.drawPixmap(0, 0, m_picture);
    const QRectF seen = toMinimap().mapRect(m_canvas.visibleArea()).adjusted(-1, -1, 1, 1);
    paint::rounded(painter, seen.toAlignedRect() & minimap().adjusted(-2, -2, 2, 2), 2,
                   theme::translucent(Colour::Accent, 0.08), theme::colour(Colour::Accent));
}

void ZoomBox::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton && !minimap().isEmpty())
        m_canvas.centreOn(toMinimap().inverted().map(event->position()));
}

} // namespace sandtable::ui
