#include "widgets/map/page_layer.h"

#include <QCoreApplication>

#include <map>

namespace sandtable::ui {
namespace {

using debug::PageState;

struct PageLayer {
    Q_DECLARE_TR_FUNCTIONS(PageLayer)
};

void paintHatching(QPainter& painter, const QRectF& box, const QColor& colour)
{
    const double gap = box.width() < 20 ? 4 : 8;
    painter.setPen(QPen(colour, 1.5));
    // Each line is cut to the box here, since an SVG export ignores clipping.
    for (double reach = gap; reach < box.width() + box.height(); reach += gap) {
        const double x = std::min(reach, box.width());
        const double y = std::min(reach, box.height());
        painter.drawLine(box.topLeft() + QPointF(x, reach - x), box.topLeft() + QPointF(reach - y, y));
    }
}

void paintPageNumbers(QPainter& painter, const Viewport& viewport, const terrain::Layout& layout)
{
    const int step =
        static_cast<int>(std::clamp(roundStep(90 * viewport.metresPerPixel / layout.pageSize), 1.0, 1e9));
    const terrain::PageId first = layout.pageOf(viewport.visible().low);
    const terrain::PageId last = layout.pageOf(viewport.visible().high);
    const auto centreOf = [&](int index) {
        return viewport.toScreen(Position{index + 0.5, index + 0.5} * layout.pageSize);
    };
    for (int column = first.column / step * step; column <= last.column; column += step) {
        const QString text = QString::number(column);
        if (const double x = centreOf(column).x(); x > 24 && x < viewport.size.width())
            MapLabels::paintOne(painter, {x - MapLabels::sizeOf(text).width() / 2, 2}, text, Colour::Muted);
    }
    for (int row = first.row / step * step; row <= last.row; row += step) {
        if (const double y = centreOf(row).y(); y > 24 && y < viewport.size.height() - 36)
            MapLabels::paintOne(painter, {3, y - 8}, QString::number(row), Colour::Muted);
    }
}

void labelQueuedRequests(const Viewport& viewport, const MapScene& scene, MapLabels& labels)
{
    std::map<std::pair<int, int>, int> queued;
    for (const auto* queue : {&scene.frame->terrain.creations, &scene.frame->terrain.setLocations}) {
        for (const debug::PageWaiter& waiter : *queue) {
            if (!waiter.cancelledOn)
                ++queued[{waiter.page.column, waiter.page.row}];
        }
    }
    for (const auto& [page, count] : queued) {
        const QRectF box = viewport.toScreen(scene.extentOf({page.first, page.second}));
        labels.add(PageLayer::tr("%n queued", nullptr, count), box.center(),
                   box.width() > 70 ? 0 : box.width() / 2 + 2, Colour::Trigger);
    }
}

} // namespace

Badge lookOf(PageState state)
{
    switch (state) {
    case PageState::Loading: return {QStringLiteral("hourglass"), PageLayer::tr("Loading"), Colour::Trigger};
    case PageState::Evicted: return {QStringLiteral("close"), PageLayer::tr("Evicted"), Colour::Held};
    case PageState::Resident: break;
    }
    return {{}, PageLayer::tr("Resident"), Colour::Page};
}

QString pageName(debug::PageIndex page)
{
    return PageLayer::tr("%1, %2").arg(page.column).arg(page.row);
}

void paintPageTint(QPainter& painter, const QRectF& box, PageState state, double strength)
{
    const Colour colour = state == PageState::Loading   ? Colour::Trigger
                          : state == PageState::Evicted ? Colour::Held
                                                        : Colour::Page;
    if (box.width() < 9 && box.height() < 9) {
        const double opacity = state == PageState::Resident ? 0.5 * strength : 0.8;
        painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({2, 2})),
                         theme::translucent(colour, opacity));
        return;
    }
    painter.fillRect(box, theme::translucent(colour, 0.2 * strength));
    if (state == PageState::Loading)
        paintHatching(painter, box, theme::translucent(colour, 0.45 * strength));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::translucent(colour, 0.3 + 0.55 * strength), 1,
                        state == PageState::Evicted ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5));
    if (state != PageState::Resident && box.width() > 28 && box.height() > 28)
        paint::icon(painter, {box.bottomRight() - QPointF(18, 18), QSizeF(16, 16)}, lookOf(state).icon,
                    colour, 12);
}

void paintPages(QPainter& painter, const Viewport& viewport, const MapScene& scene, MapLabels& labels)
{
    const bool emphasised = scene.subject == MapSubject::Pages;
    // A page may be millions of pixels wide.
    const QRectF view = viewport.rect().adjusted(-32, -32, 32, 32);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const debug::PageView& page : scene.frame->terrain.pages) {
        const QRectF box = viewport.toScreen(scene.extentOf(page.page)) & view;
        const double strength = emphasised ? 1 : page.state == PageState::Resident ? 0.12 : 0.45;
        if (!box.isEmpty())
            paintPageTint(painter, box, page.state, strength);
    }
    if (scene.markedPage) {
        painter.setPen(QPen(theme::colour(Colour::Text), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(viewport.toScreen(scene.extentOf(*scene.markedPage)) & view);
    }
    painter.restore();
    if (emphasised) {
        paintPageNumbers(painter, viewport, scene.layout);
        labelQueuedRequests(viewport, scene, labels);
    }
}

} // namespace sandtable::ui
