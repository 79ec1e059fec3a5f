#include "debug/tree_trace.h"

#include "debug/replay.h"
#include "debug/tree_nodes.h"
#include "language/xml/element.h"
#include "language/xml_tree_code.h"

#include <fmt/format.h>

#include <set>

namespace sandtable::debug {
namespace {

using language::XmlScript;

constexpr std::size_t mostEndings = 300;
/// It looks back over so many turns of all the entities, within these numbers of ticks.
constexpr Tick tracedTurns = 1'000'000;
constexpr Tick fewestTracedTicks = 20;
constexpr Tick mostTracedTicks = 3000;

class TreeWatcher final : public behaviour::Tracer
{
public:
    TreeWatcher(const Replay& replay, EntityId entity, Tick last)
        : m_replay(replay), m_entity(entity), m_last(last)
    {
    }

    /// Before each tick.
    void begin()
    {
        m_now = m_replay.now() + 1;
        m_lastScenario = rules().scenario;
    }

    void statement(language::Site, language::Address address, const behaviour::Strand*,
                   const language::Cell*) override
    {
        const auto place = treeNodeAt(rules().program, address);
        if (!place)
            return;
        const language::XmlTreeCode& xml = *rules().program.trees[place->tree].xml;
        for (const XmlScript which : {XmlScript::FailureIf, XmlScript::SuccessIf, XmlScript::SkipIf,
                                      XmlScript::While, XmlScript::Own}) {
            const language::XmlNodeCode& code = xml.nodes[place->node];
            const bool isTest = which != XmlScript::Own || code.kind == language::XmlKind::Precondition;
            if (const auto& script = xml.scriptOf(code, which); script && isTest)
                m_admissions[{place->tree, place->node}].push_back(read(script, which >= XmlScript::While));
        }
    }

    void treeNode(const behaviour::Strand& strand, std::uint32_t index, graph::Status status,
                  language::Site decidedBy) override
    {
        Watched& watched = watch(strand);
        TracedNode& node = watched.trace.nodes[index];
        if (stateOf(rules(), records(), strand, index) != NodeState::Running) {
            node.started = m_now;
            node.halted = 0;
        }
        if (auto admitted = m_admissions.extract({strand.activity, index}))
            node.admissions = std::move(admitted.mapped());
        node.ticked = m_now;
        node.state = stateOf(status);
        node.setting = settingOf(rules(), m_replay.world(), m_entity, {strand.activity, index});
        if (node.state != NodeState::Running)
            end(watched, strand, index, decidedBy);
        watched.causes[index].reset();
        if (node.parent && node.state != NodeState::Running && !keepsCause(watched, node))
            watched.causes[*node.parent] = node.ending;
        if (!node.parent)
            settle(watched, strand);
    }

    std::vector<TreeTrace> finish()
    {
        Tick latest = 0;
        for (const auto& [key, watched] : m_trees)
            latest = std::max(latest, watched.trace.nodes[0].ticked);
        std::vector<TreeTrace> traces;
        for (auto& [key, watched] : m_trees) {
            const TracedNode& root = watched.trace.nodes[0];
            // Left out are one that its plan has stopped or put aside, and one whose spans are of an older
            // text.
            if (root.ticked == latest && root.ticked > 0 && watched.trace.scenario == m_lastScenario &&
                (root.ticked == m_last || root.state != NodeState::Running))
                traces.push_back(std::move(watched.trace));
        }
        return traces;
    }

private:
    struct Watched {
        TreeTrace trace;
        /// For each node that is being ticked, the child's ending that counts.
        std::vector<std::shared_ptr<const TreeEnding>> causes;
    };

    const world::Rules& rules() const { return m_replay.rules(); }
    const behaviour::Records& records() const { return m_replay.world().block(m_entity).records; }

    /// These go on after a child has failed, and then fail for it.
    static bool keepsCause(const Watched& watched, const TracedNode& child)
    {
        const graph::TreeKind kind = watched.trace.nodes[*child.parent].kind;
        const auto& cause = watched.causes[*child.parent];
        return (kind == graph::TreeKind::ParallelAll || kind == graph::TreeKind::TryCatch) && cause &&
               cause->state == NodeState::Failed;
    }

    Watched& watch(const behaviour::Strand& strand)
    {
        const language::TreeCode& code = rules().program.trees[strand.activity];
        const graph::BehaviourTree& tree = rules().library.tree(strand.activity);
        const std::string& name = rules().scenario->definition(code.definition).name;
        Watched& watched = m_trees[{name, strand.memory}];
        TreeTrace& trace = watched.trace;
        if (trace.nodes.size() != code.nodes.size() ||
            (trace.nodes[0].ticked > 0 && stateOf(rules(), records(), strand, 0) != NodeState::Running))
            watched = {{{}, name, m_last, std::vector<TracedNode>(code.nodes.size())},
                       decltype(watched.causes)(code.nodes.size())};
        if (std::exchange(trace.scenario, rules().scenario) == rules().scenario)
            return watched;
        for (std::uint32_t index = 0; index < code.nodes.size(); ++index) {
            TracedNode& node = trace.nodes[index];
            node.span = trace.scenario->sources.span(code.nodes[index].site);
            node.kind = tree.kind(graph::NodeId{index});
            node.parent = code.nodes[index].parent;
            node.children.clear();
            if (node.parent)
                trace.nodes[*node.parent].children.push_back(index);
        }
        return watched;
    }

    ScriptReading read(const language::script::BoundScript& script, bool held) const
    {
        const auto board = blackboardOf(rules(), m_replay.world(), m_entity);
        const language::Node value = rules().scenario->sources.node(script.site);
        std::vector<std::string> values;
        std::set<std::uint32_t> seen;
        for (const language::script::Step& step : script.steps) {
            if (step.operation != language::script::Operation::Name || !seen.insert(step.index).second)
                continue;
            const language::script::EntryId id{step.index};
            if (!board.get(id).isMissing())
                values.push_back(fmt::format("{} = {}", board.layout()[id].name, spell(board.get(id))));
        }
        return {
            fmt::format("{}=\"{}\"", language::Node(&value.file(), value.index() - 1).text(), value.name()),
            fmt::to_string(fmt::join(values, ", ")), held};
    }

    void end(Watched& watched, const behaviour::Strand& strand, std::uint32_t index, language::Site decidedBy)
    {
        TracedNode& node = watched.trace.nodes[index];
        auto ending =
            std::make_shared<TreeEnding>(TreeEnding{index, m_now, node.state, watched.causes[index]});
        ending->setting = node.setting;
        if (const auto& xml = rules().program.trees[strand.activity].xml) {
            const language::XmlNodeCode& code = xml->nodes[index];
            ending->wasPreempted = decidedBy != language::Site::None;
            for (std::size_t which = 0; ending->wasPreempted && which < code.scripts.size(); ++which) {
                if (const auto& script = xml->scriptOf(code, XmlScript(which)); script.site == decidedBy)
                    ending->script = read(script, XmlScript(which) != XmlScript::While);
            }
            const bool isCondition = code.kind == language::XmlKind::ScriptCondition;
            if (!ending->wasPreempted &&
                (isCondition || (code.kind == language::XmlKind::Precondition && !ending->cause)))
                ending->script =
                    read(xml->scriptOf(code, XmlScript::Own), isCondition && node.state == NodeState::Done);
            if (!ending->wasPreempted && code.kind == language::XmlKind::Mock) {
                ending->mock = code.name;
                ending->scenario = rules().scenario;
            }
        }
        if (m_now == m_last && watched.trace.endings.size() < mostEndings)
            watched.trace.endings.push_back(ending);
        node.ending = std::move(ending);
    }

    /// After the root's tick. A halt sends no word, so it is found here.
    void settle(Watched& watched, const behaviour::Strand& strand)
    {
        std::vector<TracedNode>& nodes = watched.trace.nodes;
        std::vector<std::uint32_t> halted;
        for (std::uint32_t index = 0; index < nodes.size(); ++index) {
            TracedNode& node = nodes[index];
            const NodeState state = index == 0 ? node.state : stateOf(rules(), records(), strand, index);
            if (std::exchange(node.state, state) == NodeState::Running && state != NodeState::Running)
                halted.push_back(index);
            if (state == NodeState::Running && m_now == m_last)
                node.progress = progressOf(rules().library.tree(strand.activity),
                                           rules().library.state(records(), strand), graph::NodeId{index});
        }
        for (const std::uint32_t index : halted) {
            TracedNode& node = nodes[index];
            const TracedNode& parent = nodes[*node.parent];
            node.halted = m_now;
            node.haltedFor = parent.halted == m_now ? parent.haltedFor : std::nullopt;
            node.haltedBy = parent.halted == m_now                          ? parent.haltedBy
                            : parent.ending && parent.ending->tick == m_now ? parent.ending
                                                                            : nullptr;
            for (const std::uint32_t sibling : parent.children) {
                if (!node.haltedBy && nodes[sibling].state == NodeState::Running)
                    node.haltedFor = sibling;
            }
        }
    }

    const Replay& m_replay;
    EntityId m_entity;
    Tick m_last;
    Tick m_now = 0;
    std::shared_ptr<const language::Scenario> m_lastScenario;
    std::map<std::pair<std::string, behaviour::MemoryId>, Watched> m_trees;
    /// By tree and node, from its start until its first tick has ended.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<ScriptReading>> m_admissions;
};

} // namespace

std::optional<std::vector<TreeTrace>> traceTrees(const History& history, Tick tick, EntityId entity,
                                                 const Cancel& cancel)
{
    if (history.scenarioAt(tick)->program->trees.empty())
        return std::vector<TreeTrace>();
    Replay replay(history);
    const Tick crowd = std::max<Tick>(history.keyframes.back()->world.entitiesAlive, 1);
    const Tick ticks = std::clamp(tracedTurns / crowd, fewestTracedTicks, mostTracedTicks);
    if (!replay.seek(std::max<Tick>(tick - ticks, 0), cancel))
        return {};
    TreeWatcher watcher(replay, entity, tick);
    const world::Traced traced{entity, &watcher};
    while (replay.now() < tick) {
        if (isCancelled(cancel))
            return {};
        watcher.begin();
        replay.tick({.traced = {&traced, 1}});
        replay.takeInputs();
    }
    return watcher.finish();
}

} // namespace sandtable::debug
