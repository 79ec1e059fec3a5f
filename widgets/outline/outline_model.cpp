#include "widgets/outline/outline_model.h"

#include <span>

namespace sandtable::ui {
namespace {

using language::Definition;
using language::DefinitionId;
using language::DefinitionKind;

/// A larger group starts folded, so that it does not push the rest out of sight.
constexpr std::uint32_t largestOpenGroup = 8;

enum Section : std::uint8_t {
    Entities,
    Plans,
    Shady,
    Trees,
    Graphs,
    Places,
    Params,
    Variables,
    Senses,
    StandIns,
    Measures,
    Engines,
    Stores,
    Expectations
};

Section sectionOf(const language::Definition& definition)
{
    switch (definition.kind) {
    case DefinitionKind::Entity: return Entities;
    case DefinitionKind::Plan: return Plans;
    case DefinitionKind::Shady:
    case DefinitionKind::ShadyNode: return Shady;
    case DefinitionKind::Tree: return Trees;
    case DefinitionKind::Graph:
    case DefinitionKind::Step: return Graphs;
    case DefinitionKind::Point:
    case DefinitionKind::Route:
    case DefinitionKind::Area: return Places;
    case DefinitionKind::Variable:
    case DefinitionKind::Global: return Variables;
    case DefinitionKind::Sense: return definition.isStandIn ? StandIns : Senses;
    case DefinitionKind::Task: return StandIns;
    case DefinitionKind::Param: return Params;
    case DefinitionKind::Measure: return Measures;
    case DefinitionKind::Engine:
    case DefinitionKind::Pool: return Engines;
    case DefinitionKind::Store: return Stores;
    case DefinitionKind::Expectation: return Expectations;
    }
    Q_UNREACHABLE();
}

} // namespace

QString OutlineModel::sectionTitle(std::uint32_t section)
{
    switch (static_cast<Section>(section)) {
    case Entities: return tr("Entities");
    case Plans: return tr("Plans");
    case Shady: return tr("Shady trees");
    case Trees: return tr("Behaviour trees");
    case Graphs: return tr("Graphs");
    case Places: return tr("Places");
    case Variables: return tr("Variables");
    case Params: return tr("Params");
    case Measures: return tr("Measures");
    case Senses: return tr("Senses");
    case Engines: return tr("Engines");
    case StandIns: return tr("Stand-ins");
    case Stores: return tr("Stores");
    case Expectations: return tr("Expectations");
    }
    Q_UNREACHABLE();
}

void OutlineModel::show(Content content)
{
    listEntities(content, m_spare);
    std::optional<std::vector<Row>> definitions;
    if (std::exchange(m_foldsChanged, false) || content.scenario != m_content.scenario ||
        content.filter != m_content.filter)
        definitions = listDefinitions(content);
    publish(m_spare.entities.size() + (definitions ? *definitions : m_definitions).size(), [&] {
        m_content = std::move(content);
        std::swap(m_rows, m_spare);
        if (definitions)
            m_definitions = std::move(*definitions);
    });
}

void OutlineModel::setOpen(const std::string& path, bool open)
{
    m_folds[path] = open;
    m_foldsChanged = true;
}

void OutlineModel::forgetFolds()
{
    m_folds.clear();
    m_lastSelected.clear();
    m_foldsChanged = true;
}

std::string OutlineModel::path(const Row& row, const Content& content, const Rows& rows) const
{
    if (row.kind == Kind::Section)
        return std::to_string(row.index);
    if (row.kind != Kind::Definition)
        return "entity " + rows.groups.all()[row.index].name;
    const Definition& definition = content.scenario->definitions[row.index];
    const std::string owner =
        definition.owner == DefinitionId::None ? "" : content.scenario->definition(definition.owner).name;
    return std::to_string(static_cast<int>(definition.kind)) + ' ' + owner + ' ' + definition.name;
}

bool OutlineModel::isOpen(const Row& row, const Content& content, const Rows& rows, bool byDefault) const
{
    if (!content.filter.isEmpty())
        return true;
    const auto fold = m_folds.find(path(row, content, rows));
    return fold == m_folds.end() ? byDefault : fold->second;
}

void OutlineModel::listEntities(const Content& content, Rows& rows)
{
    const debug::Frame* frame = content.frame.get();
    rows.groups.sort(frame ? frame->scenario : content.scenario, frame, content.filter);
    std::vector<Row>& list = rows.entities;
    list.assign(1, {.kind = Kind::Section, .holds = true, .index = Entities});
    if (const debug::EntityMark* selected = frame ? frame->find(content.selected) : nullptr)
        m_lastSelected[(*frame->species)[selected->species].name] = selected->id;

    for (std::uint32_t index = 0; index < rows.groups.all().size(); ++index) {
        const EntityGroup& group = rows.groups.all()[index];
        if (group.members.empty() && !toQString(group.name).contains(content.filter, Qt::CaseInsensitive))
            continue;
        list.front().value += static_cast<std::uint32_t>(group.members.size());
        const auto member = [&](std::uint32_t place, std::uint8_t depth) {
            return Row{.kind = Kind::Entity, .depth = depth, .index = index, .value = place};
        };
        if (!group.declared && group.living == 1 && group.members.size() == 1 &&
            frame->entities[group.members[0]].number == 0) {
            list.push_back(member(group.members[0], 1));
            continue;
        }
        Row head{.kind = Kind::Group, .depth = 1, .holds = !group.members.empty(), .index = index};
        head.isOpen = isOpen(head, content, rows, group.declared && *group.declared <= largestOpenGroup);
        list.push_back(head);
        if (head.isOpen) {
            for (const std::uint32_t place : group.members)
                list.push_back(member(place, 2));
        } else if (const auto last = m_lastSelected.find(group.name); frame && last != m_lastSelected.end()) {
            const debug::EntityMark* kept = frame->find(last->second);
            if (kept && (*frame->species)[kept->species].name == group.name)
                list.push_back(member(static_cast<std::uint32_t>(kept - frame->entities.data()), 2));
        }
    }
    list.front().isOpen = isOpen(list.front(), content, rows, true);
    list.resize(list.size() == 1 ? 0 : list.front().isOpen ? list.size() : 1);
}

std::vector<OutlineModel::Row> OutlineModel::listDefinitions(const Content& content) const
{
    const std::vector<Definition>& all = content.scenario->definitions;
    const auto passes = [&](std::uint32_t index) {
        return toQString(all[index].name).contains(content.filter, Qt::CaseInsensitive);
    };
    std::array<std::vector<std::uint32_t>, Expectations + 1> sections;
    std::map<DefinitionId, std::vector<std::uint32_t>> parts;
    for (std::uint32_t index = 0; index < all.size(); ++index) {
        if (all[index].owner == DefinitionId::None)
            sections[sectionOf(all[index])].push_back(index);
        else if (passes(index))
            parts[all[index].owner].push_back(index);
    }

    std::vector<Row> list;
    for (std::uint32_t section = Plans; section <= Expectations; ++section) {
        std::erase_if(sections[section], [&](std::uint32_t index) {
            return !passes(index) && !parts.contains(DefinitionId{index});
        });
        if (sections[section].empty())
            continue;
        Row head{
            .holds = true, .index = section, .value = static_cast<std::uint32_t>(sections[section].size())};
        head.isOpen = isOpen(head, content, m_rows, true);
        list.push_back(head);
        if (!head.isOpen)
            continue;
        for (const std::uint32_t index : sections[section]) {
            const auto own = parts.find(DefinitionId{index});
            Row owner{.kind = Kind::Definition, .depth = 1, .holds = own != parts.end(), .index = index};
            owner.isOpen = owner.holds && isOpen(owner, content, m_rows, section == Shady);
            list.push_back(owner);
            for (const std::uint32_t part :
                 owner.isOpen ? std::span(own->second) : std::span<std::uint32_t>())
                list.push_back({.kind = Kind::Definition, .depth = 2, .index = part});
        }
    }
    return list;
}

const OutlineModel::Row& OutlineModel::row(int number) const
{
    const auto place = static_cast<std::size_t>(number);
    return place < m_rows.entities.size() ? m_rows.entities[place]
                                          : m_definitions[place - m_rows.entities.size()];
}

OutlineModel::Key OutlineModel::key(int number) const
{
    const debug::EntityMark* mark = entity(number);
    return {path(row(number), m_content, m_rows), mark ? mark->id : EntityId::None};
}

int OutlineModel::find(const Key& key, bool orNext) const
{
    int next = -1;
    const auto entityRows = static_cast<int>(m_rows.entities.size());
    for (int number = 0; number < (key.entity == EntityId::None ? rowCount() : entityRows); ++number) {
        const Row& head = row(number);
        // The members of a group follow it in order of id, so they are searched and skipped as one.
        const auto after = m_rows.entities.begin() + std::min(number + 1, entityRows);
        const auto end = head.kind != Kind::Group
                             ? after
                             : std::partition_point(after, m_rows.entities.end(), [&](const Row& other) {
                                   return other.index == head.index;
                               });
        if (key.entity == EntityId::None) {
            if (head.kind != Kind::Entity && path(head, m_content, m_rows) == key.path)
                return number;
        } else if (head.kind == Kind::Entity && entity(number)->id == key.entity) {
            return number;
        } else if (head.kind == Kind::Group) {
            const auto idOf = [this](const Row& member) {
                return m_content.frame->entities[member.value].id;
            };
            const auto found = std::ranges::lower_bound(after, end, key.entity, {}, idOf);
            const auto place = static_cast<int>(found - m_rows.entities.begin());
            if (found != end && idOf(*found) == key.entity)
                return place;
            if (orNext && path(head, m_content, m_rows) == key.path)
                next = std::min(place, rowCount() - 1);
        }
        number += static_cast<int>(end - after);
    }
    return next;
}

int OutlineModel::holder(int number) const
{
    int above = number - 1;
    while (above >= 0 && row(above).depth >= row(number).depth)
        --above;
    return above;
}

const debug::EntityMark* OutlineModel::entity(int number) const
{
    return row(number).kind == Kind::Entity ? &m_content.frame->entities[row(number).value] : nullptr;
}

const Definition* OutlineModel::definition(int number) const
{
    const Row& shown = row(number);
    const std::vector<Definition>& all = m_content.scenario->definitions;
    if (shown.kind == Kind::Section)
        return nullptr;
    if (shown.kind == Kind::Definition)
        return &all[shown.index];
    const auto found = std::ranges::find_if(all, [&](const Definition& definition) {
        return definition.kind == DefinitionKind::Entity &&
               definition.name == m_rows.groups.all()[shown.index].name;
    });
    return found == all.end() ? nullptr : &*found;
}

} // namespace sandtable::ui
