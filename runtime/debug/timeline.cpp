#include "debug/timeline.h"

#include "debug/inspector.h"
#include "debug/replay.h"
#include "debug/tree_nodes.h"
#include "language/xml/element.h"

#include <map>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using language::Node;

bool goesOnAs(const TaskSpan& span, const TaskSpan& next)
{
    return span.last + 1 == next.first && std::tie(span.since, span.span, span.state, span.row) ==
                                              std::tie(next.since, next.span, next.state, next.row);
}

/// Gives each text one place in a timeline's labels.
class Labels
{
public:
    explicit Labels(std::vector<std::string>& labels) : m_labels(labels)
    {
        for (std::uint32_t index = 0; index < labels.size(); ++index)
            m_numbers.emplace(labels[index], index);
    }

    std::uint32_t of(const std::string& text)
    {
        const auto [entry, isNew] = m_numbers.try_emplace(text, static_cast<std::uint32_t>(m_labels.size()));
        if (isNew)
            m_labels.push_back(text);
        return entry->second;
    }

    /// A form without its outer parentheses, cut short if it is long.
    std::uint32_t of(Node form)
    {
        const auto [entry, isNew] = m_forms.try_emplace({form ? &form.file() : nullptr, form.index()});
        if (isNew && form && language::xml::isXml(form)) {
            entry->second = of(labelOf(form));
        } else if (isNew) {
            constexpr std::uint32_t longestForm = 24;
            const std::string text =
                form.weight() > longestForm ? '(' + std::string(form.head()) + " ...)" : plainText(form);
            entry->second = of(form.isList() ? text.substr(1, text.size() - 2) : text);
        }
        return entry->second;
    }

private:
    std::vector<std::string>& m_labels;
    std::map<std::string, std::uint32_t> m_numbers;
    std::map<std::pair<const language::SourceFile*, std::uint32_t>, std::uint32_t> m_forms;
};

/// Builds one lane, a tick at a time.
class LaneBuilder final : public Tracer
{
public:
    LaneBuilder(const Replay& replay, Labels& labels, Lane& lane)
        : m_replay(replay), m_labels(labels), m_lane(lane)
    {
    }

    void trigger(const Trigger& pending, TriggerVerdict verdict) override
    {
        if (verdict >= TriggerVerdict::Fires)
            m_fired.push_back(m_replay.rules().program.triggers[pending.code].site);
    }

    /// A leaf of an XML tree may run or fail without a task.
    void treeNode(const Strand& strand, std::uint32_t node, graph::Status status, Site) override
    {
        const world::Rules& rules = m_replay.rules();
        const language::TreeCode& code = rules.program.trees[strand.activity];
        if (!code.xml || !rules.library.tree(strand.activity).children(graph::NodeId{node}).empty())
            return;
        const NodeState before = stateOf(rules, m_replay.world().block(m_lane.entity).records, strand, node);
        if (stateOf(status) == NodeState::Running && code.nodes[node].kind != language::TreeNodeKind::Leaf)
            m_runningLeaves.push_back(code.nodes[node].site);
        else if (stateOf(status) == NodeState::Failed && before != NodeState::Failed)
            m_failedLeaves.push_back(code.nodes[node].site);
    }

    void mark(MarkKind kind, Site site, std::uint32_t label, EntityId sender = EntityId::None)
    {
        m_lane.marks.push_back({m_replay.now(), kind, sources().span(site), label, sender});
    }

    /// After a tick. Without `isShown`, it only learns what the next tick is to be compared with.
    void look(bool isShown)
    {
        for (const Site site : std::exchange(m_fired, {}))
            mark(MarkKind::Trigger, site, m_labels.of(sources().node(site).child(1)));
        m_before = std::exchange(m_now, {});
        m_isShown = isShown;
        for (const Site site : std::exchange(m_failedLeaves, {}))
            mark(MarkKind::Failure, site, m_labels.of(sources().node(site)));
        for (const Site site : std::exchange(m_runningLeaves, {}))
            addSpan({.first = m_replay.now(),
                     .last = m_replay.now(),
                     .span = sources().span(site),
                     .label = m_labels.of(sources().node(site))});
        const world::World& world = m_replay.world();
        if (!world.isAlive(m_lane.entity))
            return;
        const Records& records = world.block(m_lane.entity).records;
        std::uint16_t row = 0;
        forEachPlan(world, m_lane.entity, [&](StrandId plan) {
            forEachStrand(m_replay.rules(), records, plan, [&](StrandId id, bool triggered) {
                const Strand& strand = records.strands[id];
                if (strand.state == StrandState::Shady)
                    lookAtChoice(id, strand);
                if (strand.task != TaskId::None)
                    lookAtTask(records.tasks[strand.task], row, triggered);
            });
            ++row;
        });
    }

    void receive(const world::Effect& effect)
    {
        const world::World& world = m_replay.world();
        const language::Program& program = m_replay.rules().program;
        if (!world.isAlive(m_lane.entity) || !isAddressed(effect))
            return;
        const Node form = sources().node(effect.site);
        if (effect.kind == world::EffectKind::Signal)
            mark(MarkKind::Signal, effect.site,
                 m_labels.of(program.labelsOf(language::LabelKind::Signal)[effect.number]), effect.entity);
        else if (effect.kind == world::EffectKind::Send)
            mark(MarkKind::Message, effect.site,
                 m_labels.of(program.labelsOf(language::LabelKind::Message)[effect.number]), effect.entity);
        else
            mark(MarkKind::Order, effect.site,
                 m_labels.of(form.child(effect.kind == world::EffectKind::Order ? 2 : 1)), effect.entity);
    }

private:
    struct Seen {
        std::vector<std::pair<StrandId, std::uint32_t>> paths;
        std::vector<std::pair<Site, Tick>> failures;
        /// Places in the lane's spans.
        std::vector<std::size_t> spans;
    };

    const language::SourceSet& sources() const { return m_replay.rules().scenario->sources; }

    bool isAddressed(const world::Effect& effect) const
    {
        using world::EffectKind;
        if (effect.kind == EffectKind::Assign)
            return effect.assignment.entity == m_lane.entity;
        if (effect.kind != EffectKind::Signal && effect.kind != EffectKind::Send &&
            effect.kind != EffectKind::Order)
            return false;
        if (effect.audience.kind == world::Audience::Kind::Entity)
            return EntityId{effect.audience.number} == m_lane.entity;
        return effect.entity != m_lane.entity &&
               (effect.audience.kind == world::Audience::Kind::Everyone ||
                std::ranges::binary_search(m_replay.world().groups[effect.audience.number].members,
                                           m_lane.entity));
    }

    void lookAtChoice(StrandId id, const Strand& strand)
    {
        m_now.paths.emplace_back(id, strand.path);
        if (!m_isShown || std::ranges::find(m_before.paths, m_now.paths.back()) != m_before.paths.end())
            return;
        Site last = Site::None;
        forEachChoice(m_replay.rules().program, strand,
                      [&](const auto&, const auto& taken) { last = taken.site; });
        mark(MarkKind::Choice, last, m_labels.of(sources().node(last).child(2)));
    }

    void lookAtTask(const Task& task, std::uint16_t row, bool triggered)
    {
        if (task.failure) {
            m_now.failures.emplace_back(task.site, task.since);
            if (m_isShown &&
                std::ranges::find(m_before.failures, m_now.failures.back()) == m_before.failures.end())
                mark(MarkKind::Failure, task.site, m_labels.of(sources().node(task.site)));
        }
        if (!m_isShown || task.failure)
            return;
        const world::World& world = m_replay.world();
        const world::Motion& motion = world.block(m_lane.entity).motions[world::rowOf(m_lane.entity)];
        const Node form = sources().node(task.site);
        SpanState state = task.isGuard() || form.head() == "wait" ? SpanState::Waiting : SpanState::Running;
        if (task.paused || task.denied)
            state = SpanState::Suspended;
        else if (task.scheduled && motion.task == task.scheduled && motion.heldSince != 0)
            state = SpanState::Held;
        addSpan({world.tick, world.tick, task.since, form.span(), state, row, triggered, m_labels.of(form)});
    }

    void addSpan(const TaskSpan& span)
    {
        const auto open = std::ranges::find_if(
            m_before.spans, [&](std::size_t index) { return goesOnAs(m_lane.spans[index], span); });
        m_now.spans.push_back(open == m_before.spans.end() ? m_lane.spans.size() : *open);
        if (open == m_before.spans.end())
            m_lane.spans.push_back(span);
        else
            m_lane.spans[*open].last = span.last;
    }

    const Replay& m_replay;
    Labels& m_labels;
    Lane& m_lane;
    std::vector<Site> m_fired;
    std::vector<Site> m_runningLeaves;
    std::vector<Site> m_failedLeaves;
    Seen m_before;
    Seen m_now;
    bool m_isShown = false;
};

} // namespace

void Timeline::extend(const Timeline& later)
{
    Labels known(labels);
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        Lane& lane = lanes[index];
        const auto old = static_cast<std::ptrdiff_t>(lane.spans.size());
        for (TaskSpan span : later.lanes[index].spans) {
            span.label = known.of(later.labels[span.label]);
            const auto end = lane.spans.begin() + (span.first == later.first ? old : 0);
            const auto open = std::find_if(lane.spans.begin(), end,
                                           [&](const TaskSpan& each) { return goesOnAs(each, span); });
            if (open == end)
                lane.spans.push_back(span);
            else
                open->last = span.last;
        }
        for (Mark mark : later.lanes[index].marks) {
            mark.label = known.of(later.labels[mark.label]);
            lane.marks.push_back(mark);
        }
    }
    last = later.last;
}

std::optional<Timeline> buildTimeline(const History& history, Tick first, Tick last,
                                      const std::vector<EntityId>& entities, const Cancel& cancel)
{
    Timeline timeline{first, last, std::vector<Lane>(entities.size())};
    Replay replay(history);
    if (!replay.seek(first - 1, cancel))
        return {};
    Labels labels(timeline.labels);
    std::map<EntityId, LaneBuilder> builders;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        timeline.lanes[index].entity = entities[index];
        builders.try_emplace(entities[index], replay, labels, timeline.lanes[index]);
    }
    std::vector<world::Traced> traced;
    for (auto& [entity, builder] : builders) {
        traced.push_back({entity, &builder});
        builder.look(false);
    }
    const auto mark = [&](EntityId entity, MarkKind kind, Site site, const auto& label) {
        if (const auto found = builders.find(entity); found != builders.end())
            found->second.mark(kind, site, labels.of(label));
    };
    const auto markInputs = [&] {
        for (const Input& input : std::ranges::equal_range(history.inputs, replay.now(), {}, &Input::tick))
            mark(findEntity(replay.rules(), replay.world(), input.entity), MarkKind::Intervention, Site::None,
                 input.kind == InputKind::Statement ? input.text : input.target.text);
    };

    if (first <= 0)
        markInputs();
    std::vector<world::Effect> effects;
    while (replay.now() < last) {
        if (isCancelled(cancel))
            return {};
        effects.clear();
        const std::vector<world::Relocation> earlier = replay.world().relocations;
        replay.tick({.traced = traced, .effects = &effects});
        for (auto& [entity, builder] : builders) {
            builder.look(true);
            for (const world::Effect& effect : effects)
                builder.receive(effect);
        }
        for (const auto& [entity, site] : newPageWaits(replay.world(), effects, earlier))
            mark(entity, MarkKind::PageWait, site, replay.rules().scenario->sources.node(site));
        for (const world::Message& message : replay.simulation().messages()) {
            if (message.kind == world::MessageKind::Error)
                mark(message.entity, MarkKind::Error, message.site, message.text);
        }
        replay.takeInputs();
        markInputs();
    }
    return timeline;
}

} // namespace sandtable::debug
