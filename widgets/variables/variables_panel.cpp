#include "widgets/variables/variables_panel.h"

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
    connect(&session, &Session::runReplaced, m_model, &VariablesModel::forgetPast);
    connect(m_view, &RowView::rowOpened, this, [this](int row) {
        if (const language::Span span = m_model->row(row).span; !span.empty())
            this->session().goToRunningSource(span);
    });
}

void VariablesPanel::present(const debug::EntityView* entity)
{
    m_model->show(session().frame().get(), entity);
    explainEmpty(m_view, "variable", {});
}

} // namespace sandtable::ui
