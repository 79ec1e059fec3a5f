#include "debug/inspector.h"

#include "language/lexer.h"
#include "language/run_messages.h"
#include "language/translation.h"
#include "world/actor.h"
#include "world/movement.h"
#include "world/stage.h"

#include <set>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using language::Node;
using world::Rules;
using world::World;

/// Of a tree or graph with thousands of running leaves, the stack shows only the first.
constexpr std::size_t mostStackEntries = 1000;

/// Reads one entity's stacks, triggers and graphs.
class EntityInspector
{
public:
    EntityInspector(const Rules& rules, const World& world, EntityView& view)
        : m_rules(rules), m_program(rules.program), m_sources(rules.scenario->sources), m_world(world),
          m_records(world.block(view.id).records), m_view(view)
    {
    }

    void inspect()
    {
        const Mind& mind = m_world.block(m_view.id).minds[world::rowOf(m_view.id)];
        for (const world::Fault& fault : m_world.faults) {
            if (fault.entity == m_view.id && mind.failed && m_view.stack.empty()) {
                StackEntry& entry = add(StackEntryKind::Statement, 0, fault.site);
                entry.state = RunState::Failed;
                entry.detail = language::trMessage({fault.message.data(), fault.message.size()});
                entry.since = fault.tick;
            }
        }
        for (const StrandId first : {mind.firstDuty, mind.firstRun}) {
            for (StrandId id = first; id != StrandId::None; id = m_records.strands[id].next)
                addRun(id, mind.failed);
        }
        addTriggersNotArmed();
        std::ranges::stable_sort(m_view.triggers, {}, &TriggerView::span);
    }

private:
    /// Where in the diagrams a leaf stands: graph, then node.
    using Caller = std::optional<std::pair<std::uint32_t, std::uint32_t>>;

    StackEntry& add(StackEntryKind kind, std::uint32_t depth, Site site, std::string_view name = {})
    {
        const Node node = m_sources.node(site);
        const std::string_view head = node.head() == "run" ? node.child(1).name() : node.head();
        return m_view.stack.emplace_back(StackEntry{kind, RunState::Running, depth, m_sources.span(site),
                                                    std::string(name.empty() ? head : name)});
    }

    /// From the bottom of the stack up.
    std::vector<const behaviour::Frame*> framesOf(const Strand& strand) const
    {
        std::vector<const behaviour::Frame*> frames;
        for (FrameId id = strand.frame; id != FrameId::None; id = m_records.frames[id].parent)
            frames.insert(frames.begin(), &m_records.frames[id]);
        return frames;
    }

    StackEntry& addCall(StackEntryKind kind, std::uint32_t depth, const language::RoutineCall& call,
                        MemoryId locals)
    {
        const language::Definition* definition =
            call.definition == DefinitionId::None ? nullptr : &m_rules.scenario->definition(call.definition);
        if (definition && definition->kind == language::DefinitionKind::Plan)
            m_plans.insert(call.definition);
        StackEntry& entry = add(kind, depth, call.site, definition ? std::string_view(definition->name) : "");
        entry.detail = printArguments(m_rules, m_world, call.arguments, m_records.memory.at<Cell>(locals));
        return entry;
    }

    void addRun(StrandId id, bool failed)
    {
        const Strand& plan = m_records.strands[id];
        const auto frames = framesOf(plan);
        const std::set<DefinitionId> plansBefore = m_plans;
        std::uint32_t depth = 0;
        if (plan.role != StrandRole::Run)
            add(StackEntryKind::Order, depth++, m_program.routineCalls[plan.origin].site,
                m_rules.nameOf(m_world, plan.sender))
                .since = plan.since;
        StackEntry& entry = addCall(StackEntryKind::Behaviour, depth, m_program.routineCalls[plan.origin],
                                    frames.empty() ? plan.environment.locals : frames[0]->outer.locals);
        entry.since = plan.since;
        if (plan.state == StrandState::Ended && plan.top == StrandId::None)
            entry.state = failed ? RunState::Failed : RunState::Done;
        addPlan(id, depth + 1, {}, {});
        // What has ended will arm nothing more.
        if (plan.state == StrandState::Ended && plan.top == StrandId::None &&
            plan.firstTrigger == TriggerId::None)
            m_plans = plansBefore;
    }

    void addPlan(StrandId plan, std::uint32_t depth, Node outer, Caller caller)
    {
        addTriggers(m_records.strands[plan]);
        std::vector<StrandId> layers;
        for (StrandId id = m_records.topOf(plan); id != plan; id = m_records.below(id))
            layers.insert(layers.begin(), id);
        addStrand(plan, depth, outer, caller);
        for (const StrandId id : layers) {
            const Strand& block = m_records.strands[id];
            const language::TriggerCode& code = m_program.triggers[block.origin];
            add(StackEntryKind::Trigger, depth, code.site).since = block.since;
            if (block.trigger == TriggerId::None)
                markRunning(code, block.since);
            addStrand(id, depth + 1, m_sources.node(code.site), caller);
        }
    }

    /// A `while` needs no frame, so it is found in the text between a statement and the entry before it.
    void addLoops(Node inner, Node outer, std::uint32_t& depth)
    {
        if (!inner || inner == outer)
            return;
        if (const Node parent = inner.parent(); parent != outer) {
            addLoops(parent, outer, depth);
            if (parent.head() == "while")
                add(StackEntryKind::Block, depth++, m_sources.site(parent));
        }
    }

    void addStrand(StrandId id, std::uint32_t depth, Node outer, Caller caller)
    {
        const Strand& strand = m_records.strands[id];
        const auto frames = framesOf(strand);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const behaviour::Frame& frame = *frames[index];
            addLoops(m_sources.node(frame.site), outer, depth);
            outer = frame.kind == FrameKind::Call ? Node() : m_sources.node(frame.site);
            if (frame.kind == FrameKind::Call) {
                addCall(StackEntryKind::Behaviour, depth++, m_program.routineCalls[frame.detail],
                        (index + 1 < frames.size() ? frames[index + 1]->outer : strand.environment).locals);
            } else if (StackEntry& entry = add(StackEntryKind::Block, depth++, frame.site);
                       frame.kind == FrameKind::Repeat) {
                entry.detail = language::tr("{} of {}", frame.turn, frame.turns);
                entry.progress = (frame.turn - 1) / frame.turns;
            }
        }
        if (strand.state == StrandState::Shady)
            return addChoice(strand, depth);
        if (strand.state == StrandState::Tree || strand.state == StrandState::Graph)
            return addBranches(strand, depth, caller);
        // One that has not begun stands at its first statement, if it has any.
        const bool atStatement = strand.state == StrandState::Ready &&
                                 m_program.code[strand.address].opcode == language::Opcode::Statement;
        if (strand.task == TaskId::None && !atStatement)
            return;
        const Site site = atStatement ? m_program.sites[strand.address] : strand.site;
        addLoops(m_sources.node(site), outer, depth);
        StackEntry& entry = add(StackEntryKind::Statement, depth, site);
        if (const language::Span cover = coveringTrigger(m_rules, m_records, id);
            atStatement && !cover.empty()) {
            entry.state = RunState::Suspended;
            entry.wait = {.kind = WaitKind::Trigger, .cause = cover};
            return;
        }
        if (atStatement) {
            entry.state = RunState::Waiting;
            entry.wait = {.kind = WaitKind::Time, .since = m_world.tick, .until = m_world.tick + 1};
            return;
        }
        TaskStatus status = inspectTask(m_rules, m_world, m_view.id, m_records.tasks[strand.task]);
        entry.state = status.state;
        entry.detail = std::move(status.detail);
        entry.progress = status.progress;
        entry.wait = std::move(status.wait);
        entry.since = m_records.tasks[strand.task].since;
    }

    void addChoice(const Strand& strand, std::uint32_t depth)
    {
        if (strand.path == noPath) {
            m_view.stack.back().state = RunState::Idle;
            return;
        }
        Node connectionForm;
        forEachChoice(m_program, strand, [&](const auto& node, const language::ConnectionCode& taken) {
            add(StackEntryKind::Choice, depth++, taken.site,
                m_rules.scenario->definition(node.definition).name);
            connectionForm = m_sources.node(taken.site);
        });
        if (strand.leaf != StrandId::None)
            addPlan(strand.leaf, depth, connectionForm, {});
        else
            add(StackEntryKind::Statement, depth, m_sources.site(connectionForm.child(2))).state =
                RunState::Done;
    }

    /// Any node of an XML tree may be what takes the time, so all that run are shown.
    void addRunningNodes(const Strand& strand, std::uint32_t depth, std::uint32_t graph)
    {
        const language::TreeCode& code = m_program.trees[strand.activity];
        std::vector<std::uint32_t> depths;
        for (std::uint32_t index = 0; index < code.nodes.size() && m_view.stack.size() <= mostStackEntries;
             ++index) {
            const language::TreeNodeCode& written = code.nodes[index];
            depths.push_back(written.parent ? depths[*written.parent] + 1 : depth);
            const GraphNodeView& node = m_view.graphs[graph].nodes[index];
            if (node.state != NodeState::Running)
                continue;
            const bool isLeaf = index + 1 == code.nodes.size() || code.nodes[index + 1].parent != index;
            const StrandId plan = written.kind == language::TreeNodeKind::Leaf
                                      ? m_rules.library.leaves(m_records, strand)[written.leaf]
                                      : StrandId::None;
            const bool isOwnTask = plan != StrandId::None && m_records.strands[plan].site == written.site;
            if (!isOwnTask)
                add(isLeaf && plan == StrandId::None ? StackEntryKind::Statement : StackEntryKind::Branch,
                    depths.back(), written.site, node.name)
                    .detail = plan == StrandId::None ? node.detail : "";
            if (plan != StrandId::None)
                addPlan(plan, depths.back() + !isOwnTask, m_sources.node(written.site).parent(),
                        {{graph, index}});
            // A mock only waits, but the action that it stands for is running.
            if (isOwnTask && m_view.stack.back().wait.kind == WaitKind::Time)
                m_view.stack.back().state = RunState::Running;
        }
    }

    void addBranches(const Strand& strand, std::uint32_t depth, Caller caller)
    {
        const auto graph = static_cast<std::uint32_t>(m_view.graphs.size());
        m_view.graphs.push_back(inspectGraph(m_rules, m_world, m_view.id, strand));
        m_view.graphs.back().caller = caller;
        const auto leaves = m_rules.library.leaves(m_records, strand);
        if (strand.state == StrandState::Tree && m_program.trees[strand.activity].xml)
            return addRunningNodes(strand, depth, graph);
        if (strand.state == StrandState::Tree) {
            for (const StrandId id : leaves) {
                if (id == StrandId::None || m_view.stack.size() > mostStackEntries)
                    continue;
                const std::uint32_t node = m_records.strands[id].origin;
                const Node parent =
                    m_sources.node(m_program.trees[strand.activity].nodes[node].site).parent();
                add(StackEntryKind::Branch, depth, m_sources.site(parent));
                addPlan(id, depth + 1, parent, {{graph, node}});
            }
            return;
        }
        const auto& steps = m_program.graphs[strand.activity].steps;
        for (std::uint32_t index = 0; index < steps.size() && m_view.stack.size() <= mostStackEntries;
             ++index) {
            const GraphNodeView node = m_view.graphs[graph].nodes[index];
            if (node.state != NodeState::Deferred)
                continue;
            const Site site = m_program.routineCalls[steps[index].call].site;
            StackEntry& entry = add(StackEntryKind::Branch, depth, site, node.name);
            if (!steps[index].group && steps[index].by == language::RoutineId::None) {
                addPlan(leaves[steps[index].firstItem], depth + 1, m_sources.node(site), {{graph, index}});
                continue;
            }
            entry.state = RunState::Waiting;
            entry.detail =
                steps[index].group
                    ? language::tr("{:.0f} of {} done", node.progress.value_or(0) * steps[index].itemCount,
                                   steps[index].itemCount)
                    : node.detail;
            entry.progress = node.progress;
            entry.wait = {WaitKind::Steps, node.name,
                          steps[index].group ? m_program.groups[*steps[index].group].name
                                             : m_rules.nameOf(m_world, node.entity)};
        }
    }

    TriggerView& addTrigger(const language::TriggerCode& code, TriggerState state)
    {
        const Node form = m_sources.node(code.site);
        return m_view.triggers.emplace_back(
            TriggerView{form.span(), form.child(1).span(), state, code.repeats, code.resumes, code.priority});
    }

    void addTriggers(const Strand& plan)
    {
        double highest = -std::numeric_limits<double>::infinity();
        for (StrandId id = plan.top; id != StrandId::None && m_records.strands[id].role == StrandRole::Block;
             id = m_records.strands[id].next)
            highest = std::max(highest, m_program.triggers[m_records.strands[id].origin].priority);
        std::set<std::uint32_t> pending;
        for (const TriggerId first : {plan.firstTrigger, plan.firstSpent}) {
            for (TriggerId id = first; id != TriggerId::None; id = m_records.triggers[id].next) {
                const Trigger& trigger = m_records.triggers[id];
                const language::TriggerCode& code = m_program.triggers[trigger.code];
                if (trigger.removed && !trigger.blockRuns &&
                    (trigger.firedOn == 0 || code.repeats || pending.contains(trigger.code)))
                    continue;
                pending.insert(trigger.code);
                const TriggerState state = trigger.blockRuns                 ? TriggerState::Running
                                           : trigger.removed                 ? TriggerState::Fired
                                           : trigger.armedOn == m_world.tick ? TriggerState::JustArmed
                                           : highest > code.priority         ? TriggerState::Outranked
                                           : trigger.wasTrue                 ? TriggerState::StillTrue
                                                                             : TriggerState::False;
                TriggerView& view = addTrigger(code, state);
                view.armedOn = trigger.armedOn;
                if (trigger.firedOn != 0)
                    view.firedOn = trigger.firedOn;
            }
        }
    }

    void markRunning(const language::TriggerCode& code, Tick firedOn)
    {
        const auto fired = std::ranges::find_if(m_view.triggers, [&](const TriggerView& view) {
            return view.state == TriggerState::Fired && view.span == m_sources.span(code.site);
        });
        TriggerView& view = fired == m_view.triggers.end() ? addTrigger(code, TriggerState::Running) : *fired;
        view.state = TriggerState::Running;
        view.firedOn = firedOn;
    }

    void addTriggersNotArmed()
    {
        std::set<language::Span> listed;
        for (const TriggerView& view : m_view.triggers)
            listed.insert(view.span);
        for (const language::TriggerCode& code : m_program.triggers) {
            const language::Span span = m_sources.span(code.site);
            const auto holdsIt = [&](DefinitionId plan) {
                return m_rules.scenario->definition(plan).form.span().contains(span);
            };
            if (std::ranges::any_of(m_plans, holdsIt) && listed.insert(span).second)
                addTrigger(code, TriggerState::NotArmed);
        }
    }

    const Rules& m_rules;
    const language::Program& m_program;
    const language::SourceSet& m_sources;
    const World& m_world;
    const Records& m_records;
    EntityView& m_view;
    std::set<DefinitionId> m_plans;
};

} // namespace

std::vector<VariableView> inspectVariables(const Rules& rules, const World& world, language::Space space,
                                           const Cell* cells)
{
    std::vector<VariableView> views;
    for (const language::VariableCode& variable : rules.program.variables) {
        if (variable.place.space() == space)
            rules.print(views.emplace_back(VariableView{variable.definition}).value, world, variable.kind,
                        cells + variable.place.cell());
    }
    std::ranges::sort(views, {}, &VariableView::definition);
    return views;
}

EntityView inspectEntity(const Rules& rules, const World& world, EntityId entity)
{
    const world::Block& block = world.block(entity);
    const std::size_t row = world::rowOf(entity);
    const world::Body& body = block.bodies[row];
    terrain::Requests unasked;
    const terrain::Pose pose = poseOf(world, entity, body, unasked);
    EntityView view{entity,
                    rules.nameOf(world, entity),
                    {body.position.x, body.position.y},
                    pose.altitude,
                    body.heading,
                    pose.pitch,
                    pose.roll,
                    body.speed,
                    body.odometer};

    if (const world::Motion& motion = block.motions[row]; motion.task) {
        for (const terrain::Position corner : cornersAhead(rules, world, motion.course))
            view.path.push_back({corner.x, corner.y});
    }
    view.variables = inspectVariables(rules, world, language::Space::Variable,
                                      block.variables.data() + row * rules.program.variableCells);
    EntityInspector(rules, world, view).inspect();
    return view;
}

} // namespace sandtable::debug
