#include "widgets/engines/engines_panel.h"

#include "widgets/engines/lane_painting.h"
#include "widgets/engines/task_strip.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/waits.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace sandtable::ui {

class EnginesPanel::Captions : public QWidget
{
public:
    explicit Captions(const LanesView& view) : m_view(view) { setFixedHeight(22); }

    void setHistory(std::size_t ticks)
    {
        if (std::exchange(m_history, ticks) != ticks)
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const LaneColumns columns({0, 0, m_view.viewport()->width(), height()});
        const auto caption = [&](const QRect& box, const QString& text) {
            paint::text(painter, box, text, Colour::Faint, Font::Caption);
        };
        caption(columns.handler, EnginesPanel::tr("Handler"));
        caption(columns.usage, EnginesPanel::tr("Used in this tick"));
        caption(columns.tasks, EnginesPanel::tr("Tasks, in order"));
        caption(columns.depth,
                m_history < 2
                    ? EnginesPanel::tr("Depth")
                    : EnginesPanel::tr("Depth, last %1").arg(looks::ticks(static_cast<Tick>(m_history))));
        painter.fillRect(0, height() - 1, width(), 1, theme::colour(Colour::Border));
    }

private:
    const LanesView& m_view;
    std::size_t m_history = 0;
};

EnginesPanel::EnginesPanel(Session& session)
    : Panel(session), m_model(new LanesModel(this)), m_view(new LanesView(session, *m_model)),
      m_captions(new Captions(*m_view)), m_strip(new TaskStrip(session)), m_putOff(new BadgeLabel)
{

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_captions);
    column->addWidget(m_view, 1);
    column->addWidget(m_strip);
    setFocusProxy(m_view);
    addHeaderWidget(m_putOff);
    setSubtitle(tr("Budgets are in simulated ms"));
    setDetails(Detail::Handlers);
    connect(m_view, &LanesView::taskChanged, this, [this] { m_strip->setTask(m_view->selectedTask()); });
}

void EnginesPanel::fitCaptions()
{
    // In a low panel, a lane is worth more than the captions.
    const int room = height() - m_captions->height() - m_strip->sizeHint().height();
    m_captions->setVisible(room >=
                           std::min(m_model->rowCount(), 3) * m_view->verticalHeader()->defaultSectionSize());
}

void EnginesPanel::refresh()
{
    m_model->show(session().frame());
    fitCaptions();
    m_view->followSelection();
    setEmptyMessage(
        m_view, "engine",
        session().frame()
            ? tr("Asking the world for its queues…")
            : tr("Each engine and pool will show its tasks here, once the scenario has no errors."));
    int putOff = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        putOff += static_cast<int>(m_model->lane(row).putOffCount);
    m_captions->setHistory(m_model->rowCount() > 0 ? m_model->lane(0).depths.size() : 0);
    const QString words = putOff == 1 ? tr("1 task put off by the budget")
                                      : tr("%Ln tasks put off by the budget", nullptr, putOff);
    m_putOff->setBadge(putOff > 0 ? Badge{"hourglass", words, Colour::Trigger} : Badge());
}

} // namespace sandtable::ui
