#include "debug/ending_words.h"

#include "debug/anchor.h"
#include "debug/label.h"

namespace sandtable::debug {

std::string EndingWords::label(std::uint32_t node) const
{
    return labelOf(formAt(m_trace.scenario->sources, m_nodes[node].span));
}

Sentences EndingWords::reason(const TreeEnding& ending) const
{
    using graph::TreeKind;
    const bool failed = ending.state == NodeState::Failed;
    const std::string name = label(ending.node);
    if (const auto& script = ending.script) {
        const Sentence sentence = script->values.empty()
                                      ? script->held ? tr("Its %1 was true.") : tr("Its %1 was false.")
                                  : script->held ? tr("Its %1 was true, with %2.")
                                                 : tr("Its %1 was false, with %2.");
        return {sentence.with(script->text, script->values)};
    }
    if (ending.scenario)
        return {mockWords(language::mockOf(*ending.scenario, ending.mock))};
    const bool childFailed = ending.cause && ending.cause->state == NodeState::Failed;
    switch (m_nodes[ending.node].kind) {
    case TreeKind::Timeout: return !ending.cause ? Sentences{tr("Its time ran out.")} : Sentences();
    case TreeKind::RunOnce:
    case TreeKind::SingleTrigger:
        return !ending.cause ? Sentences{tr("It runs its child only once.")} : Sentences();
    case TreeKind::WhenUpdated:
        return !ending.cause ? Sentences{tr("Its entry has not been written since it last looked.")}
                             : Sentences();
    case TreeKind::Loop: return !ending.cause ? Sentences{tr("Its queue is empty.")} : Sentences();
    case TreeKind::Gate: return !ending.cause ? Sentences{tr("Its two values differ.")} : Sentences();
    case TreeKind::Retry:
        return failed ? Sentences{tr("%1 had no attempt left of its %2.").with(name, ending.setting)}
                      : Sentences();
    case TreeKind::Recovery:
        if (!failed || !ending.cause)
            return {};
        return {ending.cause->node == m_nodes[ending.node].children[0]
                    ? tr("%1 had no retry left of its %2.").with(name, ending.setting)
                    : tr("So %1 could not recover.").with(name)};
    case TreeKind::RoundRobin:
        return failed ? Sentences{tr("%1 had no child left to try.").with(name)} : Sentences();
    case TreeKind::Inverter:
    case TreeKind::ForceSuccess:
    case TreeKind::ForceFailure:
        if (!ending.cause || failed == childFailed)
            return {};
        return {
            (failed ? tr("%1 turned that into failure.") : tr("%1 turned that into success.")).with(name)};
    default: return {};
    }
}

Sentence EndingWords::mockWords(const language::LeafMock& mock)
{
    const std::string results = spellResults(mock.results);
    if (!mock.form)
        return tr("It has the default mock, which succeeds at once.");
    if (mock.results.empty())
        return tr("It is mocked by %1.").with(labelOf(mock.form));
    if (mock.results.size() > 1)
        return tr("Its mock gives these in turn: %1.").with(results);
    return (mock.seconds.empty() ? tr("Its mock gives %1.") : tr("Its mock gives %1 after %2 s."))
        .with(results, mock.seconds);
}

Sentence EndingWords::outcome(const TreeEnding& ending) const
{
    return outcome(ending, label(ending.node));
}

Sentence EndingWords::outcome(const TreeEnding& ending, const std::string& name)
{
    const Sentence sentence = ending.state == NodeState::Done     ? tr("%1 succeeded on tick %2.")
                              : ending.state == NodeState::Failed ? tr("%1 failed on tick %2.")
                                                                  : tr("%1 was skipped on tick %2.");
    return sentence.with(name, ending.tick);
}

Sentences EndingWords::story(const TreeEnding& ending, bool namesOutcome) const
{
    Sentences words = ending.cause   ? story(*ending.cause)
                      : namesOutcome ? Sentences{outcome(ending)}
                                     : Sentences();
    words += reason(ending);
    return words;
}

} // namespace sandtable::debug
