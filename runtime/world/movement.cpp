#include "world/movement.h"

#include "terrain/placement.h"
#include "terrain/trigonometry.h"
#include "world/pace.h"

namespace sandtable::world {
namespace {

using behaviour::FailureKind;

/// A leg that is this nearly done is done, so that rounding never costs a tick.
constexpr double arrivalTolerance = 1e-6;
constexpr double unknownGrade = std::numeric_limits<double>::quiet_NaN();

bool aim(const terrain::Layout& layout, Body& body, Motion& motion)
{
    const Position target = motion.course.target;
    const double length = distance(body.position, target);
    if (!layout.contains(target) || !std::isfinite(length))
        return false;
    motion.remaining = length;
    motion.grade = unknownGrade;
    if (length > 0) {
        motion.direction = (target - body.position) / length;
        body.heading = terrain::headingOf(motion.direction);
    }
    return true;
}

bool isAtEnd(const Shape& route, const Course& course)
{
    return course.backwards ? course.corner == 0 : course.corner + 1 == route.corners().size();
}

/// Makes the next corner the target. Returns false if there is none.
bool turnCorner(const Shape& route, Course& course)
{
    if (isAtEnd(route, course)) {
        if (course.ending != Ending::Repeats || route.length() == 0)
            return false;
        if (route.endsAtItsStart())
            course.corner = 0;
        else
            course.backwards = !course.backwards;
    }
    course.target = route.corners()[course.backwards ? --course.corner : ++course.corner];
    return true;
}

void dropCourse(World& world, Motion& motion)
{
    if (motion.course.isPlanned()) {
        world.freePaths.push_back(motion.course.route - Course::firstPath);
        world.paths[world.freePaths.back()] = {};
    }
    motion.course = {};
}

/// Moves the entities of one block.
class Mover
{
public:
    Mover(const Rules& rules, const World& world, Effects& effects)
        : m_rules(rules), m_world(world), m_terrain(*rules.terrain), m_layout(m_terrain.layout()),
          m_effects(effects), m_tickRate(rules.program.tickRate),
          m_preload(m_layout.isEndless() ? 0 : m_terrain.settings().preload),
          m_hasSlopes(!m_terrain.source().isFlat())
    {
    }

    void move(EntityId entity, Body& body, const Build& build, Motion& motion)
    {
        if (m_preload > 0 && motion.untilPreload <= 0) [[unlikely]]
            preload(entity, body, motion);
        motion.cameFrom = body.position;
        motion.movedOn = m_world.tick;
        double slowness = 1;
        if (climbs(build)) {
            if (std::isnan(motion.grade)) [[unlikely]]
                motion.grade = gradeAt(m_world.pager.heightsOf(motion.page), motion.page, body.position,
                                       motion.direction);
            // An entity that was put where there is no data may walk off that.
            slowness = std::isnan(motion.grade) ? 1 : slownessOn(motion.grade);
        }
        const double stride = body.speed / (m_tickRate * slowness);
        if (motion.remaining > stride + arrivalTolerance) [[likely]]
            step(entity, body, build, motion, body.position + motion.direction * stride, stride);
        else
            finishLeg(entity, body, build, motion, stride);
    }

private:
    bool climbs(const Build& build) const { return m_hasSlopes && !build.flightHeight; }

    double gradeAt(const float* heights, terrain::PageId page, Position at, Position direction) const
    {
        return dot(m_terrain.gradientIn(heights, page, at), direction);
    }

    /// Goes to the target, and with what is left of the stride round the corners after it.
    [[gnu::noinline]] void finishLeg(EntityId entity, Body& body, const Build& build, Motion& motion,
                                     double stride)
    {
        Course& course = motion.course;
        const Shape* route = course.route == Course::noRoute ? nullptr : &routeOf(m_rules, m_world, course);
        // However short a patrol is, one tick takes it there and back at most.
        for (std::size_t legs = route ? 2 * route->corners().size() : 1; legs > 0; --legs) {
            if (motion.remaining > stride + arrivalTolerance) {
                step(entity, body, build, motion, body.position + motion.direction * stride, stride);
                return;
            }
            stride = std::max(0.0, stride - motion.remaining);
            if (!step(entity, body, build, motion, course.target, motion.remaining))
                return;
            if (!route || !turnCorner(*route, course)) {
                if (course.ending == Ending::Finishes || course.ending == Ending::Wakes)
                    m_effects.arrivals.push_back({entity, FailureKind::None});
                return;
            }
            if (!aim(m_layout, body, motion))
                return m_effects.arrivals.push_back({entity, FailureKind::OffTerrain});
        }
    }

    /// Returns false if a missing page stopped it short, or the ground there has ended the move.
    [[gnu::always_inline]] bool step(EntityId entity, Body& body, const Build& build, Motion& motion,
                                     Position to, double metres)
    {
        to = m_layout.clamp(to);
        // Looking up the page that it was on need not wait for the step to be worked out.
        terrain::PageId page = motion.page;
        const float* heights = climbs(build) ? m_world.pager.heightsOf(page) : nullptr;
        bool reached = true;
        if (m_layout.pageOf(to) != page) [[unlikely]] {
            page = m_layout.pageOf(to);
            const terrain::Reach reach = m_world.pager.reach(body.position, to);
            reached = reach.availability != terrain::Availability::NotResident;
            if (!reached) {
                to = reach.position;
                page = m_layout.pageOf(to);
                metres = distance(body.position, to);
                hold(entity, motion, reach.missing, metres > arrivalTolerance);
            }
            heights = m_world.pager.heightsOf(page);
        }
        if (climbs(build) && metres > 0) {
            // The end of the step is tested, so that an entity never stands where it cannot leave.
            motion.grade = gradeAt(heights, page, to, motion.direction);
            const bool lacksData =
                std::isnan(motion.grade) ||
                (m_terrain.isFromFile() && crossesNoData(m_world.pager, body.position, to));
            if ((lacksData || std::abs(motion.grade) > build.steepestGrade) && !motion.course.isPlanned())
                [[unlikely]] {
                m_effects.arrivals.push_back(
                    {entity, lacksData ? FailureKind::NoData : FailureKind::TooSteep});
                return false;
            }
        }
        if (page != motion.page) [[unlikely]]
            m_effects.pageChanges.push_back({std::exchange(motion.page, page), page});
        if (reached)
            motion.heldSince = 0;
        body.position = to;
        body.odometer += metres;
        motion.remaining -= metres;
        motion.untilPreload -= metres;
        return reached;
    }

    void hold(EntityId entity, Motion& motion, terrain::PageId missing, bool hasMoved)
    {
        motion.missing = missing;
        if (motion.heldSince == 0 || hasMoved)
            motion.heldSince = m_world.tick;
        m_effects.pageRequests.push_back(
            {missing, {static_cast<std::uint32_t>(entity), terrain::Reason::HeldMover}});
    }

    /// Requests the pages of the next stretch, round corners too.
    [[gnu::noinline]] void preload(EntityId entity, const Body& body, Motion& motion)
    {
        motion.untilPreload = std::min(m_preload, m_layout.pageSize) / 8;
        m_pages.clear();
        m_layout.pagesAhead(body.position, motion.course.target, m_preload, m_pages);
        if (Course ahead = motion.course; ahead.route != Course::noRoute) {
            const Shape& route = routeOf(m_rules, m_world, ahead);
            double left = m_preload - motion.remaining;
            for (std::size_t legs = 2 * route.corners().size(); legs > 0 && left > 0; --legs) {
                const Position corner = ahead.target;
                if (!m_layout.contains(corner) || !turnCorner(route, ahead))
                    break;
                m_layout.pagesAhead(corner, ahead.target, left, m_pages);
                left -= distance(corner, ahead.target);
            }
        }
        for (const terrain::PageId page : m_pages)
            m_effects.pageRequests.push_back(
                {page, {static_cast<std::uint32_t>(entity), terrain::Reason::Predicted}});
    }

    const Rules& m_rules;
    const World& m_world;
    const terrain::Terrain& m_terrain;
    const terrain::Layout m_layout;
    Effects& m_effects;
    double m_tickRate;
    double m_preload;
    bool m_hasSlopes;
    std::vector<terrain::PageId> m_pages;
};

} // namespace

bool setCourse(World& world, EntityId entity, scheduler::TaskId task, const Course& course)
{
    Block& block = world.block(entity);
    Motion& motion = block.motions[rowOf(entity)];
    dropCourse(world, motion);
    motion.course = course;
    if (std::exchange(motion.task, task) != task)
        motion.untilPreload = 0;
    block.moving.add(rowOf(entity));
    world.movingBlocks.add(blockOf(entity));
    if (aim(world.pager.layout(), block.bodies[rowOf(entity)], motion))
        return true;
    stopMoving(world, entity, task);
    return false;
}

Course courseAlong(World& world, std::vector<Position> corners)
{
    if (world.freePaths.empty()) {
        world.freePaths.push_back(static_cast<std::uint32_t>(world.paths.size()));
        world.paths.emplace_back();
    }
    const std::uint32_t path = world.freePaths.back();
    world.freePaths.pop_back();
    world.paths[path] = Shape(std::move(corners));
    return {
        .target = world.paths[path].corners()[0], .route = Course::firstPath + path, .ending = Ending::Wakes};
}

void stopMoving(World& world, EntityId entity, scheduler::TaskId task)
{
    Block& block = world.block(entity);
    Motion& motion = block.motions[rowOf(entity)];
    if (motion.task != task)
        return;
    dropCourse(world, motion);
    motion.task = {};
    motion.heldSince = 0;
    block.moving.remove(rowOf(entity));
}

void teleport(World& world, EntityId entity, Position position)
{
    Block& block = world.block(entity);
    Body& body = block.bodies[rowOf(entity)];
    Motion& motion = block.motions[rowOf(entity)];
    motion.cameFrom = body.position = position;
    world.pager.unpin(motion.page);
    world.pager.pin(motion.page = world.pager.layout().pageOf(position));
    if (motion.course.isPlanned()) {
        // The path does not lead from here, so it ends here.
        dropCourse(world, motion);
        motion.course = {.target = position, .ending = Ending::Wakes};
    }
    if (motion.task) {
        aim(world.pager.layout(), body, motion);
        motion.untilPreload = 0;
    }
}

void moveBlock(const Rules& rules, World& world, std::uint32_t index, Effects& effects)
{
    Block& block = world.blocks[index];
    Mover mover(rules, world, effects);
    block.moving.forEach([&](std::uint32_t row) {
        mover.move(entityAt(index, row), block.bodies[row], block.builds[row], block.motions[row]);
    });
}

const Shape& routeOf(const Rules& rules, const World& world, const Course& course)
{
    return course.isPlanned() ? world.paths[course.route - Course::firstPath] : rules.shape(course.route);
}

std::vector<Position> cornersAhead(const Rules& rules, const World& world, const Course& course)
{
    std::vector<Position> corners{course.target};
    if (course.route == Course::noRoute)
        return corners;
    const Shape& route = routeOf(rules, world, course);
    for (Course ahead = course; !isAtEnd(route, ahead) && turnCorner(route, ahead);)
        corners.push_back(ahead.target);
    return corners;
}

} // namespace sandtable::world
