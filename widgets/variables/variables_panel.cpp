#include "widgets/variables/variables_panel.h"

#include "widgets/session/debugger.h"

#include <QMenu>
#include <QVBoxLayout>

namespace sandtable::ui {

class VariablesPanel::View : public RowView
{
public:
    explicit View(VariablesModel& model) : RowView(model, VariablesPanel::tr("Variables")), m_model(model) {}

protected:
    void paintRow(QPainter& painter, const QRect& box, int number) const override
    {
        const VariablesModel::Row& row = m_model.row(number);
        if (row.isHeading)
            return paintHeading(painter, box, row.name, row.value);
        RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
        paint::text(painter, line.take(std::min(box.width() * 0.32, 200.0)), row.name, Colour::Page,
                    Font::Code);
        const QRectF mark = line.take(theme::gap);
        line.text(row.value, row.before ? Colour::Current : Colour::Text, Font::Code);
        line.text(row.unit, Colour::Faint, Font::Secondary);
        if (!row.before)
            return;
        paint::icon(painter, mark, "arrow-right", Colour::Current, 12);
        line.text(VariablesPanel::tr("was %1").arg(*row.before), Colour::Faint, Font::Secondary,
                  Qt::AlignRight);
    }

private:
    const VariablesModel& m_model;
};

VariablesPanel::VariablesPanel(Session& session)
    : EntityPanel(session), m_model(new VariablesModel(this)), m_view(new View(*m_model))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &VariablesPanel::showMenu);
    connect(&session, &Session::runReplaced, m_model, &VariablesModel::forgetPast);
    connect(m_view, &RowView::rowOpened, this, [this](int row) {
        if (const language::Span span = m_model->row(row).span; !span.empty())
            this->session().goToRunningSource(span);
    });
}

void VariablesPanel::showMenu(QPoint point)
{
    if (m_view->currentRow() < 0 || m_model->row(m_view->currentRow()).isHeading)
        return;
    const QString name = m_model->row(m_view->currentRow()).name;
    Debugger& debugger = session().debugger();
    QMenu menu;
    if (variableNames(*session().frame()->scenario).contains(name)) {
        menu.addAction(theme::icon("why"), tr("&Who Wrote It?"), [&] { Q_EMIT debugger.writerWanted(name); });
        menu.addAction(theme::icon("set"), tr("&Set…"), [&] { Q_EMIT debugger.newValueWanted(name); });
        menu.addAction(theme::icon("breakpoint", Colour::Error), tr("&Break When It Changes"), [&] {
            debugger.breakpoints().addEvent(debug::BreakpointKind::VariableChanges, name);
            session().showPanel("breakpoints");
        });
    }
    menu.addAction(theme::icon("chart"), tr("&Plot"), [&] { Q_EMIT debugger.plotWanted(name); });
    menu.exec(m_view->viewport()->mapToGlobal(point));
}

void VariablesPanel::present(const debug::EntityView* entity)
{
    m_model->show(session().frame().get(), entity);
    explainEmpty(m_view, "variable", {});
}

} // namespace sandtable::ui
