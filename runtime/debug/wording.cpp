#include "debug/wording.h"

#include "debug/label.h"
#include "language/lexer.h"
#include "language/translation.h"
#include "language/xml/element.h"

#include <fmt/core.h>

namespace sandtable::debug {
namespace {

using language::Span;
using language::spellNumber;

std::string subjectOf(const Difference& difference)
{
    switch (difference.kind) {
    case DifferenceKind::Existence: return fmt::format("whether {} exists", difference.entity);
    case DifferenceKind::Task: return fmt::format("what {} does", difference.entity);
    case DifferenceKind::Said: return fmt::format("what {} says", difference.entity);
    case DifferenceKind::Position: return fmt::format("where {} is", difference.entity);
    case DifferenceKind::Variable: break;
    }
    return difference.entity.empty() ? "the global " + difference.name
                                     : difference.name + " of " + difference.entity;
}

class Narrator
{
public:
    explicit Narrator(const Explanation& explanation)
        : m_explanation(explanation), m_sources(explanation.scenario->sources)
    {
    }

    std::string all(std::span<const TreeTrace> trees)
    {
        m_text = fmt::format("{} on tick {}: ", m_explanation.entity.name, m_explanation.tick);
        if (!trees.empty() && treeSaysMore(m_explanation, trees[0]))
            addAnswer(whyInTree(trees[0]));
        else
            line(0, headline());
        for (const TreeTrace& tree : trees) {
            addLines("Running in " + tree.name, runningLines(tree));
            addLines("Ended on this tick in " + tree.name, endedLines(tree));
        }
        heading(!m_explanation.failures.empty(), "Failed");
        for (const FailedTask& task : m_explanation.failures)
            line(1, fmt::format("{}: {}", cite(task.span), task.reason));
        heading(!m_explanation.triggers.empty(), "Triggers");
        for (const TriggerDecision& decision : m_explanation.triggers)
            addTrigger(decision);
        for (const NodeDecision& node : m_explanation.nodes) {
            heading(true, fmt::format("Node {}{}{}", m_explanation.scenario->definition(node.definition).name,
                                      node.arguments.empty() ? "" : " ", node.arguments));
            for (const ConnectionDecision& decision : node.connections)
                addConnection(decision);
        }
        heading(!m_explanation.statements.empty(), "Statements");
        for (const StatementDecision& statement : m_explanation.statements) {
            line(1, cite(statement.span) + (statement.moment ? "" : ": tested again"));
            for (const Evaluation& value : statement.values)
                addTerms(value);
        }
        heading(!m_explanation.entity.stack.empty(), "Stack at the end of the tick");
        for (const StackEntry& entry : m_explanation.entity.stack)
            addEntry(entry);
        return std::move(m_text);
    }

    std::string whyNot(const WhyNot& answer)
    {
        m_text = fmt::format("{}: {}\n", cite(answer.span), obstacle(answer));
        addTerms(answer.condition);
        return std::move(m_text);
    }

    std::string parts(const Evaluation& evaluation)
    {
        addTerms(evaluation);
        return std::move(m_text);
    }

    std::string whyNot(const TreeAnswer& answer)
    {
        addAnswer(answer);
        return std::move(m_text);
    }

private:
    void addAnswer(const TreeAnswer& answer)
    {
        line(0, answer.title.text());
        for (const Sentence& sentence : answer.grounds)
            line(1, sentence.text());
    }

    void addLines(const std::string& title, const std::vector<TreeLine>& lines)
    {
        heading(!lines.empty(), title);
        for (const TreeLine& node : lines) {
            line(1 + node.depth, cite(node.span) + (node.state == NodeState::Done      ? ": succeeded"
                                                    : node.state == NodeState::Failed  ? ": failed"
                                                    : node.state == NodeState::Skipped ? ": skipped"
                                                                                       : ""));
            for (const Sentence& sentence : node.remarks)
                line(3 + node.depth, sentence.text());
        }
    }

    /// A form that holds statements is cut after its first argument.
    std::string quote(Span span) const
    {
        constexpr std::size_t longest = 60;
        const language::Node form = formAt(m_sources, span);
        if (!form || form.span() != span)
            return decodedText(m_sources.file(span.file), span);
        if (language::xml::isXml(form))
            return labelOf(form);
        const std::string text = plainText(form);
        if ((text.size() <= longest && !isTrigger(form)) || !form.child(2))
            return text;
        return fmt::format("({} {} ...)", plainText(form.first()), plainText(form.child(1)));
    }

    std::string cite(Span span) const
    {
        const language::SourceFile& file = m_sources.file(span.file);
        return fmt::format("{} at {}:{}", quote(span), file.path().filename().string(),
                           file.lineColumn(span.begin).line);
    }

    void line(std::size_t depth, std::string_view text) { (m_text.append(2 * depth, ' ') += text) += '\n'; }

    void heading(bool isWanted, std::string_view text)
    {
        if (isWanted)
            line(0, '\n' + std::string(text));
    }

    std::string headline() const
    {
        const Headline& headline = m_explanation.headline;
        const std::string doing = headline.doing.empty() ? "nothing" : quote(headline.doing);
        const std::string because = cite(headline.because);
        switch (headline.cause) {
        case Cause::Absent: return "it does not exist.";
        case Cause::NotBegun:
            return fmt::format("nothing yet; {} begins on tick {}.", because, headline.since);
        case Cause::Error:
            return fmt::format("stopped on tick {} by an error in {}: {}.", headline.since,
                               cite(headline.doing), headline.detail);
        case Cause::Trigger:
            return fmt::format("{}, because {} fired on tick {}.", doing, because, headline.since);
        case Cause::Order:
            return fmt::format("{}, because {} ordered {} on tick {}.", doing, headline.sender, because,
                               headline.since);
        case Cause::Choice: return fmt::format("{}, because {} was chosen.", doing, because);
        case Cause::NothingEligible: return fmt::format("idle, because nothing is eligible in {}.", because);
        case Cause::Plan:
            return fmt::format("{}, which {} came to on tick {}.", doing, because, headline.since);
        case Cause::Idle: break;
        }
        return "idle, with no behaviour left to run.";
    }

    static std::string wouldHave(const Evaluation& condition)
    {
        return condition.terms.empty() ? ""
               : condition.holds()     ? "; it would have held"
                                       : "; it would not have held";
    }

    void addTerms(const Evaluation& evaluation)
    {
        for (const Term& term : evaluation.terms) {
            if (term.kind == TermKind::Literal)
                continue;
            const std::string value = !term.value  ? "not evaluated"
                                      : term.truth ? *term.truth ? "true" : "false"
                                                   : *term.value;
            const bool showsValue =
                term.truth && term.kind != TermKind::Operator && term.value != "0" && term.value != "1";
            const std::string aside = showsValue ? *term.value : term.working;
            line(2 + term.depth,
                 fmt::format("{} is {}{}{}", quote(term.span), value, aside.empty() ? "" : ": ", aside));
        }
        if (!evaluation.problem.empty())
            line(2, "error: " + evaluation.problem);
    }

    std::string verdictOn(const TriggerDecision& decision) const
    {
        switch (decision.outcome) {
        case TriggerOutcome::Fired: return "fired";
        case TriggerOutcome::Forced: return "fired by an intervention";
        case TriggerOutcome::False: return "false";
        case TriggerOutcome::StillTrue: return "still true, so it does not fire again";
        case TriggerOutcome::BlockRuns: return "true, but its block is still running";
        case TriggerOutcome::Outranked:
            return "outranked by " + cite(decision.rival) + wouldHave(decision.condition);
        case TriggerOutcome::JustArmed: return "just armed, and first tested on the next tick";
        case TriggerOutcome::NotArmed: return "not armed";
        case TriggerOutcome::Spent: return fmt::format("fired on tick {}", *decision.firedOn);
        case TriggerOutcome::NotTested: break;
        }
        return "not tested";
    }

    void addTrigger(const TriggerDecision& decision)
    {
        line(1, fmt::format("{}, priority {}: {}", cite(decision.span), spellNumber(decision.priority),
                            verdictOn(decision)));
        addTerms(decision.condition);
        for (const Interruption& stopped : decision.interruptions)
            line(2,
                 fmt::format("it {} {}{}", stopped.resumes ? "suspended" : "dropped", cite(stopped.span),
                             stopped.progress ? fmt::format(", {:.0f}% done", *stopped.progress * 100) : ""));
    }

    void addConnection(const ConnectionDecision& decision)
    {
        std::string verdict;
        switch (decision.verdict) {
        case Verdict::Chosen: verdict = "chosen"; break;
        case Verdict::False: verdict = "false"; break;
        case Verdict::NothingEligible: verdict = "true, but nothing in its node is eligible"; break;
        case Verdict::ResourceHeld: verdict = "true, but another behaviour has " + decision.resource; break;
        case Verdict::Outranked:
            verdict = fmt::format("outranked by priority {}{}", spellNumber(decision.rivalPriority),
                                  wouldHave(decision.trigger));
            break;
        }
        line(1, fmt::format("{}, priority {}: {}", cite(decision.span), spellNumber(decision.priority),
                            verdict));
        addTerms(decision.priorityTerms);
        addTerms(decision.trigger);
    }

    static std::string waitingFor(const Wait& wait)
    {
        switch (wait.kind) {
        case WaitKind::Time: return fmt::format(" until tick {}", wait.until);
        case WaitKind::Condition: return " for its condition";
        case WaitKind::Page:
            return fmt::format(" for page {} {} until tick {}", wait.page.column, wait.page.row, wait.until);
        case WaitKind::Trigger: return " by a trigger";
        case WaitKind::Steps: return " for " + wait.holder;
        case WaitKind::Nothing: return "";
        default: return " for " + wait.name + (wait.holder.empty() ? "" : ", which " + wait.holder + " has");
        }
    }

    static std::string_view wordForState(RunState state)
    {
        switch (state) {
        case RunState::Running: return "running";
        case RunState::Waiting: return "waiting";
        case RunState::Suspended: return "suspended";
        case RunState::Dropped: return "dropped";
        case RunState::Done: return "done";
        case RunState::Failed: return "failed";
        case RunState::Idle: break;
        }
        return "idle";
    }

    void addEntry(const StackEntry& entry)
    {
        std::string text = entry.kind == StackEntryKind::Order ? "from " + entry.name : cite(entry.span);
        if (entry.kind == StackEntryKind::Statement || entry.state != RunState::Running)
            text += fmt::format(": {}{}", wordForState(entry.state), waitingFor(entry.wait));
        line(1 + entry.depth, entry.detail.empty() ? text
                                                   : text +
                                                         (entry.kind == StackEntryKind::Statement ||
                                                                  entry.state != RunState::Running
                                                              ? ", "
                                                              : ", with ") +
                                                         entry.detail);
    }

    std::string obstacle(const WhyNot& answer) const
    {
        const std::string cause = cite(answer.cause);
        switch (answer.obstacle) {
        case Obstacle::None: return "it is running, or ran on this tick.";
        case Obstacle::Waiting:
            return fmt::format("it has begun, and is waiting{}.", waitingFor(answer.wait));
        case Obstacle::Suspended: return fmt::format("suspended by {}.", cause);
        case Obstacle::Dropped: return fmt::format("dropped by {}.", cause);
        case Obstacle::ResourceHeld:
            return fmt::format("{} has {}.", answer.rival.empty() ? "another behaviour" : cite(answer.rival),
                               answer.name);
        case Obstacle::NotArmed: return fmt::format("{} is not armed.", cause);
        case Obstacle::JustArmed: return fmt::format("{} is first tested on the next tick.", cause);
        case Obstacle::Spent:
            return fmt::format("{} fired on tick {}, and fires only once.", cause, answer.tick);
        case Obstacle::StillTrue: return fmt::format("{} has not been false since it fired.", cause);
        case Obstacle::False: return fmt::format("the condition of {} is false.", cause);
        case Obstacle::True: return fmt::format("the condition of {} is true.", cause);
        case Obstacle::Outranked:
            return fmt::format("{} has priority {}, and is outranked by {} with {}{}.", cause,
                               spellNumber(answer.priority), cite(answer.rival),
                               spellNumber(answer.rivalPriority), wouldHave(answer.condition));
        case Obstacle::NothingEligible: return fmt::format("{} holds, but nothing in its node does.", cause);
        case Obstacle::NotReached: return fmt::format("not reached; execution stands at {}.", cause);
        case Obstacle::Passed: return fmt::format("execution has gone past it; see {}.", cause);
        case Obstacle::NotRun:
            return fmt::format("{} is not running {}.", m_explanation.entity.name,
                               answer.name.empty() ? "this" : answer.name);
        case Obstacle::NotBegun: return "the entity is new, and runs nothing until the next tick.";
        case Obstacle::Stopped:
            return fmt::format("an error in {} stopped the entity: {}.", cause, answer.name);
        case Obstacle::Absent: break;
        }
        return "the entity does not exist on this tick.";
    }

    const Explanation& m_explanation;
    const language::SourceSet& m_sources;
    std::string m_text;
};

} // namespace

std::string inWords(const Explanation& explanation, std::span<const TreeTrace> trees)
{
    return Narrator(explanation).all(trees);
}

std::string inWords(const Explanation& explanation, const TreeAnswer& answer)
{
    return Narrator(explanation).whyNot(answer);
}

std::string inWords(const Explanation& explanation, const WhyNot& answer)
{
    return Narrator(explanation).whyNot(answer);
}

std::string inWords(const Difference& difference, const std::array<std::string, 2>& names)
{
    std::string text =
        fmt::format("On tick {}, the runs differ in {}:\n", difference.tick, subjectOf(difference));
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string& value = difference.values[side];
        text += fmt::format("  {}: {}\n", names[side],
                            difference.kind == DifferenceKind::Existence ? value.empty() ? "no" : "yes"
                            : value.empty()                              ? "nothing"
                                                                         : value);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (difference.explanations[side])
            text += fmt::format("\n== {} ==\n{}", names[side], inWords(*difference.explanations[side]));
    }
    return text;
}

std::string inWords(const Evaluation& evaluation, std::shared_ptr<const language::Scenario> scenario)
{
    return Narrator({.scenario = std::move(scenario)}).parts(evaluation);
}

std::string inWords(const Divergence& divergence)
{
    if (!divergence.lastAgreed)
        return language::tr("the replay differs from the recorded run by tick {}", divergence.tick);
    return language::tr(
        "the replay agrees with the recorded run up to tick {}, but differs from it by tick {}",
        *divergence.lastAgreed, divergence.tick);
}

std::string inWords(const RecordingError& error)
{
    switch (error.fault) {
    case RecordingFault::Unreadable: return language::tr("cannot read this file: {}", error.detail);
    case RecordingFault::NotARecording:
        return language::tr("this is not a recording; expected a file that run --record wrote");
    case RecordingFault::Newer:
        return language::tr("this recording has {}, which needs a newer Sandtable", error.detail);
    case RecordingFault::Truncated: return language::tr("this recording is truncated");
    case RecordingFault::Damaged: return language::tr("this recording is damaged: {}", error.detail);
    case RecordingFault::TooLarge:
        return language::tr("this recording unpacks to more than the limit of 256 MB");
    case RecordingFault::BadScenario: break;
    }
    return language::tr("the scenario in this recording cannot be run here: {}", error.detail);
}

} // namespace sandtable::debug
