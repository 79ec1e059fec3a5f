#pragma once

#include "debug/history.h"

#include <map>
#include <span>

namespace sandtable::debug {

/// An entry of the blackboard took another value.
struct EntryChange {
    /// The first at which it shows.
    Moment moment;
    /// As a script would write it. Empty if it was removed.
    std::string value;
    /// The node or statement. Empty for a first value or an intervention.
    std::string writer;
    /// Of that, in History::scenarioAt(moment.tick).
    language::Span span;
    bool isIntervention = false;
};

/// The changes of one entity's blackboard, by the names of its entries.
struct EntryHistory {
    /// It can say what each entry held from `first` to `last`. Older changes are let go.
    Tick first = 0;
    Tick last = -1;
    std::map<std::string, std::vector<EntryChange>> entries;

    /// In order, up to that moment.
    std::span<const EntryChange> changes(const std::string& entry, Moment moment) const;
};

/// Runs the ticks after `earlier.last` again, up to `last`, and adds what changed in them.
std::optional<EntryHistory> traceEntries(const History& history, EntityId entity, Tick last,
                                         EntryHistory earlier = {}, const Cancel& cancel = {});

/// The node or statement that last changed an entry on that tick, in History::scenarioAt(tick). Empty if none
/// did.
language::Span writerOfEntry(const History& history, EntityId entity, const std::string& entry, Tick tick);

/// What a breakpoint has for its `variable`, to stop when this entry changes: "{key}".
std::string watchedNameOf(const std::string& entry);
/// The entry that such a name stands for. Empty for any other name.
std::string entryWatchedAs(const std::string& variable);

/// The entries that the scenario's XML trees have, in alphabetical order.
std::vector<std::string> entryNames(const language::Scenario& scenario);

} // namespace sandtable::debug
