#include "widgets/stack/stack_cards.h"

#include "language/xml/element.h"
#include "widgets/inspector/readings.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/waits.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

using debug::RunState;
using debug::StackEntry;
using debug::StackEntryKind;

struct StackWords {
    Q_DECLARE_TR_FUNCTIONS(StackPanel)
};

/// A scenario's own behaviour hides a built-in statement of that name.
Badge lookOfCall(const language::Scenario& scenario, const std::string& name)
{
    using enum language::DefinitionKind;
    for (const language::Definition& definition : scenario.definitions) {
        if (definition.kind >= Plan && definition.kind <= Graph && definition.name == name)
            return looks::of(definition.kind);
    }
    const language::Signature* signature = scenario.vocabulary->statement(name);
    return signature ? looks::of(*signature) : looks::of(Plan);
}

CardStyle boxFor(RunState state)
{
    switch (state) {
    case RunState::Running:
    case RunState::Failed: return {.colour = looks::of(state).colour, .strong = true};
    case RunState::Waiting: return {.colour = looks::of(state).colour};
    case RunState::Suspended:
    case RunState::Dropped: return {.colour = looks::of(state).colour, .dashed = true};
    case RunState::Done:
    case RunState::Idle: return {};
    }
    Q_UNREACHABLE();
}

QString noteFor(const StackEntry& entry, const debug::Frame& frame)
{
    switch (entry.state) {
    case RunState::Dropped:
        return StackWords::tr(
                   "Dropped by %1. When that block ends, the plan goes on with the next statement.")
            .arg(toQString(looks::headline(*frame.scenario, entry.wait.cause)).simplified());
    case RunState::Failed: return toQString(entry.detail);
    case RunState::Idle:
        return entry.kind == StackEntryKind::Behaviour && frame.tick > 0
                   ? StackWords::tr("No connection is eligible. It chooses again on each tick.")
                   : QString();
    case RunState::Done:
        return entry.kind == StackEntryKind::Statement ? StackWords::tr("It ended on this tick.") : QString();
    default: break;
    }
    const QString wait = looks::describe(entry.wait, frame);
    return entry.wait.kind == debug::WaitKind::Condition
               ? (wait + ' ' + readings(entry.wait.cause, frame)).trimmed()
               : wait;
}

} // namespace

bool isYetToStart(const StackEntry& entry)
{
    // No task is issued on tick 0.
    return entry.wait.kind == debug::WaitKind::Time && entry.since == 0;
}

Card stackCard(const StackEntry& entry, const debug::Frame& frame)
{
    const language::Scenario& scenario = *frame.scenario;
    Card card{.depth = static_cast<int>(entry.depth),
              .detail = entry.state == RunState::Failed ? QString() : toQString(entry.detail),
              .progress = entry.progress,
              .isSuspended = entry.state == RunState::Suspended,
              .state = looks::of(entry.state),
              .stateStyle = BadgeStyle::Bare,
              .note = noteFor(entry, frame),
              .span = entry.span};
    Badge look;
    switch (entry.kind) {
    case StackEntryKind::Behaviour:
        look = lookOfCall(scenario, entry.name);
        card.title = toQString(entry.name);
        break;
    case StackEntryKind::Order:
        look = {"message", {}, Colour::Accent};
        card.title = StackWords::tr("For %1").arg(toQString(entry.name));
        card.code = looks::headline(scenario, entry.span);
        break;
    case StackEntryKind::Choice:
        look = {"node", {}, Colour::Running};
        card.title = toQString(entry.name);
        card.code = scenario.sources.text(entry.span);
        break;
    case StackEntryKind::Branch:
        look = scenario.vocabulary->composite(entry.name)
                   ? looks::of(*scenario.vocabulary->composite(entry.name))
                   : Badge{"step", {}, Colour::Held};
        if (language::xml::isXmlFile(scenario.sources.file(entry.span.file).path()))
            look = {"branch", {}, Colour::Held};
        card.title = toQString(entry.name);
        // A step that someone else runs has no statement under it.
        if (entry.state == RunState::Waiting) {
            card.box = boxFor(entry.state);
            card.stateStyle = BadgeStyle::Tinted;
        }
        break;
    case StackEntryKind::Trigger:
        look = {"fired", {}, Colour::Trigger};
        card.code = looks::headline(scenario, entry.span);
        card.state = {{}, StackWords::tr("Fired on tick %1").arg(entry.since), Colour::Trigger};
        card.stateStyle = BadgeStyle::Tinted;
        break;
    case StackEntryKind::Statement:
        // Letting time pass is no cause for attention.
        card.box = entry.wait.kind == debug::WaitKind::Time ? CardStyle() : boxFor(entry.state);
        card.stateStyle = BadgeStyle::Tinted;
        [[fallthrough]];
    case StackEntryKind::Block:
        look = lookOfCall(scenario, entry.name);
        card.code = looks::headline(scenario, entry.span);
        break;
    }
    card.icon = look.icon;
    if (isYetToStart(entry)) {
        card.state = {"current", StackWords::tr("Next"), Colour::Muted};
        card.note = StackWords::tr("Starts on tick %1.").arg(entry.wait.until);
    }
    card.iconColour = look.colour;
    // What only holds other lines is running as a matter of course, so the word is kept for the statement.
    if (card.stateStyle == BadgeStyle::Bare && entry.state == RunState::Running)
        card.state.icon = card.state.word = {};
    return card;
}

QStringList stepsNaming(const debug::EntityMark& entity, const debug::Frame& frame)
{
    constexpr qsizetype mostSteps = 3;
    const debug::Species& species = (*frame.species)[entity.species];
    const std::string name = frame.name(entity);
    QStringList steps;
    for (const language::Definition& step : frame.scenario->definitions) {
        if (step.kind != language::DefinitionKind::Step || steps.size() == mostSteps)
            continue;
        bool namesIt = false;
        QStringList earlier;
        for (const language::Node option : step.form.arguments()) {
            const std::string_view who = option.child(1).name();
            namesIt |= option.head() == "by" ? who == name : option.head() == "each" && who == species.name;
            for (const language::Node other :
                 option.head() == "after" ? option.arguments() : language::Node().children())
                earlier << toQString(other.name());
        }
        if (!namesIt)
            continue;
        const QString place =
            StackWords::tr("%1 of %2")
                .arg(toQString(step.form.child(1).name()), toQString(step.form.parent().child(1).name()));
        steps << (earlier.empty()
                      ? place
                      : StackWords::tr("%1, after %2").arg(place, earlier.join(QStringLiteral(", "))));
    }
    return steps;
}

std::vector<debug::StackEntry> pageRequests(EntityId entity, const debug::Frame& frame)
{
    std::vector<StackEntry> entries;
    for (const auto* queue : {&frame.terrain.setLocations, &frame.terrain.creations}) {
        for (const debug::PageWaiter& request : *queue) {
            if (request.entity == entity && !request.cancelledOn)
                entries.push_back({.state = RunState::Waiting,
                                   .span = request.span,
                                   .name = queue == &frame.terrain.creations ? "create" : "set-location",
                                   .wait = {.kind = debug::WaitKind::Page,
                                            .page = request.page,
                                            .until = request.arrives}});
        }
    }
    return entries;
}

} // namespace sandtable::ui
