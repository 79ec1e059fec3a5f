#include "world/hosting/host_table.h"

#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"
#include "world/builtins.h"
#include "world/hosting/host_calls.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

class HostSource final : public terrain::Source
{
public:
    explicit HostSource(const host::Registry& registry)
        : m_height(registry.height()), m_spacing(registry.spacing())
    {
    }

    void sample(const terrain::Grid& grid, std::span<float> heights) const override
    {
        auto height = heights.begin();
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column)
                *height++ = heightAt(grid.at(column, row));
        }
    }
    double spacing() const override { return m_spacing; }

private:
    float heightAt(Position at) const
    {
        try {
            const double metres = m_height({at.x, at.y});
            return std::abs(metres) <= std::numeric_limits<float>::max() ? static_cast<float>(metres) : NAN;
        } catch (...) {
            return NAN;
        }
    }

    std::function<double(host::Position)> m_height;
    double m_spacing;
};

language::Parameter parameterOf(const host::Parameter& parameter)
{
    using enum language::Kind;
    using language::parameters::one;
    switch (parameter.kind) {
    case host::Kind::Text: return one(parameter.name, Text, "\"\"");
    case host::Kind::Position: return one(parameter.name, Position, "0 0");
    case host::Kind::Entity: return one(parameter.name, Entity, "");
    case host::Kind::Route: return one(parameter.name, Route, "");
    case host::Kind::Area: return one(parameter.name, Area, "");
    case host::Kind::Number: break;
    }
    return one(parameter.name, Number, "0");
}

bool isBareWord(const std::string& name)
{
    return !name.empty() && language::spellName(name) == name;
}

std::string nameOfOrigin(const std::string& origin)
{
    return origin.empty() ? language::tr("the host") : origin;
}

} // namespace

const Hosted* Hosts::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(primitives, [&](const Hosted& each) { return each.declaration.name == name; });
    return found == primitives.end() ? nullptr : &*found;
}

std::optional<std::string> Hosts::objectionTo(const host::Declaration& declaration) const
{
    const std::string& name = declaration.name;
    const language::Vocabulary& builtIns = builtInVocabulary();
    if (!isBareWord(name))
        return language::tr("{} cannot name a primitive; expected a bare word, such as fuel-left",
                            language::quote(name));
    if (language::isReserved(name) || builtIns.statement(name) || builtIns.expression(name) ||
        builtIns.composite(name) || builtIns.option("step", name))
        return language::tr("{} is already built in; expected another name", name);
    if (const Hosted* earlier = find(name))
        return language::tr("{} is already registered by {}; expected another name", name,
                            nameOfOrigin(earlier->origin));
    if (declaration.parameters.size() > limits::arguments)
        return language::tr("{} is past the limit of {} parameters", name, limits::arguments);
    for (const host::Parameter& parameter : declaration.parameters) {
        if (!isBareWord(parameter.name) || parameter.kind > host::Kind::Area)
            return language::tr("{} has the parameter {}; expected a bare word, such as METRES, and a kind",
                                name, language::quote(parameter.name));
    }
    return {};
}

std::optional<std::string> Hosts::add(const host::Registry& registry, const std::string& origin)
{
    Hosts all = *this;
    for (const host::Primitive& primitive : registry.primitives()) {
        if (auto objection = all.objectionTo(primitive.declaration))
            return objection;
        const Hosted& added = all.primitives.emplace_back(Hosted{primitive, origin, registry.mutex()});
        if (!added.isPresent())
            return language::tr("{} has no function", added.declaration.name);
        if (added.isPure() && added.start)
            return language::tr("the task {} is declared pure, but its state could not be rewound; expected "
                                "Registry::pureTask()",
                                added.declaration.name);
    }
    if (registry.height()) {
        if (terrain)
            return language::tr("the terrain is already supplied by {}; expected only one",
                                nameOfOrigin(terrainOrigin));
        if (!(registry.spacing() >= 0.001 && registry.spacing() <= 1e6))
            return language::tr(
                "the spacing of the terrain is past the limit; expected 0.001 to 1000000 metres");
        all.terrain = std::make_shared<HostSource>(registry);
        all.terrainOrigin = origin;
    }
    *this = std::move(all);
    return {};
}

std::shared_ptr<const HostTable> HostTable::make(Hosts hosts)
{
    auto table = std::make_shared<HostTable>();
    addBuiltIns(*table);
    table->m_builtInCount = table->functions().size();
    table->m_hosts = std::move(hosts);
    table->ownVocabulary().owner = table;
    table->ownVocabulary().hostTerrain = table->m_hosts.terrain;
    for (const Hosted& primitive : table->m_hosts.primitives) {
        Declaration declaration{
            .name = primitive.declaration.name, .help = primitive.declaration.help, .isHosted = true};
        std::ranges::replace_if(declaration.help, language::isLineEnd, ' ');
        if (declaration.help.empty())
            declaration.help = language::tr("Registered by {}.", nameOfOrigin(primitive.origin));
        std::ranges::transform(primitive.declaration.parameters, std::back_inserter(declaration.parameters),
                               parameterOf);
        addHostCall(*table, std::move(declaration), primitive);
    }
    return table;
}

const HostTable* hostTableOf(const language::Scenario& scenario)
{
    return static_cast<const HostTable*>(scenario.vocabularyOwner.get());
}

const Primitives& primitivesOf(const language::Scenario& scenario)
{
    const Primitives* table = hostTableOf(scenario);
    return table ? *table : builtInPrimitives();
}

const Hosted* findHostCall(const language::Scenario& scenario, bool (*matches)(const Hosted&))
{
    const HostTable* table = hostTableOf(scenario);
    if (!table)
        return nullptr;
    for (const language::PrimitiveCall& call : scenario.program->primitiveCalls) {
        if (const Hosted* primitive = table->hosted(call.primitive); primitive && matches(*primitive))
            return primitive;
    }
    return nullptr;
}

} // namespace sandtable::world
