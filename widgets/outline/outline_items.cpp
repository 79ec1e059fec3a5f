#include "widgets/inspector/entity_panel.h"
#include "widgets/outline/outline_model.h"
#include "widgets/theme/looks.h"

#include <QLocale>

// How the rows of an OutlineModel look.
namespace sandtable::ui {
namespace {

/// The worst of the problems that lie in a span.
std::optional<language::Severity> problemIn(const language::Scenario& scenario, language::Span span)
{
    std::optional<language::Severity> worst;
    const auto start = [](const language::Diagnostic& problem) {
        return std::pair(problem.span.file, problem.span.begin);
    };
    for (auto problem =
             std::ranges::lower_bound(scenario.diagnostics, std::pair(span.file, span.begin), {}, start);
         problem != scenario.diagnostics.end() && start(*problem) < std::pair(span.file, span.end) &&
         worst != language::Severity::Error;
         ++problem)
        worst = problem->severity;
    return worst;
}

double lengthOf(const std::vector<language::Coordinates>& corners)
{
    double metres = 0;
    for (std::size_t i = 1; i < corners.size(); ++i)
        metres += std::hypot(corners[i].x - corners[i - 1].x, corners[i].y - corners[i - 1].y);
    return metres;
}

/// Whether an entity's stack has the behaviour, or has the node or step under its owner.
bool isOnStack(const debug::EntityView& entity, const language::Scenario& scenario,
               const language::Definition& definition)
{
    using enum language::DefinitionKind;
    const bool isPart = definition.owner != language::DefinitionId::None;
    if (!isPart && (definition.kind < Plan || definition.kind > Graph))
        return false;
    const std::string& behaviour = isPart ? scenario.definition(definition.owner).name : definition.name;
    bool isInside = false;
    std::uint32_t depth = 0;
    for (const debug::StackEntry& entry : entity.stack) {
        isInside = isInside && entry.depth > depth;
        if (entry.kind == debug::StackEntryKind::Behaviour && entry.name == behaviour &&
            entry.state != debug::RunState::Done && entry.state != debug::RunState::Failed) {
            isInside = true;
            depth = entry.depth;
        }
        const bool isPartEntry =
            entry.kind == debug::StackEntryKind::Choice || entry.kind == debug::StackEntryKind::Branch;
        if (isInside && (!isPart || (isPartEntry && entry.name == definition.name)))
            return true;
    }
    return false;
}

} // namespace

OutlineModel::Item OutlineModel::item(int number) const
{
    const Row& shown = row(number);
    Item item{.depth = shown.depth, .isOpen = shown.holds ? std::optional(shown.isOpen) : std::nullopt};
    if (shown.kind == Kind::Section) {
        item.isSection = true;
        item.name = sectionTitle(shown.index);
        item.note = shown.value > 0 ? QLocale().toString(shown.value) : QString();
    } else if (shown.kind == Kind::Definition) {
        describeDefinition(shown, item);
    } else {
        describeEntity(shown, item);
    }
    return item;
}

void OutlineModel::describeEntity(const Row& shown, Item& item) const
{
    const EntityGroup& group = m_rows.groups.all()[shown.index];
    const Badge triggered{"fired", triggeredWord(), Colour::Trigger};
    item.icon = group.icon;
    if (shown.kind == Kind::Group) {
        item.name = toQString(group.name);
        if (group.members.size() != group.living)
            item.note = tr("%L1 of %L2").arg(group.members.size()).arg(group.living);
        else if (m_content.frame || group.declared)
            item.note = tr("× %L1").arg(m_content.frame ? group.living : *group.declared);
        if (!shown.isOpen && group.hasTriggered)
            item.marks.push_back(triggered);
        if (!shown.isOpen && group.hasFailed)
            item.marks.push_back(looks::of(debug::Activity::Failed));
        return;
    }
    const debug::EntityMark& mark = m_content.frame->entities[shown.value];
    item.colour = Colour::Accent;
    item.name = toQString(m_content.frame->name(mark));
    item.isLive = mark.id == m_content.selected;
    item.note = toQString(m_content.frame->statement(mark).head());
    if (mark.triggered)
        item.marks.push_back(triggered);
    item.marks.push_back(looks::of(mark.activity));
}

void OutlineModel::describeDefinition(const Row& shown, Item& item) const
{
    const language::Scenario& scenario = *m_content.scenario;
    const language::Definition& definition = scenario.definitions[shown.index];
    const Badge kind = looks::of(definition.kind);
    item.icon = kind.icon;
    item.colour = kind.colour;
    item.name = toQString(definition.name);
    if (definition.kind == language::DefinitionKind::Route)
        item.note = tr("%L1 m").arg(lengthOf(definition.points), 0, 'f', 0);
    else if (definition.kind == language::DefinitionKind::Global)
        item.note = kind.word.toLower();
    else if (definition.isReplaced)
        item.marks.push_back({"skipped", tr("replaced by the host"), Colour::Muted});
    else if (definition.kind == language::DefinitionKind::Param)
        item.note = toQString(definition.value);
    if (definition.kind == language::DefinitionKind::Param &&
        scenario.sources.overrides().contains(definition.name))
        item.marks.push_back({"edit", tr("Set in place of its default"), Colour::Trigger});
    if (const auto problem = definition.form ? problemIn(scenario, definition.form.span()) : std::nullopt)
        item.marks.push_back(looks::of(*problem));

    const debug::Frame* frame = m_content.frame.get();
    item.isLive = frame && frame->selected && isOnStack(*frame->selected, scenario, definition);
    if (item.isLive)
        item.marks.push_back(
            {"play", tr("Run by %1").arg(toQString(frame->selected->name)), Colour::Running});
}

QString OutlineModel::text(int number) const
{
    const Item shown = item(number);
    QStringList parts{shown.name, shown.note};
    for (const Badge& mark : shown.marks)
        parts.append(mark.word);
    if (shown.isOpen == false)
        parts.append(tr("folded"));
    return joined(parts);
}

} // namespace sandtable::ui
