#pragma once

#include "behaviour/decider.h"
#include "world/actor.h"
#include "world/stage.h"

namespace sandtable::world {

/// Brings entities into the world and takes them out, in the serial parts of a tick.
class Population
{
public:
    Population(Stage stage, Neighbours& neighbours);

    /// Fills an empty world with all that the scenario declares. This may block on terrain.
    void start();
    /// Creates the entity now if its page is there, and else queues it.
    void request(Creation creation);
    /// Creates, in order, those in the queue whose page has come.
    void serveQueue();

    /// It ceases to exist now, and its behaviours end in the next Decide.
    void destroy(EntityId entity);
    /// After the last destroy() of a tick.
    void removeDestroyed();
    /// Lets go of a block whose entities are all gone.
    void releaseIfEmpty(Block& block);

private:
    EntityId add(const Creation::Header& header);
    void create(const Creation& creation);
    bool initialiseVariables(EntityId entity);
    void loadGround(EntityId entity);
    void settle(EntityId entity, bool failed);
    void logErrors();

    Stage m_stage;
    const language::Program& m_program;
    World& m_world;
    Neighbours& m_neighbours;
    Effects m_effects;
    Actor m_actor;
    behaviour::Decider m_decider;
    std::vector<std::uint32_t> m_bereavedGroups;
};

/// Gives a new entity a variable's value, or a behaviour.
void applySetting(const Rules& rules, World& world, EntityId entity, language::Setting setting,
                  std::uint32_t which, const Cell* value);
std::uint32_t settingCells(const Rules& rules, language::Setting setting, std::uint32_t which);

std::string tooManyEntities();

/// In [0, 360).
double normalHeading(double degrees);

} // namespace sandtable::world
