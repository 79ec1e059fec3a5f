#pragma once

#include "behaviour/records.h"

#include <optional>

namespace sandtable::behaviour {

inline Cell toCell(EntityId entity)
{
    return entity == EntityId::None ? language::noEntity
                                    : static_cast<Cell>(static_cast<std::uint32_t>(entity));
}

inline EntityId toEntity(Cell cell)
{
    return cell < 0 ? EntityId::None : static_cast<EntityId>(static_cast<std::uint32_t>(cell));
}

/// One call of a primitive: its arguments, in the order of its parameters, and where its answer goes.
struct Call {
    const language::PrimitiveCall& code;
    const Cell* cells;
    /// Two cells for a sense. They may be those of the arguments, so write them last.
    Cell* result = nullptr;
    /// The state block of a task that is starting.
    std::byte* state = nullptr;

    std::size_t size() const { return code.arguments.entries.size(); }
    /// Flag for an optional entity that was left out.
    language::Kind kind(std::size_t argument) const { return code.arguments.entries[argument].kind; }
    const Cell* at(std::size_t argument) const { return cells + code.arguments.entries[argument].cell; }
    double number(std::size_t argument) const { return *at(argument); }
    EntityId entity(std::size_t argument) const { return toEntity(number(argument)); }
    /// The number of a route, area, group, label or store.
    std::uint32_t index(std::size_t argument) const { return static_cast<std::uint32_t>(number(argument)); }
};

class Surroundings;

/// Evaluates a sense, performs an action or starts a task.
using PrimitiveFunction = void (*)(Surroundings&, const Call&);

/// A graph's step that another entity is to run, and the strand that waits to hear how it ended.
struct Assignment {
    EntityId entity = EntityId::None;
    StrandId strand = StrandId::None;
    std::uint32_t ticket = 0;
};

/// All that a behaviour needs of the world, for the entity that is deciding. The world may be shared with
/// other threads, so whatever concerns anyone else is only noted, and takes effect at Commit.
class Surroundings
{
public:
    /// The variables and globals that expressions read now. become() changes them.
    Cell* variables = nullptr;
    Cell* globals = nullptr;
    /// Set to raise a run-time error. The caller of the function that set it says where.
    std::optional<std::string> problem;

    virtual void positionOf(Cell entity, Cell* position) = 0;
    /// NAME-N, or none.
    virtual Cell named(std::uint32_t group, std::uint32_t number) = 0;
    virtual bool exists(Cell entity) = 0;
    /// Evaluates on this entity as of the last Commit from now on, and gives a token for becomeAgain().
    virtual Cell become(Cell entity) = 0;
    virtual void becomeAgain(Cell token) = 0;
    /// Undoes every become(), and forgets a creation that was not completed.
    virtual void becomeSelf() = 0;
    /// The member at this place in the group, or none after the last.
    virtual Cell member(std::uint32_t group, std::size_t place) = 0;

    virtual void writeGlobal(std::uint32_t cell, Cell value, bool adds, Site site) = 0;
    virtual bool takeSignal(std::uint32_t signal) = 0;
    /// Fills two cells of value, and then the sender.
    virtual bool takeMessage(std::uint32_t message, Cell* into) = 0;
    virtual void order(Cell who, bool single, std::optional<std::uint32_t> call, const Cell* arguments,
                       Site site) = 0;

    /// `remaining` counts this entity and those that the same statement will make after it.
    virtual void beginCreate(std::uint32_t species, std::uint32_t index, double remaining) = 0;
    virtual void setUp(language::Setting setting, std::uint32_t which, const Cell* value) = 0;
    virtual void endCreate() = 0;

    /// In assign() and recall(), the entity is the one that runs the step; in report(), the graph's.
    virtual void assign(Assignment assignment, std::uint32_t call, const Cell* arguments) = 0;
    virtual void recall(Assignment assignment) = 0;
    virtual void report(Assignment assignment, Failure failure) = 0;

    /// The scheduler is to begin, or to let go of, one of this entity's tasks.
    virtual void schedule(TaskId task) = 0;
    virtual void unschedule(TaskId task) = 0;

    virtual void say(std::string text, Site site) = 0;
    virtual void warn(Failure failure) = 0;
    virtual void error(Site site, std::string message) = 0;

protected:
    ~Surroundings() = default;
};

} // namespace sandtable::behaviour
