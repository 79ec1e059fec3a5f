#include "widgets/variables/variables_panel.h"

#include "language/lexer.h"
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
        // Long names often differ only at their ends.
        const qreal longest = QFontMetricsF(theme::font(Font::Code)).horizontalAdvance(m_model.longestName());
        paint::text(painter,
                    line.take(std::clamp(longest, std::min(box.width() * 0.32, 200.0), box.width() * 0.5)),
                    row.name, Colour::Page, Font::Code);
        const QRectF mark = line.take(theme::gap);
        line.text(row.value, row.before ? Colour::Current : Colour::Text, Font::Code);
        line.text(row.unit, Colour::Faint, Font::Secondary);
        if (row.change)
            line.text(VariablesModel::originOf(*row.change), row.isEntry ? Colour::Faint : Colour::Accent,
                      Font::Caption, Qt::AlignRight);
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
    : EntityPanel(session), m_model(new VariablesModel(this)), m_view(new View(*m_model)), m_tracing(session)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &VariablesPanel::showMenu);
    connect(&session, &Session::runReplaced, m_model, &VariablesModel::forgetPast);
    connect(m_view, &RowView::rowOpened, this, &VariablesPanel::open);
}

void VariablesPanel::open(int number)
{
    const VariablesModel::Row row = m_model->row(number);
    if (row.isEntry) {
        m_model->toggleEntry(row.name);
        present(session().selectedView());
    } else if (row.change) {
        const auto scenario = session().frame()->history->scenarioAt(row.change->moment.tick);
        if (const auto span = session().document().toCurrent(scenario->sources, row.change->span);
            span && !span->empty())
            session().goToSource(*span);
        session().debugger().seek({row.change->moment.tick});
    } else if (!row.span.empty()) {
        session().goToRunningSource(row.span);
    }
}

void VariablesPanel::followEntries()
{
    const auto& frame = session().frame();
    const EntityId entity = session().selectedEntity();
    if (!frame || !frame->history || entity == EntityId::None || debug::entryNames(*frame->scenario).empty())
        return;
    const std::tuple owner(frame->history->branch, frame->history->inputs.size(), entity);
    if (std::exchange(m_entriesOf, owner) != owner || frame->tick < m_entries.first) {
        m_tracing.cancel();
        m_entries = {};
    }
    // A new question would cancel the last, so a run that goes on would never get an answer.
    if (m_tracing.isBusy() || frame->tick <= m_entries.last)
        return;
    m_tracing.ask(
        [history = frame->history, entity, last = frame->tick,
         earlier = m_entries](const debug::Cancel& cancel) {
            return debug::traceEntries(*history, entity, last, earlier, cancel);
        },
        [this](debug::EntryHistory entries) {
            m_entries = std::move(entries);
            if (isVisible())
                present(session().selectedView());
        });
}

void VariablesPanel::showMenu(QPoint point)
{
    if (m_view->currentRow() < 0 || m_model->row(m_view->currentRow()).isHeading ||
        m_model->row(m_view->currentRow()).name.isEmpty())
        return;
    const QString name = m_model->row(m_view->currentRow()).name;
    Debugger& debugger = session().debugger();
    QMenu menu;
    // It is about this entity, and a stop may select another.
    connect(&session(), &Session::selectionChanged, &menu, &QMenu::close);
    const bool isEntry = m_model->row(m_view->currentRow()).isEntry;
    const bool isVariable = !isEntry && variableNames(*session().frame()->scenario).contains(name);
    if (isVariable)
        menu.addAction(theme::icon("why"), tr("&Who Wrote It?"), [&] { Q_EMIT debugger.writerWanted(name); });
    if (isEntry || isVariable) {
        menu.addAction(theme::icon("set"), tr("&Set…"), [&] { Q_EMIT debugger.newValueWanted(name); });
        menu.addAction(theme::icon("breakpoint", Colour::Error), tr("&Break When It Changes"), [&] {
            debugger.breakpoints().addEvent(debug::BreakpointKind::VariableChanges,
                                            isEntry ? toQString(debug::watchedNameOf(name.toStdString()))
                                                    : name);
            session().showPanel("breakpoints");
        });
    }
    menu.addAction(theme::icon("chart"), tr("&Plot"), [&] {
        Q_EMIT debugger.plotWanted(
            isEntry ? QStringLiteral("(entry %1)").arg(toQString(language::spellName(name.toStdString())))
                    : name);
    });
    menu.exec(m_view->viewport()->mapToGlobal(point));
}

void VariablesPanel::present(const debug::EntityView* entity)
{
    followEntries();
    m_model->show(session().frame().get(), entity, m_entries);
    explainEmpty(m_view, "variable", {});
}

} // namespace sandtable::ui
