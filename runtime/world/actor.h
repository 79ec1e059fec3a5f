#pragma once

#include "terrain/placement.h"
#include "world/effects.h"
#include "world/rules.h"
#include "world/unseen.h"

namespace sandtable::world {

using behaviour::Call;

class Neighbours;

/// Why an expression is evaluated. Only for an entity that acts does a run that is recorded ask its host.
enum class Stance : std::uint8_t { Acts, Watches, WatchesInside, Explains };

/// The entity that is deciding, as its senses and actions see it. They read the world as of the last Commit,
/// and the entity's own changes at once. Each job of Decide has its own.
class Actor final : public behaviour::Surroundings
{
public:
    Actor(const Rules& rules, World& world, Neighbours& neighbours, Effects& effects);

    const Rules& rules() const { return m_rules; }
    const World& world() const { return m_world; }
    Neighbours& neighbours() const { return m_neighbours; }

    /// Whom senses are about: the one who decides, or inside `of`, another. None in a global's initial value.
    EntityId subject() const { return m_subject; }
    bool isOnAnother() const { return m_subject != m_self; }
    /// What `(index)` gives: in the options of a `create`, that of the new entity.
    std::uint32_t index() const
    {
        if (m_creation && !m_onAnother)
            return m_creation->header.index;
        return m_subject == EntityId::None ? 1 : m_world.identity(m_subject).index;
    }
    const Body& body();
    /// Its altitude, pitch and roll, as far as the resident pages give them.
    terrain::Pose pose();
    /// A position argument, which may be an entity.
    Position position(const Call& call, std::size_t argument);
    /// Where an entity is. It is an error if it does not exist, or has no place.
    Position placeOf(EntityId entity);
    terrain::Requests& pageRequests() { return m_effects.pageRequests; }
    /// As Rules::ticksFor(). Neighbours mostly wait equally long, so the last answer is kept.
    Tick ticksFor(double seconds)
    {
        if (seconds != m_lastWait.first)
            m_lastWait = {seconds, m_rules.ticksFor(seconds)};
        return m_lastWait.second;
    }
    /// In [0, 1), from the deciding entity's own stream.
    double random();
    /// Ends the entity's behaviours with a run-time error, once the primitive has returned.
    void raise(std::string message);

    // For actions.
    Body& changeBody();
    void setLocation(Position position, Site site);
    void say(std::string text, Site site) override;
    /// For Commit. The caller fills in the rest.
    Effect& addEffect(EffectKind kind, Site site);
    /// An argument that is an entity or a group.
    static Audience audience(const Call& call, std::size_t argument);
    bool hasMessage(std::uint32_t name) const;

    // For the simulation.
    /// Before a job: takes up the globals as they are now.
    void refreshGlobals();
    /// How many effects this job may leave for one Commit.
    void allowEffects(std::size_t count) { m_effectsAllowed = count; }
    void begin(EntityId entity, Block& block, std::uint32_t row)
    {
        m_self = m_subject = entity;
        m_block = &block;
        m_body = hasPlace(entity) ? &block.bodies[row] : nullptr;
        variables = block.variables.data() + std::size_t{row} * m_variableCells;
    }
    /// For what belongs to no entity.
    void beginWithoutEntity();
    void end()
    {
        if (m_hasChanges) [[unlikely]]
            flushChanges();
    }

    // For a Witness.
    Stance stance = Stance::Acts;
    /// Left by a sense of sight that gives false, while the stance is Explains.
    std::optional<Unseen> unseen;
    /// After begin(): sees the changes that this other actor has made and not yet handed in, if any.
    void imitate(const Actor* deciding);
    void showChanges(World& copy) const;
    EntityId self() const { return m_self; }

    void positionOf(Cell entity, Cell* position) override;
    Cell named(std::uint32_t group, std::uint32_t number) override;
    bool exists(Cell entity) override { return m_world.isAlive(behaviour::toEntity(entity)); }
    Cell become(Cell entity) override;
    void becomeAgain(Cell token) override;
    void becomeSelf() override;
    Cell member(std::uint32_t group, std::size_t place) override;
    void writeGlobal(std::uint32_t cell, Cell value, bool adds, Site site) override;
    bool takeSignal(std::uint32_t signal) override;
    bool takeMessage(std::uint32_t message, Cell* into) override;
    void order(Cell who, bool single, std::optional<std::uint32_t> call, const Cell* arguments,
               Site site) override;
    void beginCreate(std::uint32_t species, std::uint32_t index, double remaining) override;
    void setUp(language::Setting setting, std::uint32_t which, const Cell* value) override;
    void endCreate() override;
    void assign(behaviour::Assignment assignment, std::uint32_t call, const Cell* arguments) override;
    void recall(behaviour::Assignment assignment) override;
    void report(behaviour::Assignment assignment, behaviour::Failure failure) override;
    void schedule(behaviour::TaskId task) override { m_effects.scheduled.push_back({m_self, task}); }
    void unschedule(behaviour::TaskId task) override { m_effects.unscheduled.push_back({m_self, task}); }
    void warn(behaviour::Failure failure) override;
    void error(Site site, std::string message) override;

private:
    /// A world plan counts as being at 0 0 while its variables get their initial values.
    bool hasPlace(EntityId entity) const { return !m_rules.isWorldPlan(entity) || m_world.tick == 0; }
    void raiseNoPlace(EntityId entity);
    bool require(EntityId entity);
    void flushChanges();
    std::uint32_t keepArguments(std::uint32_t call, const Cell* arguments);

    const Rules& m_rules;
    World& m_world;
    Neighbours& m_neighbours;
    Effects& m_effects;
    std::size_t m_variableCells;
    std::size_t m_effectsAllowed = std::numeric_limits<std::size_t>::max();

    EntityId m_self = EntityId::None;
    EntityId m_subject = EntityId::None;
    Block* m_block = nullptr;
    /// The subject's, or null.
    const Body* m_body = nullptr;
    bool m_onAnother = false;
    bool m_hasChanges = false;
    /// The entity's own body once it has changed that, since others still read the old one.
    std::optional<Body> m_changedBody;
    std::pair<double, Tick> m_lastWait{0, 1};
    std::vector<Cell> m_ownGlobals;
    std::vector<std::uint32_t> m_writtenGlobals;
    std::optional<Creation> m_creation;
    std::uint64_t m_worldRandomState = 0;
    std::vector<Cell> m_noVariables;
};

/// The first state of a random stream. It depends on the entity's name and not on its id, so adding one
/// entity to a scenario leaves the others' numbers as they were.
std::uint64_t randomStateFor(std::uint64_t seed, std::string_view name, std::uint32_t number);

/// An entity as it lies on the resident pages. Those that are missing are added to `requests`.
terrain::Pose poseOf(const World& world, EntityId entity, const Body& body, terrain::Requests& requests);

} // namespace sandtable::world
