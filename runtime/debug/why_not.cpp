#include "debug/why.h"

#include "debug/label.h"
#include "language/program.h"

#include <set>

#include <ranges>

namespace sandtable::debug {
namespace {

using language::DefinitionId;
using language::DefinitionKind;
using language::Node;
using language::Span;

/// Works outwards from a form, and then to its callers, until something accounts for it.
class Inquiry
{
public:
    explicit Inquiry(const Explanation& explanation)
        : m_explanation(explanation), m_scenario(*explanation.scenario), m_stack(explanation.entity.stack)
    {
    }

    /// The innermost form around the span that is a step or holds one.
    Node subject(Span span) const
    {
        Node form = formAt(m_scenario.sources, span);
        const auto holdsStep = [&](const language::Note& note) {
            return form.span().contains(m_scenario.sources.span(note.site));
        };
        while (form && form.parent().parent() && std::ranges::none_of(m_scenario.program->notes, holdsStep))
            form = form.parent();
        return form;
    }

    WhyNot about(Node form)
    {
        if (auto answer = onStack(form))
            return *answer;
        if (const StatementDecision* ran = decisionAt(form.span()); ran && ran->moment && !isTrigger(form))
            return {};
        for (Node inner, outer = form; outer.parent(); inner = std::exchange(outer, outer.parent())) {
            if (auto answer = byDecision(outer, inner))
                return *answer;
            if (auto answer = inner ? byPosition(outer, inner) : std::nullopt)
                return *answer;
            if (const auto id = definitionAt(outer);
                id && m_scenario.definition(*id).kind != DefinitionKind::Step)
                return byCallers(*id);
        }
        return {Obstacle::NotRun};
    }

private:
    const StatementDecision* decisionAt(Span span) const
    {
        const auto& all = m_explanation.statements;
        const auto found = std::ranges::find(all.rbegin(), all.rend(), span, &StatementDecision::span);
        return found == all.rend() ? nullptr : &*found;
    }

    std::optional<DefinitionId> definitionAt(Node form) const
    {
        const auto found = std::ranges::find(m_scenario.definitions, form, &language::Definition::form);
        if (found == m_scenario.definitions.end() ||
            (found->kind == DefinitionKind::Entity && form.parent().parent()))
            return {};
        return static_cast<DefinitionId>(found - m_scenario.definitions.begin());
    }

    std::optional<WhyNot> onStack(Node form) const
    {
        std::optional<WhyNot> answer;
        for (const StackEntry& entry : m_stack) {
            if (!form.span().contains(entry.span) ||
                (entry.kind == StackEntryKind::Behaviour && entry.state == RunState::Done))
                continue;
            if (entry.kind != StackEntryKind::Statement) {
                answer = answer.value_or(WhyNot());
                continue;
            }
            // A plan that starts on the next tick stands at its first statement, which has not begun.
            if (entry.state == RunState::Waiting && entry.since == 0)
                continue;
            const Wait& wait = entry.wait;
            if (entry.state == RunState::Dropped ||
                (entry.state == RunState::Suspended && wait.kind == WaitKind::Trigger))
                answer = {.obstacle =
                              entry.state == RunState::Dropped ? Obstacle::Dropped : Obstacle::Suspended,
                          .cause = wait.cause};
            else if (entry.state == RunState::Suspended)
                answer = {.obstacle = Obstacle::ResourceHeld, .rival = wait.cause, .name = wait.name};
            else if (entry.state == RunState::Waiting)
                answer = {.obstacle = Obstacle::Waiting, .condition = conditionOf(entry.span)};
            else
                return WhyNot();
            answer->wait = wait;
        }
        return answer;
    }

    Evaluation conditionOf(Span statement) const
    {
        const StatementDecision* decision = decisionAt(statement);
        const bool isCondition = decision && !decision->values.empty() && decision->values[0].terms[0].truth;
        return isCondition ? decision->values[0] : Evaluation();
    }

    /// What `outer` decided on this tick, if that keeps `inner` from running.
    std::optional<WhyNot> byDecision(Node outer, Node inner) const
    {
        const auto& triggers = m_explanation.triggers;
        if (isTrigger(outer)) {
            const auto decision = std::ranges::find(triggers, outer.span(), &TriggerDecision::span);
            const bool blockRuns =
                std::ranges::find(m_stack, outer.span(), &StackEntry::span) != m_stack.end();
            return decision == triggers.end() || (blockRuns && inner) ? std::nullopt
                                                                      : byTrigger(*decision, inner);
        }
        for (const NodeDecision& node : m_explanation.nodes) {
            const auto decision =
                std::ranges::find(node.connections, outer.span(), &ConnectionDecision::span);
            if (decision != node.connections.end())
                return byConnection(*decision, inner);
        }
        if (!inner)
            return {};
        if (outer.head().ends_with("sequence")) {
            for (Node earlier = outer.child(1); earlier && earlier != inner; earlier = earlier.next()) {
                if (Evaluation check = conditionOf(earlier.span());
                    earlier.head() == "check" && !check.terms.empty() && !check.holds())
                    return WhyNot{
                        .obstacle = Obstacle::False, .cause = earlier.span(), .condition = std::move(check)};
            }
        }
        Evaluation condition = conditionOf(outer.span());
        const bool needsFalse = outer.head() == "until" || (outer.head() == "if" && inner == outer.child(3));
        if (condition.terms.empty() || condition.holds() != needsFalse)
            return {};
        return WhyNot{.obstacle = needsFalse ? Obstacle::True : Obstacle::False,
                      .cause = outer.span(),
                      .condition = std::move(condition)};
    }

    std::optional<WhyNot> byTrigger(const TriggerDecision& decision, Node inner) const
    {
        WhyNot answer{.cause = decision.span,
                      .rival = decision.rival,
                      .priority = decision.priority,
                      .tick = decision.firedOn.value_or(0),
                      .condition = decision.condition};
        switch (decision.outcome) {
        case TriggerOutcome::False: answer.obstacle = Obstacle::False; break;
        case TriggerOutcome::StillTrue: answer.obstacle = Obstacle::StillTrue; break;
        case TriggerOutcome::JustArmed: answer.obstacle = Obstacle::JustArmed; break;
        case TriggerOutcome::NotArmed: answer.obstacle = Obstacle::NotArmed; break;
        case TriggerOutcome::Spent: answer.obstacle = Obstacle::Spent; break;
        case TriggerOutcome::Outranked: answer.obstacle = Obstacle::Outranked; break;
        case TriggerOutcome::NotTested: return {};
        default: answer.obstacle = inner ? Obstacle::Passed : Obstacle::None;
        }
        const auto& views = m_explanation.entity.triggers;
        if (const auto rival = std::ranges::find(views, decision.rival, &TriggerView::span);
            rival != views.end())
            answer.rivalPriority = rival->priority;
        return answer;
    }

    std::optional<WhyNot> byConnection(const ConnectionDecision& decision, Node inner) const
    {
        WhyNot answer{.cause = decision.span,
                      .rival = decision.rival,
                      .priority = decision.priority,
                      .rivalPriority = decision.rivalPriority,
                      .name = decision.resource,
                      .condition = decision.trigger};
        switch (decision.verdict) {
        case Verdict::Chosen: return inner ? std::nullopt : std::optional(WhyNot());
        case Verdict::False: answer.obstacle = Obstacle::False; break;
        case Verdict::Outranked: answer.obstacle = Obstacle::Outranked; break;
        case Verdict::NothingEligible: answer.obstacle = Obstacle::NothingEligible; break;
        case Verdict::ResourceHeld: answer.obstacle = Obstacle::ResourceHeld; break;
        }
        return answer;
    }

    /// If execution stands elsewhere in `outer`, not counting the blocks of the triggers in it.
    std::optional<WhyNot> byPosition(Node outer, Node inner) const
    {
        for (const StackEntry& entry : std::views::reverse(m_stack)) {
            if (entry.span == outer.span() || !outer.span().contains(entry.span))
                continue;
            Node branch = formAt(m_scenario.sources, entry.span);
            bool inBlock = isTrigger(branch) && entry.kind == StackEntryKind::Trigger;
            for (; branch.parent() != outer; branch = branch.parent())
                inBlock |= isTrigger(branch.parent());
            if (inBlock)
                continue;
            const bool comesAgain = outer.head() == "while" || outer.head() == "repeat" ||
                                    outer.head() == "if" || topLevelOf(outer).head() == "graph";
            return WhyNot{.obstacle = branch.index() <= inner.index() || comesAgain ? Obstacle::NotReached
                                                                                    : Obstacle::Passed,
                          .cause = entry.span};
        }
        return {};
    }

    WhyNot byCallers(DefinitionId id)
    {
        const language::Definition& definition = m_scenario.definition(id);
        if (definition.kind == DefinitionKind::ShadyNode && definition.name == "root")
            return byCallers(definition.owner);
        for (const StackEntry& entry : m_stack) {
            if (entry.kind != StackEntryKind::Behaviour || entry.name != definition.name)
                continue;
            const auto block = std::ranges::find(m_stack, StackEntryKind::Trigger, &StackEntry::kind);
            if (definition.kind == DefinitionKind::Shady && block != m_stack.end())
                return {.obstacle = Obstacle::Suspended, .cause = block->span};
            return {.obstacle = m_explanation.tick <= entry.since ? Obstacle::NotReached : Obstacle::Passed,
                    .cause = entry.span};
        }
        if (m_visited.insert(id).second && m_visited.size() < mostCallers) {
            for (const language::Reference& reference : m_scenario.references) {
                if (reference.definition != id)
                    continue;
                const Node call = formAt(m_scenario.sources, reference.span);
                if (topLevelOf(call).head() == "entity" || call.head() == "run" ||
                    call.parent().head() == "order")
                    continue;
                WhyNot answer = about(call);
                if (answer.obstacle == Obstacle::None)
                    return {.obstacle = Obstacle::Passed, .cause = call.span()};
                if (answer.obstacle != Obstacle::NotRun)
                    return answer;
            }
        }
        const bool isNode = definition.owner != DefinitionId::None;
        return {.obstacle = Obstacle::NotRun,
                .name = isNode ? m_scenario.definition(definition.owner).name : definition.name};
    }

    static constexpr std::size_t mostCallers = 256;

    const Explanation& m_explanation;
    const language::Scenario& m_scenario;
    const std::vector<StackEntry>& m_stack;
    std::set<DefinitionId> m_visited;
};

} // namespace

WhyNot whyNot(const Explanation& explanation, Span span)
{
    Inquiry inquiry(explanation);
    const Node form = inquiry.subject(span);
    const Headline& headline = explanation.headline;
    WhyNot answer{Obstacle::NotRun};
    if (headline.cause == Cause::Absent)
        answer.obstacle = Obstacle::Absent;
    else if (headline.cause == Cause::NotBegun)
        answer.obstacle = Obstacle::NotBegun;
    else if (headline.cause == Cause::Error)
        answer = {.obstacle = Obstacle::Stopped,
                  .cause = headline.doing,
                  .name = headline.detail,
                  .tick = headline.since};
    else if (form)
        answer = inquiry.about(form);
    answer.span = form ? form.span() : Span();
    return answer;
}

} // namespace sandtable::debug
