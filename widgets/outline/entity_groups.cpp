#include "widgets/outline/entity_groups.h"

#include "widgets/theme/looks.h"

#include <QCoreApplication>

#include <charconv>

namespace sandtable::ui {
namespace {

/// Whether a text is part of NAME-N, for one NAME and any N, without making that name.
class NumberedName
{
public:
    explicit NumberedName(std::string wanted) : m_wanted(std::move(wanted))
    {
        const std::size_t letter = m_wanted.find_last_not_of("0123456789");
        m_digitsFrom = letter == std::string::npos ? 0 : letter + 1;
    }

    /// `prefix` is "NAME-", and does not hold the whole text.
    bool matches(std::string_view prefix, std::uint32_t number) const
    {
        const std::string_view wanted = m_wanted;
        if (number == 0 || !prefix.ends_with(wanted.substr(0, m_digitsFrom)))
            return false;
        std::array<char, 10> buffer{};
        const std::string_view digits(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number).ptr);
        return m_digitsFrom == 0 ? digits.find(wanted) != std::string_view::npos
                                 : digits.starts_with(wanted.substr(m_digitsFrom));
    }

private:
    std::string m_wanted;
    std::size_t m_digitsFrom = 0;
};

bool isWord(const QString& filter, const QString& word)
{
    return filter.compare(word, Qt::CaseInsensitive) == 0;
}

} // namespace

QString triggeredWord()
{
    return QCoreApplication::translate("OutlinePanel", "Triggered");
}

void EntityGroups::nameGroups()
{
    m_groups.clear();
    m_entries.clear();
    std::unordered_map<std::string_view, std::uint32_t> byName;
    const auto groupFor = [&](const std::string& name) {
        const auto [place, isNew] = byName.try_emplace(name, static_cast<std::uint32_t>(m_groups.size()));
        if (isNew)
            m_groups.push_back({.name = name, .icon = looks::entityIcon({}, name)});
        return place->second;
    };
    for (const language::Definition& definition : m_scenario->definitions) {
        if (definition.kind == language::DefinitionKind::Entity)
            m_groups[groupFor(definition.name)].declared = definition.count;
    }
    if (!m_species)
        return;
    for (const debug::Species& species : *m_species) {
        const QString name = toQString(species.name);
        m_entries.push_back({.group = groupFor(species.name),
                             .passes = name.contains(m_filter, Qt::CaseInsensitive) ||
                                       isWord(m_filter, toQString(species.side)) ||
                                       isWord(m_filter, toQString(species.kind)),
                             .prefix = name.toLower().toStdString() + '-'});
        m_groups[m_entries.back().group].icon = looks::entityIcon(species.kind, species.name);
    }
}

void EntityGroups::sort(const std::shared_ptr<const language::Scenario>& scenario, const debug::Frame* frame,
                        const QString& filter)
{
    const auto species = frame ? frame->species : nullptr;
    if (scenario != m_scenario || species != m_species || filter != m_filter) {
        m_scenario = scenario;
        m_species = species;
        m_filter = filter;
        nameGroups();
    }
    for (EntityGroup& group : m_groups) {
        group.members.clear();
        group.living = 0;
        group.hasFailed = group.hasTriggered = false;
    }
    if (!frame)
        return;

    std::optional<debug::Activity> activity;
    for (int value = 0; value <= static_cast<int>(debug::Activity::Failed); ++value) {
        if (isWord(filter, looks::of(static_cast<debug::Activity>(value)).word))
            activity = static_cast<debug::Activity>(value);
    }
    const bool wantsTriggered = isWord(filter, triggeredWord());
    const NumberedName name(filter.toLower().toStdString());
    for (std::uint32_t place = 0; const debug::EntityMark& entity : frame->entities) {
        const SpeciesEntry& entry = m_entries[entity.species];
        EntityGroup& group = m_groups[entry.group];
        ++group.living;
        group.hasFailed |= entity.activity == debug::Activity::Failed;
        group.hasTriggered |= entity.triggered;
        if (entry.passes || entity.activity == activity || (wantsTriggered && entity.triggered) ||
            name.matches(entry.prefix, entity.number))
            group.members.push_back(place);
        ++place;
    }
}

} // namespace sandtable::ui
