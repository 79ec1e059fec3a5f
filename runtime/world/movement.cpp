#include "world/movement.h"

#include "terrain/placement.h"
#include "terrain/trigonometry.h"

namespace sandtable::world {
namespace {

using behaviour::FailureKind;

/// A leg that is this nearly done is done, so that rounding never costs a tick.
constexpr double arrivalTolerance = 1e-6;

bool aim(const terrain::Layout& layout, Body& body, Motion& motion, Position target)
{
    const double length = distance(body.position, target);
    if (!layout.contains(target) || !std::isfinite(length))
        return false;
    motion.target = target;
    motion.remaining = length;
    if (length > 0) {
        motion.direction = (target - body.position) / length;
        body.heading = terrain::headingOf(motion.direction);
    }
    return true;
}

/// The share of its speed that a mover keeps on a slope.
double paceOn(double grade)
{
    return 1 / (1 + (grade > 0 ? 3 * grade : -grade));
}

/// Moves the entities of one block.
class Mover
{
public:
    Mover(const Rules& rules, const World& world, Effects& effects)
        : m_rules(rules), m_pager(world.pager), m_layout(world.pager.layout()), m_effects(effects),
          m_tick(world.tick), m_tickRate(rules.program.tickRate),
          m_preload(m_layout.isEndless() ? 0 : rules.terrain->settings().preload),
          m_hasSlopes(!rules.terrain->source().isFlat()), m_mayLackData(rules.terrain->isFromFile())
    {
    }

    /// Gives how the move ended, if it did.
    std::optional<FailureKind> move(EntityId entity, Body& body, const Build& build, Motion& motion)
    {
        if (m_preload > 0 && motion.untilPreload <= 0)
            preload(entity, body, motion);
        double stride = body.speed / m_tickRate;
        if (m_hasSlopes && !build.flightHeight && motion.remaining > 0) {
            const double grade = dot(m_pager.gradient(body.position), motion.direction);
            if (std::isnan(grade) || std::abs(grade) > build.steepestGrade)
                return std::isnan(grade) ? FailureKind::NoData : FailureKind::TooSteep;
            stride *= paceOn(grade);
        }
        while (motion.remaining <= stride + arrivalTolerance) {
            stride = std::max(0.0, stride - motion.remaining);
            if (meetsNoData(body, build, motion.target))
                return FailureKind::NoData;
            if (!step(entity, body, motion, motion.target, motion.remaining))
                return {};
            if (motion.route == noRoute || motion.corner + 1 == m_rules.shape(motion.route).corners().size())
                return motion.steered ? std::nullopt : std::optional(FailureKind::None);
            if (!aim(m_layout, body, motion, m_rules.shape(motion.route).corners()[++motion.corner]))
                return FailureKind::OffTerrain;
        }
        const Position to = body.position + motion.direction * stride;
        if (meetsNoData(body, build, to))
            return FailureKind::NoData;
        step(entity, body, motion, to, stride);
        return {};
    }

private:
    /// A mover stops short of ground that has no data, so that it can still go elsewhere.
    bool meetsNoData(const Body& body, const Build& build, Position to) const
    {
        return m_mayLackData && !build.flightHeight &&
               crossesNoData(m_pager, body.position,
                             m_pager.reach(body.position, m_layout.clamp(to)).position);
    }

    /// Returns false if a missing page stopped it short.
    bool step(EntityId entity, Body& body, Motion& motion, Position to, double metres)
    {
        bool reached = true;
        if (m_layout.pageOf(to) != motion.page) [[unlikely]] {
            const terrain::Reach reach = m_pager.reach(body.position, m_layout.clamp(to));
            reached = reach.availability != terrain::Availability::NotResident;
            if (!reached) {
                metres = distance(body.position, reach.position);
                motion.missing = reach.missing;
                motion.heldSince =
                    motion.heldSince == 0 || metres > arrivalTolerance ? m_tick : motion.heldSince;
                m_effects.pageRequests.push_back(
                    {reach.missing, {static_cast<std::uint32_t>(entity), terrain::Reason::HeldMover}});
            }
            to = reach.position;
            if (const terrain::PageId page = m_layout.pageOf(to); page != motion.page)
                m_effects.pageChanges.push_back({std::exchange(motion.page, page), page});
        }
        if (reached)
            motion.heldSince = 0;
        body.position = m_layout.clamp(to);
        body.odometer += metres;
        motion.remaining -= metres;
        motion.untilPreload -= metres;
        return reached;
    }

    /// Requests the pages of the next stretch, round corners too.
    [[gnu::noinline]] void preload(EntityId entity, const Body& body, Motion& motion)
    {
        motion.untilPreload = std::min(m_preload, m_layout.pageSize) / 8;
        m_pages.clear();
        m_layout.pagesAhead(body.position, motion.target, m_preload, m_pages);
        if (motion.route != noRoute) {
            const Shape& route = m_rules.shape(motion.route);
            for (std::size_t corner = motion.corner;
                 corner + 1 < route.corners().size() && m_layout.contains(route.corners()[corner]);
                 ++corner) {
                const double left = m_preload - motion.remaining -
                                    (route.distanceTo(corner) - route.distanceTo(motion.corner));
                if (left <= 0)
                    break;
                m_layout.pagesAhead(route.corners()[corner], route.corners()[corner + 1], left, m_pages);
            }
        }
        for (const terrain::PageId page : m_pages)
            m_effects.pageRequests.push_back(
                {page, {static_cast<std::uint32_t>(entity), terrain::Reason::Predicted}});
    }

    const Rules& m_rules;
    const terrain::Pager& m_pager;
    const terrain::Layout m_layout;
    Effects& m_effects;
    Tick m_tick;
    double m_tickRate;
    double m_preload;
    bool m_hasSlopes;
    bool m_mayLackData;
    std::vector<terrain::PageId> m_pages;
};

} // namespace

bool setCourse(World& world, EntityId entity, scheduler::TaskId task, const Course& course)
{
    Block& block = world.block(entity);
    Motion& motion = block.motions[rowOf(entity)];
    if (!aim(world.pager.layout(), block.bodies[rowOf(entity)], motion, course.target))
        return false;
    if (std::exchange(motion.task, task) != task)
        motion.untilPreload = 0;
    motion.route = course.route;
    motion.corner = course.corner;
    motion.steered = !course.endsOnArrival;
    block.moving.add(rowOf(entity));
    world.movingBlocks.add(blockOf(entity));
    return true;
}

void stopMoving(World& world, EntityId entity, scheduler::TaskId task)
{
    Block& block = world.block(entity);
    Motion& motion = block.motions[rowOf(entity)];
    if (motion.task != task)
        return;
    motion.task = {};
    motion.route = noRoute;
    motion.heldSince = 0;
    block.moving.remove(rowOf(entity));
}

void teleport(World& world, EntityId entity, Position position)
{
    Block& block = world.block(entity);
    Body& body = block.bodies[rowOf(entity)];
    Motion& motion = block.motions[rowOf(entity)];
    body.position = position;
    world.pager.unpin(motion.page);
    world.pager.pin(motion.page = world.pager.layout().pageOf(position));
    if (motion.task) {
        aim(world.pager.layout(), body, motion, motion.target);
        motion.untilPreload = 0;
    }
}

void moveBlock(const Rules& rules, World& world, std::uint32_t index, Effects& effects)
{
    Block& block = world.blocks[index];
    Mover mover(rules, world, effects);
    block.moving.forEach([&](std::uint32_t row) {
        if (const auto ending =
                mover.move(entityAt(index, row), block.bodies[row], block.builds[row], block.motions[row]))
            effects.arrivals.push_back({entityAt(index, row), *ending});
    });
}

} // namespace sandtable::world
