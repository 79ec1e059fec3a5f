#pragma once

#include "behaviour/handles.h"
#include "debug/anchor.h"
#include "language/scenario.h"

namespace sandtable::debug {

enum class InputKind : std::uint8_t {
    /// `entity` runs the statement in `text`. One that takes no time has its effect at once; any other is
    /// given as an order. Without an entity, it may only set or add to a global.
    Statement,
    FireTrigger, ///< The armed trigger `target` fires on the next tick, whatever its condition.
    FailTask,    ///< The task `target` fails, as aborted.
    Edit,        ///< `scenario` takes over from here.
};

/// Something that was done to a run from outside, after `tick` had ended. It speaks in names, so that it
/// also applies to edited text.
struct Input {
    InputKind kind = InputKind::Statement;
    std::string entity;
    std::string text;
    Anchor target;
    std::shared_ptr<const language::Scenario> scenario;
    /// Filled in by the run.
    Tick tick = 0;

    /// `value` is an expression, or X Y. `entity` may be empty for a global.
    static Input setVariable(std::string entity, std::string_view variable, std::string_view value);
    static Input move(std::string entity, language::Coordinates to);
    static Input statement(std::string entity, std::string text);
    /// `form` is a `when` or `whenever`; or the statement of a task that is running.
    static Input fireTrigger(std::string entity, language::Node form);
    static Input failTask(std::string entity, language::Node form);
    /// Keeps the past. Behaviours that stand in a plan, tree or graph whose text has changed start again.
    static Input edit(std::shared_ptr<const language::Scenario> scenario);
};

enum class RefusalKind : std::uint8_t {
    NoEntity,   ///< None of that name is alive.
    BadText,    ///< It does not compile, or has a run-time error; `message` says why.
    NotArmed,   ///< The entity has no such trigger pending.
    NoTask,     ///< The entity is not running that task.
    NeedsRerun, ///< The edit changes what a running world cannot take over; `message` says what.
};

/// Why an input does not apply.
struct Refusal {
    RefusalKind kind = RefusalKind::BadText;
    std::string message;
};

/// An input of the old run that did not apply to the edited text.
struct LapsedInput {
    Input input;
    Refusal refusal;
};

} // namespace sandtable::debug
