#include "debug/tree_words.h"

#include "debug/ending_words.h"

#include <cmath>

namespace sandtable::debug {
namespace {

using graph::TreeKind;

class TreeWords : public EndingWords
{
public:
    using EndingWords::EndingWords;

    /// Why a node has the turn. The highest rank is the most surprising.
    struct Turn {
        int rank = 0;
        Sentences words;
        /// The failure that led to it.
        const TreeEnding* cause = nullptr;
    };

    /// The last leaf that is running, or else the last node.
    std::uint32_t foremost(std::uint32_t node) const
    {
        std::uint32_t found = node;
        for (const std::uint32_t child : m_nodes[node].children) {
            if (m_nodes[child].state != NodeState::Running)
                continue;
            if (const std::uint32_t inner = foremost(child);
                m_nodes[inner].children.empty() || !m_nodes[found].children.empty())
                found = inner;
        }
        return found;
    }

    TreeAnswer running(std::uint32_t node) const
    {
        std::vector<Turn> turns;
        for (std::uint32_t at = node; m_nodes[at].parent; at = *m_nodes[at].parent)
            turns.push_back(turn(at));
        std::ranges::stable_sort(turns, std::greater(), &Turn::rank);
        TreeAnswer answer = answerOn(node, tr("%1 is running.").with(label(node)), m_nodes[node].started);
        if (!turns.empty() && turns[0].cause) {
            const std::uint32_t culprit = root(*turns[0].cause).node;
            answer.title = (culprit == node ? tr("%1 is running again, since it failed.")
                                            : tr("%1 is running because %2 failed."))
                               .with(label(node), label(culprit));
        }
        answer.grounds = waiting(node);
        for (std::size_t index = 0; index < std::min<std::size_t>(turns.size(), 2); ++index) {
            if (index == 0 || turns[index].rank > 1)
                answer.grounds += turns[index].words;
        }
        answer.grounds += admissions(node);
        return answer;
    }

    TreeAnswer ended() const
    {
        const TreeEnding& ending = *m_nodes[0].ending;
        return answerOn(root(ending).node, outcome(ending, m_trace.name), ending.tick, story(ending),
                        ending.state);
    }

    TreeAnswer notRunning(std::uint32_t index) const
    {
        const TracedNode& node = m_nodes[index];
        if (node.state == NodeState::Running)
            return running(index);
        if (node.ticked == m_trace.tick && node.halted != m_trace.tick)
            return answerOn(index, outcome(*node.ending), node.ticked, story(*node.ending, false),
                            node.state);
        TreeAnswer answer =
            answerOn(index, tr("%1 is not running.").with(label(index)), 0, {}, NodeState::Waiting);
        if (node.halted > 0) {
            answer.title = tr("%1 was halted on tick %2.").with(label(index), node.halted);
            answer.since = node.halted;
            if (node.haltedBy) {
                answer.grounds = story(*node.haltedBy);
            } else if (node.haltedFor) {
                answer.grounds = {tr("%1 took over.").with(label(*node.haltedFor))};
                if (m_nodes[*node.haltedFor].state == NodeState::Running)
                    answer.grounds += turn(*node.haltedFor).words;
            }
            return answer;
        }
        std::uint32_t branch = index;
        const auto isLive = [&](std::uint32_t at) { return m_nodes[at].ticked == m_nodes[0].ticked; };
        while (m_nodes[branch].parent && !isLive(*m_nodes[branch].parent))
            branch = *m_nodes[branch].parent;
        const std::optional<std::uint32_t> leftOut = lastLeftOut(index, branch);
        const Sentences own = node.ending ? story(*node.ending) : Sentences();
        if (leftOut)
            answer.grounds = own;
        if (m_nodes[branch].parent && !isLive(branch))
            answer.grounds += obstacle(branch, leftOut.has_value());
        if (leftOut) {
            answer.grounds += whyLeftOut(*leftOut);
            if (*leftOut != index)
                answer.grounds.push_back(tr("%1 is inside %2.").with(label(index), label(*leftOut)));
        } else if (branch != index || !hasHadTurn(index)) {
            answer.grounds += own;
        }
        return answer;
    }

    Turn turn(std::uint32_t index) const
    {
        const TracedNode& parent = m_nodes[*m_nodes[index].parent];
        const std::string above = label(*m_nodes[index].parent);
        const auto place = std::ranges::lower_bound(parent.children, index) - parent.children.begin();
        const std::uint32_t before =
            parent.children[static_cast<std::size_t>(std::max<std::ptrdiff_t>(place - 1, 0))];
        const std::int64_t rounds = parent.progress.rounds;
        const bool isEndless = parent.setting.starts_with('-');
        const auto after = [&](int rank, std::uint32_t earlier, const Sentence& so) {
            const TreeEnding* ending = m_nodes[earlier].ending.get();
            Turn made{rank,
                      ending ? story(*ending) : Sentences{tr("%1 ended long before.").with(label(earlier))}};
            made.words.push_back(so);
            made.cause = ending && rank > 1 && root(*ending).state == NodeState::Failed ? ending : nullptr;
            return made;
        };
        const auto plain = [](const Sentence& sentence, int rank = 0) { return Turn{rank, {sentence}}; };
        switch (parent.kind) {
        case TreeKind::Recovery:
            if (place == 1)
                return after(
                    4, before,
                    tr("So %1 runs its recovery, %2 of %3.").with(above, rounds + 1, parent.setting));
            if (rounds > 0)
                return after(3, index,
                             tr("%1 has recovered, and this is its retry %2 of %3.")
                                 .with(above, rounds, parent.setting));
            return plain(tr("This is the first try of %1.").with(above));
        case TreeKind::Retry: {
            const Sentence attempt = (isEndless ? tr("This is attempt %2 of %1, which has no limit.")
                                                : tr("This is attempt %2 of %3 by %1."))
                                         .with(above, rounds + 1, parent.setting);
            return rounds > 0 ? after(3, index, attempt) : plain(attempt);
        }
        case TreeKind::Repeat:
            return plain((isEndless ? tr("This is round %2 of %1, which has no limit.")
                                    : tr("This is round %2 of %3 in %1."))
                             .with(above, rounds + 1, parent.setting),
                         1);
        case TreeKind::Fallback:
        case TreeKind::AsyncFallback:
        case TreeKind::ReactiveFallback:
            if (place == 0)
                return plain(tr("%1 tries %2 first.").with(above, label(index)));
            return after(2, before, tr("So %1 falls back on %2.").with(above, label(index)));
        case TreeKind::RoundRobin:
            return plain(tr("%1 takes its children in turn, and has come to %2 of %3.")
                             .with(above, place + 1, parent.children.size()),
                         3);
        case TreeKind::IfThenElse:
        case TreeKind::WhileDoElse:
            if (place == 0)
                return plain(tr("%1 waits for its condition.").with(above));
            return after(2, parent.children[0], tr("So %1 chooses %2.").with(above, label(index)));
        case TreeKind::Switch:
            return plain((index == parent.children.back()
                              ? tr("%1 takes its default, since no case matches %2.")
                              : tr("%1 takes case %3, which matches %2."))
                             .with(above, parent.setting.empty() ? "''" : parent.setting, place + 1),
                         2);
        case TreeKind::TryCatch:
            if (index == parent.children.back()) {
                const auto failed =
                    std::ranges::find(parent.children, NodeState::Failed,
                                      [&](std::uint32_t child) { return m_nodes[child].state; });
                return after(4, failed == parent.children.end() ? before : *failed,
                             tr("So %1 runs its catch.").with(above));
            }
            [[fallthrough]];
        case TreeKind::Sequence:
        case TreeKind::AsyncSequence:
        case TreeKind::SequenceWithMemory:
        case TreeKind::ReactiveSequence:
        case TreeKind::PipelineSequence:
            if (place == 0)
                return plain(tr("%1 begins with %2.").with(above, label(index)));
            if (m_nodes[before].state == NodeState::Running)
                return plain(tr("%1 has come to %2, and keeps ticking the children before it.")
                                 .with(above, label(index)),
                             1);
            return after(1, before, tr("So %1 goes on to %2.").with(above, label(index)));
        case TreeKind::Parallel:
        case TreeKind::ParallelAll:
        case TreeKind::NonblockingSequence:
            return plain(tr("%1 runs its children side by side.").with(above));
        case TreeKind::Timeout:
            return parent.progress.deadline
                       ? plain(tr("%1 allows it until tick %2.").with(above, dueTick(parent)), 1)
                       : Turn();
        default: return {-1};
        }
    }

    /// What a running node waits for, if that is no child.
    Sentences waiting(std::uint32_t index) const
    {
        const TracedNode& node = m_nodes[index];
        if (foremost(index) != index)
            return {};
        if (node.progress.deadline)
            return {(node.kind == TreeKind::RateController ? tr("%1 ticks its child again on tick %2.")
                                                           : tr("%1 waits until tick %2."))
                        .with(label(index), dueTick(node))};
        if (node.kind == TreeKind::WhenUpdated)
            return {tr("%1 waits for its entry to be written.").with(label(index))};
        Sentences words;
        for (const std::uint32_t child : node.children) {
            if (m_nodes[child].ticked == m_trace.tick && m_nodes[child].ending)
                words = story(*m_nodes[child].ending);
        }
        if (!words.empty())
            words.push_back(node.kind == TreeKind::Retry
                                ? tr("%1 makes attempt %2 on the next tick.")
                                      .with(label(index), std::int64_t{node.progress.rounds} + 1)
                                : tr("%1 goes on with the next tick.").with(label(index)));
        return words;
    }

    Sentences admissions(std::uint32_t index) const
    {
        Sentences words;
        for (const ScriptReading& script : m_nodes[index].admissions)
            words.push_back((script.values.empty() ? tr("%1 let it start.") : tr("%1 let it start, with %2."))
                                .with(script.text, script.values));
        return words;
    }

private:
    static const TreeEnding& root(const TreeEnding& ending)
    {
        return ending.cause ? root(*ending.cause) : ending;
    }

    TreeAnswer answerOn(std::uint32_t node, Sentence title, Tick since, Sentences grounds = {},
                        NodeState state = NodeState::Running) const
    {
        return {m_nodes[node].span, state, since, std::move(title), std::move(grounds)};
    }

    double dueTick(const TracedNode& node) const
    {
        return std::ceil(*node.progress.deadline * m_trace.scenario->program->tickRate - 1e-6);
    }

    bool hasHadTurn(std::uint32_t branch) const
    {
        const TracedNode& node = m_nodes[branch];
        return node.ending && node.ending->tick >= m_nodes[*node.parent].started;
    }

    /// The highest node from `branch` down to `index` that its parent's last run, now ended, did not come to.
    std::optional<std::uint32_t> lastLeftOut(std::uint32_t index, std::uint32_t branch) const
    {
        std::optional<std::uint32_t> found;
        for (std::uint32_t at = index; at >= branch && m_nodes[at].parent; at = *m_nodes[at].parent) {
            const TracedNode& parent = m_nodes[*m_nodes[at].parent];
            if (parent.ending && parent.ending->tick == parent.ticked && parent.state != NodeState::Running &&
                m_nodes[at].ticked < parent.started)
                found = at;
        }
        return found;
    }

    Sentences whyLeftOut(std::uint32_t child) const
    {
        const TracedNode& parent = m_nodes[*m_nodes[child].parent];
        const std::string above = label(*m_nodes[child].parent);
        const TreeEnding& ending = *parent.ending;
        Sentences words = story(ending);
        const bool stoppedShort = ending.cause && ending.cause->node < child;
        if (stoppedShort && isFallback(parent.kind) && ending.state == NodeState::Done)
            words.push_back(
                tr("A fallback ends at its first success, so %1 did not try %2.").with(above, label(child)));
        else if (stoppedShort && isSequence(parent.kind) && ending.state == NodeState::Failed)
            words.push_back(tr("A sequence ends at its first failure, so %1 did not come to %2.")
                                .with(above, label(child)));
        else if (parent.kind == TreeKind::RoundRobin && ending.cause && !stoppedShort)
            words.insert(words.begin(), tr("%1 takes its children in turn, and has since gone on from %2.")
                                            .with(above, label(child)));
        else
            words.insert(words.begin(),
                         (m_nodes[child].ticked > 0
                              ? tr("%1 ran again, and ended on tick %2 without coming back to %3.")
                              : tr("%1 ended on tick %2 without coming to %3."))
                             .with(above, ending.tick, label(child)));
        return words;
    }

    static bool isFallback(TreeKind kind)
    {
        return kind >= TreeKind::Fallback && kind <= TreeKind::ReactiveFallback;
    }

    static bool isSequence(TreeKind kind)
    {
        return kind == TreeKind::PipelineSequence ||
               (kind >= TreeKind::Sequence && kind <= TreeKind::ReactiveSequence);
    }

    /// Why a parent that was ticked did not tick this child. With `isLeftOut`, whyLeftOut() tells the past.
    Sentences obstacle(std::uint32_t branch, bool isLeftOut) const
    {
        const std::uint32_t holder = *m_nodes[branch].parent;
        const TracedNode& parent = m_nodes[holder];
        const auto busy =
            std::ranges::find(parent.children.rbegin(), parent.children.rend(), NodeState::Running,
                              [&](std::uint32_t child) { return m_nodes[child].state; });
        const bool isBusy = busy != parent.children.rend();
        Sentences words;
        if (hasHadTurn(branch) && (!isBusy || *busy > branch)) {
            if (!isLeftOut) {
                words = {tr("%1 has had its turn in %2.").with(label(branch), label(holder))};
                words += story(*m_nodes[branch].ending);
            }
            words += parent.state == NodeState::Running ? waiting(holder) : Sentences();
        } else if (parent.state != NodeState::Running) {
            if (isLeftOut)
                return {};
            words = {tr("%1 ended without coming to it.").with(label(holder))};
            words += parent.ending ? story(*parent.ending) : Sentences();
        } else if (!isBusy) {
            words = waiting(holder);
        } else if (parent.kind == TreeKind::Recovery || isFallback(parent.kind)) {
            words = {tr("%1 comes to it only if %2 fails, and that is running.")
                         .with(label(holder), label(*busy))};
        } else if (isSequence(parent.kind)) {
            words = {tr("%1 comes to it only after %2 succeeds, and that is running.")
                         .with(label(holder), label(*busy))};
        } else {
            words = turn(*busy).words;
        }
        return words;
    }
};

} // namespace

std::string Sentence::text(std::string_view translated) const
{
    std::string text;
    for (std::size_t at = 0; at < translated.size(); ++at) {
        const auto number =
            static_cast<std::size_t>(at + 1 < translated.size() ? translated[at + 1] - '1' : -1);
        if (translated[at] == '%' && number < values.size()) {
            text += values[number];
            ++at;
        } else {
            text += translated[at];
        }
    }
    return text;
}

TreeAnswer whyInTree(const TreeTrace& trace)
{
    const TreeWords words(trace);
    return trace.nodes[0].state == NodeState::Running ? words.running(words.foremost(0)) : words.ended();
}

bool treeSaysMore(const Explanation& explanation, const TreeTrace& trace)
{
    const Headline& headline = explanation.headline;
    if (headline.cause != Cause::Plan)
        return headline.cause == Cause::Idle;
    return trace.nodes[0].state == NodeState::Running;
}

std::optional<TreeAnswer> whyNotInTree(std::span<const TreeTrace> traces, const WhyNot& plain)
{
    using enum Obstacle;
    const language::Span span = plain.span;
    if (plain.obstacle != None && plain.obstacle != NotReached && plain.obstacle != Passed &&
        plain.obstacle != NotRun && (plain.obstacle != Waiting || plain.wait.kind != WaitKind::Time))
        return {};
    // An element of a subtree may be several nodes, of which the liveliest is meant.
    const auto life = [](const TracedNode& node) {
        return std::pair(node.state == NodeState::Running, node.ticked);
    };
    for (const TreeTrace& trace : traces) {
        std::optional<std::uint32_t> best;
        for (std::uint32_t index = 0; index < trace.nodes.size(); ++index) {
            if (trace.nodes[index].span == span &&
                (!best || life(trace.nodes[index]) > life(trace.nodes[*best])))
                best = index;
        }
        if (best)
            return TreeWords(trace).notRunning(*best);
    }
    return {};
}

std::vector<TreeLine> runningLines(const TreeTrace& trace)
{
    const TreeWords words(trace);
    std::vector<TreeLine> lines;
    std::vector<std::uint32_t> depths(trace.nodes.size());
    for (std::uint32_t index = 0; index < trace.nodes.size() && lines.size() < 300; ++index) {
        const TracedNode& node = trace.nodes[index];
        if (node.state != NodeState::Running)
            continue;
        depths[index] = node.parent ? depths[*node.parent] + 1 : 0;
        TreeLine& line = lines.emplace_back(TreeLine{node.span, words.label(index), depths[index]});
        if (node.parent)
            line.remarks = words.turn(index).words;
        line.remarks += words.admissions(index);
        line.remarks += words.waiting(index);
    }
    return lines;
}

std::vector<TreeLine> endedLines(const TreeTrace& trace)
{
    const TreeWords words(trace);
    std::vector<TreeLine> lines;
    for (const auto& ending : trace.endings) {
        if (Sentences reason = words.reason(*ending); !ending->cause || !reason.empty())
            lines.push_back({trace.nodes[ending->node].span, words.label(ending->node), 0, ending->state,
                             std::move(reason)});
    }
    return lines;
}

} // namespace sandtable::debug
