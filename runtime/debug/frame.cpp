#include "debug/frame.h"

namespace sandtable::debug {

const EntityMark* Frame::find(EntityId id) const
{
    const auto found = std::ranges::lower_bound(entities, id, {}, &EntityMark::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
}

const EntityMark* Frame::find(std::string_view entityName) const
{
    const auto found = std::ranges::find_if(entities, [&](const EntityMark& entity) {
        return entityName.starts_with((*species)[entity.species].name) && name(entity) == entityName;
    });
    return found == entities.end() ? nullptr : &*found;
}

std::string Frame::name(const EntityMark& entity) const
{
    const std::string& base = (*species)[entity.species].name;
    return entity.number == 0 ? base : base + '-' + std::to_string(entity.number);
}

language::Node Frame::statement(const EntityMark& entity) const
{
    return scenario->sources.node(language::Site{entity.statement});
}

} // namespace sandtable::debug
