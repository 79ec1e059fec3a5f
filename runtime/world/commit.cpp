#include "world/commit.h"

#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

using namespace behaviour;

class Committer
{
public:
    Committer(const Stage& stage, Population& population, Effects& job, std::size_t& deliveries)
        : m_stage(stage), m_world(stage.world), m_population(population), m_job(job), m_deliveries(deliveries)
    {
    }

    void apply(const Effect& effect)
    {
        switch (effect.kind) {
        case EffectKind::SetGlobal: m_world.globals[effect.number] = effect.value[0]; break;
        case EffectKind::AddGlobal: addToGlobal(effect); break;
        case EffectKind::Signal: forEachAddressee(effect, &Committer::signal); break;
        case EffectKind::Send: forEachAddressee(effect, &Committer::deliver); break;
        case EffectKind::Order: forEachAddressee(effect, &Committer::order); break;
        case EffectKind::Destroy: forEachAddressee(effect, &Committer::destroy); break;
        case EffectKind::Put: put(effect); break;
        case EffectKind::Assign: assign(effect); break;
        case EffectKind::Recall: recall(effect); break;
        case EffectKind::Report: report(effect.assignment, effect.failure); break;
        case EffectKind::Create: m_population.request(std::move(m_job.creations[effect.number])); break;
        case EffectKind::Warn: m_stage.warn(effect.entity, effect.failure); break;
        }
    }

private:
    /// A group leaves out the one who addresses it.
    void forEachAddressee(const Effect& effect, void (Committer::*act)(const Effect&, EntityId))
    {
        if (effect.audience.kind != Audience::Kind::Entity) {
            m_deliveries += effect.audience.kind == Audience::Kind::Group
                                ? m_world.groups[effect.audience.number].members.size()
                                : m_world.entitiesAlive;
            if (m_deliveries > limits::deliveriesPerTick)
                return refuse(effect, [] {
                    return fmt::format("this is past the limit of {} deliveries to groups in one tick",
                                       limits::deliveriesPerTick);
                });
        }
        const auto reach = [&](EntityId entity) {
            if (m_world.isAlive(entity) &&
                (entity != effect.entity || effect.audience.kind == Audience::Kind::Entity))
                (this->*act)(effect, entity);
        };
        switch (effect.audience.kind) {
        case Audience::Kind::Entity: reach(EntityId{effect.audience.number}); break;
        case Audience::Kind::Group:
            std::ranges::for_each(m_world.groups[effect.audience.number].members, reach);
            break;
        case Audience::Kind::Everyone: m_world.forEachEntity(reach); break;
        }
    }

    /// The message is made only for the first refusal of each entity, since there may be millions.
    template <class Describe>
    void refuse(const Effect& effect, Describe describe)
    {
        if (effect.entity == EntityId::None || !mindOf(effect.entity).failed)
            m_stage.raise(effect.entity, effect.site, describe());
    }

    Mind& mindOf(EntityId entity) { return m_world.block(entity).minds[rowOf(entity)]; }

    void addToGlobal(const Effect& effect)
    {
        const Cell sum = m_world.globals[effect.number] + effect.value[0];
        if (std::isfinite(sum))
            m_world.globals[effect.number] = sum;
        else
            m_stage.raise(effect.entity, effect.site,
                          "with what others added in this tick, the result is not a finite number");
    }

    void signal(const Effect& effect, EntityId entity)
    {
        const std::size_t signalCount = m_stage.rules.program.labelsOf(language::LabelKind::Signal).size();
        m_world.block(entity).keptSignals[rowOf(entity) * signalCount + effect.number] = 1;
        if (mindOf(entity).listens)
            m_world.wake(entity);
    }

    void deliver(const Effect& effect, EntityId entity)
    {
        Block& block = m_world.block(entity);
        Mailbox& mailbox = block.mailboxes[rowOf(entity)];
        if (mailbox.count == limits::unreadMessages || m_world.lettersWaiting == limits::unreadMessagesInAll)
            return refuse(effect, [&] {
                return mailbox.count == limits::unreadMessages
                           ? fmt::format("{} is at the limit of {} unread messages",
                                         m_stage.rules.nameOf(m_world, entity), limits::unreadMessages)
                           : fmt::format("the world is at the limit of {} unread messages in all",
                                         limits::unreadMessagesInAll);
            });
        const LetterId id = block.letters.add();
        block.letters[id] = {
            LetterId::None, effect.number, effect.entity, effect.site, {effect.value[0], effect.value[1]}};
        (mailbox.last == LetterId::None ? mailbox.first : block.letters[mailbox.last].next) = id;
        mailbox.last = id;
        ++mailbox.count;
        ++m_world.lettersWaiting;
        if (mindOf(entity).listens)
            m_world.wake(entity);
    }

    void put(const Effect& effect)
    {
        std::vector<Item>& items = m_world.stores[effect.number].items;
        if (items.size() < limits::storeItems)
            items.push_back(effect.value);
        else
            m_stage.raise(effect.entity, effect.site,
                          fmt::format("this store is at the limit of {} items", limits::storeItems));
    }

    void destroy(const Effect&, EntityId entity) { m_population.destroy(entity); }

    /// What is cancelled ends in the entity's next Decide, where its cleanups can run.
    template <class Matches>
    void cancelDuties(EntityId entity, Matches matches)
    {
        Records& records = m_world.block(entity).records;
        for (StrandId* link = &mindOf(entity).firstDuty; *link != StrandId::None;) {
            Strand& duty = records.strands[*link];
            if (matches(duty) && duty.since == m_world.tick && duty.state == StrandState::Ready &&
                duty.frame == FrameId::None) {
                // It was given in this very Commit, so there is nothing to clean up.
                records.memory.remove(duty.environment.locals, duty.ownedCells);
                records.strands.remove(std::exchange(*link, duty.next));
                continue;
            }
            duty.cancelled |= matches(duty);
            link = &duty.next;
        }
        m_world.wake(entity);
    }

    Strand& addDuty(const Effect& effect, EntityId entity, StrandRole role)
    {
        Records& records = m_world.block(entity).records;
        Strand& duty =
            records.strands[addPlan(m_stage.rules.program, records, mindOf(entity).firstDuty, role,
                                    effect.number, m_job.cells.data() + effect.arguments, m_world.tick)];
        duty.sender = effect.entity;
        m_world.wake(entity);
        return duty;
    }

    void order(const Effect& effect, EntityId entity)
    {
        cancelDuties(entity, [](const Strand& duty) { return duty.role == StrandRole::Order; });
        if (effect.number != ~0U)
            addDuty(effect, entity, StrandRole::Order);
    }

    void assign(const Effect& effect)
    {
        const Assignment& assignment = effect.assignment;
        if (!m_world.isAlive(assignment.entity))
            return report({effect.entity, assignment.strand, assignment.ticket},
                          {FailureKind::NoEntity, effect.site});
        Strand& duty = addDuty(effect, assignment.entity, StrandRole::Duty);
        duty.holder = assignment.strand;
        duty.ticket = assignment.ticket;
    }

    void recall(const Effect& effect)
    {
        if (m_world.isAlive(effect.assignment.entity))
            cancelDuties(effect.assignment.entity, [&](const Strand& duty) {
                return duty.role == StrandRole::Duty && duty.sender == effect.entity &&
                       duty.ticket == effect.assignment.ticket;
            });
    }

    void report(const Assignment& assignment, const Failure& failure)
    {
        if (!m_world.isAlive(assignment.entity))
            return;
        Strand& remote = m_world.block(assignment.entity).records.strands[assignment.strand];
        if (remote.state != StrandState::Remote || remote.ticket != assignment.ticket)
            return;
        remote.state = StrandState::Ended;
        remote.failure = failure;
        m_world.wake(assignment.entity);
    }

    const Stage& m_stage;
    World& m_world;
    Population& m_population;
    Effects& m_job;
    std::size_t& m_deliveries;
};

} // namespace

void commit(const Stage& stage, Population& population, Effects& job, std::size_t& deliveries)
{
    Committer committer(stage, population, job, deliveries);
    for (const Effect& effect : job.effects)
        committer.apply(effect);
    job.effects.clear();
    job.cells.clear();
    job.creations.clear();
}

} // namespace sandtable::world
