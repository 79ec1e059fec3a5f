#include "widgets/variables/variables_model.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/inspector/readings.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {
namespace {

QString toTenths(double value)
{
    // Adding zero turns -0 into 0.
    return QString::number(std::round(value * 10) / 10 + 0.0, 'f', 1);
}

} // namespace

std::vector<VariablesModel::Row> VariablesModel::rowsFor(const debug::Frame& frame,
                                                         const debug::EntityView* entity)
{
    std::vector<Row> rows;
    const auto addVariables = [&](const QString& title, const QString& note, const auto& variables) {
        if (!variables.empty())
            rows.push_back({.isHeading = true, .name = title, .value = note});
        for (const debug::VariableView& variable : variables) {
            const language::Definition& definition = frame.scenario->definition(variable.definition);
            rows.push_back({.name = toQString(definition.name),
                            .value = readingOf(definition, variable.value),
                            .span = definition.form.span()});
        }
    };
    if (entity)
        addVariables(tr("Variables"), tr("Each entity has its own"), entity->variables);
    addVariables(tr("Globals"), tr("One for the world"), frame.globals);
    if (!entity)
        return rows;

    language::Span declaration;
    if (const debug::EntityMark* mark = frame.find(entity->id)) {
        if (const auto id = (*frame.species)[mark->species].definition; id != language::DefinitionId::None)
            declaration = frame.scenario->definition(id).form.span();
    }
    rows.push_back({.isHeading = true, .name = tr("Body"), .value = tr("Built-in senses")});
    const auto addSense = [&](const char* name, double value, const QString& unit) {
        rows.push_back({.name = name,
                        .value = std::isnan(value) ? tr("no data") : toTenths(value),
                        .unit = std::isnan(value) ? QString() : unit,
                        .span = declaration});
    };
    addSense("x", entity->position.x, tr("m"));
    addSense("y", entity->position.y, tr("m"));
    addSense("altitude", entity->altitude, tr("m"));
    addSense("speed", entity->speed, tr("m/s"));
    addSense("heading", entity->heading, tr("°"));
    addSense("pitch", entity->pitch, tr("°"));
    addSense("roll", entity->roll, tr("°"));
    addSense("odometer", entity->odometer, tr("m"));
    return rows;
}

QString VariablesModel::originOf(const debug::EntryChange& change)
{
    const QString tick = QString::number(change.moment.tick);
    return change.isIntervention   ? tr("by hand, tick %1").arg(tick)
           : change.writer.empty() ? tr("first value")
                                   : tr("%1, tick %2").arg(toQString(change.writer), tick);
}

std::vector<VariablesModel::Row> VariablesModel::entryRows(const debug::Frame& frame,
                                                           const debug::EntryHistory& entries) const
{
    constexpr std::size_t mostChanges = 20;
    std::vector<Row> rows;
    std::vector<Row> empty;
    const auto rowOf = [](const debug::EntryChange& change) {
        return Row{.value = rounded(change.value),
                   .unit = change.value.empty() ? tr("removed") : QString(),
                   .change = change};
    };
    for (const std::string& name : debug::entryNames(*frame.scenario)) {
        const auto changes = entries.changes(name, frame.moment);
        Row& row = changes.empty()
                       ? empty.emplace_back(Row{.unit = entries.last < 0 ? QString() : tr("no value")})
                       : rows.emplace_back(rowOf(changes.back()));
        row.name = toQString(name);
        row.isEntry = true;
        if (row.name != m_openEntry)
            continue;
        const auto shown = changes.last(std::min(changes.size(), mostChanges));
        std::transform(shown.rbegin(), shown.rend(), std::back_inserter(rows), rowOf);
    }
    rows.insert(rows.end(), empty.begin(), empty.end());
    if (!rows.empty())
        rows.insert(
            rows.begin(),
            {.isHeading = true, .name = tr("Blackboard"), .value = tr("Click an entry for its history")});
    return rows;
}

void VariablesModel::show(const debug::Frame* frame, const debug::EntityView* entity,
                          const debug::EntryHistory& entries)
{
    std::vector<Row> rows = frame && entity ? entryRows(*frame, entries) : std::vector<Row>();
    if (frame)
        std::ranges::move(rowsFor(*frame, entity), std::back_inserter(rows));
    const EntityId id = entity ? entity->id : EntityId::None;
    if (frame && m_tick && id == m_entity && rows.size() == m_rows.size()) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].isEntry || rows[i].change || rows[i].name != m_rows[i].name)
                continue;
            if (rows[i].value != m_rows[i].value)
                rows[i].before = m_rows[i].value;
            else if (frame->tick == m_tick)
                rows[i].before = m_rows[i].before;
        }
    }
    m_tick = frame ? std::optional(frame->tick) : std::nullopt;
    m_entity = id;
    m_longestName.clear();
    for (const Row& each : rows) {
        if (!each.isHeading && each.name.size() > m_longestName.size())
            m_longestName = each.name;
    }
    publish(rows.size(), [&] { m_rows = std::move(rows); });
}

QString VariablesModel::text(int number) const
{
    const Row& shown = row(number);
    if (shown.isHeading)
        return shown.name;
    return joined({shown.name.isEmpty() ? shown.value + shown.unit
                                        : tr("%1 = %2 %3").arg(shown.name, shown.value, shown.unit).trimmed(),
                   shown.change ? originOf(*shown.change) : QString(),
                   shown.before ? tr("was %1").arg(*shown.before) : QString()});
}

} // namespace sandtable::ui
