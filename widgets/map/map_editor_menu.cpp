#include "widgets/map/map_editor.h"

#include "language/lexer.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/looks.h"

#include <QMenu>

#include <functional>

namespace sandtable::ui {

using language::Definition;
using language::DefinitionKind;

namespace {

QString inMenu(std::string_view name)
{
    return menuText(toQString(name));
}

} // namespace

void MapEditor::addActions(QMenu& menu, QPointF point)
{
    if (m_placing == DefinitionKind::Entity)
        return addEntityActions(menu, [this] { m_view.update(); });
    if (m_placing)
        return;

    const std::optional<Hit> hit = hitAt(point);
    addPlanActions(menu, point, hit);
    menu.addSeparator();
    const std::optional<DefinitionKey> entity =
        hit && hit->place.kind == DefinitionKind::Entity ? hit->key() : selectedEntityKey();
    if (entity)
        addBehaviourActions(menu, *entity);
    if (hit) {
        const DefinitionKey key = hit->key();
        menu.addAction(tr("&Go to %1").arg(inMenu(key.name)), this,
                       [this, key] { m_session.openDefinition(key); });
        if (hit->part == Hit::Part::Corner)
            menu.addAction(tr("Delete This &Corner"), this,
                           [this, key, corner = hit->corner] { remove(key, corner); });
        const Definition* definition = find(key);
        const QString text = definition && definition->count ? tr("&Delete All of %1") : tr("&Delete %1");
        menu.addAction(theme::icon(QStringLiteral("trash")), text.arg(inMenu(key.name)), this,
                       [this, key] { remove(key, std::nullopt); });
    }
    menu.addSeparator();
    const Position at = positionAt(point);
    addEntityActions(*menu.addMenu(theme::icon(QStringLiteral("entity")), tr("Add &Entity")),
                     [this, at] { add({DefinitionKind::Entity, {}, {at}}); });
    menu.addAction(theme::icon(QStringLiteral("point")), tr("Add &Point"), this,
                   [this, at] { add({DefinitionKind::Point, {}, {at}}); });
}

void MapEditor::addPlanActions(QMenu& menu, QPointF point, const std::optional<Hit>& hit)
{
    const QIcon icon = theme::icon(QStringLiteral("move"));
    const std::optional<DefinitionKey> key = selectedEntityKey();
    const Definition* entity = key ? find(*key) : nullptr;
    if (!entity) {
        menu.addAction(icon, tr("Move Here (Select an Entity First)"))->setEnabled(false);
        return;
    }
    const Definition* plan = map_edits::planOf(scenario(), *entity);
    const QString where = plan ? tr("adds to plan %1").arg(inMenu(plan->name))
                               : tr("gives %1 a plan").arg(inMenu(entity->name));
    const auto offer = [&](const QString& text, const std::string& statement) {
        menu.addAction(icon, tr("%1 (%2)").arg(text, where), this, [this, key, statement] {
            change(*key, tr("Add %1").arg(toQString(statement)), [&](const Definition& definition) {
                return map_edits::appendToPlan(scenario(), definition, statement);
            });
        });
    };
    offer(tr("&Move Here"), "(move-to " + map_edits::spell(positionAt(point)) + ')');
    if (hit && hit->place.kind == DefinitionKind::Point)
        offer(tr("Move &to %1").arg(inMenu(hit->place.name)),
              "(move-to " + language::spellName(hit->place.name) + ')');
    if (hit && hit->place.kind == DefinitionKind::Route)
        offer(tr("Move &Along %1").arg(inMenu(hit->place.name)),
              "(move-along " + language::spellName(hit->place.name) + ')');
}

void MapEditor::addBehaviourActions(QMenu& menu, const DefinitionKey& entity)
{
    const Definition* definition = find(entity);
    if (!definition)
        return;
    const std::vector<language::Node> runs = map_edits::runsOf(*definition);
    QMenu* instead = menu.addMenu(tr("&Behaviour of %1").arg(inMenu(entity.name)));
    auto* beside = new QMenu(tr("Run as &Well"), instead);
    for (const Definition& each : scenario().definitions) {
        if (each.kind < DefinitionKind::Plan || each.kind > DefinitionKind::Graph)
            continue;
        const auto offer = [&](QMenu* parent) {
            const DefinitionKey behaviour{each.kind, each.name};
            return parent->addAction(
                inMenu(each.name), this, [this, entity, behaviour, isBeside = parent == beside] {
                    change(entity, tr("Assign %1").arg(toQString(behaviour.name)),
                           [&](const Definition& target) {
                               const Definition* chosen = find(behaviour);
                               return chosen ? map_edits::assign(target, *chosen, isBeside)
                                             : language::Edit();
                           });
                });
        };
        QAction* action = offer(instead);
        if (std::ranges::any_of(runs, [&](language::Node run) { return run.child(1).name() == each.name; })) {
            action->setCheckable(true);
            action->setChecked(true);
            action->setEnabled(false);
        } else {
            action->setIcon(theme::icon(looks::of(each.kind).icon));
            offer(beside)->setIcon(action->icon());
        }
    }
    if (instead->isEmpty())
        instead->addAction(tr("There Are No Plans, Trees or Graphs Yet"))->setEnabled(false);
    if (runs.empty())
        return;
    instead->addSeparator();
    instead->addMenu(beside)->setEnabled(!beside->isEmpty());
    instead->addAction(tr("&None"), this, [this, entity] {
        change(entity, tr("Clear the Behaviour of %1").arg(toQString(entity.name)),
               [](const Definition& target) {
                   const std::vector<language::Node> all = map_edits::runsOf(target);
                   return all.empty() ? language::Edit() : language::remove(all);
               });
    });
}

void MapEditor::addEntityActions(QMenu& menu, const std::function<void()>& then)
{
    const std::pair<const char*, QString> kinds[] = {
        {"truck", tr("Truck")}, {"aircraft", tr("Aircraft")}, {"boat", tr("Boat")}, {"person", tr("Person")},
        {"robot", tr("Robot")}, {"rabbit", tr("Rabbit")},     {"fox", tr("Fox")},   {"unit", tr("Plain")}};
    for (const auto& [name, text] : kinds) {
        menu.addAction(theme::icon(looks::entityIcon({}, name)), text, this, [this, name = name, then] {
            m_entityName = name;
            then();
        });
    }
}

} // namespace sandtable::ui
