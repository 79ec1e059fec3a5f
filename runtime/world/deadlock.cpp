#include "world/deadlock.h"

#include <fmt/core.h>

#include <map>

namespace sandtable::world {
namespace {

using namespace behaviour;

struct LockWait {
    EntityId entity;
    std::uint32_t held;
    const Task* task;
};

/// Gathers the requests for locks that a strand cannot go on without: its own, its leaves', and those of
/// the trigger blocks above it.
void gatherLockWaits(const Rules& rules, const Records& records, StrandId strand,
                     std::vector<const Task*>& waits)
{
    const StrandId plan =
        records.strands[strand].role == StrandRole::Block ? records.strands[strand].holder : strand;
    for (StrandId id = records.topOf(plan); id != records.below(strand); id = records.below(id)) {
        const Strand& layer = records.strands[id];
        if (layer.task != TaskId::None) {
            if (const Task& task = records.tasks[layer.task];
                task.kind == TaskKind::Lock && task.scheduled && !task.done)
                waits.push_back(&task);
        }
        for (const StrandId leaf : rules.library.leaves(records, layer)) {
            if (leaf != StrandId::None)
                gatherLockWaits(rules, records, leaf, waits);
        }
    }
}

Message describeCycle(const Rules& rules, const World& world,
                      const std::map<std::uint32_t, LockWait>& reachedBy, std::uint32_t lock)
{
    const std::vector<std::string>& names = rules.program.labelsOf(language::LabelKind::Lock);
    std::string cycle;
    std::uint32_t wanted = lock;
    do {
        const LockWait& wait = reachedBy.at(wanted);
        cycle.insert(0, cycle.empty() ? "" : "; ");
        cycle.insert(0, fmt::format("{} holds {} and waits for {}", rules.nameOf(world, wait.entity),
                                    names[wait.held], names[wanted]));
        wanted = wait.held;
    } while (wanted != lock);
    const LockWait& last = reachedBy.at(lock);
    return {last.entity, MessageKind::Error, last.task->site, fmt::format("deadlock: {}", cycle)};
}

} // namespace

std::optional<Message> findDeadlock(const Rules& rules, const World& world, std::uint32_t lock)
{
    std::map<std::uint32_t, LockWait> reachedBy;
    std::vector<const Task*> waits;
    std::vector<std::uint32_t> open;
    for (std::uint32_t held = lock;; held = open.back(), open.pop_back()) {
        if (const scheduler::TaskId owner = world.locks[held].owner) {
            const ScheduledTask& slot = world.tasks[owner.index];
            const Records& records = world.block(slot.entity).records;
            waits.clear();
            if (const Task& holding = records.tasks[slot.task]; !holding.discarded)
                gatherLockWaits(rules, records, holding.strand, waits);
            for (const Task* wait : waits) {
                if (!reachedBy.try_emplace(wait->detail, LockWait{slot.entity, held, wait}).second)
                    continue;
                if (wait->detail == lock)
                    return describeCycle(rules, world, reachedBy, lock);
                open.push_back(wait->detail);
            }
        }
        if (open.empty())
            return {};
    }
}

} // namespace sandtable::world
