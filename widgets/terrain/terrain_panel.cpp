#include "widgets/terrain/terrain_panel.h"

#include "widgets/map/map_view.h"
#include "widgets/terrain/cache_summary.h"
#include "widgets/terrain/terrain_list.h"
#include "widgets/theme/waits.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace sandtable::ui {

TerrainPanel::TerrainPanel(Session& session)
    : Panel(session), m_model(new TerrainModel(session, this)), m_splitter(new QSplitter),
      m_map(new MapView(session, MapSubject::Pages)), m_summary(new CacheSummary),
      m_list(new TerrainList(*m_model))
{
    setDetails(Detail::Terrain);
    addHeaderWidget(layersButton(*m_map, QStringLiteral("terrain/layers")));

    setFocusProxy(m_list);

    auto* lists = new QWidget;
    auto* column = new QVBoxLayout(lists);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_summary);
    column->addWidget(m_list);
    m_splitter->addWidget(m_map);
    m_splitter->addWidget(lists);
    m_splitter->setSizes({1000, 1000});
    m_splitter->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_splitter);

    connect(m_list, &RowView::rowChosen, this, &TerrainPanel::choose);
    connect(m_list, &RowView::rowOpened, this, [this](int row) {
        if (const auto span = sourceOf(m_model->key(row)))
            this->session().goToRunningSource(*span);
    });
}

void TerrainPanel::refresh()
{
    const auto& frame = session().frame();
    const bool paged = frame && frame->scenario->terrain.source != language::TerrainSource::Endless;
    if (!paged)
        update();
    m_splitter->setVisible(paged);

    m_model->refresh();
    const int chosen = m_chosen ? m_model->find(*m_chosen) : -1;
    m_list->placeCurrent(chosen);
    if (chosen < 0) {
        m_chosen.reset();
        m_map->markPage(std::nullopt);
    }

    if (!paged)
        return setSubtitle({});
    const language::TerrainSettings& settings = frame->scenario->terrain;
    setSubtitle(frame->waitedForTerrain
                    ? tr("The clock waited for terrain to be read or searched")
                    : tr("Pages of %1, latency %2")
                          .arg(MapPainter::lengthText(settings.pageSize), looks::ticks(settings.latency)));
    m_summary->setPages(frame->terrain.pages, settings.cachePages);
    m_map->refresh();
}

void TerrainPanel::choose(int row)
{
    const TerrainModel::Key key = m_model->key(row);
    m_chosen = key;
    if (session().frame()->find(key.entity))
        session().selectEntity(key.entity);
    m_map->markPage(key.page);
}

std::optional<language::Span> TerrainPanel::sourceOf(const TerrainModel::Key& key) const
{
    if (!key.span.empty())
        return key.span;
    const debug::Frame& frame = *session().frame();
    const debug::EntityMark* entity = frame.find(key.entity);
    if (!entity)
        return std::nullopt;
    if (const language::Node statement = frame.statement(*entity))
        return statement.span();
    const language::DefinitionId definition = (*frame.species)[entity->species].definition;
    if (definition == language::DefinitionId::None)
        return std::nullopt;
    return frame.scenario->definition(definition).form.span();
}

void TerrainPanel::resizeEvent(QResizeEvent*)
{
    m_splitter->setOrientation(width() > 1.4 * height() ? Qt::Horizontal : Qt::Vertical);
}

void TerrainPanel::paintEvent(QPaintEvent*)
{
    if (!m_splitter->isHidden())
        return;
    QPainter painter(this);
    paint::emptyMessage(painter, rect(), QStringLiteral("terrain"),
                        session().frame() ? tr("This ground is endless and flat, so it has no pages. Add "
                                               "(terrain (generated 1)) to see them load.")
                                          : tr("The pages of a scenario's terrain appear here, with who "
                                               "asked for each and what waits for one."));
}

} // namespace sandtable::ui
