#pragma once

#include "widgets/map/ground_legend.h"
#include "widgets/map/map_scene.h"
#include "widgets/map/relief_tiles.h"

#include <QFutureWatcher>

namespace sandtable::ui {

/// The bottom of a map: relief and grid, kept as one picture until the view moves, and the height at a
/// position. It has a terrain of its own, apart from any world's. Lives on the window's thread.
class GroundLayer : public QObject
{
    Q_OBJECT

public:
    GroundLayer();

    /// Settings that no terrain can be made from leave the ground as it was, unless they name a file.
    void setTerrain(const language::TerrainSettings& settings);
    const terrain::Terrain& terrain() const { return *m_terrain; }
    GroundLegend legend() const;

    const QImage& picture(const Viewport& viewport, const MapScene& scene, double devicePixelRatio);
    /// Whether the latest picture still lacks tiles.
    bool isBusy() const { return m_tiles.isBusy(); }

    /// Looks up a height on another thread. Until that is done, height() gives the one before.
    void probe(Position at);
    const std::optional<terrain::Height>& height() const { return m_height; }

Q_SIGNALS:
    void changed();

private:
    struct Look {
        Viewport viewport;
        ReliefStyle style;
        MapLayers layers;
        double ratio = 0;

        bool operator==(const Look&) const = default;
    };

    void startProbe();

    language::TerrainSettings m_settings;
    std::shared_ptr<const terrain::Terrain> m_terrain = std::make_shared<terrain::Terrain>();
    ReliefTiles m_tiles;
    QImage m_picture;
    std::optional<Look> m_drawn;

    QFutureWatcher<terrain::Height> m_probe;
    bool m_probing = false;
    std::optional<Position> m_toProbe;
    std::optional<terrain::Height> m_height;
};

} // namespace sandtable::ui
