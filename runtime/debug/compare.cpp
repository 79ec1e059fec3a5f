#include "debug/compare.h"

#include "debug/inspector.h"
#include "debug/replay.h"
#include "language/lexer.h"
#include "language/translation.h"
#include "world/hosting/host_link.h"

#include <map>

namespace sandtable::debug {
namespace {

using namespace behaviour;

constexpr std::size_t mostGhosts = 300;
constexpr Tick mostGhostPoints = 1000;

/// One of the two runs.
class Side
{
public:
    explicit Side(const History& history) : replay(history), m_end(history.end) {}

    Replay replay;
    /// What was said on the last tick, and its errors.
    std::map<EntityId, std::string> said;

    /// Whether the next tick could need an answer that the host has never given.
    bool isOutOfAnswers() const
    {
        return replay.now() >= m_end && !replay.simulation().isQuiet() &&
               world::asksHost(*replay.rules().scenario);
    }

    void tick()
    {
        replay.tick();
        said.clear();
        for (const world::Message& message : replay.simulation().messages()) {
            if (message.kind == world::MessageKind::Warning)
                continue;
            std::string& lines = said[message.entity];
            lines += (lines.empty() ? "" : "; ") + message.text;
        }
        replay.takeInputs();
    }

    std::string nameOf(EntityId entity) const { return replay.rules().nameOf(replay.world(), entity); }

    std::string saidBy(EntityId entity) const
    {
        const auto found = said.find(entity);
        return found == said.end() ? "" : found->second;
    }

    /// Calls `visit(Node, since, isPaused)` for each task, and for each leaf that a Shady tree chose.
    template <class Visit>
    void forEachDeed(EntityId entity, Visit visit) const
    {
        const world::Rules& rules = replay.rules();
        const Records& records = replay.world().block(entity).records;
        forEachPlan(replay.world(), entity, [&](StrandId plan) {
            forEachStrand(rules, records, plan, [&](StrandId id, bool) {
                const Strand& strand = records.strands[id];
                if (strand.state == StrandState::Shady && strand.leaf == StrandId::None) {
                    Site last = Site::None;
                    forEachChoice(rules.program, strand,
                                  [&](const auto&, const auto& taken) { last = taken.site; });
                    if (last != Site::None)
                        visit(rules.scenario->sources.node(last).child(2), Tick{0}, false);
                } else if (strand.task != TaskId::None && !records.tasks[strand.task].failure) {
                    const Task& task = records.tasks[strand.task];
                    visit(rules.scenario->sources.node(task.site), task.since, task.paused || task.denied);
                }
            });
        });
    }

    std::size_t digestOfDeeds(EntityId entity)
    {
        std::size_t digest = 0;
        forEachDeed(entity, [&](language::Node form, Tick since, bool isPaused) {
            std::vector<std::size_t>& digests = m_textDigests[&form.file()];
            digests.resize(form.file().root().weight());
            if (digests[form.index()] == 0)
                digests[form.index()] = std::hash<std::string>()(plainText(form));
            digest = (digest ^ digests[form.index()]) * 0x100000001B3 + static_cast<std::size_t>(since) * 2 +
                     isPaused;
        });
        return digest;
    }

    std::string deedsOf(EntityId entity) const
    {
        std::string text;
        forEachDeed(entity, [&](language::Node form, Tick since, bool isPaused) {
            const std::string deed =
                since == 0 ? plainText(form) : language::tr("{} since tick {}", plainText(form), since);
            text += (text.empty() ? "" : ", ") + (isPaused ? language::tr("{} (suspended)", deed) : deed);
        });
        return text;
    }

private:
    Tick m_end;
    std::map<const language::SourceFile*, std::vector<std::size_t>> m_textDigests;
};

/// A difference, and whom it is about in each run.
struct Finding {
    Difference difference;
    std::array<EntityId, 2> entities{EntityId::None, EntityId::None};
};

class Comparer
{
public:
    Comparer(const History& first, const History& second) : m_sides{Side(first), Side(second)} {}

    bool start(const Cancel& cancel)
    {
        return m_sides[0].replay.seek(0, cancel) && m_sides[1].replay.seek(0, cancel);
    }
    Tick now() const { return m_sides[0].replay.now(); }

    bool isOver() const
    {
        return std::ranges::any_of(m_sides, &Side::isOutOfAnswers) ||
               std::ranges::all_of(m_sides, [&](const Side& side) {
                   const History& history = side.replay.history();
                   return side.replay.simulation().isQuiet() && history.planned.empty() &&
                          (history.inputs.empty() || history.inputs.back().tick <= now());
               });
    }

    void tick()
    {
        for (Side& side : m_sides)
            side.tick();
    }

    /// Pairs up whatever is new.
    void pair()
    {
        for (std::size_t side = 0; side < 2; ++side) {
            for (auto& next = m_paired[side]; next < world(side).entitiesCreated; ++next) {
                const auto [entry, isNew] =
                    m_places.try_emplace(m_sides[side].nameOf(EntityId{next}), m_pairs.size());
                if (isNew)
                    m_pairs.push_back({EntityId::None, EntityId::None});
                m_pairs[entry->second][side] = EntityId{next};
            }
        }
        m_variables.clear();
        for (const language::VariableCode& variable : rules(0).program.variables) {
            if (const auto* other = findSameVariable(variable, rules(0), rules(1)))
                m_variables.push_back({&variable, other});
        }
    }

    std::optional<Finding> findDecision()
    {
        for (const Pair& pair : m_pairs) {
            const bool lives = world(0).isAlive(pair[0]);
            if (lives != world(1).isAlive(pair[1]))
                return found(DifferenceKind::Existence, pair, [&](std::size_t side) {
                    return world(side).isAlive(pair[side]) ? m_sides[side].nameOf(pair[side]) : "";
                });
            if (lives && m_sides[0].digestOfDeeds(pair[0]) != m_sides[1].digestOfDeeds(pair[1]))
                return found(DifferenceKind::Task, pair,
                             [&](std::size_t side) { return m_sides[side].deedsOf(pair[side]); });
            if (m_sides[0].saidBy(pair[0]) != m_sides[1].saidBy(pair[1]))
                return found(DifferenceKind::Said, pair,
                             [&](std::size_t side) { return m_sides[side].saidBy(pair[side]); });
        }
        return {};
    }

    std::optional<Finding> findState() const
    {
        if (auto finding = findVariableOf({EntityId::None, EntityId::None}, language::Space::Global))
            return finding;
        for (const Pair& pair : m_pairs) {
            if (!bothLive(pair))
                continue;
            if (auto finding = findVariableOf(pair, language::Space::Variable))
                return finding;
            if (areApart(pair))
                return found(DifferenceKind::Position, pair, [&](std::size_t side) {
                    const world::Position at = world(side).body(pair[side]).position;
                    return language::spellNumber(at.x) + ' ' + language::spellNumber(at.y);
                });
        }
        return {};
    }

    /// Between the samples, a ghost gains a point only where it turns.
    void traceGhosts(std::vector<Ghost>& ghosts, bool isSample)
    {
        m_ghostOf.resize(m_pairs.size());
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            const Pair& pair = m_pairs[index];
            if (!world(0).isAlive(pair[0]))
                continue;
            Trail& trail = m_ghostOf[index];
            const world::Body& body = world(0).body(pair[0]);
            const Ghost::Point point{now(), {body.position.x, body.position.y}};
            const bool isNew =
                !trail.ghost && ghosts.size() < mostGhosts && (!bothLive(pair) || areApart(pair));
            if (isNew) {
                trail.ghost = ghosts.size();
                ghosts.push_back({m_sides[0].nameOf(pair[0])});
            }
            if (trail.ghost) {
                std::vector<Ghost::Point>& path = ghosts[*trail.ghost].path;
                const bool turns =
                    body.heading != trail.heading && std::cmp_less(path.size(), mostGhostPoints);
                if (trail.last && (isNew || (turns && path.back().tick < trail.last->tick)))
                    path.push_back(*trail.last);
                if (isNew || isSample)
                    path.push_back(point);
            }
            trail.last = point;
            trail.heading = body.heading;
        }
    }

private:
    using Pair = std::array<EntityId, 2>;
    struct Trail {
        std::optional<std::size_t> ghost;
        std::optional<Ghost::Point> last;
        double heading = 0;
    };

    const world::World& world(std::size_t side) const { return m_sides[side].replay.world(); }
    const world::Rules& rules(std::size_t side) const { return m_sides[side].replay.rules(); }
    bool bothLive(const Pair& pair) const { return world(0).isAlive(pair[0]) && world(1).isAlive(pair[1]); }
    bool areApart(const Pair& pair) const
    {
        return world(0).body(pair[0]).position != world(1).body(pair[1]).position;
    }

    template <class Value>
    Finding found(DifferenceKind kind, const Pair& pair, Value value) const
    {
        const std::size_t named = pair[0] == EntityId::None ? 1 : 0;
        return {{now(),
                 kind,
                 pair[named] == EntityId::None ? "" : m_sides[named].nameOf(pair[named]),
                 {},
                 {value(0), value(1)}},
                pair};
    }

    std::optional<Finding> findVariableOf(const Pair& pair, language::Space space) const
    {
        for (const auto& codes : m_variables) {
            if (codes[0]->place.space() != space)
                continue;
            const auto cells = [&](std::size_t side) {
                return cellsOf(rules(side), world(side), pair[side], *codes[side]);
            };
            const auto text = [&](std::size_t side) {
                return printValue(rules(side), world(side), codes[side]->kind, cells(side).data());
            };
            // A text or an entity may have another number in the other program.
            const bool isPlain =
                codes[0]->kind == language::Kind::Number || codes[0]->kind == language::Kind::Position;
            if (isPlain ? std::ranges::equal(cells(0), cells(1)) : text(0) == text(1))
                continue;
            Finding finding = found(DifferenceKind::Variable, pair, text);
            finding.difference.name = rules(0).scenario->definition(codes[0]->definition).name;
            return finding;
        }
        return {};
    }

    std::array<Side, 2> m_sides;
    std::array<std::uint32_t, 2> m_paired{};
    std::map<std::string, std::size_t> m_places;
    std::vector<Pair> m_pairs;
    std::vector<std::array<const language::VariableCode*, 2>> m_variables;
    std::vector<Trail> m_ghostOf;
};

} // namespace

std::optional<Comparison> compare(const History& first, const History& second, Tick until, Ghosts ghosts,
                                  const Cancel& cancel)
{
    Comparer comparer(first, second);
    if (!comparer.start(cancel))
        return {};
    Comparison comparison;
    std::optional<Finding> decision;
    std::optional<Finding> state;
    for (;; comparer.tick()) {
        if (isCancelled(cancel))
            return {};
        const bool isLast = comparer.now() >= until || comparer.isOver();
        comparer.pair();
        if (!decision)
            decision = comparer.findDecision();
        if (!decision && !state)
            state = comparer.findState();
        if (ghosts == Ghosts::With)
            comparer.traceGhosts(comparison.ghosts,
                                 isLast || comparer.now() % (until / mostGhostPoints + 1) == 0);
        if (isLast || (decision && ghosts == Ghosts::Without))
            break;
    }
    comparison.until = comparer.now();

    for (std::optional<Finding>* finding : {&decision, &state}) {
        for (std::size_t side = 0; *finding && side < 2; ++side) {
            auto& [difference, entities] = **finding;
            if (entities[side] == EntityId::None)
                continue;
            difference.explanations[side] =
                explain(side == 0 ? first : second, difference.tick, entities[side], cancel);
            if (!difference.explanations[side])
                return {};
        }
    }
    if (decision)
        comparison.firstDecision = decision->difference;
    comparison.first = state ? state->difference : comparison.firstDecision;
    return comparison;
}

} // namespace sandtable::debug
