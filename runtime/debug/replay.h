#pragma once

#include "debug/history.h"
#include "debug/version.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// The world after a tick and so many of the run's inputs.
struct Keyframe {
    world::World world;
    std::size_t inputsApplied = 0;
    std::uint64_t saidDigest = 0;
    /// About how long it takes to run here from the start.
    double seconds = 0;
    std::size_t bytes = 0;
};

/// Gives the rules that a version runs under: its own, or those with probes, snippets or traps.
using Lens = std::function<std::shared_ptr<const world::Rules>(const std::shared_ptr<const Version>&)>;

/// A world that follows a history, of which it has its own copy. It can also run on past the end. One thread
/// owns it.
class Replay
{
public:
    /// It has no world until the first seek().
    explicit Replay(History history, Lens lens = {});
    virtual ~Replay();

    const History& history() const { return m_history; }
    /// An input or a seek may replace these.
    world::Simulation& simulation() const { return *m_simulation; }
    /// A simulation that goes on from this world, and hears the host's recorded answers.
    std::unique_ptr<world::Simulation> copy(const world::World& from) const;
    const world::Rules& rules() const { return m_simulation->rules(); }
    const world::World& world() const { return m_simulation->world(); }
    const std::shared_ptr<const Version>& version() const { return m_history.versions[m_inputsApplied]; }
    Tick now() const { return world().tick; }
    std::uint64_t saidDigest() const { return m_saidDigest; }
    /// The planned inputs that did not apply.
    const std::vector<LapsedInput>& lapsed() const { return m_lapsed; }

    /// To the end of that tick, and past its inputs. False if cancelled on the way.
    bool seek(Tick tick, const Cancel& cancel = {});
    /// The same, but only by running on from here.
    bool runTo(Tick tick, const Cancel& cancel = {});
    /// Runs the next tick. Call takeInputs() before any other.
    void tick(const world::Watchers& watchers = {});
    void takeInputs();
    /// Drops whatever was to come later, unless the input is refused.
    std::optional<Refusal> intervene(Input input);
    void setLens(Lens lens);
    /// The first tick on which the host's answers did not cover what was asked.
    std::optional<Tick> firstUnanswered() const;

    /// Runs the ticks `first` to `last` in stretches between keyframes, the latest stretch first, until
    /// `hasFound` after one. `runTick` must call tick(). False if cancelled.
    bool searchBack(Tick first, Tick last, const std::function<void()>& runTick,
                    const std::function<bool()>& hasFound, const Cancel& cancel);

protected:
    /// A tick or an input that is new to the history has said these. They are about rules().
    virtual void recorded(const std::vector<world::Message>&) {}
    /// All after now() has been dropped.
    virtual void branched() {}
    /// The world has come to the end of a tick and its inputs: by running it, or from a keyframe.
    virtual void settled(bool /*ran*/) {}

    /// Creates the world of tick 0, for a history that has no keyframe yet. Only a replay that has been
    /// started so calls the host, on ticks past the history's answers. One that never goes back need not keep
    /// those.
    void start(bool keepsAnswers = true);
    /// Forgets what the host answered after now(), and halts its tasks.
    void dropLaterAnswers();
    History& ownHistory() { return m_history; }
    /// Fills all but its size.
    void describe(Keyframe& keyframe) const;
    double seconds() const { return m_seconds; }

private:
    std::shared_ptr<const world::Rules> rulesOf(const std::shared_ptr<const Version>& version) const;
    void place(const world::World& world, const std::shared_ptr<const Version>& version);
    void restore(const Keyframe& keyframe);
    void applyInputs();
    std::optional<Refusal> apply(const Input& input, const std::shared_ptr<const Version>& after,
                                 std::vector<world::Message>& messages);
    std::optional<Refusal> tryInput(Input input, bool dropsLater);
    void beginInput(bool isNew);
    void digest(const std::vector<world::Message>& messages);
    Tick nextInputTick() const;

    History m_history;
    Lens m_lens;
    /// Null without a host.
    std::shared_ptr<world::HostLink> m_host;
    std::unique_ptr<world::Simulation> m_simulation;
    std::size_t m_inputsApplied = 0;
    std::uint64_t m_saidDigest = 0;
    double m_seconds = 0;
    std::vector<LapsedInput> m_lapsed;
};

/// For a run that is new, or has dropped its future.
std::uint64_t newBranch();

} // namespace sandtable::debug
