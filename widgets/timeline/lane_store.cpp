#include "widgets/timeline/lane_store.h"

#include "widgets/session/session.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {

using debug::SpanState;
using debug::TaskSpan;

namespace {

constexpr Tick firstPieceTicks = 512;
constexpr Tick longestPieceTicks = 32'768;
constexpr qint64 quickPieceMs = 80;
constexpr std::size_t mostLanesKept = 128;

void appendBar(std::vector<TaskBar>& bars, const TaskBar& bar)
{
    const auto identity = [](const TaskSpan& task) {
        return std::tuple(task.since, task.span, task.state, task.row);
    };
    if (!bars.empty() && bars.back().task.last + 1 == bar.task.first &&
        identity(bars.back().task) == identity(bar.task))
        bars.back().task.last = bar.task.last;
    else
        bars.push_back(bar);
}

/// For each tick, the best of the tasks that are suspended, or of those that are not.
std::vector<TaskBar> frontBars(const debug::Timeline& piece, const debug::Lane& lane,
                               const QStringList& labels, bool suspended)
{
    const auto rank = [](const TaskSpan& task) {
        return std::tuple(task.state != SpanState::Held, task.state == SpanState::Waiting, task.row);
    };
    std::vector<const TaskSpan*> front(static_cast<std::size_t>(piece.last - piece.first + 1));
    for (const TaskSpan& task : lane.spans) {
        if ((task.state == SpanState::Suspended) != suspended)
            continue;
        for (Tick tick = std::max(task.first, piece.first); tick <= std::min(task.last, piece.last); ++tick) {
            const TaskSpan*& best = front[static_cast<std::size_t>(tick - piece.first)];
            best = !best || rank(task) < rank(*best) ? &task : best;
        }
    }
    std::vector<TaskBar> bars;
    for (auto from = front.begin(), to = from; from != front.end(); from = to) {
        to = std::find_if(from, front.end(), [from](const TaskSpan* task) { return task != *from; });
        if (!*from)
            continue;
        TaskBar& bar = bars.emplace_back(TaskBar{**from, labels[(*from)->label]});
        bar.task.first = piece.first + (from - front.begin());
        bar.task.last = piece.first + (to - front.begin()) - 1;
    }
    return bars;
}

std::map<EntityId, TimelineLane> lanesOf(const debug::Timeline& piece)
{
    QStringList labels;
    for (const std::string& label : piece.labels)
        labels.append(toQString(label).simplified());
    std::map<EntityId, TimelineLane> lanes;
    for (const debug::Lane& lane : piece.lanes) {
        TimelineLane& made = lanes[lane.entity] = {piece.last, frontBars(piece, lane, labels, false),
                                                   frontBars(piece, lane, labels, true)};
        for (const debug::Mark& mark : lane.marks)
            made.marks.push_back({mark, mark.kind == debug::MarkKind::Error
                                            ? translatedMessage(piece.labels[mark.label]).simplified()
                                            : labels.value(mark.label)});
    }
    return lanes;
}

} // namespace

const TaskBar* barAt(const std::vector<TaskBar>& bars, Tick tick)
{
    const auto found =
        std::ranges::partition_point(bars, [tick](const TaskBar& bar) { return bar.task.last < tick; });
    return found != bars.end() && found->task.first <= tick ? &*found : nullptr;
}

int restAfter(qint64 milliseconds, const Session& session)
{
    // Flat out, whatever the job takes is taken from the world.
    const int restPerWork = session.speed() == Session::flatOut ? 50 : 10;
    return static_cast<int>(restPerWork * std::max<qint64>(20, milliseconds));
}

LaneStore::LaneStore(Session& session) : m_session(session), m_query(session)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LaneStore::buildNext);
    connect(&session, &Session::statusChanged, this, &LaneStore::buildNext);
}

void LaneStore::want(std::vector<EntityId> entities)
{
    m_wanted = std::move(entities);
    if (m_lanes.size() > mostLanesKept)
        std::erase_if(m_lanes,
                      [this](const auto& lane) { return std::ranges::count(m_wanted, lane.first) == 0; });
    buildNext();
}

const TimelineLane* LaneStore::lane(EntityId entity) const
{
    const auto found = m_lanes.find(entity);
    return found == m_lanes.end() ? nullptr : &found->second;
}

void LaneStore::buildNext()
{
    const auto history = m_session.frame() ? m_session.frame()->history : nullptr;
    if (const std::uint64_t branch = history ? history->branch : 0;
        std::exchange(m_branch, branch) != branch) {
        m_query.cancel();
        m_lanes.clear();
        m_pieceTicks = firstPieceTicks;
    }
    if (!history || m_query.isBusy() || (m_rest.isActive() && m_session.status() == RunStatus::Running))
        return;

    // The lanes that lag most, and only until they have caught up with the next.
    std::map<Tick, std::vector<EntityId>> byProgress{{history->end, {}}};
    for (const EntityId entity : m_wanted)
        byProgress[lane(entity) ? lane(entity)->last : 0].push_back(entity);
    const auto& [built, entities] = *byProgress.begin();
    if (built >= history->end)
        return;
    const Tick first = built + 1;
    const Tick last = std::min(built + m_pieceTicks, std::next(byProgress.begin())->first);
    m_clock.start();
    m_query.ask(
        [history, first, last, entities](const debug::Cancel& cancel) {
            const auto piece = debug::buildTimeline(*history, first, last, entities, cancel);
            return piece ? std::optional(lanesOf(*piece)) : std::nullopt;
        },
        [this, first](const std::map<EntityId, TimelineLane>& pieces) {
            for (const auto& [entity, piece] : pieces) {
                TimelineLane& whole = m_lanes[entity];
                // It may have been let go meanwhile.
                if (whole.last + 1 != first)
                    continue;
                whole.last = piece.last;
                for (const TaskBar& bar : piece.bars)
                    appendBar(whole.bars, bar);
                for (const TaskBar& bar : piece.suspended)
                    appendBar(whole.suspended, bar);
                std::ranges::copy(piece.marks, std::back_inserter(whole.marks));
            }
            if (m_clock.elapsed() < quickPieceMs)
                m_pieceTicks = std::min(2 * m_pieceTicks, longestPieceTicks);
            m_rest.start(restAfter(m_clock.elapsed(), m_session));
            Q_EMIT grown();
            buildNext();
        });
}

} // namespace sandtable::ui
