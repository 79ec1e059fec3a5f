#pragma once

#include "debug/moment.h"
#include "language/span.h"

#include <vector>

namespace sandtable::debug {

enum class BreakpointKind : std::uint8_t {
    /// Stops inside the tick, before the statement at `span` runs or the connection there is taken. On a
    /// tree node, graph step or other form that only holds statements, it stops before the first of them.
    Statement,
    // The rest stop at the end of the tick in which they happen. An empty `span` means anywhere.
    TriggerFires,
    VariableChanges, ///< `variable` names a variable or a global.
    TaskFails,       ///< On the tick in which its plan learns that it failed or was dropped.
    PageWait,        ///< A mover, a set-location or a creation starts to wait for a page.
    Error,
};

struct Breakpoint {
    /// Chosen by the caller, and given back in Stop and BreakpointStatus.
    std::uint64_t id = 0;
    BreakpointKind kind = BreakpointKind::Statement;
    language::Span span;
    std::string variable;
    /// The name of an entity, or of a counted entity, side, kind or group. Empty for everyone.
    std::string entity;
    /// An expression, evaluated on the entity that hit. For a Statement it may use `*0*`, `*1*`...
    std::string condition;
    /// Stops on this hit and every later one. Hits count from when it was set, and a rewind takes them back.
    std::uint64_t fromHit = 1;

    bool operator==(const Breakpoint&) const = default;
};

enum class BreakpointFault : std::uint8_t {
    None,
    NoCode,          ///< Nothing that can run stands at its span.
    UnknownVariable, ///< No variable has that name.
    UnknownEntity,   ///< No entity or group has that name.
    BadCondition,    ///< `message` says why.
    ConditionFailed, ///< It had a run-time error, which is in `message`, and counted as false that time.
};

/// A breakpoint with a fault never stops the run, unless that is ConditionFailed.
struct BreakpointStatus {
    std::uint64_t id = 0;
    BreakpointFault fault = BreakpointFault::None;
    std::string message;
    /// Up to the moment that is shown, of those that Run::advance() has come to.
    std::uint64_t hits = 0;
};

enum class StopReason : std::uint8_t {
    None,       ///< It is running, or was only paused, stepped by a tick or moved by a seek.
    Breakpoint, ///< `breakpoint` and `kind` say which.
    Step,       ///< A step by statement has ended.
    Arrived,    ///< At the tick or the statement that it was to run to.
    Start,      ///< Going back found nothing, and has come to tick 0.
    End,        ///< The run ended first, or the entity that was being stepped is gone.
};

/// Why a run stands where it does.
struct Stop {
    StopReason reason = StopReason::None;
    std::uint64_t breakpoint = 0;
    BreakpointKind kind = BreakpointKind::Statement;
    EntityId entity = EntityId::None;
    std::string entityName;
    /// The statement, connection or trigger; for VariableChanges, the statement that wrote.
    language::Span span;
    /// A variable's old and new value; or in `after` alone, the reason for a failure or an error.
    std::string before;
    std::string after;
    /// How many more event breakpoints were hit in the same tick.
    std::uint32_t others = 0;
};

enum class StepKind : std::uint8_t {
    Into, ///< The entity's next step, in any of its behaviours.
    Over, ///< The next in the same `run` that is not inside a plan, leaf or trigger's block begun since.
    Out,  ///< The next in the same `run` that is outside the present plan, leaf or trigger's block.
};

} // namespace sandtable::debug
