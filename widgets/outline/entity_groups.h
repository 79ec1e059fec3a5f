#pragma once

#include "debug/frame.h"

#include <QString>

namespace sandtable::ui {

/// The entities that share a name but for their number.
struct EntityGroup {
    std::string name;
    QString icon;
    /// How many the text declares, if it is counted.
    std::optional<std::uint32_t> declared;
    std::uint32_t living = 0;
    /// The places in Frame::entities of those that pass the filter.
    std::vector<std::uint32_t> members;
    /// Whether any of them has failed, or has a trigger's block on its stack.
    bool hasFailed = false;
    bool hasTriggered = false;
};

/// Sorts a frame's entities into groups in one pass, reusing its memory from frame to frame.
class EntityGroups
{
public:
    /// An entity passes if `filter` is part of its name, or is its side, its kind, its activity or
    /// "triggered". Without a frame, the groups are those that the scenario declares, and are empty.
    void sort(const std::shared_ptr<const language::Scenario>& scenario, const debug::Frame* frame,
              const QString& filter);

    const std::vector<EntityGroup>& all() const { return m_groups; }

private:
    struct SpeciesEntry {
        std::uint32_t group = 0;
        bool passes = false;
        /// In lower case, with the dash that a number follows.
        std::string prefix;
    };

    void nameGroups();

    std::shared_ptr<const language::Scenario> m_scenario;
    std::shared_ptr<const std::vector<debug::Species>> m_species;
    QString m_filter;
    std::vector<EntityGroup> m_groups;
    std::vector<SpeciesEntry> m_entries;
};

/// The word for an entity that has a trigger's block on its stack.
QString triggeredWord();

} // namespace sandtable::ui
