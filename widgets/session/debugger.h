#pragma once

#include "debug/compare.h"
#include "widgets/breakpoints/breakpoint_list.h"

namespace sandtable::ui {

class CoverageTint;

/// A way to another moment of the run. Steps are those of the selected entity.
struct Motion {
    enum class Kind : std::uint8_t {
        Seek,        ///< To `moment`, past any breakpoint.
        Back,        ///< By a tick.
        StepBack,    ///< By `step`.
        RunBack,     ///< To the last breakpoint.
        Step,        ///< By `step`.
        ToTick,      ///< That of `moment`, unless a breakpoint comes first.
        ToStatement, ///< `statement`, unless a breakpoint comes first.
    };

    Kind kind = Kind::Seek;
    debug::StepKind step = debug::StepKind::Into;
    debug::Moment moment;
    debug::Anchor statement;
};

/// How another run differs from the one in the window, which is the second of each pair.
struct RunComparison {
    std::array<QString, 2> names;
    debug::Comparison result;

    /// The first decision that differs, or else the first state. Null if the runs agree.
    const debug::Difference* difference() const;
};

/// A moment in a run of the document's text.
struct RunPlace {
    /// The scenario's own, if empty.
    std::optional<std::uint64_t> seed;
    Tick tick = 0;
    /// Whom to select, if anyone.
    std::string entity;
};

/// What a session knows and can ask for as a debugger. Window thread only.
class Debugger : public QObject
{
    Q_OBJECT

public:
    explicit Debugger(Session& session);

    BreakpointList& breakpoints() { return m_breakpoints; }
    const BreakpointList& breakpoints() const { return m_breakpoints; }

    CoverageTint& coverage() const { return *m_coverage; }

    /// Replaces the run with one of the text as it is now, paused at that place. That is made in the
    /// background, once the text is compiled. Restarts then keep its seed.
    void openRun(const RunPlace& place) { Q_EMIT runWanted(place); }
    void go(const Motion& motion) { Q_EMIT motionWanted(motion); }
    void seek(debug::Moment moment) { go({.moment = moment}); }
    /// Selects an entity, unless it is None, and shows why it did what it did at that moment.
    void explain(EntityId entity, debug::Moment moment);

    /// Null if there is none.
    const std::shared_ptr<const RunComparison>& comparison() const { return m_comparison; }
    void setComparison(std::shared_ptr<const RunComparison> comparison);

    /// Whether any Query is at work.
    bool isBusy() const { return m_runningQueries > 0; }

Q_SIGNALS:
    void motionWanted(const sandtable::ui::Motion& motion);
    void runWanted(const sandtable::ui::RunPlace& place);
    void comparisonChanged();

    // Anyone may send these. Each is about the selected entity.
    void whyWanted();
    void writerWanted(const QString& variable);
    void newValueWanted(const QString& variable);
    void plotWanted(const QString& expression);
    void compareWanted();

private:
    friend class Query;

    Session& m_session;
    BreakpointList m_breakpoints;
    CoverageTint* m_coverage;
    std::shared_ptr<const RunComparison> m_comparison;
    int m_runningQueries = 0;
};

/// The names of a scenario's variables and globals, in written order.
QStringList variableNames(const language::Scenario& scenario);

/// Why an input does not apply, without a full stop.
QString describeRefusal(const debug::Refusal& refusal);

/// A user's words as menu text, where "&" and a tab would mean something else.
QString menuText(QString words);

} // namespace sandtable::ui
