#pragma once

#include "language/scenario.h"
#include "trials/batch.h"
#include "trials/seed_range.h"

namespace sandtable::trials {

/// The values that a sweep gives one param.
struct Variation {
    std::string name;
    std::vector<std::string> values;
};

/// Splits at commas, and drops the spaces around each value. `\,` is a comma within a value.
std::vector<std::string> splitValues(std::string_view list);

/// The runs of a sweep that are numbered from `first` up to, but not including, `end`.
struct RunRange {
    std::uint64_t first = 0;
    std::uint64_t end = 0;

    std::uint64_t count() const { return end - first; }
    /// One of so many nearly equal parts, counted from 0.
    RunRange part(std::uint64_t number, std::uint64_t parts) const
    {
        return {first + count() * number / parts, first + count() * (number + 1) / parts};
    }
};

/// What came of one run. It is the same on any machine.
struct SweepRun {
    std::uint64_t index = 0;
    std::uint64_t seed = 0;
    /// As `say` prints them. Empty for one that could not be taken.
    std::vector<std::string> measures;
    /// The first error, with its place, or empty.
    std::string error;
    /// Where the run met that error, or else its last tick and no one.
    Tick tick = 0;
    std::string entity;
};

/// A scenario with a grid of seeds and values. Its runs are numbered: the seed changes fastest, and the first
/// variation slowest. Immutable, so any thread may use it.
class Sweep
{
public:
    static constexpr std::uint64_t mostRuns = 1'000'000'000'000;

    /// The scenario must have a program. Without seeds, each combination has the scenario's own. A variation
    /// takes the place of an override. Throws std::invalid_argument, with a message for the user.
    Sweep(std::shared_ptr<const language::Scenario> scenario, std::optional<SeedRange> seeds,
          std::vector<Variation> variations);

    const language::Scenario& scenario() const { return *m_scenario; }
    const std::optional<SeedRange>& seeds() const { return m_seeds; }
    /// Their values are spelt as `say` prints them.
    const std::vector<Variation>& variations() const { return m_variations; }
    /// Both are in written order.
    const std::vector<const language::Definition*>& params() const { return m_params; }
    const std::vector<const language::Definition*>& measures() const { return m_measures; }

    RunRange runs() const { return {0, m_combinations * seedCount()}; }
    std::uint64_t seedCount() const { return m_seeds ? m_seeds->count() : 1; }
    std::uint64_t combinationOf(std::uint64_t run) const { return run / seedCount(); }
    /// Empty if it is the scenario's own.
    std::optional<std::uint64_t> seedOf(std::uint64_t run) const;
    /// Which of a variation's values a run has.
    std::size_t choiceOf(std::uint64_t run, std::size_t variation) const;
    /// Those of the scenario, and the run's values.
    language::Overrides overridesOf(std::uint64_t run) const;

    /// Hands over each run in order, as runInOrder() does. The batch's count is that of the range.
    bool run(RunRange range, Batch batch, const std::function<void(SweepRun)>& deliver) const;

private:
    void addVariation(Variation variation);

    std::shared_ptr<const language::Scenario> m_scenario;
    std::optional<SeedRange> m_seeds;
    std::vector<Variation> m_variations;
    std::vector<const language::Definition*> m_params;
    std::vector<const language::Definition*> m_measures;
    std::uint64_t m_combinations = 1;
};

} // namespace sandtable::trials
