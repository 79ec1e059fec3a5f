#pragma once

#include "language/scenario.h"

#include <chrono>
#include <span>

namespace sandtable::trials {

/// What is counted at a form. A `when` is both a statement, which arms it, and a trigger, which fires.
enum class Part : std::uint8_t {
    Behaviour,  ///< A plan, tree, graph, Shady node or step: how often it was entered.
    Statement,  ///< How often it ran.
    Trigger,    ///< How often it fired.
    Connection, ///< On how many ticks it was taken.
    TreeNode,   ///< How often it started. A leaf is not counted as a statement too.
};

struct CoverageItem {
    language::Site site = language::Site::None;
    Part part = Part::Statement;
    std::uint64_t runs = 0;

    // Only in a profile.
    /// For each entity, the ticks that it spent in this task or wait, and not suspended by a trigger.
    std::uint64_t ticks = 0;
    /// In Decide, without the statements that it holds or calls. For a trigger or connection: its condition.
    std::chrono::nanoseconds realTime{};
};

/// How many items there are, and how many of them ran.
struct Tally {
    std::size_t covered = 0;
    std::size_t total = 0;
};

/// What ran in a scenario, summed over entities and seeds. Plain data.
struct Coverage {
    std::shared_ptr<const language::Scenario> scenario;
    /// In order of site, and then of part.
    std::vector<CoverageItem> items;
    bool isProfile = false;
    /// Of the whole ticks, in a profile.
    std::chrono::nanoseconds realTime{};

    /// The other must be of the same scenario.
    void add(const Coverage& other);
    std::span<const CoverageItem> at(language::Site site) const;
    Tally tally(Part part) const;
    /// What no item accounts for: engines, movement, paging and Commit.
    std::chrono::nanoseconds realTimeElsewhere() const;
};

/// As an lcov tracefile. A line has the count of the first item that starts on it. Triggers, connections,
/// tree nodes and further statements on a line are its branches, and behaviours are functions.
std::string toLcov(const Coverage& coverage);

/// The start of an item's form on one line, without the statements that it holds.
std::string summaryOf(language::Node form);

} // namespace sandtable::trials
