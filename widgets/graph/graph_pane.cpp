#include "widgets/graph/graph_pane.h"

#include "widgets/session/debugger.h"

#include <QEvent>
#include <QVBoxLayout>

namespace sandtable::ui {

GraphPane::GraphPane(Session& session, LiveDiagram::Subject subject)
    : m_session(session), m_subject(subject), m_canvas(new Canvas)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_canvas);
    setFocusProxy(m_canvas);
    m_canvas->setAccessibleName(subject == LiveDiagram::Subject::Tick
                                    ? tr("The tick graph")
                                    : tr("The graphs and trees of the selected entity"));
    m_canvas->installEventFilter(this);

    const auto onCurrent = [this](void (GraphPane::*act)(ItemIndex)) {
        return [this, act] {
            if (const auto item = m_canvas->current())
                (this->*act)(*item);
        };
    };
    m_toggle = m_canvas->addCommand(tr("Open or Close"), {}, {Qt::Key_Space}, onCurrent(&GraphPane::toggle));
    m_goToSource = m_canvas->addCommand(tr("Go to Source"), "file", {Qt::Key_Return, Qt::Key_Enter},
                                        onCurrent(&GraphPane::activate));
    connect(m_canvas, &Canvas::clicked, this, [this](ItemIndex item, QPointF point) {
        if (QRectF(m_diagram->items()[item].box.topLeft(), QSizeF(24, 26)).contains(point))
            toggle(item);
    });
    connect(m_canvas, &Canvas::doubleClicked, this,
            [this](std::optional<ItemIndex> item) { item ? activate(*item) : m_canvas->zoomToFit(); });
    connect(m_canvas, &Canvas::menuOpening, this, &GraphPane::fillMenu);
    connect(m_canvas, &Canvas::exportRequested, this, &GraphPane::askToExport);
    connect(m_canvas, &Canvas::selectionChanged, this, [this] {
        const language::Span span =
            m_canvas->current() ? m_diagram->source(*m_canvas->current()) : language::Span();
        if (const auto now = span.empty() ? std::nullopt : m_session.toCurrent(span))
            m_session.setCursor(*now, this);
    });
}

void GraphPane::refresh()
{
    const auto& frame = m_session.frame();
    if (frame && m_diagram && m_diagram->follow(frame))
        m_canvas->restyle();
    else
        layOut();
    if (m_diagram && m_canvas->isFraming() && m_diagram->busiest())
        m_canvas->frame(m_diagram->busiest());

    const debug::EntityView* entity = m_session.selectedView();
    if (m_subject == LiveDiagram::Subject::Tick)
        m_canvas->setEmptyMessage("graph",
                                  tr("Open a scenario without errors to see the graph that runs each tick."));
    else
        m_canvas->setEmptyMessage(
            "graph", entity
                         ? tr("%1 is running no graph or behaviour tree.").arg(toQString(entity->name))
                         : tr("Select an entity to see the graphs and behaviour trees that it is running."));
    update();
}

void GraphPane::layOut()
{
    QSet<QString> selected;
    for (const ItemIndex item : m_canvas->selection())
        selected.insert(m_diagram->key(item));
    // A little too large is better than another column, since the view shrinks it to fit.
    const QSizeF room = (QSizeF(m_canvas->size()) - QSizeF(16, 16)) / 0.87;
    m_diagram = m_session.frame()
                    ? std::make_shared<LiveDiagram>(m_session.frame(), m_subject, m_closed, room)
                    : nullptr;
    std::vector<ItemIndex> selection;
    for (ItemIndex item = 0; m_diagram && item < m_diagram->items().size(); ++item) {
        if (selected.contains(m_diagram->key(item)))
            selection.push_back(item);
    }
    m_canvas->setDiagram(m_diagram, std::move(selection));
    if (m_diagram && m_canvas->isFraming())
        m_canvas->frame(m_diagram->busiest());
}

void GraphPane::toggle(ItemIndex item)
{
    if (!m_diagram->canOpen(item))
        return;
    if (!m_closed.remove(m_diagram->key(item)))
        m_closed.insert(m_diagram->key(item));
    layOut();
}

void GraphPane::activate(ItemIndex item)
{
    if (const language::Span span = m_diagram->source(item); !span.empty())
        m_session.goToRunningSource(span);
    else
        toggle(item);
}

void GraphPane::fillMenu(QMenu& menu)
{
    const auto item = m_canvas->current();
    if (!item)
        return;
    if (m_diagram->canOpen(*item))
        menu.addAction(m_toggle);
    if (!m_diagram->source(*item).empty())
        menu.addAction(m_goToSource);
    if (const debug::EntityMark* runner = m_session.frame()->find(m_diagram->runner(*item)))
        menu.addAction(theme::icon("entity"),
                       tr("Select %1").arg(menuText(toQString(m_session.frame()->name(*runner)))), this,
                       [this, id = runner->id] { m_session.selectEntity(id); });
}

void GraphPane::askToExport()
{
    if (m_diagram && !m_diagram->items().empty())
        ui::askToExport(m_session, *this, *m_canvas, m_diagram->title().word);
    else
        m_session.showMessage(tr("The Graph panel has nothing to export."));
}

void GraphPane::setCaptioned(bool captioned)
{
    setContentsMargins(0, captioned ? theme::headerHeight : 0, 0, 0);
}

void GraphPane::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colour(Colour::Canvas));
    if (!m_diagram || contentsMargins().top() == 0)
        return;
    QRectF line(theme::padding, 4, width() - 2 * theme::padding, theme::headerHeight - 4);
    const Badge title = m_diagram->title();
    line.setRight(paint::badge(painter, line, m_diagram->criticalPath(), BadgeStyle::Bare).left() -
                  theme::gap);
    paint::icon(painter, {line.topLeft(), QSizeF(theme::iconSize, line.height())}, title.icon, title.colour);
    line.setLeft(line.left() + theme::iconSize + theme::gap);
    line.setLeft(line.left() + paint::text(painter, line, title.word, Colour::Text, Font::Strong) +
                 theme::gap);
    paint::text(painter, line, m_diagram->summary(), Colour::Muted, Font::Secondary);
}

bool GraphPane::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        layOut();
    return false;
}

} // namespace sandtable::ui
