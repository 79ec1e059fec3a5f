#pragma once

#include "debug/watch.h"
#include "widgets/session/query.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sandtable::ui {

/// A watched expression of the selected entity.
struct Watch {
    QString expression;
    debug::Plot plot;
    /// At the frame's moment.
    debug::WatchValue now;
};

/// Keeps the plots of the ticks in sight, and their present values, up to date off the window's thread.
class PlotStore : public QObject
{
    Q_OBJECT

public:
    explicit PlotStore(Session& session);

    const std::vector<Watch>& watches() const { return m_watches; }
    void add(const QString& expression);
    void remove(std::size_t index);
    /// Follows the session's frame and selection.
    void want(Tick first, Tick last);

Q_SIGNALS:
    void changed();

private:
    /// Whose values, in which history.
    using Owner = std::pair<std::uint64_t, EntityId>;

    void startAgain();
    void askForPlots();
    void askForValues();
    std::vector<std::string> expressions() const;

    Session& m_session;
    std::vector<Watch> m_watches;
    Owner m_owner;
    std::pair<Tick, Tick> m_wanted{0, 0};
    std::optional<std::pair<Tick, Tick>> m_plotted;
    std::optional<debug::Moment> m_evaluated;
    QElapsedTimer m_clock;
    QTimer m_rest;
    Query m_plotting;
    Query m_evaluating;
};

} // namespace sandtable::ui
