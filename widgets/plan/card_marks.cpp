#include "widgets/plan/card_marks.h"

#include "widgets/plan/offered_fix.h"
#include "widgets/properties/editing.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/waits.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;
using debug::RunState;

namespace {

constexpr std::size_t mostNotes = 4;

struct CardMarkWords {
    Q_DECLARE_TR_FUNCTIONS(CardMarks)
};

/// The trigger that a wait blames, in the current text.
Form triggerOf(const Session& session, const debug::Wait& wait)
{
    const auto span = wait.cause.empty() ? std::nullopt : session.toCurrent(wait.cause);
    const Node node = span ? session.document().file(span->file).nodeAt(span->begin) : Node();
    const Form form(node, Category::Statement, coreVocabulary());
    return form.signature() && form.signature()->role == Role::Trigger ? form : Form();
}

std::optional<CardNote> explanation(Session& session, const debug::StackEntry& entry)
{
    const Form trigger = triggerOf(session, entry.wait);
    const QString cause = trigger.node() ? CardMarkWords::tr("“%1”").arg(plainSentence(trigger))
                                         : CardMarkWords::tr("a trigger");
    if (entry.state == RunState::Dropped) {
        CardNote note{
            {{}, CardMarkWords::tr("Dropped by %1. The plan goes on after this statement.").arg(cause)}};
        if (trigger.node() && std::ranges::count(trigger.node().children(), ":resume", &Node::text) == 0) {
            note.offer = CardMarkWords::tr("Add :resume");
            note.accept = [&session, node = trigger.node()] {
                applyEdit(session, setKeyword(node, ":resume", ""), CardMarkWords::tr("Add :resume"));
            };
        }
        return note;
    }
    if (entry.wait.kind == debug::WaitKind::Trigger)
        return CardNote{
            {{}, CardMarkWords::tr("Suspended by %1. Carries on when that block ends.").arg(cause)}};
    if (entry.state == RunState::Failed)
        return CardNote{{{}, toQString(entry.detail), Colour::Error}};
    if (entry.wait.kind > debug::WaitKind::Condition)
        return CardNote{{{}, looks::describe(entry.wait, *session.frame())}};
    return {};
}

void markStatement(Session& session, const debug::StackEntry& entry, CardMark& mark)
{
    const bool isPutAside = entry.state == RunState::Suspended || entry.state == RunState::Dropped;
    mark.style = {mark.badge.colour, !isPutAside, isPutAside};
    mark.progress = entry.progress;
    mark.detail = entry.state == RunState::Failed ? QString() : toQString(entry.detail);
    mark.hasProgressRow = entry.progress && (entry.wait.kind != debug::WaitKind::Time || isPutAside);
    if (auto note = explanation(session, entry))
        mark.notes = {std::move(*note)};
}

} // namespace

CardMarks liveMarks(Session& session, const PlanLayout& layout)
{
    CardMarks marks;
    const debug::EntityView* view = session.selectedView();
    // Before the first tick nothing has happened, and the cards are for editing.
    if (!view || session.frame()->tick == 0)
        return marks;
    // The card of a span of the frame, and whether it is that very statement rather than a fold that hides
    // it.
    const auto locate = [&](Span running) {
        const auto span = running.empty() ? std::nullopt : session.toCurrent(running);
        const int index = span ? layout.cardHolding(*span) : -1;
        return std::pair(index, index > 0 && layout[index].span.begin == span->begin);
    };

    for (const debug::TriggerView& trigger : view->triggers) {
        const auto [index, isExact] = locate(trigger.span);
        if (!isExact)
            continue;
        CardMark& mark = marks[index];
        const bool hasFired =
            trigger.state == debug::TriggerState::Running || trigger.state == debug::TriggerState::Fired;
        mark.badge = looks::of(trigger.state);
        mark.badgeStyle = trigger.state == debug::TriggerState::Running    ? BadgeStyle::Tinted
                          : trigger.state == debug::TriggerState::NotArmed ? BadgeStyle::Bare
                                                                           : BadgeStyle::Outlined;
        if (hasFired && trigger.firedOn)
            mark.badge.word = CardMarkWords::tr("Fired on tick %1").arg(*trigger.firedOn);
        if (trigger.state == debug::TriggerState::Running)
            mark.style = {Colour::Trigger};
    }

    using enum debug::StackEntryKind;
    for (const debug::StackEntry& entry : view->stack) {
        const auto [index, isAtCard] = locate(entry.span);
        // An error is at an expression within its statement.
        const bool isExact = isAtCard || (entry.kind == Statement && entry.state == RunState::Failed);
        if (index <= 0 || entry.kind == Trigger || (!isExact && !layout[index].isFolded()))
            continue;
        CardMark& mark = marks[index];
        mark.isReached |= std::ranges::none_of(view->triggers, [&](const debug::TriggerView& trigger) {
            return trigger.span.contains(entry.span);
        });
        if (entry.kind == Block) {
            if (isExact)
                mark.detail = toQString(entry.detail);
            continue;
        }
        if (isExact || mark.badge.word.isEmpty())
            mark.badge = looks::of(entry.state);
        const bool isHere = entry.state == RunState::Running || entry.state == RunState::Waiting ||
                            entry.state == RunState::Done;
        mark.gutter = isHere ? Badge{"current", {}, Colour::Current} : looks::of(entry.state);
        if (isExact)
            markStatement(session, entry, mark);
    }
    return marks;
}

int currentCard(const CardMarks& live)
{
    const auto found = std::ranges::find_if(
        live, [](const auto& mark) { return mark.second.gutter.colour == Colour::Current; });
    return found == live.end() ? -1 : found->first;
}

CardMarks problemMarks(Session& session, const PlanLayout& layout)
{
    CardMarks marks;
    Document& document = session.document();
    const std::shared_ptr<const Scenario> scenario = document.scenario();
    for (const Diagnostic& diagnostic : scenario->diagnostics) {
        const auto span = document.toCurrent(scenario->sources, diagnostic.span);
        const int index = span ? layout.cardHolding(*span) : -1;
        if (index < 0 || marks[index].notes.size() == mostNotes)
            continue;
        CardMark& mark = marks[index];
        Badge look = looks::of(diagnostic.severity);
        if (mark.style.colour != Colour::Error) {
            mark.gutter = look;
            mark.style = {look.colour};
        }
        look.word = toQString(diagnostic.message);
        CardNote& note = mark.notes.emplace_back(CardNote{look});
        if (const auto offered = document.isCompiled() ? offeredFix(session, diagnostic) : std::nullopt) {
            note.offer = toQString(offered->title);
            note.accept = [&document, fix = *offered] { document.apply(fix.splices, toQString(fix.title)); };
        }
    }
    return marks;
}

} // namespace sandtable::ui
