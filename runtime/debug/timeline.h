#pragma once

#include "debug/history.h"

namespace sandtable::debug {

enum class SpanState : std::uint8_t {
    Running,
    Waiting,   ///< For time, a condition, a signal, a message, an item or a lock.
    Suspended, ///< By a trigger, or for want of a resource.
    Held,      ///< By a page.
};

/// A task in one state, at the ends of the ticks `first` to `last`. Suspending it starts another span.
struct TaskSpan {
    Tick first = 0;
    Tick last = 0;
    /// When the task was issued. With `span` and `row`, this tells whether two spans are of one task.
    Tick since = 0;
    /// The statement, in History::scenarioAt(first).
    language::Span span;
    SpanState state = SpanState::Running;
    /// Which of the entity's runs it belongs to, from 0. An order or a step for another comes after those.
    std::uint16_t row = 0;
    /// Whether a trigger's block issued it.
    bool triggered = false;
    /// An index into Timeline::labels: "move-along supply".
    std::uint32_t label = 0;
};

enum class MarkKind : std::uint8_t {
    Trigger,  ///< It fired.
    Choice,   ///< A Shady tree took another path; `span` is the last connection, or empty for none.
    PageWait, ///< It began to wait.
    Signal,   ///< This and the next two arrived at this tick's Commit; `span` is the sender's statement.
    Message,
    Order,
    Failure, ///< A task failed or was dropped.
    Error,
    Intervention,
};

struct Mark {
    Tick tick = 0;
    MarkKind kind = MarkKind::Trigger;
    /// In History::scenarioAt(tick).
    language::Span span;
    /// An index into Timeline::labels: a condition, leaf, signal, message, order or error.
    std::uint32_t label = 0;
    /// Explain this entity on `tick` to see why it sent that.
    EntityId sender = EntityId::None;
};

struct Lane {
    EntityId entity = EntityId::None;
    /// Each in order of time.
    std::vector<TaskSpan> spans;
    std::vector<Mark> marks;
};

struct Timeline {
    Tick first = 0;
    Tick last = 0;
    /// In the order asked for.
    std::vector<Lane> lanes;
    /// The scenario's own words.
    std::vector<std::string> labels;

    /// Adds what was built for the same entities from `last + 1` on, joining the spans that go on.
    void extend(const Timeline& later);
};

/// Runs the ticks `first` to `last` again, so it takes as long as they did. Build a long range in pieces.
std::optional<Timeline> buildTimeline(const History& history, Tick first, Tick last,
                                      const std::vector<EntityId>& entities, const Cancel& cancel = {});

} // namespace sandtable::debug
