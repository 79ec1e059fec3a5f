#pragma once

#include <cassert>
#include <cstdint>
#include <type_traits>

namespace sandtable::scheduler {

inline constexpr std::uint32_t noIndex = UINT32_MAX;

/// Names a task of some host. The host changes the generation when it frees the slot.
struct TaskId {
    std::uint32_t index = noIndex;
    std::uint32_t generation = 0;

    explicit operator bool() const { return index != noIndex; }
    bool operator==(const TaskId&) const = default;
};

/// Names a task mutex of some host.
enum class MutexId : std::uint32_t { None = noIndex };

/// A set of up to 16 signals, one for each bit.
using Signals = std::uint16_t;

/// Where a task runs: nowhere (the default), on its caller, on an engine or on a pool queue.
class Handler
{
public:
    enum class Kind : std::uint8_t { Idle, Immediate, Engine, Pool };

    /// How many engines there may be, and how many pool queues.
    static constexpr std::uint32_t limit = 1U << 14;

    constexpr Handler() = default;
    static constexpr Handler idle() { return {}; }
    static constexpr Handler immediate() { return {Kind::Immediate, 0}; }
    static constexpr Handler engine(std::uint32_t index) { return {Kind::Engine, index}; }
    static constexpr Handler pool(std::uint32_t index) { return {Kind::Pool, index}; }

    constexpr Kind kind() const { return static_cast<Kind>(m_bits & 3U); }
    constexpr std::uint32_t index() const { return m_bits >> 2U; }
    constexpr bool isIdle() const { return m_bits == 0; }
    constexpr bool isImmediate() const { return *this == immediate(); }
    constexpr bool operator==(const Handler&) const = default;

private:
    constexpr Handler(Kind kind, std::uint32_t index)
        : m_bits(static_cast<std::uint16_t>(index << 2U | static_cast<std::uint32_t>(kind)))
    {
        assert(index < limit);
    }

    std::uint16_t m_bits = 0;
};

enum class Status : std::uint8_t {
    Fresh,    ///< Never run.
    Finished, ///< Ended well.
    Aborted,  ///< Ended badly.
    Killed,   ///< Removed with no hook or callback.
    Running,  ///< In a step or a hook.
    Queued,   ///< In the queue of its current handler.
    Waiting,  ///< Parked until a signal.
    Sleeping, ///< Parked until a tick or a signal.
    Locking,  ///< Parked until it is granted a mutex.
    Skipping, ///< Letting some passes of its engine go by.
    Pausing,  ///< Letting some time go by on its engine.
};

enum class Outcome : std::uint8_t { None, Finished, Aborted };

/// What becomes of a parent whose child aborts.
enum class OnChildAbort : std::uint8_t { AbortParent, SignalParent, LeaveParent };

/// The task that a child reports to, and how.
struct Parent {
    TaskId task;
    Signals mask = 1;
    OnChildAbort onAbort = OnChildAbort::AbortParent;
};

/// All that the scheduler knows of one task. The host stores it and may read it; only Core writes it.
/// A newly allocated task starts from `freshRecord`. Never reset a record that keeps its TaskId.
struct TaskRecord {
    TaskRecord() = default; // g++ 12 cannot brace-initialise an aggregate that has enum bit-fields.

    // Slot indices. The newest child comes first.
    std::uint32_t parent = noIndex;
    std::uint32_t firstChild = noIndex;
    std::uint32_t nextSibling = noIndex;
    std::uint32_t previousSibling = noIndex;

    std::uint32_t serial = 0;          ///< Changing it voids the task's entry in any queue or timer.
    std::uint32_t awaited = 0;         ///< Read through waitMask, wokenBy and awaitedMutex.
    MutexId heldMutex = MutexId::None; ///< The last that it took; each links to the one before.
    Signals kept = 0;                  ///< Signals that no wait has consumed.
    Signals parentSignals = 0;

    Handler target;
    Handler current;
    Handler defaultHandler;

    Status status = Status::Fresh;
    Outcome outcome : 2 = Outcome::None; ///< Set by the first finish or abort, before the hooks run.
    OnChildAbort onAbort : 2 = OnChildAbort::AbortParent;
    std::uint8_t started : 1 = 0;    ///< Whether this run has been initialised.
    std::uint8_t inCallback : 3 = 0; ///< One bit would do; three leave no padding.

    /// Whether it has been run and has not ended.
    bool isActive() const { return status >= Status::Running; }
    bool takesSignals() const { return status == Status::Waiting || status == Status::Sleeping; }
    Signals waitMask() const { return takesSignals() ? static_cast<Signals>(awaited) : Signals{0}; }
    /// In the step after a wait or a sleep, the signals that ended it.
    Signals wokenBy() const { return static_cast<Signals>(awaited); }
    MutexId awaitedMutex() const { return status == Status::Locking ? MutexId{awaited} : MutexId::None; }

    /// The handler of its next turn.
    Handler nextHandler() const
    {
        if (!target.isIdle())
            return target;
        return current.isIdle() ? defaultHandler : current;
    }
};

/// Assigning this is several times faster than assigning a temporary, which is built a field at a time.
inline constexpr TaskRecord freshRecord;

static_assert(sizeof(TaskRecord) == 40 && std::has_unique_object_representations_v<TaskRecord>);

/// A task's place in a queue or timer. It is void once the task is freed or its serial has changed.
struct Ticket {
    TaskId task;
    std::uint32_t serial = 0;
};

} // namespace sandtable::scheduler
