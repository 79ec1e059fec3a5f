#include "widgets/map/map_view.h"

#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QMenu>
#include <QSettings>
#include <QVBoxLayout>

#include <utility>

namespace sandtable::ui {
namespace {

constexpr qsizetype longestTrail = 4000;

/// The strip of buttons that floats over a map.
class ControlStrip : public QWidget
{
public:
    explicit ControlStrip(QWidget* parent) : QWidget(parent) { setCursor(Qt::ArrowCursor); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintNoteBox(painter, rect());
    }
};

/// Slides [centre - half, centre + half] onto [0, size], as far as it can while it still holds [low, high].
double ontoTerrain(double centre, double half, double size, double low, double high)
{
    const double wanted = 2 * half < size ? std::clamp(centre, half, size - half) : size / 2;
    return high - low < 2 * half ? std::clamp(wanted, high - half, low + half) : centre;
}

} // namespace

MapView::MapView(Session& session, MapSubject subject, QWidget* parent) : QWidget(parent), m_session(session)
{
    m_scene.subject = subject;
    m_scene.layers.setFlag(MapLayer::Grid, subject == MapSubject::Entities);
    m_scene.layers.setFlag(MapLayer::Places, subject == MapSubject::Entities);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(subject == MapSubject::Pages ? tr("Map of terrain pages") : tr("Map"));
    setAccessibleDescription(
        tr("Arrows pan, plus and minus zoom, N selects the next entity, and Space clicks the centre."));
    addControls();

    connect(&m_ground, &GroundLayer::changed, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::runReplaced, this, [this] { m_scene.trail.clear(); });
    connect(&session, &Session::pickingChanged, this, [this] {
        if (isPicking())
            setFocus();
        setPointer(m_pointer);
    });
    connect(&session.debugger(), &Debugger::comparisonChanged, this, [this] {
        const auto& comparison = m_session.debugger().comparison();
        m_painter.ghosts = {comparison, comparison ? &comparison->result.ghosts : nullptr};
        update();
    });
    connect(&session.document(), &Document::compiled, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opened) {
            m_fitting = true;
            m_follow->setChecked(false);
            m_scene.markedPage.reset();
        }
    });
}

void MapView::addControls()
{
    m_controls = new ControlStrip(this);
    auto* column = new QVBoxLayout(m_controls);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    const auto add = [&](const char* icon, const QString& text, const QList<QKeySequence>& keys) {
        auto* action = new QAction(theme::icon(QLatin1String(icon)), text, this);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(tr("%1 (%2)").arg(text, keys.first().toString(QKeySequence::NativeText)));
        addAction(action);
        QToolButton* button = toolButton(action);
        button->setFocusPolicy(Qt::NoFocus);
        column->addWidget(button);
        return action;
    };
    m_follow = add("follow", tr("Follow the Selected Entity"), {Qt::Key_F});
    m_follow->setCheckable(true);
    m_fit = add("fit", tr("Zoom Map to Fit"), {Qt::Key_Home, Qt::Key_0});
    const QAction* in = add("plus", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal});
    const QAction* out = add("minus", tr("Zoom Out"), {Qt::Key_Minus});
    m_controls->adjustSize();

    connect(m_follow, &QAction::toggled, this, &MapView::refresh);
    connect(m_fit, &QAction::triggered, this, &MapView::zoomToFit);
    connect(in, &QAction::triggered, this, [this] { zoom(1.6, m_viewport.rect().center()); });
    connect(out, &QAction::triggered, this, [this] { zoom(1 / 1.6, m_viewport.rect().center()); });
}

void MapView::refresh()
{
    if (m_scene.frame && m_session.frame() && m_session.frame()->tick < m_scene.frame->tick)
        m_scene.trail.clear();
    m_scene.frame = m_session.frame();
    const auto world = m_scene.frame ? m_scene.frame->scenario : nullptr;
    const bool isNewText = m_text != m_session.document().scenario() || m_world != world;
    if (isNewText) {
        m_text = m_session.document().scenario();
        m_world = world;
        readText();
    }
    if (m_fitting && (isNewText || hasLostItsSubject()))
        fit();
    followSelection();
    m_controls->setVisible(m_session.document().isOpen());
    update();
}

void MapView::readText()
{
    m_scene.places = placesOf(*m_text, m_world.get());
    m_ground.setTerrain((m_world ? m_world : m_text)->terrain);
    m_scene.layout = m_ground.terrain().layout();
}

void MapView::followSelection()
{
    const bool isNew =
        std::exchange(m_scene.selected, m_session.selectedEntity()) != m_session.selectedEntity();
    if (isNew)
        m_scene.trail.clear();
    const debug::EntityMark* entity = m_scene.selectedMark();
    if (!entity)
        return;
    const Position at = positionOf(*entity);
    if (m_scene.trail.isEmpty() || distance(m_scene.trail.last(), at) > m_viewport.metresPerPixel)
        m_scene.trail.append(at);
    if (m_scene.trail.size() > longestTrail)
        m_scene.trail.removeFirst();
    if (m_follow->isChecked()) {
        m_fitting = false;
        m_viewport.centreOn(at);
        setPointer(m_pointer);
    } else if (isNew) {
        reveal(at);
    }
}

bool MapView::hasLostItsSubject() const
{
    if (!m_scene.frame)
        return false;
    const QRectF view = m_viewport.rect();
    if (m_scene.subject == MapSubject::Pages) {
        return std::ranges::any_of(m_scene.frame->terrain.pages, [&](const debug::PageView& page) {
            return !view.contains(m_viewport.toScreen(m_scene.extentOf(page.page).centre()));
        });
    }
    const auto isInView = [&](const debug::EntityMark& entity) {
        return view.contains(m_viewport.toScreen(positionOf(entity)));
    };
    if (const debug::EntityMark* selected = m_scene.selectedMark())
        return !isInView(*selected);
    return !m_scene.frame->entities.empty() && std::ranges::none_of(m_scene.frame->entities, isInView);
}

void MapView::fit()
{
    Extent contents = m_scene.contents();
    const terrain::Layout& layout = m_scene.layout;
    // With nothing to frame but one spot, real ground is itself the subject.
    if (m_ground.terrain().isFromFile() && m_scene.subject == MapSubject::Entities &&
        (contents.isEmpty() || contents.low == contents.high))
        contents = {{0, 0}, {layout.width, layout.height}};
    if (contents.isEmpty())
        contents = {{0, 0}, {1000, 600}};
    const bool isOneSpot = contents.low == contents.high;
    m_viewport.fit(contents, m_scene.subject == MapSubject::Pages ? 3 * layout.pageSize
                             : isOneSpot                          ? 400
                                                                  : 40);
    if (layout.isEndless())
        return;
    const double margin = 24 * m_viewport.metresPerPixel;
    const Position half = m_viewport.visible().high - m_viewport.centre;
    m_viewport.centreOn({ontoTerrain(m_viewport.centre.x, half.x, layout.width, contents.low.x - margin,
                                     contents.high.x + margin),
                         ontoTerrain(m_viewport.centre.y, half.y, layout.height, contents.low.y - margin,
                                     contents.high.y + margin)});
}

void MapView::zoomToFit()
{
    m_follow->setChecked(false);
    m_fitting = true;
    fit();
    setPointer(m_pointer);
}

void MapView::setViewport(const Viewport& viewport)
{
    m_viewport = {viewport.centre, viewport.metresPerPixel, size()};
    m_fitting = false;
    setPointer(m_pointer);
}

void MapView::reveal(Position at)
{
    if (!m_viewport.rect().contains(m_viewport.toScreen(at)))
        m_viewport.centreOn(at);
}

void MapView::setLayers(MapLayers layers)
{
    m_scene.layers = layers;
    update();
}

void MapView::markPage(std::optional<debug::PageIndex> page)
{
    m_scene.markedPage = page;
    if (page)
        reveal(m_scene.extentOf(*page).centre());
    update();
}

GroundLegend MapView::legend() const
{
    if (m_scene.subject == MapSubject::Pages)
        return {};
    return height() < 260 ? m_ground.legend().warnings() : m_ground.legend();
}

QString MapView::readout() const
{
    if (!m_pointer)
        return {};
    const Position at = m_viewport.toRoundedWorld(*m_pointer);
    QString place = tr("x %L1  y %L2").arg(at.x, 0, 'g', 13).arg(at.y, 0, 'g', 13);
    const terrain::FileSource* file = m_ground.terrain().source().file();
    if (const auto onEarth = file && m_scene.layout.contains(at) ? file->raster().toLonLat(at) : std::nullopt)
        place = tr("%1  %2").arg(GroundLegend::placeText(*onEarth, m_viewport.metresPerPixel), place);
    const std::optional<terrain::Height>& height = m_ground.height();
    if (!m_scene.layout.contains(at))
        return tr("%1  off the terrain").arg(place);
    if (height && height->availability == terrain::Availability::NoData)
        return tr("%1  no data").arg(place);
    if (!height || !*height || m_ground.terrain().source().isFlat())
        return place;
    return (m_ground.terrain().isUnderWater(height->metres) ? tr("%1  water, bed at %L2 m")
                                                            : tr("%1  height %L2 m"))
        .arg(place)
        .arg(height->metres, 0, 'f', 1);
}

void MapView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!m_session.document().isOpen()) {
        painter.fillRect(rect(), theme::colour(Colour::Panel));
        paint::emptyMessage(painter, rect(), QStringLiteral("map"),
                            tr("Open a scenario to see its ground, places and entities."));
        return;
    }
    painter.drawImage(QPointF(), m_ground.picture(m_viewport, m_scene, devicePixelRatio()));
    const GroundLegend key = legend();
    m_painter.paint(painter, m_viewport, m_scene, {m_controls->geometry(), key.box(rect())});
    key.paint(painter, rect());
    if (m_tool)
        m_tool->paint(painter);
    paintNotes(painter);
}

void MapView::paintForExport(QPainter& painter)
{
    painter.drawImage(m_viewport.rect(), m_ground.picture(m_viewport, m_scene, devicePixelRatio()));
    const GroundLegend key = legend();
    m_painter.paint(painter, m_viewport, m_scene, {key.box(rect())});
    key.paint(painter, rect());
}

void MapView::paintNotes(QPainter& painter) const
{
    if (m_byKeyboard && m_pointer) {
        painter.setPen(QPen(theme::colour(Colour::Text), 1.5));
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(*m_pointer + arm * 4, *m_pointer + arm * 11);
    }
    const QString coordinates = readout();
    if (!coordinates.isEmpty()) {
        // Beside the scale bar if there is room, and else above it.
        const double beside = m_controls->x() - 6 - MapLabels::sizeOf(coordinates).width();
        const QPointF corner = beside > 170 ? QPointF(beside, height() - 22.5) : QPointF(10, height() - 42);
        paintNoteBox(painter, QRectF(corner, MapLabels::sizeOf(coordinates)).adjusted(-3, -1, 3, 1));
        MapLabels::paintOne(painter, corner, coordinates);
    }
    const QString hint = isPicking() ? tr("Click to pick a position. Esc cancels.")
                         : m_tool    ? m_tool->hint()
                                     : QString();
    if (!hint.isEmpty()) {
        painter.setFont(theme::font(Font::Secondary));
        const QRectF words =
            painter.boundingRect(QRectF(20, 12, width() - 40, 80), Qt::AlignHCenter | Qt::TextWordWrap, hint);
        paintNoteBox(painter, words.adjusted(-10, -4, 10, 4), Colour::Accent);
        painter.setPen(theme::colour(Colour::Text));
        painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap, hint);
    }
}

void MapView::resizeEvent(QResizeEvent*)
{
    m_viewport.size = size();
    m_controls->move(width() - m_controls->width() - theme::gap,
                     height() - m_controls->height() - theme::gap);
    if (m_fitting)
        fit();
}

void MapView::showEvent(QShowEvent*)
{
    refresh();
}

QWidget* layersButton(MapView& view, const QString& settingsKey)
{
    view.setLayers(MapLayers::fromInt(QSettings().value(settingsKey, view.scene().layers.toInt()).toInt()));
    auto* menu = new QMenu(MapView::tr("Layers"), &view);
    menu->setIcon(theme::icon(QStringLiteral("layers")));
    const std::pair<MapLayer, QString> layers[] = {
        {MapLayer::Relief, MapView::tr("&Relief")},
        {MapLayer::Contours, MapView::tr("&Contour Lines")},
        {MapLayer::Grid, MapView::tr("&Grid")},
        {MapLayer::Pages, MapView::tr("&Page States")},
        {MapLayer::Places, MapView::tr("P&oints, Routes and Areas")},
        {MapLayer::Labels, MapView::tr("&Labels")},
        {MapLayer::Trail, MapView::tr("&Trail of the Selected Entity")}};
    for (const auto& [layer, text] : layers) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(view.scene().layers.testFlag(layer));
        QObject::connect(action, &QAction::toggled, &view, [&view, settingsKey, layer = layer](bool shown) {
            view.setLayers(MapLayers(view.scene().layers).setFlag(layer, shown));
            QSettings().setValue(settingsKey, view.scene().layers.toInt());
        });
    }
    view.addAction(menu->menuAction());
    QToolButton* button = toolButton(menu->menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace sandtable::ui
