#include "world/decide/march.h"

#include "world/primitives.h"

namespace sandtable::world {
namespace {

constexpr std::size_t entitiesWorthAMarch = 16;
constexpr std::size_t lanesWorthAStep = 4;
/// After this many vain runs in a row, the pauses stop doubling.
constexpr std::uint32_t mostVainRuns = 7;

// Else a roster would point into blocks that were left behind when the world grew.
static_assert(std::is_nothrow_move_constructible_v<Block>);

} // namespace

March::March(const Rules& rules, World& world, Actor& actor, Enrolments& enrolments)
    : m_rules(rules), m_world(world), m_actor(actor), m_enrolments(enrolments)
{
}

void March::run(std::span<const std::uint32_t> blocks, const Watchers& watchers)
{
    if (m_lanes)
        m_lanes->faults.clear();
    const std::size_t awake = countWorthMarching(blocks, watchers);
    if (awake == 0) {
        for (const std::uint32_t index : blocks)
            m_world.blocks[index].undisturbed = {};
        return;
    }
    if (m_lanes)
        m_lanes->steps = m_lanes->laneSteps = 0;
    for (const std::uint32_t index : blocks)
        enrol(index, watchers);
    evaluate(blocks, &behaviour::Roster::conditions);
    for (const std::uint32_t index : blocks)
        dropDisturbed(index);
    evaluate(blocks, &behaviour::Roster::trees);
    if (m_lanes)
        std::ranges::sort(m_lanes->faults, {}, &behaviour::LeafFault::entity);

    std::size_t served = 0;
    for (const std::uint32_t index : blocks)
        served += m_world.blocks[index].undisturbed.size();
    const bool hasPaid =
        2 * served >= awake && (!m_lanes || m_lanes->laneSteps >= lanesWorthAStep * m_lanes->steps);
    m_vainRuns = hasPaid ? 0 : std::min(m_vainRuns + 1, mostVainRuns);
    m_runsToSkip = (1U << m_vainRuns) / 2;
}

/// How many are awake, or 0 if they are to decide one by one.
std::size_t March::countWorthMarching(std::span<const std::uint32_t> blocks, const Watchers& watchers)
{
    if (m_runsToSkip > 0) {
        --m_runsToSkip;
        return 0;
    }
    std::size_t awake = 0;
    for (const std::uint32_t index : blocks)
        awake += m_world.blocks[index].awake.size();
    return awake >= entitiesWorthAMarch && behaviour::Lanes::suit(m_rules.program) &&
                   !watchers.readWholeWorld()
               ? awake
               : 0;
}

void March::enrol(std::uint32_t index, const Watchers& watchers)
{
    Block& block = m_world.blocks[index];
    std::unique_ptr<Enrolment>& enrolment = m_enrolments[index];
    if (!enrolment || enrolment->variables != block.variables.data())
        enrolment = std::make_unique<Enrolment>(behaviour::Roster(m_rules.program), Block::Members(),
                                                block.variables.data());
    Block::Members wanted = block.awake;
    for (const Traced& traced : watchers.tracedIn(index)) {
        wanted.remove(rowOf(traced.entity));
        block.undisturbed.remove(rowOf(traced.entity));
    }
    dropDisturbed(index);
    wanted.without(enrolment->listed).forEach([&](std::uint32_t row) {
        if (enrolment->roster.add(entityAt(index, row), block.records, block.minds[row],
                                  block.variables.data() + std::size_t{row} * m_rules.program.variableCells,
                                  m_world.tick))
            enrolment->listed.add(row);
    });
    block.undisturbed = enrolment->listed;
}

void March::dropDisturbed(std::uint32_t index)
{
    Enrolment& enrolment = *m_enrolments[index];
    const Block::Members disturbed = enrolment.listed.without(m_world.blocks[index].undisturbed);
    if (disturbed.empty())
        return;
    enrolment.roster.removeIf([&](EntityId entity) { return disturbed.has(rowOf(entity)); });
    enrolment.listed = enrolment.listed.without(disturbed);
}

/// Lanes that begin at one place go together, from whichever block.
void March::evaluate(std::span<const std::uint32_t> blocks, Musters which)
{
    m_musters.clear();
    for (const std::uint32_t index : blocks) {
        for (behaviour::Muster& muster : m_enrolments[index]->roster.*which) {
            if (!muster.lanes.empty())
                m_musters.push_back(&muster);
        }
    }
    if (m_musters.empty())
        return;
    if (!m_lanes)
        m_lanes.emplace(m_rules.program, static_cast<LaneHost&>(*this));
    std::ranges::stable_sort(m_musters, {}, &behaviour::Muster::entry);
    for (auto next = m_musters.begin(); next != m_musters.end();) {
        behaviour::Muster& muster = **next++;
        const bool isLast = next == m_musters.end() || (*next)->entry != muster.entry;
        for (std::span lanes(muster.lanes); !lanes.empty();) {
            const std::size_t count = std::min(lanes.size(), behaviour::Lanes::most - m_lanes->enlisted());
            m_lanes->enlist(lanes.first(count));
            lanes = lanes.subspan(count);
            if (isLast || m_lanes->enlisted() == behaviour::Lanes::most)
                m_lanes->run(muster.entry, m_world.globals.data(), muster.argumentCells);
        }
    }
    for (const EntityId entity : m_lanes->eventful)
        m_world.block(entity).undisturbed.remove(rowOf(entity));
    m_lanes->eventful.clear();
}

behaviour::LeafFault* March::faultOf(EntityId entity)
{
    if (!m_lanes || m_lanes->faults.empty())
        return nullptr;
    const auto found = std::ranges::lower_bound(m_lanes->faults, entity, {}, &behaviour::LeafFault::entity);
    return found != m_lanes->faults.end() && found->entity == entity ? &*found : nullptr;
}

behaviour::PrimitiveFunction March::reading(std::uint32_t primitive) const
{
    return m_rules.primitives.readingOf(primitive);
}

behaviour::Surroundings& March::surroundingsOf(EntityId entity)
{
    m_actor.begin(entity, m_world.block(entity), rowOf(entity));
    return m_actor;
}

} // namespace sandtable::world
