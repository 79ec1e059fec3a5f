#include "debug/entry_history.h"

#include "debug/replay.h"
#include "debug/tree_nodes.h"
#include "language/xml_tree_code.h"

#include <cstring>

namespace sandtable::debug {
namespace {

using language::Site;
using language::XmlScript;
using language::script::EntryId;

constexpr std::size_t mostEntryChanges = 2000;

/// A write sends no word, so the blackboard is compared whenever a node or statement starts or a node ends.
class EntryWatcher final : public behaviour::Tracer
{
public:
    EntryWatcher(const Replay& replay, EntityId entity, EntryHistory& history)
        : m_replay(replay), m_entity(entity), m_history(history)
    {
    }

    void begin()
    {
        m_moment = {m_replay.now() + 1, m_entity};
        m_ended.reset();
        m_statement = Site::None;
    }

    void statement(Site site, language::Address address, const behaviour::Strand*,
                   const language::Cell*) override
    {
        const auto place = treeNodeAt(m_replay.rules().program, address);
        // A loop writes its item before it starts its child.
        const auto parent = place ? codeOf(*place).nodes[place->node].parent : std::nullopt;
        look(parent && m_statement == Site::None ? codeOf(*place).nodes[*parent].site : m_statement, place);
        m_statement = place ? Site::None : site;
        ++m_moment.step;
    }

    void eligible(Site, const behaviour::Strand&) override { ++m_moment.step; }

    void treeNode(const behaviour::Strand& strand, std::uint32_t node, graph::Status status, Site) override
    {
        const TreePlace place{strand.activity, node};
        look(codeOf(place).nodes[node].site, place);
        m_statement = Site::None;
        if (codeOf(place).xml && has(status, graph::Status::Success | graph::Status::Failure))
            m_ended = place;
    }

    void endTick()
    {
        m_moment.step = ~0U;
        look(m_statement, {});
    }

    void lookAtInputs()
    {
        m_moment = {m_replay.now()};
        m_isIntervention =
            std::ranges::binary_search(m_replay.history().inputs, m_replay.now(), {}, &Input::tick) &&
            !m_cells.empty();
        look(Site::None, {});
        m_isIntervention = false;
    }

private:
    const language::TreeCode& codeOf(TreePlace place) const
    {
        return m_replay.rules().program.trees[place.tree];
    }

    bool assigns(TreePlace place, std::initializer_list<XmlScript> scripts, EntryId id) const
    {
        const language::XmlTreeCode& xml = *codeOf(place).xml;
        return std::ranges::any_of(scripts, [&](XmlScript which) {
            return std::ranges::any_of(
                xml.scriptOf(xml.nodes[place.node], which).steps,
                [&](const auto& step) { return isAssignment(step.operation) && EntryId{step.index} == id; });
        });
    }

    /// A script that runs after a node, or when it is halted, comes before whatever is heard of next.
    Site writerOf(EntryId id, Site plain, std::optional<TreePlace> at) const
    {
        if (m_ended && assigns(*m_ended, {XmlScript::OnSuccess, XmlScript::OnFailure, XmlScript::Post}, id))
            return codeOf(*m_ended).nodes[m_ended->node].site;
        if (!at || !codeOf(*at).xml ||
            (codeOf(*at).nodes[at->node].site == plain &&
             codeOf(*at).xml->nodes[at->node].kind <= language::XmlKind::UnsetBlackboard))
            return plain;
        for (std::uint32_t node = 0; node < codeOf(*at).nodes.size(); ++node) {
            if (assigns({at->tree, node}, {XmlScript::OnHalted}, id))
                return codeOf(*at).nodes[node].site;
        }
        return plain;
    }

    void look(Site plain, std::optional<TreePlace> at)
    {
        const world::Rules& rules = m_replay.rules();
        const world::World& world = m_replay.world();
        if (!rules.program.blackboard || !world.isAlive(m_entity))
            return;
        const std::size_t size = rules.program.variableCells;
        const language::Cell* cells = world.block(m_entity).variables.data() + world::rowOf(m_entity) * size;
        if (m_cells.size() != size || std::memcmp(cells, m_cells.data(), size * sizeof *cells) != 0) {
            m_cells.assign(cells, cells + size);
            const auto board = blackboardOf(rules, world, m_entity);
            board.layout().forEachStored([&](EntryId id, const language::script::Entry& entry) {
                if (entry.kind != language::script::EntryKind::Key)
                    return;
                std::vector<EntryChange>& changes = m_history.entries[entry.name];
                if (std::string value = spell(board.get(id));
                    value != (changes.empty() ? "" : changes.back().value))
                    add(changes, std::move(value), rules.scenario->sources.node(writerOf(id, plain, at)));
            });
        }
        m_ended.reset();
    }

    void add(std::vector<EntryChange>& changes, std::string value, language::Node writer)
    {
        if (changes.size() == mostEntryChanges) {
            changes.erase(changes.begin(), changes.begin() + mostEntryChanges / 2);
            m_history.first = std::max(m_history.first, changes.front().moment.tick + 1);
        }
        changes.push_back({m_moment, std::move(value), writer ? labelOf(writer) : "",
                           writer ? writer.span() : language::Span(), m_isIntervention});
    }

    const Replay& m_replay;
    EntityId m_entity;
    EntryHistory& m_history;
    std::vector<language::Cell> m_cells;
    Moment m_moment;
    std::optional<TreePlace> m_ended;
    Site m_statement = Site::None;
    bool m_isIntervention = false;
};

} // namespace

std::span<const EntryChange> EntryHistory::changes(const std::string& entry, Moment moment) const
{
    const auto found = entries.find(entry);
    if (found == entries.end())
        return {};
    return {found->second.begin(), std::ranges::upper_bound(found->second, moment, {}, &EntryChange::moment)};
}

std::optional<EntryHistory> traceEntries(const History& history, EntityId entity, Tick last,
                                         EntryHistory earlier, const Cancel& cancel)
{
    Replay replay(history);
    if (!replay.seek(std::max<Tick>(earlier.last, 0), cancel))
        return {};
    EntryWatcher watcher(replay, entity, earlier);
    const world::Traced traced{entity, &watcher};
    watcher.lookAtInputs();
    while (replay.now() < last) {
        if (isCancelled(cancel))
            return {};
        watcher.begin();
        replay.tick({.traced = {&traced, 1}});
        watcher.endTick();
        replay.takeInputs();
        watcher.lookAtInputs();
    }
    earlier.last = replay.now();
    return earlier;
}

language::Span writerOfEntry(const History& history, EntityId entity, const std::string& entry, Tick tick)
{
    const EntryHistory traced = *traceEntries(history, entity, tick, {.last = tick - 1});
    language::Span writer;
    for (const EntryChange& change : traced.changes(entry, {tick})) {
        if (!change.isIntervention)
            writer = change.span;
    }
    return writer;
}

std::string watchedNameOf(const std::string& entry)
{
    return '{' + entry + '}';
}

std::string entryWatchedAs(const std::string& variable)
{
    return variable.starts_with('{') && variable.ends_with('}') ? variable.substr(1, variable.size() - 2)
                                                                : "";
}

std::vector<std::string> entryNames(const language::Scenario& scenario)
{
    std::vector<std::string> names;
    if (scenario.program && scenario.program->blackboard)
        scenario.program->blackboard->forEachStored([&](EntryId, const language::script::Entry& entry) {
            if (entry.kind == language::script::EntryKind::Key)
                names.push_back(entry.name);
        });
    std::ranges::sort(names);
    return names;
}

} // namespace sandtable::debug
