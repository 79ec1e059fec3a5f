#pragma once

#include "debug/timeline.h"
#include "widgets/session/query.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace sandtable::ui {

/// A stretch of ticks on which an entity showed one task in one state.
struct TaskBar {
    debug::TaskSpan task;
    QString label;
};

struct LaneMark {
    debug::Mark mark;
    QString label;
};

/// One entity's history as it is drawn. Each list is in order of time, and no two bars of a list overlap.
struct TimelineLane {
    /// It holds the ticks from 1 to this.
    Tick last = 0;
    /// On each tick, the task that says most about the entity.
    std::vector<TaskBar> bars;
    std::vector<TaskBar> suspended;
    std::vector<LaneMark> marks;
};

/// Null if there is none.
const TaskBar* barAt(const std::vector<TaskBar>& bars, Tick tick);

/// Builds the lanes that are on screen, a piece at a time, off the window's thread.
class LaneStore : public QObject
{
    Q_OBJECT

public:
    explicit LaneStore(Session& session);

    /// Follows the session's frame. With no entities it does no work.
    void want(std::vector<EntityId> entities);
    /// Null until some of it has been built.
    const TimelineLane* lane(EntityId entity) const;
    std::size_t laneCount() const { return m_lanes.size(); }

Q_SIGNALS:
    void grown();

private:
    void buildNext();

    Session& m_session;
    std::vector<EntityId> m_wanted;
    std::map<EntityId, TimelineLane> m_lanes;
    std::uint64_t m_branch = 0;
    /// Doubles while pieces are quick to build.
    Tick m_pieceTicks = 0;
    QElapsedTimer m_clock;
    /// Runs between pieces while the world does, which must keep most of the processor.
    QTimer m_rest;
    Query m_query;
};

/// How long to leave a running world alone after a job that took so long.
int restAfter(qint64 milliseconds, const Session& session);

} // namespace sandtable::ui
