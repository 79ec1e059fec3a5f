#include "widgets/variables/variables_model.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/painting.h"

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
                            .value = toQString(variable.value),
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

void VariablesModel::show(const debug::Frame* frame, const debug::EntityView* entity)
{
    std::vector<Row> rows = frame ? rowsFor(*frame, entity) : std::vector<Row>();
    const EntityId id = entity ? entity->id : EntityId::None;
    if (frame && m_tick && id == m_entity && rows.size() == m_rows.size()) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].value != m_rows[i].value)
                rows[i].before = m_rows[i].value;
            else if (frame->tick == m_tick)
                rows[i].before = m_rows[i].before;
        }
    }
    m_tick = frame ? std::optional(frame->tick) : std::nullopt;
    m_entity = id;
    publish(rows.size(), [&] { m_rows = std::move(rows); });
}

QString VariablesModel::text(int number) const
{
    const Row& shown = row(number);
    if (shown.isHeading)
        return shown.name;
    return joined({tr("%1 = %2 %3").arg(shown.name, shown.value, shown.unit).trimmed(),
                   shown.before ? tr("was %1").arg(*shown.before) : QString()});
}

} // namespace sandtable::ui
