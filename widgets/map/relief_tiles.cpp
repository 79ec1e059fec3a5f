#include "widgets/map/relief_tiles.h"

#include "widgets/document/background.h"

#include <QFutureWatcher>
#include <QPainter>
#include <QtConcurrentRun>

namespace sandtable::ui {
namespace {

/// Below this, the rounding of float heights shows as grain.
constexpr int finestLevel = -2;
constexpr int previewLevels = 3;
constexpr qsizetype tilesAtOnce = 2;

/// Whole device pixels, so that neighbours neither overlap nor leave a seam.
QRectF snapped(const QRectF& rect, double ratio)
{
    const auto snap = [ratio](QPointF point) {
        return QPointF(std::round(point.x() * ratio), std::round(point.y() * ratio)) / ratio;
    };
    return {snap(rect.topLeft()), snap(rect.bottomRight())};
}

} // namespace

void ReliefTiles::setGround(std::shared_ptr<const terrain::Terrain> terrain, const ReliefStyle& style)
{
    if (terrain == m_terrain && style == m_style)
        return;
    m_terrain = std::move(terrain);
    m_style = style;
    m_tiles.clear();
    m_wanted.clear();
    m_making.clear();
    ++m_generation;
}

int ReliefTiles::levelFor(const Viewport& viewport, double devicePixelRatio)
{
    return std::max(finestLevel, qRound(std::log2(viewport.metresPerPixel / devicePixelRatio)));
}

void ReliefTiles::paint(QPainter& painter, const Viewport& viewport)
{
    const terrain::Layout& layout = m_terrain->layout();
    const QRectF ground =
        layout.isEndless() ? viewport.rect()
                           : viewport.toScreen(Extent{{}, {layout.width, layout.height}}) & viewport.rect();
    painter.fillRect(ground, m_style.land[0]);
    m_wanted.clear();
    if (m_terrain->source().isFlat() || ground.isEmpty())
        return;

    const double ratio = painter.device()->devicePixelRatio();
    const int level = levelFor(viewport, ratio);
    const std::vector<TileKey> visible = visibleTiles(viewport, level);
    m_tiles.setMaxCost(std::max<qsizetype>(128, 3 * std::ssize(visible)));

    painter.save();
    painter.setClipRect(ground.toRect());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const TileKey& key : visible) {
        if (const QImage* tile = m_tiles.object(key)) {
            painter.drawImage(snapped(viewport.toScreen(key.extent()), ratio), *tile);
        } else {
            paintStandIn(painter, viewport, key);
            m_wanted.append(key);
        }
    }
    painter.restore();

    if (!m_wanted.isEmpty()) {
        for (const TileKey& key : visibleTiles(viewport, level + previewLevels))
            m_wanted.prepend(key);
    }
    startNext();
}

std::vector<TileKey> ReliefTiles::visibleTiles(const Viewport& viewport, int level) const
{
    const terrain::Layout& layout = m_terrain->layout();
    const Position low = layout.clamp(viewport.visible().low);
    const Position high = layout.clamp(viewport.visible().high);
    const auto indexOf = [level](double metres) {
        return static_cast<qint64>((std::ldexp(metres, -level) + 0.5) / TileKey::pixels);
    };
    std::vector<TileKey> keys;
    for (qint64 row = indexOf(low.y); row <= indexOf(high.y); ++row) {
        for (qint64 column = indexOf(low.x); column <= indexOf(high.x); ++column)
            keys.push_back({level, column, row});
    }
    std::ranges::sort(keys, {},
                      [&](const TileKey& key) { return distance(key.extent().centre(), viewport.centre); });
    return keys;
}

void ReliefTiles::paintStandIn(QPainter& painter, const Viewport& viewport, TileKey key)
{
    const QRectF target = snapped(viewport.toScreen(key.extent()), painter.device()->devicePixelRatio());
    TileKey coarser = key;
    for (int steps = 1; steps <= 7; ++steps) {
        coarser = coarser.parent();
        if (const QImage* tile = m_tiles.object(coarser)) {
            const qint64 across = qint64{1} << steps;
            const double side = TileKey::pixels >> steps;
            const QPointF corner(static_cast<double>(key.column % across),
                                 static_cast<double>(across - 1 - key.row % across));
            painter.drawImage(target, *tile, QRectF(corner * side, QSizeF(side, side)));
            return;
        }
    }
}

void ReliefTiles::startNext()
{
    while (m_making.size() < tilesAtOnce && !m_wanted.isEmpty()) {
        const TileKey key = m_wanted.takeFirst();
        if (m_tiles.contains(key) || m_making.contains(key))
            continue;
        m_making.insert(key);
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcherBase::finished, this,
                [this, watcher, key, generation = m_generation] {
                    watcher->deleteLater();
                    if (generation != m_generation)
                        return;
                    m_making.remove(key);
                    m_tiles.insert(key, new QImage(watcher->result()));
                    startNext();
                    Q_EMIT tileArrived();
                });
        watcher->setFuture(QtConcurrent::run(backgroundPool(), [terrain = m_terrain, key, style = m_style] {
            return renderRelief(terrain->source(), key, style);
        }));
    }
}

} // namespace sandtable::ui
