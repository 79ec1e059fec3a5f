#include "language/script/blackboard.h"
#include "world/engines.h"
#include "world/snapshot.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <map>

namespace sandtable::world {
namespace {

using namespace behaviour;

/// Feeds a world's values to the hash in an order that its meaning alone decides. Handles, addresses and
/// the places of variables are layout, so what they lead to is hashed instead.
class Hasher
{
public:
    Hasher(const Rules& rules, const World& world)
        : m_rules(rules), m_program(rules.program), m_world(world), m_variables(m_program.variables)
    {
        XXH3_64bits_reset(&m_state);
        std::ranges::sort(m_variables, {}, &language::VariableCode::definition);
        for (const language::Definition& definition : rules.scenario->definitions) {
            if (definition.kind == language::DefinitionKind::Expectation)
                m_unhashedNodes[rules.scenario->sources.site(definition.form)] = definition.form.weight();
        }
        std::uint32_t total = 0;
        for (auto& [site, count] : m_unhashedNodes)
            count = total += count;
    }

    std::uint64_t digest()
    {
        add(m_world.tick, m_world.entitiesCreated, m_world.entitiesAlive, m_world.errorCount);
        addVariables(language::Space::Global, m_world.globals.data());
        m_world.forEachEntity([&](EntityId entity) { addEntity(entity); });
        addQueues();
        addTerrain();
        return XXH3_64bits_digest(&m_state);
    }

private:
    void addOne(double number) { addOne(std::bit_cast<std::uint64_t>(number + 0.0)); }
    /// Counted as if the text had no expectations, so that writing one changes no hash.
    void addOne(Site site)
    {
        const auto after = site == Site::None ? m_unhashedNodes.begin() : m_unhashedNodes.lower_bound(site);
        addOne(static_cast<std::uint32_t>(site) -
               (after == m_unhashedNodes.begin() ? 0 : std::prev(after)->second));
    }
    void addOne(Position position) { add(position.x, position.y); }
    void addOne(terrain::PageId page) { addOne(page.key()); }
    void addOne(const Failure& failure) { add(failure.kind, failure.site, failure.cause); }
    void addOne(const Body& body) { add(body.position, body.heading, body.speed, body.odometer); }
    void addOne(const Build& build)
    {
        add(build.length, build.width, build.steepestGrade, build.flightHeight.value_or(-1));
    }
    void addOne(std::span<const std::byte> bytes)
    {
        XXH3_64bits_update(&m_state, bytes.data(), bytes.size());
    }
    void addOne(std::span<const Cell> cells)
    {
        for (const Cell cell : cells)
            addOne(cell);
    }
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void addOne(Whole whole)
    {
        const auto wide = static_cast<std::uint64_t>(whole);
        XXH3_64bits_update(&m_state, &wide, sizeof wide);
    }
    template <class... Values>
    void add(const Values&... values)
    {
        (addOne(values), ...);
    }

    void addVariables(language::Space space, const Cell* cells)
    {
        for (const language::VariableCode& variable : m_variables) {
            if (variable.place.space() == space)
                addOne(std::span(cells + variable.place.cell(), language::cellCount(variable.kind)));
        }
    }

    void addBlackboard(const language::script::BlackboardView& board)
    {
        board.layout().forEachStored([&](language::script::EntryId id, const language::script::Entry& entry) {
            const language::script::Value value = board.get(id);
            add(value.type, value.isNumber() ? value.number : 0, value.text.size(),
                entry.countCell == entry.noCell ? 0 : board.writes(id));
            addOne(std::as_bytes(std::span(value.text)));
        });
    }

    void addEntity(EntityId entity)
    {
        const Block& block = m_world.block(entity);
        const std::uint32_t row = rowOf(entity);
        const Identity& identity = block.identities[row];
        add(entity, m_program.species[identity.species].site, identity.number, identity.index,
            block.bodies[row], block.builds[row], block.randomStates[row]);
        addVariables(language::Space::Variable,
                     block.variables.data() + std::size_t{row} * m_program.variableCells);
        if (m_program.blackboard)
            addBlackboard({m_program, block.variables.data() + std::size_t{row} * m_program.variableCells});
        if (const Motion& motion = block.motions[row]; motion.task)
            add(motion.course.target, motion.remaining, motion.course.corner, motion.heldSince);
        if (block.motions[row].course.backwards || block.heads[row])
            add(block.motions[row].course.backwards, block.heads[row].value_or(0));

        const std::size_t signalCount = m_program.labelsOf(language::LabelKind::Signal).size();
        addOne(std::as_bytes(std::span(block.keptSignals).subspan(row * signalCount, signalCount)));
        for (LetterId id = block.mailboxes[row].first; id != LetterId::None; id = block.letters[id].next)
            add(block.letters[id].site, block.letters[id].sender,
                std::span<const Cell>(block.letters[id].value));

        const Mind& mind = block.minds[row];
        add(mind.stopping, mind.failed);
        for (const StrandId first : {mind.firstDuty, mind.firstRun}) {
            for (StrandId id = first; id != StrandId::None; id = block.records.strands[id].next)
                addPlan(block.records, id);
        }
    }

    void addLocals(const Records& records, MemoryId locals, std::uint32_t count)
    {
        addOne(std::span(records.memory.at<Cell>(locals), count));
    }

    void addPlan(const Records& records, StrandId plan)
    {
        for (TriggerId id = records.strands[plan].firstTrigger; id != TriggerId::None;
             id = records.triggers[id].next) {
            const Trigger& trigger = records.triggers[id];
            const language::TriggerCode& code = m_program.triggers[trigger.code];
            if (trigger.removed)
                continue;
            add(code.site, trigger.wasTrue, trigger.armedOn);
            addLocals(records, trigger.environment.locals, code.argumentCells);
        }
        for (StrandId id = records.topOf(plan); id != StrandId::None; id = records.below(id))
            addStrand(records, records.strands[id]);
    }

    void addStrand(const Records& records, const Strand& strand)
    {
        add(strand.role, strand.state, strand.site, strand.cancelled, strand.sender, strand.failure);
        MemoryId locals = strand.environment.locals;
        for (FrameId id = strand.frame; id != FrameId::None; id = records.frames[id].parent) {
            const Frame& frame = records.frames[id];
            add(frame.site, frame.turn, frame.turns);
            if (frame.kind == FrameKind::Call)
                addLocals(records, std::exchange(locals, frame.outer.locals),
                          m_program.routineCalls[frame.detail].arguments.cells);
        }
        addLocals(records, locals, strand.ownedCells);

        if (strand.task != TaskId::None) {
            const Task& task = records.tasks[strand.task];
            add(task.done, task.paused, task.denied, task.failure, task.since,
                std::span<const std::byte>(task.state));
        }
        if (strand.state == StrandState::Shady)
            addOne(strand.path);
        if (strand.state == StrandState::Tree || strand.state == StrandState::Graph) {
            const std::span<const std::byte> state = m_rules.library.state(records, strand);
            if (strand.state == StrandState::Tree)
                addOne(m_rules.library.tree(strand.activity).unpack(state));
            else
                addOne(state);
            for (const StepMemory& step : m_rules.library.steps(records, strand))
                add(std::span<const Cell>(step.watched), step.failure);
        }
        for (const StrandId leaf : m_rules.library.leaves(records, strand)) {
            if (leaf != StrandId::None)
                addPlan(records, leaf);
        }
    }

    void addTask(scheduler::TaskId id) { add(m_world.tasks[id.index].entity, m_world.tasks[id.index].site); }

    void addQueue(const scheduler::TaskQueue& queue)
    {
        addOne(queue.size());
        forEachQueued(m_world, queue,
                      [&](const scheduler::QueueEntry& entry) { addTask(entry.ticket.task); });
    }

    void addQueues()
    {
        for (std::uint32_t handler = 0; handler < m_world.handlers.size(); ++handler)
            addQueue(laneOf(m_rules, m_world, handler).queue);
        for (const scheduler::MutexState& lock : m_world.locks) {
            if (lock.owner)
                addTask(lock.owner);
            addQueue(lock.waiters);
        }
        for (const Store& store : m_world.stores) {
            addOne(store.items.size());
            for (const Item& item : store.items)
                addOne(std::span<const Cell>(item));
            for (const scheduler::TaskId taker : store.takers) {
                if (m_world.tasks[taker.index].generation == taker.generation)
                    addTask(taker);
            }
        }
    }

    void addTerrain()
    {
        for (const terrain::PageRecord& page : m_world.pager.records())
            add(page.id, page.state, page.due, page.lastUse, page.standing, page.needed);
        for (const Creation& creation : m_world.creations)
            add(m_program.species[creation.header.species].site, creation.header.index, creation.header.body,
                creation.header.build, std::span<const Cell>(creation.settings));
        for (const Relocation& relocation : m_world.relocations)
            add(relocation.entity, relocation.position);
    }

    const Rules& m_rules;
    const language::Program& m_program;
    const World& m_world;
    std::vector<language::VariableCode> m_variables;
    /// For each expectation: how many nodes it and those before it hold.
    std::map<Site, std::uint32_t> m_unhashedNodes;
    XXH3_state_t m_state;
};

} // namespace

std::uint64_t hashOf(const Rules& rules, const World& world)
{
    return Hasher(rules, world).digest();
}

} // namespace sandtable::world
