#pragma once

#include "widgets/map/map_scene.h"
#include "widgets/map/sprites.h"

namespace sandtable::ui {

/// How the entities of one species are drawn.
struct SpeciesLook {
    QString glyph;
    Colour colour = Colour::Accent;
};

/// Marks an entity that is held, has failed, or is in a trigger's block.
void paintState(QPainter& painter, QPointF centre, const debug::EntityMark& entity);

/// Draws a frame's entities: as glyphs where there is room, and as dots in a crowd. Each species is judged by
/// itself, so three foxes stay foxes among ten thousand rabbits. It keeps its buffers between frames.
class EntityLayer
{
public:
    void paint(QPainter& painter, const Viewport& viewport, const debug::Frame& frame);

    // These describe the last paint, of the same frame.
    void addLabels(MapLabels& labels, const debug::Frame& frame, EntityId except) const;
    const SpeciesLook& lookOf(std::uint32_t species) const { return m_looks[species]; }
    /// The species that were drawn as dots.
    const std::vector<std::uint32_t>& dotted() const { return m_dotted; }

private:
    struct Visible {
        float x;
        float y;
        std::uint32_t species;
        std::uint32_t entity;
    };

    void chooseLooks(const debug::Frame& frame);
    void findVisible(const Viewport& viewport, const debug::Frame& frame);
    void paintDots(QPainter& painter, const Viewport& viewport);

    std::shared_ptr<const std::vector<debug::Species>> m_species;
    std::vector<SpeciesLook> m_looks;
    std::vector<Visible> m_dots;
    std::vector<Visible> m_glyphs;
    std::vector<std::uint32_t> m_dotted;
    QImage m_dotImage;
};

} // namespace sandtable::ui
