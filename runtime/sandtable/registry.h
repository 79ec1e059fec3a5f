#pragma once

#include <sandtable/call.h>

#include <functional>
#include <memory>
#include <mutex>
#include <new>
#include <type_traits>

namespace sandtable::host {

enum class Kind : std::uint8_t { Number, Text, Position, Entity, Route, Area };

struct Parameter {
    /// In capitals, as in the built-in forms: "METRES".
    std::string name;
    Kind kind = Kind::Number;
};

/// What a primitive promises, and so how it is called.
enum class Calling : std::uint8_t {
    /// On the thread that ticks, in order of entity, and never beside another such call of its registry.
    /// What it gives is recorded, and a tick that is run again does not call it.
    OneThread,
    /// The same, but from several threads at once and in any order.
    AnyThread,
    /// It depends only on what it is told, and has no effect. Nothing is recorded: it is called from any
    /// thread, as often as the debugger likes.
    Pure,
};

struct Declaration {
    std::string name;
    std::vector<Parameter> parameters = {};
    /// One line, for completion and the palette.
    std::string help = {};
    /// The resource that a task claims while it runs, such as "legs".
    std::string claims = {};
    Calling calling = Calling::OneThread;
};

/// One run of a host's task. It is made for its first turn, and destroyed when it has ended or been halted.
class Task
{
public:
    virtual ~Task() = default;

    virtual Status step(Turn& turn) = 0;
    /// A trigger or another behaviour has taken its place. It gets another step() if it is resumed.
    virtual void suspend() {}
    /// It has not ended, and will get no more turns.
    virtual void halt() {}
};

/// The most bytes that the state of a pure task may have.
inline constexpr std::size_t pureTaskSize = 40;

/// A sense or a task as Registry has taken it in. Hosts have no use for this.
struct Primitive {
    enum class Gives : std::uint8_t { Task, Number, Truth, Position };

    Declaration declaration;
    Gives gives = Gives::Task;
    /// A number is in x.
    std::function<Position(const Call&)> sense = {};
    std::function<std::unique_ptr<Task>(const Call&)> start = {};
    void (*startPure)(void* state, const Call&) = nullptr;
    Status (*stepPure)(void* state, Turn&) = nullptr;
};

/// The senses, tasks and terrain that a host or a plugin adds to the language. Fill it on one thread; a
/// simulation then takes a copy. What its functions capture by reference must outlive the simulation. An
/// exception from a sense or a task becomes a run-time error of the entity that called it.
class Registry
{
public:
    /// `function(const Call&)` gives a number, a bool or a Position. Unless it is pure, an entity asks it at
    /// most once a tick with the same arguments.
    template <class Function>
    void sense(Declaration declaration, Function function)
    {
        using Result = std::decay_t<std::invoke_result_t<Function&, const Call&>>;
        if constexpr (std::is_same_v<Result, Position>) {
            m_primitives.push_back({std::move(declaration), Primitive::Gives::Position, std::move(function)});
        } else {
            static_assert(std::is_arithmetic_v<Result>, "a sense gives a number, a bool or a Position");
            m_primitives.push_back(
                {std::move(declaration),
                 std::is_same_v<Result, bool> ? Primitive::Gives::Truth : Primitive::Gives::Number,
                 [number = std::move(function)](const Call& call) mutable {
                     return Position{static_cast<double>(number(call)), 0};
                 }});
        }
    }

    /// `start(const Call&)` gives a std::unique_ptr to a Task, or a function `Status(Turn&)` that is its
    /// step.
    template <class Start>
    void task(Declaration declaration, Start start)
    {
        using Made = std::invoke_result_t<Start&, const Call&>;
        Primitive added{std::move(declaration)};
        if constexpr (std::is_convertible_v<Made, std::unique_ptr<Task>>)
            added.start = std::move(start);
        else
            added.start = [make = std::move(start)](const Call& call) mutable {
                return std::make_unique<StepTask<Made>>(make(call));
            };
        m_primitives.push_back(std::move(added));
    }

    /// A task whose whole state is a State, which is kept in the world and rewinds with it. That is plain
    /// data without padding or pointers, and has `State(const Call&)` and `Status step(Turn&)`.
    template <class State>
    void pureTask(Declaration declaration)
    {
        static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= pureTaskSize &&
                      alignof(State) <= 8);
        declaration.calling = Calling::Pure;
        Primitive added{std::move(declaration)};
        added.startPure = [](void* state, const Call& call) { new (state) State(call); };
        added.stepPure = [](void* state, Turn& turn) { return static_cast<State*>(state)->step(turn); };
        m_primitives.push_back(std::move(added));
    }

    /// Replaces the heights of every scenario, in metres; NaN is no data. They are sampled `spacing` metres
    /// apart, a page at a time and on background threads, so `height` must be pure.
    void terrain(std::function<double(Position)> height, double spacing = 10)
    {
        m_height = std::move(height);
        m_spacing = spacing;
    }

    const std::vector<Primitive>& primitives() const { return m_primitives; }
    const std::function<double(Position)>& height() const { return m_height; }
    double spacing() const { return m_spacing; }
    /// Held during each OneThread call. Copies of a registry share it.
    const std::shared_ptr<std::recursive_mutex>& mutex() const { return m_mutex; }

private:
    template <class Step>
    class StepTask final : public Task
    {
    public:
        explicit StepTask(Step function) : m_step(std::move(function)) {}
        Status step(Turn& turn) override { return m_step(turn); }

    private:
        Step m_step;
    };

    std::vector<Primitive> m_primitives;
    std::function<double(Position)> m_height;
    double m_spacing = 10;
    std::shared_ptr<std::recursive_mutex> m_mutex = std::make_shared<std::recursive_mutex>();
};

} // namespace sandtable::host
