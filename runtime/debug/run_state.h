#pragma once

#include "debug/chronicle.h"
#include "debug/detector.h"
#include "debug/run.h"

namespace sandtable::debug {

struct Run::State {
    /// A step by statement that is under way.
    struct Stride {
        EntityId entity = EntityId::None;
        StepKind kind = StepKind::Into;
        EntityTracer::Step from;

        bool endsAt(const EntityTracer::Step& step) const;
    };

    /// While it stands inside a tick, the live world stands at the end of the one before.
    struct Inside {
        Moment moment;
        EntityTracer tracer;
    };

    /// While stepping by node: a copy that has run so many nodes of the next tick.
    struct AmongNodes {
        std::unique_ptr<world::Simulation> copy;
        std::uint32_t nodesRun = 0;
        std::string nextNode;
    };

    explicit State(History history);

    Moment moment() const { return inside ? inside->moment : Moment{live.now()}; }
    Stride strideFrom(EntityId entity, StepKind kind) const;
    std::uint64_t hitsBefore(std::uint64_t breakpoint, Tick tick) const;

    /// Gives the detector the breakpoints, and the statement that is aimed at.
    void rearm();
    void dropGoal();
    /// Runs the next tick of the live world, but not its inputs. It traces the selected entity, and these.
    std::vector<Hit> runTick(std::initializer_list<EntityId> others = {});
    /// The tracer that heard of this entity in that tick.
    const EntityTracer& tracerOf(EntityId entity) const;
    /// The first hit after `from` that stops the run before `limit`. It counts the hits up to there.
    std::optional<std::size_t> firstStoppingHit(const std::vector<Hit>& hits, Moment from, Moment limit);
    bool goTo(Moment target, const Cancel& cancel = {});
    void enter(Moment target);
    void addChoices(EntityView& view);

    /// The user's, without the statement that is aimed at.
    std::vector<Watchpoint> breakpoints;
    std::unique_ptr<Detector> detector = std::make_unique<Detector>();
    Chronicle live;
    /// For each breakpoint: the ticks on which it was hit, with the count so far.
    std::map<std::uint64_t, std::vector<std::pair<Tick, std::uint64_t>>> hitCounts;

    std::optional<Tick> goalTick;
    std::optional<Watchpoint> goalStatement;
    std::optional<Stride> stride;
    Stop stop;
    std::optional<Inside> inside;
    AmongNodes amongNodes;

    /// The first is for the selected entity.
    std::array<EntityTracer, 3> tracers;
    /// The tick and the text that the first has heard of.
    std::pair<Tick, std::shared_ptr<const language::Scenario>> traced;

    Subscription subscription;
    graph::Recorder recorder;
    /// Timing each node slows a small world, so only the first tick after each frame is timed.
    bool timesNextTick = true;
    GraphView tickGraph;
    bool waitedForTerrain = false;
    std::shared_ptr<const language::Scenario> speciesText;
    std::shared_ptr<const std::vector<Species>> species;
    std::shared_ptr<const History> previous;
    std::optional<Divergence> divergence;
};

} // namespace sandtable::debug
