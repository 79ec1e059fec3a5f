#pragma once

#include "language/core_forms.h"
#include "world/actor.h"
#include "world/ground.h"
#include "world/turn.h"

#include <new>

namespace sandtable::world {

/// What a task tells the debugger about itself.
struct TaskReport {
    /// "840 of 1354 m"
    std::string detail;
    std::optional<double> progress;
    /// For one that only lets time pass: the tick on which its plan goes on.
    std::optional<Tick> wakesOn;
};

/// What a task sees when it reports.
struct TaskContext {
    const Rules& rules;
    const World& world;
    EntityId entity;
    /// Null unless this task is moving the entity now.
    const Motion* motion;
};

/// A text of the program, as its place in Program::texts.
enum class TextId : std::uint32_t {};

/// The functions of one kind of task, over its state block.
struct TaskType {
    Step (*step)(std::byte* state, const Turn&) = nullptr;
    void (*suspend)(std::byte* state, const Turn&) = nullptr;
    TaskReport (*report)(const std::byte* state, const TaskContext&) = nullptr;
    /// For a task that has a child do some of its work, over the same state.
    Step (*childStep)(std::byte* state, const Turn&) = nullptr;
    TaskReport (*childReport)(const std::byte* state, const TaskContext&) = nullptr;
    std::string_view childName;
};

/// The table of senses, actions and tasks. Each is declared once, here, and the checker, the editors and
/// the interpreter all read it. Fill it before any scenario is compiled; then any thread may read it.
class Primitives
{
public:
    struct Declaration {
        std::string name;
        std::vector<language::Parameter> parameters;
        std::string help;
        /// The pool on which a task's child runs.
        std::string pool = {};
        /// Only the compiler calls it: see Vocabulary::internal().
        bool isInternal = false;
        bool isHosted = false;
    };

    Primitives() { m_vocabulary.openTerrainFile = openTerrainFile; }

    const language::Vocabulary& vocabulary() const { return m_vocabulary; }
    std::span<const behaviour::PrimitiveFunction> functions() const { return m_functions; }
    const TaskType& taskType(std::uint32_t primitive) const { return m_taskTypes[primitive]; }

    /// `function(Actor&, const Call&)` captures nothing, and gives a double, bool, Position, EntityId or
    /// TextId. It runs in Decide, beside other threads.
    template <class Function>
    void sense(Declaration declaration, Function, language::Role role = language::Role::Sense)
    {
        using Result = std::invoke_result_t<Function, Actor&, const Call&>;
        add(std::move(declaration), role, kindOf<Result>(), {}, {},
            [](behaviour::Surroundings& surroundings, const Call& call) {
                auto& actor = static_cast<Actor&>(surroundings);
                answer(actor, call, Function()(actor, call));
            });
    }

    /// A sense that changes nothing, draws no random number and asks for no page. It may be evaluated for
    /// many entities in one go, and again for some of them.
    template <class Function>
    void reading(Declaration declaration, Function function, language::Role role = language::Role::Sense)
    {
        sense(std::move(declaration), function, role);
        m_readings.resize(m_functions.size());
        m_readings.back() = m_functions.back();
    }
    /// Null for any other primitive.
    behaviour::PrimitiveFunction readingOf(std::uint32_t primitive) const
    {
        return primitive < m_readings.size() ? m_readings[primitive] : nullptr;
    }

    /// As sense(), for a statement that takes no time.
    template <class Function>
    void action(Declaration declaration, Function)
    {
        add(std::move(declaration), language::Role::Action, {}, {}, {},
            [](behaviour::Surroundings& surroundings, const Call& call) {
                Function()(static_cast<Actor&>(surroundings), call);
            });
    }

    /// `State` is plain data without padding, since it is copied and hashed with the world. It has:
    ///
    ///     State(Actor&, const Call&);                  // in Decide, when the task is issued
    ///     Step step(const Turn&);                      // in Act, on its engine
    ///     TaskReport report(const TaskContext&) const;
    ///     void suspend(const Turn&);                   // optional: it stops, but may be resumed
    ///
    /// A task that returns Turn::awaitChild() also has `childName`, `childStep` and `childReport`.
    template <class State>
    void task(Declaration declaration, std::string resource = {})
    {
        static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= behaviour::Task::stateSize &&
                      alignof(State) <= 8);
        TaskType type;
        type.step = [](std::byte* state, const Turn& turn) {
            return reinterpret_cast<State*>(state)->step(turn);
        };
        type.report = [](const std::byte* state, const TaskContext& context) {
            return reinterpret_cast<const State*>(state)->report(context);
        };
        if constexpr (requires { &State::suspend; })
            type.suspend = [](std::byte* state, const Turn& turn) {
                reinterpret_cast<State*>(state)->suspend(turn);
            };
        if constexpr (requires { State::childName; }) {
            type.childName = State::childName;
            type.childStep = [](std::byte* state, const Turn& turn) {
                return reinterpret_cast<State*>(state)->childStep(turn);
            };
            type.childReport = [](const std::byte* state, const TaskContext& context) {
                return reinterpret_cast<const State*>(state)->childReport(context);
            };
        }
        add(std::move(declaration), language::Role::Task, {}, std::move(resource), type,
            [](behaviour::Surroundings& surroundings, const Call& call) {
                new (call.state) State(static_cast<Actor&>(surroundings), call);
            });
    }

protected:
    language::Vocabulary& ownVocabulary() { return m_vocabulary; }

private:
    template <class Result>
    static language::Kind kindOf()
    {
        if (std::is_same_v<Result, Position>)
            return language::Kind::Position;
        if (std::is_same_v<Result, TextId>)
            return language::Kind::Text;
        if (std::is_same_v<Result, EntityId>)
            return language::Kind::Entity;
        return std::is_same_v<Result, bool> ? language::Kind::Condition : language::Kind::Number;
    }

    static void answer(Actor& actor, const Call& call, double number)
    {
        if (!std::isfinite(number)) [[unlikely]]
            actor.raise("the result is not a finite number");
        *call.result = number;
    }
    static void answer(Actor&, const Call& call, bool truth) { *call.result = truth; }
    static void answer(Actor&, const Call& call, TextId text) { *call.result = static_cast<Cell>(text); }
    static void answer(Actor&, const Call& call, EntityId entity)
    {
        *call.result = behaviour::toCell(entity);
    }
    static void answer(Actor& actor, const Call& call, Position position)
    {
        answer(actor, call, position.y);
        call.result[1] = position.y;
        answer(actor, call, position.x);
    }

    void add(Declaration declaration, language::Role role, language::Kind result, std::string resource,
             TaskType type, behaviour::PrimitiveFunction function)
    {
        language::Signature signature{std::move(declaration.name),
                                      role,
                                      std::move(declaration.parameters),
                                      std::move(declaration.help),
                                      result,
                                      {},
                                      std::move(resource),
                                      static_cast<std::uint32_t>(m_functions.size()),
                                      std::move(declaration.pool),
                                      declaration.isHosted};
        if (declaration.isInternal)
            m_vocabulary.addInternal(std::move(signature));
        else
            m_vocabulary.add(std::move(signature));
        m_functions.push_back(function);
        m_taskTypes.push_back(type);
    }

    language::Vocabulary m_vocabulary;
    std::vector<behaviour::PrimitiveFunction> m_functions;
    std::vector<behaviour::PrimitiveFunction> m_readings;
    std::vector<TaskType> m_taskTypes;
};

} // namespace sandtable::world
