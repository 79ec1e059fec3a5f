#include "widgets/timeline/plot_store.h"

#include "widgets/session/session.h"
#include "widgets/timeline/lane_store.h"

namespace sandtable::ui {
namespace {

constexpr Tick mostPlotPoints = 8192;

} // namespace

PlotStore::PlotStore(Session& session) : m_session(session), m_plotting(session), m_evaluating(session)
{
    m_rest.setSingleShot(true);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opened) {
            m_watches.clear();
            startAgain();
        }
    });
}

void PlotStore::add(const QString& expression)
{
    if (std::ranges::find(m_watches, expression, &Watch::expression) != m_watches.end())
        return;
    m_watches.push_back({expression});
    startAgain();
    Q_EMIT changed();
}

void PlotStore::remove(std::size_t index)
{
    m_watches.erase(m_watches.begin() + static_cast<std::ptrdiff_t>(index));
    startAgain();
    Q_EMIT changed();
}

void PlotStore::startAgain()
{
    m_plotting.cancel();
    m_evaluating.cancel();
    m_plotted.reset();
    m_evaluated.reset();
}

std::vector<std::string> PlotStore::expressions() const
{
    std::vector<std::string> texts;
    for (const Watch& watch : m_watches)
        texts.push_back(watch.expression.toStdString());
    return texts;
}

void PlotStore::want(Tick first, Tick last)
{
    const auto& frame = m_session.frame();
    if (m_watches.empty() || !frame || !frame->history)
        return;
    if (const Owner owner(frame->history->branch, m_session.selectedEntity());
        std::exchange(m_owner, owner) != owner) {
        startAgain();
        for (Watch& watch : m_watches)
            watch = {watch.expression};
    }
    m_wanted = {std::clamp<Tick>(first, 0, frame->history->end),
                std::clamp<Tick>(last, 0, frame->history->end)};
    if (m_rest.isActive() && m_session.status() == RunStatus::Running)
        return;
    askForPlots();
    askForValues();
}

void PlotStore::askForPlots()
{
    const auto length = [](std::pair<Tick, Tick> range) { return range.second - range.first; };
    const bool willDo = m_plotted && m_plotted->first <= m_wanted.first &&
                        m_plotted->second >= m_wanted.second &&
                        length(*m_plotted) <= std::max(mostPlotPoints - 1, 4 * length(m_wanted));
    if (willDo || m_plotting.isBusy())
        return;
    m_plotted = m_wanted;
    m_clock.start();
    m_plotting.ask(
        [history = m_session.frame()->history, range = m_wanted, entity = m_owner.second,
         texts = expressions()](const debug::Cancel& cancel) -> std::optional<std::vector<debug::Plot>> {
            std::vector<debug::Plot> plots;
            for (const std::string& text : texts) {
                auto plot =
                    debug::plot(*history, range.first, range.second, entity, text, mostPlotPoints, cancel);
                if (!plot)
                    return {};
                plots.push_back(std::move(*plot));
            }
            return plots;
        },
        [this](std::vector<debug::Plot> plots) {
            for (std::size_t index = 0; index < plots.size(); ++index)
                m_watches[index].plot = std::move(plots[index]);
            m_rest.start(restAfter(m_clock.elapsed(), m_session));
            Q_EMIT changed();
        });
}

void PlotStore::askForValues()
{
    const debug::Moment moment = m_session.frame()->moment;
    if (m_evaluating.isBusy() || m_evaluated == moment)
        return;
    m_evaluated = moment;
    m_evaluating.ask(
        [history = m_session.frame()->history, moment, entity = m_owner.second, texts = expressions()](
            const debug::Cancel& cancel) { return debug::evaluate(*history, moment, entity, texts, cancel); },
        [this](std::vector<debug::WatchValue> values) {
            for (std::size_t index = 0; index < values.size(); ++index)
                m_watches[index].now = std::move(values[index]);
            if (!m_rest.isActive())
                m_rest.start(restAfter(0, m_session));
            Q_EMIT changed();
        });
}

} // namespace sandtable::ui
