#include "widgets/timeline/timeline_panel.h"

#include "widgets/session/actions.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/controls.h"

#include <QAction>
#include <QInputDialog>
#include <QVBoxLayout>

namespace sandtable::ui {

TimelinePanel::TimelinePanel(Session& session) : Panel(session), m_view(new TimelineView(session))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    setFocusProxy(m_view);

    QAction* plot = makeAction(*this, "chart", tr("Add P&lot…"), [this] { askForPlot(); });
    plot->setIconText(tr("Add plot"));
    plot->setToolTip(tr("Plot a variable or any expression of the selected entity"));
    session.addMenuAction(Menu::Debug, plot);
    QToolButton* button = toolButton(plot);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addHeaderWidget(button);
    addHeaderAction(makeAction(*this, "minus", tr("Show More Ticks"), [this] { m_view->zoom(0.5); }));
    addHeaderAction(makeAction(*this, "plus", tr("Show Fewer Ticks"), [this] { m_view->zoom(2); }));
    addHeaderAction(makeAction(*this, "fit", tr("Show the Whole Run"), [this] { m_view->zoomToFit(); }));

    connect(&session.debugger(), &Debugger::plotWanted, this, [this](const QString& expression) {
        this->session().showPanel("timeline");
        m_view->plots().add(expression);
    });
}

void TimelinePanel::refresh()
{
    const auto& frame = session().frame();
    const Tick end = frame && frame->history ? frame->history->end : 0;
    setSubtitle(end > 0 ? tr("Recorded to tick %1").arg(end) : QString());
    m_view->refresh();
}

void TimelinePanel::askForPlot()
{
    bool isAccepted = false;
    const QString expression =
        QInputDialog::getItem(
            this, tr("Add a Plot"), tr("A variable, or an expression such as (distance-to depot):"),
            variableNames(*session().document().scenario()) << "speed" << "altitude", 0, true, &isAccepted)
            .trimmed();
    if (isAccepted && !expression.isEmpty())
        Q_EMIT session().debugger().plotWanted(expression);
}

} // namespace sandtable::ui
