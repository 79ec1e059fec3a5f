#include "widgets/map/map_edits.h"

#include "language/lexer.h"
#include "language/xml_mocks.h"
#include "widgets/theme/painting.h"
#include "world/ground_file.h"

#include <QCoreApplication>

namespace sandtable::ui::map_edits {

using language::DefinitionKind;
using language::Node;
using language::NodeKind;
using language::Place;
using language::spellName;
using language::spellNumber;

namespace {

struct MapEdits {
    Q_DECLARE_TR_FUNCTIONS(MapEdits)
};

/// The positions that a form holds, each as one node or two.
std::vector<language::Argument> positionsIn(Node form)
{
    std::vector<language::Argument> positions;
    for (Node node = form.head() == "at" ? form.child(1) : form.child(2); node; node = node.next()) {
        if (node.head() == "obstacle")
            continue;
        const bool isPair = node.is(NodeKind::Number) && node.next();
        positions.push_back({nullptr, node, isPair ? node.next() : node});
        node = positions.back().last;
    }
    return positions;
}

bool isTwoNumbers(const language::Argument& position)
{
    return position.first != position.last && position.last.is(NodeKind::Number);
}

bool isLonLat(const language::Argument& position)
{
    return position.first == position.last && language::isPlainLonLat(position.first);
}

/// Two edits of different places as one. The result is the second's.
Edit joined(Edit first, Edit second)
{
    if (!first || !second)
        return first ? second : first;
    for (const language::Splice& splice : first.splices) {
        if (splice.span.file == second.result.file && !second.splices.empty() &&
            splice.span <= second.splices.front().span) {
            const auto growth = static_cast<std::uint32_t>(splice.text.size()) - splice.span.size();
            second.result.begin += growth;
            second.result.end += growth;
        }
    }
    second.splices.insert(second.splices.begin(), first.splices.begin(), first.splices.end());
    std::ranges::stable_sort(second.splices, {}, &language::Splice::span);
    return second;
}

Edit refuseCorners(const Definition& definition)
{
    return Edit::refuse(MapEdits::tr("%1 is not written in plain numbers. Change it in the text.")
                            .arg(toQString(definition.name))
                            .toStdString());
}

} // namespace

std::string spell(Position at)
{
    return spellNumber(at.x) + ' ' + spellNumber(at.y);
}

const Definition* find(const Scenario& scenario, DefinitionKind kind, std::string_view name)
{
    const auto found = std::ranges::find_if(
        scenario.definitions, [&](const Definition& each) { return each.kind == kind && each.name == name; });
    return found == scenario.definitions.end() ? nullptr : &*found;
}

std::string freshName(const Scenario& scenario, const std::string& base)
{
    const Definition* namesake = find(scenario, DefinitionKind::Entity, base);
    return namesake && namesake->count ? freshName(scenario, "other-" + base)
                                       : language::freshName(scenario.sources, base);
}

Edit add(const Scenario& scenario, const MapPlace& place, const std::string& kind)
{
    std::string corners;
    for (const Position& corner : place.corners)
        corners += ' ' + spell(corner);
    const std::string head = place.kind == DefinitionKind::Entity ? "entity"
                             : place.isClosed()                   ? "area"
                             : place.hasEdges()                   ? "route"
                                                                  : "point";
    if (place.kind == DefinitionKind::Entity)
        corners = " (kind " + spellName(kind) + ") (at" + corners + ')';
    return language::addDefinition(scenario.sources.file(language::FileId::Main),
                                   '(' + head + ' ' + spellName(place.name) + corners + ')');
}

std::string refusalToDrag(const Definition& entity)
{
    const Node at = optionNamed(entity.form, "at");
    const Node placement = at ? at : optionNamed(entity.form, "in");
    const std::vector<language::Argument> positions = positionsIn(at);
    const bool isPlain = at ? positions.size() == 1 && (isTwoNumbers(positions[0]) ||
                                                        isLonLat(positions[0]) || positions[0].first.isName())
                            : !placement;
    if (isPlain)
        return {};
    return QCoreApplication::translate("MapEdits", "%1 is placed by %2. Change that in the text.")
        .arg(toQString(entity.name), toQString(placement.text()).simplified())
        .toStdString();
}

Edit moveTo(const Scenario& scenario, const Definition& definition, const std::vector<Position>& corners)
{
    const bool isEntity = definition.kind == DefinitionKind::Entity;
    const std::vector<language::Argument> positions =
        positionsIn(isEntity ? optionNamed(definition.form, "at") : definition.form);
    if (isEntity && (positions.size() != 1 || !(isTwoNumbers(positions[0]) || isLonLat(positions[0])))) {
        const std::string refusal = refusalToDrag(definition);
        return refusal.empty() ? language::setOption(definition.form, "at", spell(corners[0]))
                               : Edit::refuse(refusal);
    }
    if (positions.size() != corners.size() || definition.points.size() != corners.size())
        return refuseCorners(definition);

    Edit edit;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (!isTwoNumbers(positions[i])) {
            if (positionOf(definition.points[i]) == corners[i])
                continue;
            const std::optional<std::string> moved =
                isLonLat(positions[i]) ? world::spellLonLat(scenario.terrain, corners[i]) : std::nullopt;
            if (!moved)
                return refuseCorners(definition);
            edit.splices.push_back({positions[i].first.span(), *moved});
            continue;
        }
        for (const auto& [node, value] :
             {std::pair(positions[i].first, corners[i].x), std::pair(positions[i].last, corners[i].y)}) {
            if (node.number() != value)
                edit.splices.push_back({node.span(), spellNumber(value)});
        }
    }
    return edit;
}

Edit insertCorner(const Definition& shape, std::size_t after, Position at)
{
    const std::vector<language::Argument> positions = positionsIn(shape.form);
    if (positions.size() != shape.points.size())
        return refuseCorners(shape);
    return language::insert({Place::After, positions[after].last}, spell(at));
}

std::size_t leastCorners(DefinitionKind kind)
{
    return kind == DefinitionKind::Area ? 3 : kind == DefinitionKind::Route ? 2 : 1;
}

Edit removeCorner(const Definition& shape, std::size_t corner)
{
    const std::vector<language::Argument> positions = positionsIn(shape.form);
    if (positions.size() != shape.points.size())
        return refuseCorners(shape);
    if (positions.size() <= leastCorners(shape.kind))
        return Edit::refuse(MapEdits::tr("%1 needs at least %2 corners.")
                                .arg(toQString(shape.name), QString::number(positions.size()))
                                .toStdString());
    const language::Argument& position = positions[corner];
    return position.first == position.last ? language::remove(position.first)
                                           : language::remove(std::array{position.first, position.last});
}

std::vector<Node> runsOf(const Definition& entity)
{
    std::vector<Node> runs;
    std::ranges::copy_if(entity.form.arguments(), std::back_inserter(runs),
                         [](Node option) { return option.head() == "run"; });
    return runs;
}

Edit assign(const Definition& entity, const Definition& behaviour, bool beside)
{
    std::string call = spellName(behaviour.name);
    for (std::uint32_t i = 0; i < behaviour.argumentCount; ++i)
        call += " 0";
    return beside ? language::insert({Place::Inside, entity.form}, "(run " + call + ')')
                  : language::setOption(entity.form, "run", call);
}

const Definition* planOf(const Scenario& scenario, const Definition& entity)
{
    for (const Node run : runsOf(entity)) {
        if (const Definition* plan = find(scenario, DefinitionKind::Plan, run.child(1).name()))
            return plan;
    }
    return nullptr;
}

Edit appendToPlan(const Scenario& scenario, const Definition& entity, const std::string& statement)
{
    if (const Definition* plan = planOf(scenario, entity))
        return language::insert({Place::Inside, plan->form}, statement);
    const Definition plan{.name = freshName(scenario, entity.name + "-plan")};
    return joined(assign(entity, plan, true),
                  language::addDefinition(entity.form.file(),
                                          "(plan " + spellName(plan.name) + "\n  " + statement + ')'));
}

} // namespace sandtable::ui::map_edits
