#pragma once

#include "debug/frame.h"

namespace sandtable::debug {

struct RunOptions {
    /// In place of the scenario's own.
    std::optional<std::uint64_t> seed;
    /// 0 means one for each core. The result is the same at any number.
    std::uint32_t threads = 0;
};

/// A watched run: a world, its log, and frames of it. It belongs to one thread.
class Run
{
public:
    /// The scenario must have a program. Creates the declared entities, which may block on terrain.
    Run(std::shared_ptr<const language::Scenario> scenario, RunOptions options = {});
    ~Run();

    Tick tick() const;
    /// Whether the duration is over, or nothing more can happen.
    bool ended() const;
    /// Runs one tick, or the rest of the tick that stepNode() has begun.
    void step();
    /// Runs one more node of the tick graph. After its last node, the tick is complete.
    void stepNode();

    /// Takes time in proportion to the number of entities, so ask at most once for each screen refresh.
    std::shared_ptr<const Frame> frame(const Subscription& subscription);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sandtable::debug
