#pragma once

#include "terrain/terrain.h"
#include "widgets/map/relief.h"

#include <QCache>
#include <QObject>
#include <QSet>

class QPainter;

namespace sandtable::ui {

/// A map's own pictures of the ground. They are made from the terrain's source on other threads, so looking
/// never touches the simulation's pages. Lives on the window's thread.
class ReliefTiles : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Drops the tiles if either has changed.
    void setGround(std::shared_ptr<const terrain::Terrain> terrain, const ReliefStyle& style);

    /// Paints the tiles that exist, with coarser ones in the gaps. The missing ones replace any that an
    /// earlier call asked for and that are not yet begun.
    void paint(QPainter& painter, const Viewport& viewport);

    bool isBusy() const { return !m_making.isEmpty(); }

    static int levelFor(const Viewport& viewport, double devicePixelRatio);

Q_SIGNALS:
    void tileArrived();

private:
    std::vector<TileKey> visibleTiles(const Viewport& viewport, int level) const;
    void paintStandIn(QPainter& painter, const Viewport& viewport, TileKey key);
    void startNext();

    std::shared_ptr<const terrain::Terrain> m_terrain;
    ReliefStyle m_style;
    QCache<TileKey, QImage> m_tiles;
    QList<TileKey> m_wanted;
    QSet<TileKey> m_making;
    int m_generation = 0;
};

} // namespace sandtable::ui
