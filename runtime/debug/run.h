#pragma once

#include "debug/frame.h"

namespace sandtable::debug {

struct RunOptions {
    /// In place of the scenario's own.
    std::optional<std::uint64_t> seed;
    /// 0 means one for each core. The result is the same at any number.
    std::uint32_t threads = 0;
    /// Keyframes are thinned to stay under this, but the start is always kept.
    std::size_t historyBytes = std::size_t{512} << 20;
};

/// A watched run: a world, its history and log, and frames of it. It stands at one moment, and nothing but
/// an input changes what happens in it. One thread at a time may use it.
class Run
{
public:
    /// The scenario must have a program. Creates the declared entities, which may block on terrain.
    Run(std::shared_ptr<const language::Scenario> scenario, RunOptions options = {});
    ~Run();

    /// Edit and continue: runs the new text from the start up to `tick`, with the old run's seed and
    /// interventions, on the calling thread. The old run may go on meanwhile. Null if cancelled. Set the
    /// breakpoints again, and find the selected entity by its name. See Frame::rerun. A host is not asked
    /// about the past again, so it stops short if the new text asks what the old one did not.
    static std::unique_ptr<Run> edited(std::shared_ptr<const History> old,
                                       std::shared_ptr<const language::Scenario> scenario, Tick tick,
                                       const Cancel& cancel = {});
    /// Runs a recording to its end, and stands there. If it diverges, only what agreed is kept: see
    /// Frame::divergence. Null if cancelled. The seed of the options is not used.
    static std::unique_ptr<Run> replayed(const Recording& recording, RunOptions options = {},
                                         const Cancel& cancel = {});

    Moment moment() const;
    /// That of the moment.
    Tick tick() const;
    /// Whether the duration is over, or nothing more can happen.
    bool ended() const;
    /// The same as in the next frame.
    std::shared_ptr<const History> history();
    /// Of the world at the end of the last whole tick, as `sandtable-cli run --hash` prints it.
    std::uint64_t hash() const;

    // Forwards. From the past these follow the recorded inputs.

    /// Runs one tick, or the rest of the one that it stands in. It passes breakpoints, and drops the goal.
    void step();
    /// Runs one more node of the tick graph. After its last node, the tick is complete.
    void stepNode();
    /// The same as step(), but it stops at a breakpoint, the goal or the end. It then gives false, drops the
    /// goal, and Frame::stop says why. To play, call this until it does.
    bool advance();

    // Each of these only sets the goal for advance(), since that may be many ticks away.

    void aimAtTick(Tick tick);
    /// Run to the cursor. `entity` may be None for anyone. False if nothing that can run stands there.
    bool aimAtStatement(const Anchor& statement, EntityId entity);
    /// From the end of a tick, or from inside another entity, every kind is Into.
    void aimAtStep(EntityId entity, StepKind kind);
    void dropGoal();

    // Backwards, and to anywhere. Each drops the goal, and gives false if it was cancelled. The run then
    // stands where it did, but seek() may have come part of the way.

    /// Past the recorded end, it runs on without stopping at breakpoints.
    bool seek(Moment moment, const Cancel& cancel = {});
    /// To the end of the tick before.
    bool stepBack(const Cancel& cancel = {});
    /// To the entity's last step before this moment.
    bool stepBack(EntityId entity, StepKind kind, const Cancel& cancel = {});
    /// To the last hit of a breakpoint before this moment, whatever its `fromHit`; or to the start.
    bool runBack(const Cancel& cancel = {});

    /// Replaces them all; leave out those that are disabled. Their spans point into `text`, which may be
    /// another version than the one that runs, and may have errors. See Frame::breakpoints.
    void setBreakpoints(const language::SourceSet& text, std::vector<Breakpoint> breakpoints);

    /// Applies the input at the end of this tick, and stands there. Any later history is dropped, so ask
    /// first if Frame::isInPast(). A refusal changes nothing.
    std::optional<Refusal> intervene(Input input);

    /// Takes time in proportion to the number of entities, so ask at most once for each screen refresh.
    std::shared_ptr<const Frame> frame(const Subscription& subscription);

private:
    struct State;

    explicit Run(History history);

    std::unique_ptr<State> m_state;
};

} // namespace sandtable::debug
