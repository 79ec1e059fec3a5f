#include "widgets/map/ground_layer.h"

#include "widgets/document/background.h"
#include "widgets/map/map_painter.h"
#include "world/ground.h"

#include <QtConcurrentRun>

#include <utility>

namespace sandtable::ui {

GroundLayer::GroundLayer()
{
    connect(&m_tiles, &ReliefTiles::tileArrived, this, [this] {
        m_drawn.reset();
        Q_EMIT changed();
    });
    connect(&m_probe, &QFutureWatcherBase::finished, this, [this] {
        m_height = m_probe.result();
        m_probing = false;
        startProbe();
        Q_EMIT changed();
    });
}

void GroundLayer::setTerrain(const language::TerrainSettings& settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    try {
        m_terrain = world::makeTerrain(settings);
    } catch (const std::invalid_argument&) {
        // The text is being typed, and Problems says what is wrong with it.
        if (settings.source != language::TerrainSource::File)
            return;
        m_terrain = std::make_shared<terrain::Terrain>();
    }
    m_drawn.reset();
    m_height.reset();
}

GroundLegend GroundLayer::legend() const
{
    const terrain::FileSource* file = m_terrain->source().file();
    return file && m_settings.file ? GroundLegend(*file, m_settings.file->path) : GroundLegend();
}

const QImage& GroundLayer::picture(const Viewport& viewport, const MapScene& scene, double devicePixelRatio)
{
    using theme::colour;
    const ReliefStyle style{
        {colour(Colour::Lowland), colour(Colour::Upland), colour(Colour::Highland), colour(Colour::Summit)},
        colour(Colour::Water),
        colour(Colour::Canvas),
        scene.layers.testFlag(MapLayer::Contours)};
    const Look look{viewport, style, scene.layers, devicePixelRatio};
    if (std::exchange(m_drawn, look) == look)
        return m_picture;

    if (m_picture.size() != viewport.size * devicePixelRatio)
        m_picture = QImage(viewport.size * devicePixelRatio, QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatio);
    m_picture.fill(colour(Colour::Canvas));
    QPainter painter(&m_picture);
    if (scene.layers.testFlag(MapLayer::Relief)) {
        m_tiles.setGround(m_terrain, style);
        m_tiles.paint(painter, viewport);
    }
    if (scene.subject == MapSubject::Pages)
        painter.fillRect(viewport.rect(), theme::translucent(Colour::Canvas, 0.25));
    if (scene.layers.testFlag(MapLayer::Grid))
        MapPainter::paintGrid(painter, viewport, m_terrain->layout());
    return m_picture;
}

void GroundLayer::probe(Position at)
{
    m_toProbe = at;
    startProbe();
}

void GroundLayer::startProbe()
{
    if (m_probing || !m_toProbe)
        return;
    m_probing = true;
    m_probe.setFuture(QtConcurrent::run(
        backgroundPool(), [terrain = m_terrain, at = *m_toProbe] { return terrain->blockingHeight(at); }));
    m_toProbe.reset();
}

} // namespace sandtable::ui
