#include "widgets/map/map_editor.h"

#include "widgets/properties/editing.h"

#include <functional>
#include <utility>

namespace sandtable::ui {

using language::Definition;
using language::DefinitionKind;

void MapEditor::finishDraft()
{
    if (m_draft.size() < map_edits::leastCorners(*m_placing))
        return;
    add({*m_placing, {}, m_draft});
    useSelectTool();
}

void MapEditor::add(MapPlace place)
{
    const bool isEntity = place.kind == DefinitionKind::Entity;
    place.name = map_edits::freshName(scenario(), isEntity           ? m_entityName
                                                  : place.isClosed() ? "zone"
                                                  : place.hasEdges() ? "track"
                                                                     : "spot");
    if (!apply(tr("Add %1").arg(toQString(place.name)),
               [&] { return map_edits::add(scenario(), place, m_entityName); }))
        return;
    choose({place});
    if (isEntity) {
        m_newEntity = place.name;
        selectNewEntity();
    }
}

void MapEditor::remove(const DefinitionKey& key, std::optional<std::size_t> corner)
{
    const QString label = corner ? tr("Delete a Corner of %1") : tr("Delete %1");
    m_chosenCorner.reset();
    change(key, label.arg(toQString(key.name)), [&](const Definition& definition) {
        if (corner && *corner < definition.points.size())
            return map_edits::removeCorner(definition, *corner);
        // Ids follow the order of declaration, so the selection would pass to another entity.
        if (key.kind == DefinitionKind::Entity)
            m_session.selectEntity(EntityId::None);
        return language::remove(definition.form);
    });
}

void MapEditor::change(const DefinitionKey& key, const QString& label, const MakeEdit& make)
{
    apply(label, [&] {
        const Definition* definition = find(key);
        return definition ? make(*definition)
                          : language::Edit::refuse(
                                tr("%1 is no longer in the text.").arg(toQString(key.name)).toStdString());
    });
}

bool MapEditor::apply(const QString& label, const std::function<language::Edit()>& make)
{
    if (!m_session.document().isCompiled()) {
        m_session.showMessage(tr("The last edit is still being checked. Try again in a moment."));
        return false;
    }
    m_view.holdStill();
    return applyEdit(m_session, make(), label);
}

void MapEditor::selectNewEntity()
{
    const auto& frame = m_session.frame();
    if (m_newEntity.empty() || !frame || frame->scenario.get() != &scenario())
        return;
    const std::string name = std::exchange(m_newEntity, {});
    const auto found =
        std::ranges::find(frame->entities, name, [&](const debug::EntityMark& entity) -> const std::string& {
            return (*frame->species)[entity.species].name;
        });
    if (found != frame->entities.end())
        m_session.selectEntity(found->id);
}

} // namespace sandtable::ui
