#include "widgets/map/map_panel.h"

#include "widgets/map/map_editor.h"

#include <QAction>
#include <QVBoxLayout>

namespace sandtable::ui {

MapPanel::MapPanel(Session& session) : Panel(session), m_view(new MapView(session, MapSubject::Entities))
{
    setDetails(Detail::Terrain);
    setFocusProxy(m_view);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);

    const QList<QAction*> tools = (new MapEditor(session, *m_view))->toolActions();
    for (QAction* tool : tools)
        addHeaderAction(tool);
    for (QAction* tool : tools.sliced(1))
        session.addMenuAction(Menu::Insert, tool);
    addHeaderWidget(layersButton(*m_view, QStringLiteral("map/layers")));
    session.addMenuAction(Menu::View, m_view->fitAction());
    session.addMenuAction(Menu::View, m_view->followAction());

    auto* exportAction = new QAction(theme::icon(QStringLiteral("map")), tr("&Map…"), this);
    exportAction->setEnabled(false);
    session.addMenuAction(Menu::Export, exportAction);
    connect(exportAction, &QAction::triggered, this, [this, &session] {
        session.showPanel(QStringLiteral("map"));
        askToExport(session, *this, *this, tr("map"));
    });
    connect(&session.document(), &Document::changed, this,
            [&session, exportAction] { exportAction->setEnabled(session.document().isOpen()); });
}

void MapPanel::refresh()
{
    m_view->refresh();
}

QSize MapPanel::pictureSize() const
{
    return m_view->size();
}

void MapPanel::paintPicture(QPainter& painter) const
{
    m_view->paintForExport(painter);
}

} // namespace sandtable::ui
