#include "debug/why.h"

#include "debug/detector.h"
#include "debug/label.h"
#include "debug/terms.h"
#include "debug/tree_nodes.h"
#include "world/stage.h"
#include "world/witness.h"

#include <set>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using language::Node;
using language::Span;

/// Past this many, only the first run of each statement is kept.
constexpr std::size_t mostStatements = 300;

TriggerOutcome outcomeOf(TriggerVerdict verdict)
{
    switch (verdict) {
    case TriggerVerdict::JustArmed: return TriggerOutcome::JustArmed;
    case TriggerVerdict::Outranked: return TriggerOutcome::Outranked;
    case TriggerVerdict::False: return TriggerOutcome::False;
    case TriggerVerdict::StillTrue: return TriggerOutcome::StillTrue;
    case TriggerVerdict::BlockRuns: return TriggerOutcome::BlockRuns;
    case TriggerVerdict::Fires: return TriggerOutcome::Fired;
    case TriggerVerdict::Forced: break;
    }
    return TriggerOutcome::Forced;
}

/// Fills in an explanation as the entity decides.
class Explainer final : public EntityTracer, public world::TrapListener
{
public:
    Explainer(const world::Rules& rules, Explanation& explanation)
        : m_rules(rules), m_program(rules.program), m_sources(rules.scenario->sources),
          m_explanation(explanation)
    {
    }

    void statement(Site site, Address address, const Strand* strand, const Cell* arguments) override
    {
        EntityTracer::statement(site, address, strand, arguments);
        m_running = {};
        // traceTrees() tells of these.
        if (treeNodeAt(m_program, address))
            return;
        ++m_explanation.statementCount;
        m_running = m_sources.node(site);
        open(m_running, Moment{m_explanation.tick, entity(), static_cast<std::uint32_t>(steps().size() - 1)});
    }

    void expression(std::uint32_t index, const Cell* arguments) override
    {
        const language::Probe& probe = m_program.probes[index];
        const Node node = m_sources.node(probe.site);
        const Node holder = node.parent();
        const auto evaluate = [&] { return evaluateProbe(simulation(), entity(), probe, arguments); };
        if (std::ranges::find(m_program.triggers, probe.owner, &language::TriggerCode::condition) !=
            m_program.triggers.end()) {
            m_condition = evaluate();
        } else if (isConnection(holder)) {
            (node == holder.first() ? m_priorities[holder.span()] : m_decisions[tried()].trigger) =
                evaluate();
        } else if (m_running &&
                   (holder == m_running || (holder.parent() == m_running && !isRetested(holder)))) {
            if (m_isKept)
                m_explanation.statements.back().values.push_back(evaluate());
            if (isRetested(holder))
                m_running = {};
        } else if (!isConnection(holder.parent()) || isRetested(holder)) {
            m_running = {};
            if (open(holder, {}))
                m_explanation.statements.back().values.push_back(evaluate());
        }
    }

    void trigger(const Trigger& pending, TriggerVerdict verdict) override
    {
        const language::TriggerCode& code = m_program.triggers[pending.code];
        const Node form = m_sources.node(code.site);
        TriggerDecision& decision = m_explanation.triggers.emplace_back(
            TriggerDecision{form.span(), code.priority, outcomeOf(verdict)});
        decision.condition = m_condition ? *std::exchange(m_condition, {})
                                         : wouldBe(code.condition, form.child(1),
                                                   records().memory.at<Cell>(pending.environment.locals));
        if (verdict >= TriggerVerdict::Fires || pending.firedOn != 0)
            decision.firedOn = verdict >= TriggerVerdict::Fires ? m_explanation.tick : pending.firedOn;
        if (verdict == TriggerVerdict::Outranked)
            decision.rival = outranking(pending);
    }

    void interrupted(const Task& task, Site trigger) override
    {
        auto& triggers = m_explanation.triggers;
        const auto cause = std::ranges::find(triggers.rbegin(), triggers.rend(), m_sources.span(trigger),
                                             &TriggerDecision::span);
        if (cause != triggers.rend())
            cause->interruptions.push_back(
                {m_sources.span(task.site), task.paused,
                 inspectTask(m_rules, simulation().world(), entity(), task).progress});
    }

    void trapped(std::uint32_t, EntityId, Address, const Cell*) override {}
    void failed(std::uint32_t, EntityId who, const Failure& failure) override
    {
        if (who != entity() || failure.kind == FailureKind::Dropped)
            return;
        // A failure is handed on from a leaf to the tree that holds it.
        const Span span = m_sources.span(failure.site);
        if (m_explanation.failures.empty() || m_explanation.failures.back().span != span)
            m_explanation.failures.push_back({span, world::explain(m_rules, failure)});
    }

    void shadyNode(std::uint32_t node, std::span<const Cell> priorities, const Cell* arguments) override
    {
        EntityTracer::shadyNode(node, priorities, arguments);
        m_running = {};
        for (const language::ConnectionCode& code : m_program.shadyNodes[node].connections) {
            const Node form = m_sources.node(code.site);
            m_decisions.push_back({.span = form.span(),
                                   .priorityTerms = std::exchange(m_priorities[form.span()], {}),
                                   .trigger = literalCondition(form.child(1))});
        }
    }

    void resourceHeld(Resources held) override
    {
        EntityTracer::resourceHeld(held);
        m_decisions[tried()].resource = m_program.labelsOf(
            language::LabelKind::Resource)[static_cast<std::size_t>(std::countr_zero(held))];
    }

    /// Nothing has changed since the root was entered, so this is the time to ask what the rest would give.
    void chose(const Strand& strand) override
    {
        for (const std::size_t open : openNodes()) {
            const EnteredNode& node = nodes()[open];
            const language::ShadyNodeCode& code = m_program.shadyNodes[node.code];
            for (std::size_t place = 0; place < code.connections.size(); ++place) {
                if (connections()[node.first + place].verdict != Verdict::Outranked)
                    continue;
                ConnectionDecision& decision = m_decisions[node.first + place];
                decision.trigger =
                    wouldBe(code.routine, m_sources.node(code.connections[place].site).child(1),
                            node.arguments.data());
                decision.rival = connections()[node.tried].span;
                decision.rivalPriority = connections()[node.tried].priority;
            }
        }
        EntityTracer::chose(strand);
    }

    /// After the tick.
    void finish()
    {
        for (const EnteredNode& node : nodes()) {
            const language::ShadyNodeCode& code = m_program.shadyNodes[node.code];
            NodeDecision& made = m_explanation.nodes.emplace_back(NodeDecision{
                code.definition, node.depth,
                printArguments(m_rules, simulation().world(), code.arguments, node.arguments.data())});
            for (std::size_t index = node.first; index < node.first + code.connections.size(); ++index) {
                ConnectionDecision& decision = m_decisions[index];
                decision.priority = connections()[index].priority;
                decision.verdict = connections()[index].verdict;
                // One without a rival was never come to, for an error.
                if (decision.verdict != Verdict::Outranked || !decision.rival.empty())
                    made.connections.push_back(std::move(decision));
            }
            std::ranges::stable_sort(made.connections, std::greater(), &ConnectionDecision::priority);
        }
        auto& triggers = m_explanation.triggers;
        for (const TriggerView& view : m_explanation.entity.triggers) {
            if (std::ranges::find(triggers, view.span, &TriggerDecision::span) != triggers.end())
                continue;
            const TriggerOutcome outcome = view.state == TriggerState::NotArmed    ? TriggerOutcome::NotArmed
                                           : view.state == TriggerState::JustArmed ? TriggerOutcome::JustArmed
                                           : view.firedOn && !view.repeats         ? TriggerOutcome::Spent
                                                                           : TriggerOutcome::NotTested;
            triggers.push_back(
                {.span = view.span, .priority = view.priority, .outcome = outcome, .firedOn = view.firedOn});
        }
    }

private:
    const Records& records() const { return simulation().world().block(entity()).records; }

    static bool isRetested(Node form)
    {
        return form.head() == "while" || form.head() == "until" || form.head() == "wait-until";
    }

    bool isConnection(Node form) const
    {
        return form && std::ranges::any_of(m_program.shadyNodes, [&](const language::ShadyNodeCode& node) {
                   return std::ranges::binary_search(node.connections, m_sources.site(form), {},
                                                     &language::ConnectionCode::site);
               });
    }

    bool open(Node form, std::optional<Moment> moment)
    {
        m_isKept = m_seen.insert(form.span()).second || m_explanation.statements.size() < mostStatements;
        if (m_isKept)
            m_explanation.statements.push_back({form.span(), moment});
        return m_isKept;
    }

    /// A condition that the entity did not test.
    Evaluation wouldBe(language::RoutineId owner, Node condition, const Cell* arguments) const
    {
        for (const language::Probe& probe : m_program.probes) {
            if (probe.owner == owner && probe.site == m_sources.site(condition))
                return evaluateProbe(simulation(), entity(), probe, arguments);
        }
        return literalCondition(condition);
    }

    Span outranking(const Trigger& pending) const
    {
        Span rival;
        const auto visit = [&](StrandId plan, bool) {
            TriggerId id = records().strands[plan].firstTrigger;
            while (id != TriggerId::None && &records().triggers[id] != &pending)
                id = records().triggers[id].next;
            for (StrandId block = records().topOf(plan); id != TriggerId::None && block != plan;
                 block = records().below(block)) {
                const language::TriggerCode& code = m_program.triggers[records().strands[block].origin];
                if (rival.empty() && code.priority > m_program.triggers[pending.code].priority)
                    rival = m_sources.span(code.site);
            }
        };
        forEachPlan(simulation().world(), entity(),
                    [&](StrandId plan) { forEachStrand(m_rules, records(), plan, visit); });
        return rival;
    }

    const world::Rules& m_rules;
    const language::Program& m_program;
    const language::SourceSet& m_sources;
    Explanation& m_explanation;
    /// The statement whose expressions come next, and whether it is the last of those that are kept.
    Node m_running;
    bool m_isKept = false;
    std::set<Span> m_seen;
    std::optional<Evaluation> m_condition;
    std::map<Span, Evaluation> m_priorities;
    /// One for each of connections().
    std::vector<ConnectionDecision> m_decisions;
};

/// What a statement on the stack is there for, and how well that answers the question.
std::pair<int, Headline> headlineAt(const std::vector<StackEntry>& stack, std::size_t index)
{
    const StackEntry& doing = stack[index];
    Headline headline{Cause::Plan, doing.span, {}, doing.since};
    std::uint32_t depth = doing.depth;
    while (index-- > 0 && depth > 0) {
        const StackEntry& outer = stack[index];
        if (outer.depth >= depth)
            continue;
        depth = outer.depth;
        if (outer.kind == StackEntryKind::Trigger && headline.cause != Cause::Trigger)
            headline = {Cause::Trigger, doing.span, outer.span, outer.since};
        else if (headline.cause != Cause::Plan)
            continue;
        else if (outer.kind == StackEntryKind::Order)
            headline = {Cause::Order, doing.span, outer.span, outer.since, outer.name};
        else if (outer.kind == StackEntryKind::Choice)
            headline = {Cause::Choice, doing.span, outer.span, doing.since};
        else if (outer.kind == StackEntryKind::Behaviour && headline.because.empty())
            headline.because = outer.span;
    }
    const bool isHeldBack = doing.state == RunState::Suspended || doing.state == RunState::Dropped;
    const int rank = headline.cause == Cause::Trigger  ? 8
                     : headline.cause == Cause::Order  ? 6
                     : headline.cause == Cause::Choice ? 2
                                                       : 0;
    const bool isActive = doing.state == RunState::Running || doing.wait.kind == WaitKind::Page;
    return {isHeldBack ? 1 : 2 + rank + (isActive ? 3 : 0), headline};
}

Headline headlineOf(const Explanation& explanation, bool isNew)
{
    const std::vector<StackEntry>& stack = explanation.entity.stack;
    if (!stack.empty() && stack[0].kind == StackEntryKind::Statement && stack[0].state == RunState::Failed)
        return {.cause = Cause::Error,
                .doing = stack[0].span,
                .since = stack[0].since,
                .detail = stack[0].detail};
    if (isNew && !stack.empty())
        return {.cause = Cause::NotBegun, .because = stack[0].span, .since = explanation.tick + 1};

    std::pair<int, Headline> best;
    for (std::size_t index = 0; index < stack.size(); ++index) {
        if (stack[index].state == RunState::Idle && best.first < 3)
            best = {3, {Cause::NothingEligible, {}, stack[index].span, explanation.tick}};
        if (stack[index].kind != StackEntryKind::Statement && stack[index].wait.kind != WaitKind::Steps)
            continue;
        if (auto candidate = headlineAt(stack, index); candidate.first > best.first)
            best = std::move(candidate);
    }
    Headline headline = std::move(best.second);
    if (headline.since == 0)
        headline.since = explanation.tick;
    const auto fired = std::ranges::find_if(explanation.triggers, [](const TriggerDecision& decision) {
        return decision.outcome <= TriggerOutcome::Forced;
    });
    if (fired != explanation.triggers.end() &&
        !(headline.cause == Cause::Trigger && headline.since == explanation.tick))
        headline = {Cause::Trigger, {}, fired->span, explanation.tick};
    if (!headline.doing.empty())
        return headline;
    for (const StatementDecision& statement : explanation.statements) {
        if (statement.moment && (headline.cause == Cause::Idle || headline.because.contains(statement.span)))
            headline.doing = statement.span;
    }
    return headline;
}

Occurrence occurrenceOf(const PastHit& past)
{
    if (!past.hit)
        return {};
    return {true, past.moment, past.entityName, past.scenario->sources.span(past.hit->site), past.scenario};
}

/// The last typed statement that wrote the variable at once.
Occurrence lastTypedWrite(const History& history, Moment before, const std::string& entity,
                          const std::string& variable)
{
    for (std::size_t index = history.inputs.size(); index-- > 0;) {
        const Input& input = history.inputs[index];
        const world::Rules& rules = *history.versions[index + 1]->rules();
        if (input.kind != InputKind::Statement || Moment{input.tick} > before ||
            rules.program.snippets.back().call)
            continue;
        const Span typed = rules.scenario->sources.files().back()->root().first().span();
        for (const language::Reference& reference : rules.scenario->references) {
            const language::Definition& definition = rules.scenario->definition(reference.definition);
            if (reference.writes && typed.contains(reference.span) && definition.name == variable &&
                (definition.kind == language::DefinitionKind::Global || input.entity == entity))
                return {true, {input.tick}, input.entity, typed, rules.scenario, true};
        }
    }
    return {};
}

} // namespace

std::optional<Explanation> explain(const History& history, Tick tick, EntityId entity, const Cancel& cancel)
{
    Replay replay(history, [](const std::shared_ptr<const Version>& version) { return version->probed(); });
    if (!replay.seek(tick - 1, cancel))
        return {};
    const world::Rules& rules = replay.rules();
    const world::World& world = replay.world();
    Explanation explanation{replay.version()->rules()->scenario, tick};
    Explainer explainer(rules, explanation);
    explainer.begin(replay.simulation(), entity);
    const world::Traced traced{entity, &explainer};
    const bool isNew = tick == 0 || !world.isAlive(entity);
    if (tick > 0)
        replay.tick({.traced = {&traced, 1}, .traps = &explainer});

    explanation.entity = world.isAlive(entity) ? inspectEntity(rules, world, entity)
                                               : EntityView{entity, rules.nameOf(world, entity)};
    explainer.addChoices(rules, world, explanation.entity);
    explainer.finish();
    explanation.headline = world.isAlive(entity) ? headlineOf(explanation, isNew) : Headline{Cause::Absent};
    return explanation;
}

std::optional<Occurrence> lastWrite(const History& history, Moment before, EntityId entity,
                                    const std::string& variable, const Cancel& cancel)
{
    Replay replay(history);
    if (!replay.seek(before.tick, cancel))
        return {};
    const language::VariableCode* code = findVariable(replay.rules(), variable);
    if (!code)
        return Occurrence();
    const Occurrence typed =
        lastTypedWrite(history, before, replay.rules().nameOf(replay.world(), entity), variable);
    const Watchpoint writes{{.kind = BreakpointKind::VariableChanges, .variable = variable},
                            {},
                            true,
                            code->place.space() == language::Space::Global ? EntityId::None : entity};
    const auto past = lastHit(history, {writes}, typed.moment.tick + 1, before, cancel);
    if (!past)
        return {};
    return past->hit ? occurrenceOf(*past) : typed;
}

std::optional<Occurrence> lastRun(const History& history, Moment before, EntityId entity,
                                  const Anchor& statement, const Cancel& cancel)
{
    Watchpoint runs{.anchor = statement, .only = entity};
    if (isTrigger(resolve(history.scenarioAt(before.tick)->sources, statement))) {
        runs.breakpoint.kind = BreakpointKind::TriggerFires;
        // A firing is dated at the end of its tick, and one on this very tick counts.
        before.step += before.entity == EntityId::None;
    }
    const auto past = lastHit(history, {runs}, 1, before, cancel);
    return past ? std::optional(occurrenceOf(*past)) : std::nullopt;
}

} // namespace sandtable::debug
