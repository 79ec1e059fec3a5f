#include "language/core_forms.h"
#include "language/shorthand.h"
#include "language/xml_forms.h"

#include <fmt/format.h>

#include <unordered_set>

namespace sandtable::language {
namespace {

bool givesKind(Kind given, Kind wanted)
{
    const auto plain = [](Kind kind) { return kind == Kind::Condition ? Kind::Number : kind; };
    const bool wantsValue =
        wanted <= Kind::Who && wanted != Kind::Route && wanted != Kind::Area && wanted != Kind::Group;
    return wantsValue && (plain(given) == plain(wanted) || given == Kind::Any || wanted == Kind::Any ||
                          (given == Kind::Entity && (wanted == Kind::Position || wanted == Kind::Who)));
}

bool suits(const Scenario& scenario, const Definition& definition, Kind kind, std::string_view owner)
{
    const bool isCall = kind == Kind::Statement || kind == Kind::TreeNode;
    switch (definition.kind) {
    case DefinitionKind::Point: return givesKind(Kind::Position, kind);
    case DefinitionKind::Route: return kind == Kind::Route || kind == Kind::Any;
    case DefinitionKind::Area: return kind == Kind::Area || kind == Kind::Any;
    case DefinitionKind::Variable:
    case DefinitionKind::Global: return kind == Kind::Variable || givesKind(definition.valueKind, kind);
    case DefinitionKind::Param:
    case DefinitionKind::Sense: return givesKind(definition.valueKind, kind);
    case DefinitionKind::Entity:
        return definition.count ? kind == Kind::Group || kind == Kind::Who : givesKind(Kind::Entity, kind);
    case DefinitionKind::Plan:
    case DefinitionKind::Shady:
    case DefinitionKind::Tree:
    case DefinitionKind::Task:
    case DefinitionKind::Graph: return (isCall && definition.name != owner) || kind == Kind::Behaviour;
    case DefinitionKind::Engine:
    case DefinitionKind::Pool: return kind == Kind::Handler;
    case DefinitionKind::Store: return kind == Kind::Store;
    case DefinitionKind::Expectation:
    case DefinitionKind::Measure: return false;
    case DefinitionKind::ShadyNode:
    case DefinitionKind::Step: break;
    }
    return (definition.kind == DefinitionKind::Step ? kind == Kind::Step : isCall) &&
           definition.owner != DefinitionId::None && scenario.definition(definition.owner).name == owner;
}

bool suits(const Signature& signature, Kind kind)
{
    if (signature.isExpression())
        return givesKind(signature.result, kind);
    if (signature.role == Role::Composite)
        return kind == Kind::TreeNode;
    return signature.isStatement() &&
           (kind == Kind::Statement || (kind == Kind::TreeNode && signature.name != "repeat"));
}

} // namespace

std::vector<Parameter> Choice::parameters() const
{
    if (signature)
        return signature->parameters;
    std::vector<Parameter> list;
    for (std::uint32_t index = 0; definition && index < definition->argumentCount; ++index)
        list.push_back(parameters::one(fmt::format("*{}*", index), Kind::Any, "0"));
    return list;
}

std::vector<Choice> choicesFor(const Scenario& scenario, Kind kind, std::string_view owner)
{
    std::vector<Choice> choices;
    std::unordered_set<std::string_view> seen;
    const auto offer = [&](std::string_view name, const Definition* definition, const Signature* signature) {
        if (!name.empty() && seen.insert(name).second)
            choices.push_back({std::string(name), definition, signature});
    };
    for (const Definition& definition : scenario.definitions) {
        if (!definition.isReplaced && suits(scenario, definition, kind, owner))
            offer(definition.name, &definition, nullptr);
    }
    for (const Definition& definition : scenario.definitions) {
        if (definition.kind != DefinitionKind::Entity || (kind != Kind::Who && kind != Kind::Group))
            continue;
        for (const Node option : definition.form.arguments()) {
            if (option.head() == "side" || option.head() == "kind" || option.head() == "group")
                offer(option.child(1).name(), nullptr, nullptr);
        }
    }
    if (kind == Kind::Handler)
        offer("main", nullptr, nullptr);
    for (const Signature& signature : scenario.vocabulary->signatures()) {
        if (suits(signature, kind) && isWorthOffering(signature, scenario))
            offer(signature.name, nullptr, &signature);
    }
    return choices;
}

} // namespace sandtable::language
