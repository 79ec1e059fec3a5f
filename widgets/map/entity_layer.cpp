#include "widgets/map/entity_layer.h"

#include "widgets/theme/looks.h"

#include <map>
#include <span>

namespace sandtable::ui {
namespace {

constexpr std::size_t mostGlyphs = 800;
/// So few are never a crowd, even on one spot.
constexpr std::size_t handful = 40;
constexpr double pixelsForAGlyph = 450;
constexpr std::size_t mostRimmedDots = 3000;

struct Crowd {
    std::size_t count = 0;
    Extent pixels;

    bool hasRoomForGlyphs() const
    {
        const Position size = pixels.high - pixels.low;
        return count <= handful || (count <= mostGlyphs && (size.x + 20) * (size.y + 20) >
                                                               static_cast<double>(count) * pixelsForAGlyph);
    }
};

/// Each channel of a premultiplied colour, divided by four.
QRgb quarterOf(QRgb colour)
{
    return colour >> 2 & 0x3f3f3f3f;
}

/// A premultiplied disc with a rim, in device pixels.
QImage dotSprite(const QColor& colour, double ratio)
{
    QImage image(QSize(7, 7) * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::translucent(Colour::Canvas, 0.8));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(3.5, 3.5), 2.7, 2.7);
    return image;
}

/// A fan that fades, towards where an entity looks.
void paintGaze(QPainter& painter, QPointF centre, double heading, Colour colour)
{
    constexpr double radius = 72;
    constexpr int degrees = 60;
    QRadialGradient fading(centre, radius);
    fading.setStops({{0, theme::translucent(colour, 0.7)}, {1, theme::translucent(colour, 0.08)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(fading);
    painter.drawPie(QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius),
                    qRound((90 - heading - degrees / 2.0) * 16), degrees * 16);
}

} // namespace

void paintState(QPainter& painter, QPointF centre, const debug::EntityMark& entity)
{
    if (entity.activity == debug::Activity::Held || entity.activity == debug::Activity::Failed) {
        const Badge badge = looks::of(entity.activity);
        paintStateDisc(painter, centre, badge.icon, badge.colour);
    } else if (entity.triggered) {
        paintStateDisc(painter, centre, QStringLiteral("trigger"), Colour::Trigger);
    }
}

void EntityLayer::paint(QPainter& painter, const Viewport& viewport, const debug::Frame& frame)
{
    chooseLooks(frame);
    findVisible(viewport, frame);
    paintDots(painter, viewport);
    const bool few = m_glyphs.size() <= handful;
    for (const Visible& visible : m_glyphs) {
        const debug::EntityMark& entity = frame.entities[visible.entity];
        const SpeciesLook& look = m_looks[visible.species];
        if (few && !std::isnan(entity.head))
            paintGaze(painter, {visible.x, visible.y}, entity.heading + entity.head, look.colour);
        paintGlyph(painter, {visible.x, visible.y}, look.glyph, look.colour, entity.heading,
                   few && entity.activity == debug::Activity::Moving);
    }
    for (const Visible& visible : m_glyphs) {
        const debug::EntityMark& entity = frame.entities[visible.entity];
        if (few || entity.activity == debug::Activity::Held || entity.activity == debug::Activity::Failed)
            paintState(painter, {visible.x + 9, visible.y - 9}, entity);
    }
}

void EntityLayer::addLabels(MapLabels& labels, const debug::Frame& frame, EntityId except) const
{
    if (m_glyphs.size() <= handful) {
        for (const Visible& visible : m_glyphs)
            labels.reserve({visible.x - 7, visible.y - 7, 14, 14});
    }
    for (const Visible& visible : m_glyphs) {
        const debug::EntityMark& entity = frame.entities[visible.entity];
        if (entity.id != except && (entity.number == 0 || m_glyphs.size() <= 8) && !labels.isFull())
            labels.add(toQString(frame.name(entity)), {visible.x, visible.y}, 10);
    }
}

void EntityLayer::chooseLooks(const debug::Frame& frame)
{
    if (m_species == frame.species)
        return;
    m_species = frame.species;
    m_looks.clear();
    static constexpr std::array spare{Colour::Accent, Colour::Error,   Colour::Current, Colour::Held,
                                      Colour::Page,   Colour::Trigger, Colour::Running};
    static const std::map<std::string_view, Colour> named{
        {"blue", Colour::Accent},    {"red", Colour::Error},      {"green", Colour::Running},
        {"yellow", Colour::Current}, {"orange", Colour::Trigger}, {"purple", Colour::Held}};

    std::map<std::string_view, Colour> sides;
    for (const debug::Species& species : *m_species) {
        if (const auto found = named.find(species.side); found != named.end())
            sides.insert(*found);
    }
    for (const debug::Species& species : *m_species) {
        SpeciesLook& look = m_looks.emplace_back(looks::entityIcon(species.kind, species.name));
        if (species.side.empty()) {
            look.colour = look.glyph == u"fox" ? Colour::Trigger : Colour::Accent;
            continue;
        }
        if (!sides.contains(species.side)) {
            const auto unused = std::ranges::find_if(spare, [&](Colour colour) {
                return std::ranges::none_of(sides,
                                            [colour](const auto& side) { return side.second == colour; });
            });
            sides.emplace(species.side, unused != spare.end() ? *unused : spare[sides.size() % spare.size()]);
        }
        look.colour = sides[species.side];
    }
}

void EntityLayer::findVisible(const Viewport& viewport, const debug::Frame& frame)
{
    constexpr double margin = 16;
    const Position origin = viewport.toWorld({0, 0});
    const double scale = 1 / viewport.metresPerPixel;
    const double right = viewport.size.width() + margin;
    const double bottom = viewport.size.height() + margin;

    std::vector<Crowd> crowds(m_looks.size());
    m_dots.clear();
    std::uint32_t index = 0;
    for (const debug::EntityMark& entity : frame.entities) {
        const Position at{(entity.x - origin.x) * scale, (origin.y - entity.y) * scale};
        if (at.x > -margin && at.y > -margin && at.x < right && at.y < bottom && entity.hasPlace) {
            m_dots.push_back({static_cast<float>(at.x), static_cast<float>(at.y), entity.species, index});
            if (Crowd& crowd = crowds[entity.species]; ++crowd.count <= mostGlyphs)
                crowd.pixels.include(at);
        }
        ++index;
    }

    std::size_t glyphCount = 0;
    for (const Crowd& crowd : crowds)
        glyphCount += crowd.hasRoomForGlyphs() ? crowd.count : 0;
    std::vector<char> asGlyph(crowds.size());
    m_dotted.clear();
    for (std::uint32_t species = 0; species < crowds.size(); ++species) {
        asGlyph[species] = glyphCount <= mostGlyphs && crowds[species].hasRoomForGlyphs();
        if (!asGlyph[species] && crowds[species].count > 0)
            m_dotted.push_back(species);
    }
    m_glyphs.clear();
    const auto isGlyph = [&](const Visible& visible) { return asGlyph[visible.species] != 0; };
    std::ranges::copy_if(m_dots, std::back_inserter(m_glyphs), isGlyph);
    std::erase_if(m_dots, isGlyph);
}

void EntityLayer::paintDots(QPainter& painter, const Viewport& viewport)
{
    if (m_dots.empty())
        return;
    const double ratio = painter.device()->devicePixelRatio();
    if (m_dotImage.size() != viewport.size * ratio)
        m_dotImage = QImage(viewport.size * ratio, QImage::Format_ARGB32_Premultiplied);
    m_dotImage.setDevicePixelRatio(ratio);
    m_dotImage.fill(0);

    if (m_dots.size() <= mostRimmedDots) {
        QPainter dotPainter(&m_dotImage);
        std::map<Colour, QImage> sprites;
        for (const Visible& dot : m_dots) {
            const Colour colour = m_looks[dot.species].colour;
            QImage& sprite = sprites[colour];
            if (sprite.isNull())
                sprite = dotSprite(theme::colour(colour), ratio);
            dotPainter.drawImage(QPointF(dot.x - 3.5, dot.y - 3.5), sprite);
        }
    } else {
        std::vector<QRgb> colours;
        for (const SpeciesLook& look : m_looks)
            colours.push_back(theme::colour(look.colour).rgb());
        // Before they would hide the ground, dots shrink to a translucent pixel, and so add up to a density.
        const bool packed = std::ssize(m_dots) * 8 > viewport.size.width() * viewport.size.height();
        const int side = std::max(1, qRound(ratio * (packed ? 1 : 2)));
        const int width = m_dotImage.width();
        const int height = m_dotImage.height();
        auto* pixels = reinterpret_cast<QRgb*>(m_dotImage.bits());
        for (const Visible& dot : m_dots) {
            const int left = static_cast<int>(dot.x * ratio) - side / 2;
            const int top = static_cast<int>(dot.y * ratio) - side / 2;
            if (left < 0 || top < 0 || left + side > width || top + side > height)
                continue;
            const QRgb colour = colours[dot.species];
            for (int y = top; y < top + side; ++y) {
                for (QRgb& pixel : std::span(pixels + static_cast<std::ptrdiff_t>(y) * width + left,
                                             static_cast<std::size_t>(side)))
                    pixel = !packed      ? colour
                            : pixel == 0 ? 2 * quarterOf(colour)
                                         : pixel - quarterOf(pixel) + quarterOf(colour);
            }
        }
    }
    painter.drawImage(QPointF(), m_dotImage);
}

} // namespace sandtable::ui
