#include "widgets/graph/graph_panel.h"

#include "widgets/session/actions.h"
#include "widgets/theme/controls.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace sandtable::ui {

using Subject = LiveDiagram::Subject;

GraphPanel::GraphPanel(Session& session, QWidget* parent)
    : Panel(session, parent), m_tick(new GraphPane(session, Subject::Tick)),
      m_entity(new GraphPane(session, Subject::Entity)),
      m_choice(new SegmentedControl({tr("Tick"), tr("Entity")})),
      m_critical(new BadgeLabel(BadgeStyle::Bare)),
      m_stepNode(new QAction(theme::icon("step-tick", Colour::Accent), tr("Step &Node"), this)),
      m_stepButton(toolButton(m_stepNode))
{
    setDetails(Detail::TickGraph);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_tick);
    halves->addWidget(m_entity);
    halves->setSizes({5000, 5000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(halves);
    m_entity->hide();

    m_choice->button(0)->setToolTip(tr("The graph that runs each tick"));
    m_choice->button(1)->setToolTip(tr("The graphs and behaviour trees that the selected entity is running"));
    m_stepNode->setIconText(tr("Step node"));
    m_stepNode->setToolTip(tr("Run the next node of the tick graph (Ctrl+F8)"));
    m_stepNode->setShortcut(tr("Ctrl+F8"));
    m_stepNode->setEnabled(false);
    session.addMenuAction(Menu::Run, m_stepNode);
    addHeaderWidget(m_critical);
    addHeaderWidget(m_choice);
    addHeaderWidget(m_stepButton);
    addHeaderAction(
        makeAction(*this, "search", tr("Find in the Graph"), [this] { active().canvas().find(); }));
    addHeaderAction(makeAction(*this, "fit", tr("Zoom to Fit"), [this] { active().canvas().zoomToFit(); }));
    session.addMenuAction(Menu::Export, makeAction(*this, "graph", tr("Running &Graph…"), [this] {
                              this->session().showPanel("graph");
                              active().askToExport();
                          }));

    connect(m_stepNode, &QAction::triggered, this, [&session] {
        session.showPanel("graph");
        session.stepNode();
    });
    connect(m_choice, &SegmentedControl::chosen, this, [this](int index) {
        m_chosen = static_cast<Subject>(index);
        refresh();
    });
    connect(&session, &Session::commanded, this, [this](RunCommand command) {
        if (command == RunCommand::StepNode)
            m_chosen = Subject::Tick;
    });
    connect(&session, &Session::selectionChanged, this, [this] { m_chosen.reset(); });
    connect(&session, &Session::statusChanged, this, [this, &session] {
        m_stepNode->setEnabled(session.status() == RunStatus::Ready || session.status() == RunStatus::Paused);
        if (isVisible())
            refresh();
    });
}

GraphPane& GraphPanel::active() const
{
    return m_entity->isHidden() || (!m_tick->isHidden() && m_tick->canvas().hasFocus()) ? *m_tick : *m_entity;
}

QStringList GraphPanel::lines() const
{
    QStringList found;
    for (const GraphPane* pane : {m_tick, m_entity}) {
        for (ItemIndex item = 0;
             pane->isVisible() && pane->diagram() && item < pane->diagram()->items().size(); ++item)
            found << pane->diagram()->text(item);
    }
    return found;
}

void GraphPanel::refresh()
{
    constexpr int heightForBoth = 400;
    // In less, the button's words would crowd out those of the dock's tabs.
    constexpr int widthForWords = 1040;
    // Timings that changed at every screen refresh could not be read.
    constexpr int millisecondsBetweenTimings = 300;

    const RunStatus status = session().status();
    const debug::EntityView* entity = session().selectedView();
    const bool hasGraphs = entity && !entity->graphs.empty();
    const bool isTall = height() >= heightForBoth;
    const Subject subject = m_chosen.value_or(hasGraphs ? Subject::Entity : Subject::Tick);
    m_choice->setCurrent(static_cast<int>(subject));
    m_choice->setVisible(!isTall);
    m_stepButton->setToolButtonStyle(width() < widthForWords ? Qt::ToolButtonIconOnly
                                                             : Qt::ToolButtonTextBesideIcon);
    m_tick->setVisible(isTall || subject == Subject::Tick);
    m_entity->setVisible(isTall ? hasGraphs : subject == Subject::Entity);
    m_tick->setCaptioned(isTall);
    m_entity->setCaptioned(isTall);
    setFocusProxy(&active());

    if (!m_entity->isHidden())
        m_entity->refresh();
    if (!m_tick->isHidden() && (status != RunStatus::Running || !m_sinceTimings.isValid() ||
                                m_sinceTimings.hasExpired(millisecondsBetweenTimings))) {
        m_sinceTimings.start();
        m_tick->refresh();
    }
    const LiveDiagram* only = isTall ? nullptr : active().diagram();
    m_critical->setBadge(only ? only->criticalPath() : Badge{});
    setSubtitle(only && !only->items().empty() ? tr("%1: %2").arg(only->title().word, only->summary())
                                               : QString());
}

void GraphPanel::resizeEvent(QResizeEvent*)
{
    if (isVisible())
        refresh();
}

} // namespace sandtable::ui
