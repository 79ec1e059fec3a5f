#include "debug/inspector.h"

#include "debug/tree_nodes.h"
#include "language/xml_tree_code.h"

#include <cmath>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using world::Rules;
using world::World;

Activity activityOf(const Rules& rules, const World& world, const Task& task)
{
    if (task.kind == TaskKind::Lock && !task.done)
        return Activity::Held;
    if (task.isGuard() || task.paused || task.denied)
        return Activity::Waiting;
    if (task.done ||
        (task.scheduled && world.tasks[task.scheduled.index].record.status == scheduler::Status::Sleeping))
        return Activity::Waiting;
    // On an engine with a budget, whoever is still in the queue after its pass has to wait.
    const bool isQueued =
        task.scheduled && world.tasks[task.scheduled.index].record.status == scheduler::Status::Queued;
    return isQueued && rules.program.handlers[task.handler].budget > 0 ? Activity::Held : Activity::Working;
}

/// A mock without a duration, and a node that only lets time pass, run without a task.
void markInTree(EntityMark& mark, const Rules& rules, const Records& records, const Strand& strand)
{
    const language::TreeCode& tree = rules.program.trees[strand.activity];
    for (auto node = static_cast<std::uint32_t>(tree.nodes.size()); node-- > 0;) {
        if (stateOf(rules, records, strand, node) != NodeState::Running)
            continue;
        const bool isMock = tree.xml && tree.xml->nodes[node].kind == language::XmlKind::Mock;
        mark.activity = isMock ? Activity::Working : Activity::Waiting;
        mark.statement = static_cast<std::uint32_t>(tree.nodes[node].site);
        return;
    }
}

} // namespace

const Strand& busiestStrand(const Rules& rules, const Records& records, StrandId plan)
{
    const Strand& top = records.strands[records.topOf(plan)];
    for (const StrandId leaf : rules.library.leaves(records, top)) {
        if (leaf != StrandId::None)
            return busiestStrand(rules, records, leaf);
    }
    return top;
}

std::vector<EntityMark> markEntities(const Rules& rules, const World& world)
{
    std::vector<EntityMark> marks;
    marks.reserve(world.entitiesAlive);
    world.forEachEntity([&](EntityId entity) {
        const world::Block& block = world.block(entity);
        const std::uint32_t row = world::rowOf(entity);
        const Mind& mind = block.minds[row];
        EntityMark& mark = marks.emplace_back();
        mark.id = entity;
        mark.species = block.identities[row].species;
        mark.number = block.identities[row].number;
        mark.x = block.bodies[row].position.x;
        mark.y = block.bodies[row].position.y;
        mark.heading = static_cast<float>(block.bodies[row].heading);
        mark.head = static_cast<float>(block.heads[row].value_or(NAN));
        mark.hasPlace = !rules.isWorldPlan(entity);
        mark.activity = mind.failed ? Activity::Failed : Activity::Idle;
        if (block.moving.has(row)) {
            mark.activity = block.motions[row].heldSince == 0 ? Activity::Moving : Activity::Held;
            mark.statement = static_cast<std::uint32_t>(world.tasks[block.motions[row].task.index].site);
        }
        for (const StrandId first : {mind.firstDuty, mind.firstRun}) {
            for (StrandId plan = first;
                 plan != StrandId::None && (mind.hasArmed || mark.activity == Activity::Idle);
                 plan = block.records.strands[plan].next) {
                mark.triggered |= block.records.strands[plan].top != StrandId::None;
                if (mark.activity != Activity::Idle)
                    continue;
                const Strand& strand = busiestStrand(rules, block.records, plan);
                if (strand.task != TaskId::None || strand.state == StrandState::Remote) {
                    mark.activity = strand.task == TaskId::None
                                        ? Activity::Waiting
                                        : activityOf(rules, world, block.records.tasks[strand.task]);
                    mark.statement = static_cast<std::uint32_t>(strand.site);
                } else if (strand.state == StrandState::Tree) {
                    markInTree(mark, rules, block.records, strand);
                }
            }
        }
    });
    return marks;
}

} // namespace sandtable::debug
