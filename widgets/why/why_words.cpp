#include "widgets/why/why_words.h"

#include "debug/label.h"
#include "language/form.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/waits.h"
#include "widgets/theme/words.h"

#include <QRegularExpression>

namespace sandtable::ui {

using language::Span;

namespace {

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace

QString briefly(std::string_view values)
{
    static const QRegularExpression longFraction(QStringLiteral("(\\d\\.0*\\d{3})\\d{2,}"));
    return toQString(values).replace(longFraction, QStringLiteral("\\1…"));
}

QString WhyWords::quote(Span span) const
{
    constexpr qsizetype longest = 70;
    const QString text = toQString(looks::headline(*m_why.scenario, span)).simplified();
    if (text.size() <= longest)
        return text;
    const qsizetype gap = text.lastIndexOf(u' ', longest - 3);
    return text.left(gap > longest / 2 ? gap : longest - 3) +
           (text.startsWith(u'(') ? QStringLiteral(" …)") : QStringLiteral(" …"));
}

QString WhyWords::quoteCall(Span span) const
{
    const language::Node node = debug::formAt(m_why.scenario->sources, span);
    const bool isConnection = node.child(2) && language::Form(node, *m_why.scenario->vocabulary).category() ==
                                                   language::Category::Connection;
    return quote(isConnection ? node.child(2).span() : span);
}

QString WhyWords::grounds(const debug::Evaluation& condition) const
{
    if (!condition.problem.empty())
        return tr("It ends in an error: %1.").arg(translatedMessage(condition.problem));
    constexpr qsizetype most = 2;
    QStringList parts;
    for (const debug::Term& term : condition.terms) {
        const std::string_view head = debug::formAt(m_why.scenario->sources, term.span).head();
        if (!term.truth || term.working.empty() || head == "and" || head == "or" || head == "not" ||
            parts.size() == most)
            continue;
        parts.append((*term.truth                             ? tr("%1 is true: %2.")
                      : term.kind == debug::TermKind::BuiltIn ? tr("%1 is false: %2.")
                                                              : tr("%1 is false: %2 does not hold."))
                         .arg(quote(term.span), briefly(term.working)));
    }
    if (parts.isEmpty() && !condition.terms.empty() && condition.terms[0].kind != debug::TermKind::Literal)
        return (condition.holds() ? tr("%1 is true.") : tr("%1 is false."))
            .arg(quote(condition.terms[0].span));
    return sentences(parts);
}

QString WhyWords::wouldHave(const debug::Evaluation& condition)
{
    return condition.terms.empty() ? QString()
           : condition.holds()     ? tr("Its condition would have held.")
                                   : tr("Its condition would not have held either.");
}

QString WhyWords::interruptions(const debug::TriggerDecision& trigger) const
{
    QStringList parts;
    for (const debug::Interruption& task : trigger.interruptions) {
        const QString what = task.progress ? tr("%1 at %2%")
                                                 .arg(quote(task.span),
                                                      QString::number(static_cast<int>(*task.progress * 100)))
                                           : quote(task.span);
        parts.append((task.resumes ? tr("It suspended %1, which carries on afterwards.")
                                   : tr("It dropped %1, since it has no :resume."))
                         .arg(what));
    }
    return sentences(parts);
}

QString WhyWords::groundsOfChoice() const
{
    QStringList path;
    QString reason;
    QString rank;
    for (const debug::NodeDecision& node : m_why.nodes) {
        const auto chosen =
            std::ranges::find(node.connections, debug::Verdict::Chosen, &debug::ConnectionDecision::verdict);
        if (chosen == node.connections.end())
            continue;
        path.append(toQString(m_why.scenario->definition(node.definition).name));
        if (const QString words = grounds(chosen->trigger); !words.isEmpty())
            reason = words;
        rank =
            (chosen == node.connections.begin() ? tr("It has the highest priority there, %1.")
                                                : tr("Its priority is %1, and nothing above it is eligible."))
                .arg(chosen->priority, 0, 'g', 4);
    }
    return path.isEmpty() ? QString()
                          : sentences({tr("It was chosen in %1.").arg(path.join(u" › ")), rank, reason});
}

Answer WhyWords::why(const debug::Explanation* origin) const
{
    const debug::Headline& headline = m_why.headline;
    const QString name = toQString(m_why.entity.name);
    const QString doing = headline.doing.empty() ? tr("nothing") : quote(headline.doing);
    const QString because = quote(headline.because);
    const QString since = QString::number(headline.since);
    const auto say = [&](const char* icon, Colour colour, const QString& title, const QString& note = {}) {
        return Answer{icon, colour, title, note,
                      headline.because.empty() ? headline.doing : headline.because};
    };
    switch (headline.cause) {
    case debug::Cause::Absent: return say("info", Colour::Muted, tr("It does not exist on this tick."));
    case debug::Cause::NotBegun:
        return say("info", Colour::Muted, tr("%1 has not begun yet.").arg(name),
                   tr("%1 begins on tick %2.").arg(because, since));
    case debug::Cause::Error:
        return say("error", Colour::Error,
                   tr("%1 was stopped on tick %2 by an error in %3.").arg(name, since, doing),
                   toQString(headline.detail));
    case debug::Cause::Trigger: {
        const debug::Explanation& then = origin ? *origin : m_why;
        const auto fired = std::ranges::find(then.triggers, headline.because, &debug::TriggerDecision::span);
        const WhyWords words(then);
        QStringList note{tr("%1 fired on tick %2.").arg(because, since)};
        if (fired != then.triggers.end() && then.tick == headline.since)
            note << (fired->outcome == debug::TriggerOutcome::Forced ? tr("An intervention fired it.")
                                                                     : words.grounds(fired->condition))
                 << words.interruptions(*fired);
        return say("fired", Colour::Trigger, tr("%1 runs %2 because a trigger fired.").arg(name, doing),
                   sentences(note));
    }
    case debug::Cause::Order:
        return say("message", Colour::Accent, tr("%1 runs %2 because it was ordered to.").arg(name, doing),
                   headline.sender.empty() ? tr("The order %1 began on tick %2.").arg(because, since)
                                           : tr("%1 ordered %2, which began on tick %3.")
                                                 .arg(toQString(headline.sender), because, since));
    case debug::Cause::Choice:
        return say("shady", Colour::Running,
                   tr("%1 runs %2 because its Shady tree chose it.").arg(name, doing), groundsOfChoice());
    case debug::Cause::NothingEligible:
        return say("not-armed", Colour::Held, tr("%1 is idle because nothing is eligible.").arg(name),
                   tr("No connection of %1 leads to a leaf that can run.").arg(because));
    case debug::Cause::Plan:
        return say("plan", Colour::Accent, tr("%1 runs %2 because its plan has come to it.").arg(name, doing),
                   tr("%1 reached it on tick %2.").arg(because, since));
    case debug::Cause::Idle: break;
    }
    return say("not-armed", Colour::Muted, tr("%1 is idle.").arg(name),
               tr("It has no behaviour left to run."));
}

Answer WhyWords::whyNot(const debug::WhyNot& answer, const QString& waiting) const
{
    using enum debug::Obstacle;
    const QString cause = quote(answer.cause);
    const QString name = toQString(answer.name);
    const QString whose =
        cause == quoteCall(answer.span) ? QString() : tr("That is the condition of %1.").arg(cause);
    const auto say = [&](const char* icon, Colour colour, const QString& title,
                         const QStringList& note = {}) {
        return Answer{icon, colour, title.arg(quoteCall(answer.span)), sentences(note), answer.cause};
    };
    switch (answer.obstacle) {
    case None: return say("play", Colour::Running, tr("%1 is running, or ran on this tick."));
    case Waiting: return say("hourglass", Colour::Trigger, tr("%1 has begun, and is waiting."), {waiting});
    case Suspended:
        return say("pause", Colour::Held, tr("%1 is suspended."),
                   {tr("It carries on when the block of %1 ends.").arg(cause)});
    case Dropped:
        return say("cancelled", Colour::Error, tr("%1 was dropped."),
                   {tr("%1 fired. With :resume, the task would carry on afterwards.").arg(cause)});
    case ResourceHeld:
        return say("lock", Colour::Trigger, tr("%1 needs a resource that is held."),
                   {tr("%1 has %2.")
                        .arg(answer.rival.empty() ? tr("Another behaviour") : quote(answer.rival), name)});
    case NotArmed:
        return say("not-armed", Colour::Muted, tr("%1 is not armed."),
                   {tr("The plan has not reached %1, so it is not tested.").arg(cause)});
    case JustArmed:
        return say("armed", Colour::Muted, tr("%1 has only just been armed."),
                   {tr("%1 is first tested on the next tick.").arg(cause)});
    case Spent:
        return say("check", Colour::Trigger, tr("%1 has had its turn."),
                   {tr("%1 fired on tick %2, and a when fires only once.")
                        .arg(cause, QString::number(answer.tick))});
    case StillTrue:
        return say("armed", Colour::Page, tr("%1 waits for a condition to turn false."),
                   {tr("%1 has not been false since it fired.").arg(cause)});
    case False:
        if (answer.cause == answer.span &&
            debug::isTrigger(debug::formAt(m_why.scenario->sources, answer.span)))
            return {"close", Colour::Muted, tr("This trigger does not fire because its condition is false."),
                    grounds(answer.condition), answer.cause};
        return say("close", Colour::Muted, tr("%1 is not running because a condition is false."),
                   {grounds(answer.condition), whose});
    case True:
        return say("branch", Colour::Muted, tr("%1 is not running because a condition is true."),
                   {grounds(answer.condition), whose});
    case Outranked:
        return say("arrow-down", Colour::Held, tr("%1 is outranked."),
                   {tr("%1 has priority %2 against its %3, and came first.")
                        .arg(quoteCall(answer.rival), QString::number(answer.rivalPriority),
                             QString::number(answer.priority)),
                    wouldHave(answer.condition)});
    case NothingEligible:
        return say("not-armed", Colour::Muted, tr("%1 leads to nothing that is eligible."),
                   {tr("%1 holds, but nothing in its node does.").arg(cause)});
    case NotReached:
        return say("not-armed", Colour::Muted, tr("%1 has not been reached."),
                   {tr("Execution stands at %1.").arg(cause)});
    case Passed:
        return say("check", Colour::Muted, tr("Execution has gone past %1."),
                   {answer.cause.empty() ? QString() : tr("See %1.").arg(cause)});
    case NotRun:
        return say(
            "not-armed", Colour::Muted, tr("%1 is in a behaviour that is not running."),
            {name.isEmpty() ? QString() : tr("%1 does not run %2.").arg(toQString(m_why.entity.name), name)});
    case NotBegun:
        return say("info", Colour::Muted, tr("%1 cannot run yet: the entity begins on the next tick."));
    case Stopped:
        return say("error", Colour::Error, tr("%1 cannot run after an error."),
                   {tr("%1 stopped the entity: %2.").arg(cause, name)});
    case Absent: break;
    }
    return say("info", Colour::Muted, tr("%1 cannot run: the entity does not exist on this tick."));
}

QString WhyWords::remark(const debug::TriggerDecision& trigger) const
{
    using enum debug::TriggerOutcome;
    switch (trigger.outcome) {
    case Outranked:
        return sentences({tr("Not tested during the block of %1.").arg(quote(trigger.rival)),
                          wouldHave(trigger.condition)});
    case False:
        return m_why.headline.cause == debug::Cause::Trigger && m_why.headline.because == trigger.span
                   ? tr("It is false now, but its block runs on.")
                   : QString();
    case StillTrue: return tr("It must turn false before it can fire again.");
    case BlockRuns: return tr("It holds, but its block is still on the stack.");
    case Spent: return tr("It fired on tick %1, and fires only once.").arg(trigger.firedOn.value_or(0));
    default: return interruptions(trigger);
    }
}

QString WhyWords::remark(const debug::ConnectionDecision& connection) const
{
    if (connection.verdict == debug::Verdict::ResourceHeld)
        return tr("It holds, but another behaviour has %1.").arg(toQString(connection.resource));
    return connection.verdict == debug::Verdict::Outranked && connection.trigger.holds()
               ? tr("It would have held, but %1 came first.").arg(quoteCall(connection.rival))
               : QString();
}

Badge WhyWords::look(debug::TriggerOutcome outcome)
{
    using enum debug::TriggerOutcome;
    using debug::TriggerState;
    switch (outcome) {
    case Fired: return {"fired", tr("Fired"), Colour::Trigger};
    case Forced: return {"fired", tr("Fired by hand"), Colour::Trigger};
    case False: return looks::of(TriggerState::False);
    case StillTrue: return looks::of(TriggerState::StillTrue);
    case BlockRuns: return looks::of(TriggerState::Running);
    case Outranked: return looks::of(TriggerState::Outranked);
    case JustArmed: return looks::of(TriggerState::JustArmed);
    case NotArmed: return looks::of(TriggerState::NotArmed);
    case Spent: return {"check", tr("Has fired"), Colour::Muted};
    case NotTested: return {"skipped", tr("Not tested"), Colour::Faint};
    }
    Q_UNREACHABLE();
}

} // namespace sandtable::ui
