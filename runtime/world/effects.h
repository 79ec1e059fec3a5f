#pragma once

#include "behaviour/surroundings.h"
#include "world/world.h"

namespace sandtable::world {

enum class MessageKind : std::uint8_t { Say, Warning, Error };

/// A line of the log.
struct Message {
    EntityId entity = EntityId::None;
    MessageKind kind = MessageKind::Say;
    Site site = Site::None;
    std::string text;
};

enum class EffectKind : std::uint8_t {
    SetGlobal, ///< `number` is the cell.
    AddGlobal,
    Signal, ///< `number` is the signal, message or store.
    Send,
    Put,
    Order, ///< `number` is the call, or ~0.
    Assign,
    Recall,
    Report,
    Create, ///< `number` is its place among the creations.
    Destroy,
    Warn,
};

/// Whom an effect is for.
struct Audience {
    enum class Kind : std::uint8_t { Entity, Group, Everyone };

    Kind kind = Kind::Entity;
    std::uint32_t number = 0;
};

/// Something that an entity did in Decide, and that others see after Commit.
struct Effect {
    EffectKind kind = EffectKind::SetGlobal;
    EntityId entity = EntityId::None;
    Site site = Site::None;
    std::uint32_t number = 0;
    Audience audience;
    /// Where its arguments start among the cells.
    std::uint32_t arguments = 0;
    Item value{};
    behaviour::Assignment assignment;
    behaviour::Failure failure;
};

struct TaskReference {
    EntityId entity;
    behaviour::TaskId task;
};

struct BodyChange {
    EntityId entity;
    Body body;
};

struct LocationRequest {
    Relocation relocation;
    /// Whether its page was there, so that it only cancels an older request.
    bool met = false;
};

struct Arrival {
    EntityId entity;
    behaviour::FailureKind failure;
};

struct PageChange {
    terrain::PageId left;
    terrain::PageId entered;
};

/// What one job of a parallel stage leaves for the serial stages. Jobs cover the entities in order, so
/// reading the buffers in turn gives the order of creation at any number of threads. Empty between ticks.
struct alignas(64) Effects {
    std::vector<Message> messages;
    std::vector<TaskReference> unscheduled;
    std::vector<TaskReference> scheduled;
    std::vector<BodyChange> bodies;
    std::vector<LocationRequest> locations;
    terrain::Requests pageRequests;
    std::vector<Effect> effects;
    std::vector<Cell> cells;
    std::vector<Creation> creations;
    std::uint32_t lettersRead = 0;

    std::vector<Arrival> arrivals;
    std::vector<PageChange> pageChanges;
};

} // namespace sandtable::world
