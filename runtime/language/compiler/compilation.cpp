#include "language/compiler/compilation.h"

#include "language/lexer.h"
#include "language/limit.h"
#include "language/parse_number.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

Namespace namespaceOf(DefinitionKind kind)
{
    switch (kind) {
    case DefinitionKind::Point:
    case DefinitionKind::Route:
    case DefinitionKind::Area:
    case DefinitionKind::Entity: return Namespace::Thing;
    case DefinitionKind::Variable:
    case DefinitionKind::Global:
    case DefinitionKind::Param:
    case DefinitionKind::Sense: return Namespace::Reading;
    case DefinitionKind::Engine:
    case DefinitionKind::Pool: return Namespace::Handler;
    case DefinitionKind::Store: return Namespace::Store;
    case DefinitionKind::Measure: return Namespace::Measure;
    case DefinitionKind::Expectation: return Namespace::Expectation;
    case DefinitionKind::ShadyNode:
    case DefinitionKind::Step: return Namespace::Member;
    default: return Namespace::Behaviour;
    }
}

template <class Map, class Item>
std::uint32_t intern(Map& numbers, std::vector<Item>& items, typename Map::key_type key)
{
    const auto [entry, added] = numbers.try_emplace(key, static_cast<std::uint32_t>(items.size()));
    if (added)
        items.emplace_back(key);
    return entry->second;
}

} // namespace

std::string_view describe(DefinitionKind kind)
{
    switch (kind) {
    case DefinitionKind::Point: return tr("a point");
    case DefinitionKind::Route: return tr("a route");
    case DefinitionKind::Area: return tr("an area");
    case DefinitionKind::Variable: return tr("a variable");
    case DefinitionKind::Global: return tr("a global");
    case DefinitionKind::Param: return tr("a param");
    case DefinitionKind::Sense: return tr("a sense");
    case DefinitionKind::Entity: return tr("an entity");
    case DefinitionKind::Plan: return tr("a plan");
    case DefinitionKind::Shady: return tr("a Shady tree");
    case DefinitionKind::Tree: return tr("a behaviour tree");
    case DefinitionKind::Task: return tr("a stand-in");
    case DefinitionKind::Graph: return tr("a graph");
    case DefinitionKind::Engine: return tr("an engine");
    case DefinitionKind::Pool: return tr("a pool");
    case DefinitionKind::Store: return tr("a store");
    case DefinitionKind::Measure: return tr("a measure");
    case DefinitionKind::ShadyNode: return tr("a node");
    case DefinitionKind::Step: return tr("a step");
    case DefinitionKind::Expectation: return tr("an expectation");
    }
    return {};
}

ArgumentList layOut(const std::vector<Value>& values)
{
    ArgumentList list;
    list.entries.reserve(values.size());
    for (const Value& value : values) {
        list.entries.push_back({value.kind, list.cells});
        list.cells += cellCount(value.kind);
    }
    return list;
}

Compilation::Compilation(Scenario& target) : scenario(target), vocabulary(*target.vocabulary)
{
    // Memory that is reserved and not used costs next to nothing, and growing would copy.
    std::size_t nodes = 0;
    for (const Node form : scenario.sources.forms())
        nodes += form.weight();
    scenario.references.reserve(nodes / 4);
    program.primitiveCalls.reserve(nodes / 8);
    m_names.reserve(scenario.sources.forms().size());
    constant(0); // What a value of unknown kind points at.
}

void Compilation::report(Diagnostic diagnostic)
{
    // Instances repeat each other's mistakes, so more are gathered than will be shown.
    if (diagnostic.severity == Severity::Error ? scenario.diagnostics.size() < limits::diagnostics * 64
                                               : scenario.diagnostics.size() < limits::diagnostics * 32)
        scenario.diagnostics.push_back(std::move(diagnostic));
}

DefinitionId Compilation::define(Definition added)
{
    const Namespace space = namespaceOf(added.kind);
    const Node at = added.nameNode ? added.nameNode : added.form;
    const bool called = space == Namespace::Reading || space == Namespace::Behaviour ||
                        added.kind == DefinitionKind::ShadyNode;
    if (added.name.empty() || (called ? isReserved(added.name) : added.name == "none")) {
        error(at, "{} is part of the language; expected another name", spellName(added.name));
        return DefinitionId::None;
    }
    const std::string_view name =
        added.nameNode ? added.nameNode.name() : m_fileNames.emplace_back(added.name);
    const auto id = static_cast<DefinitionId>(scenario.definitions.size());
    const auto [entry, isNew] = m_names.try_emplace({space, added.owner, name}, id);
    if (!isNew) {
        const Definition& first = definition(entry->second);
        error(at, "{} is already {}, at {}; expected another name", spellName(name), describe(first.kind),
              scenario.sources.location(first.form.span()));
        return DefinitionId::None;
    }
    scenario.definitions.push_back(std::move(added));
    symbols.emplace_back();
    return id;
}

DefinitionId Compilation::find(Namespace space, std::string_view name, DefinitionId owner) const
{
    const auto found = m_names.find({space, owner, name});
    return found == m_names.end() || scenario.definition(found->second).isReplaced ? DefinitionId::None
                                                                                   : found->second;
}

DefinitionId Compilation::findInPackages(Namespace space, std::string_view name) const
{
    if (!m_packaged) {
        m_packaged.emplace();
        for (const auto& [key, id] : m_names) {
            for (std::size_t dot = key.name.find('.'); dot != std::string_view::npos;
                 dot = key.name.find('.', dot + 1)) {
                const auto package = packages.find(key.name.substr(0, dot));
                if (package == packages.end() || scenario.definition(id).isReplaced)
                    continue;
                const std::pair meaning(package->second, id);
                auto& first =
                    m_packaged->try_emplace({key.space, key.owner, key.name.substr(dot + 1)}, meaning)
                        .first->second;
                first = std::min(first, meaning);
            }
        }
    }
    const auto found = m_packaged->find({space, DefinitionId::None, name});
    return found == m_packaged->end() ? DefinitionId::None : found->second.second;
}

std::pair<DefinitionId, std::uint32_t> Compilation::findMember(std::string_view name) const
{
    const std::size_t dash = name.rfind('-');
    const auto number = parseNumber<std::uint32_t>(name.substr(dash + 1));
    if (dash == std::string_view::npos || !number || name[dash + 1] == '0')
        return {DefinitionId::None, 0};
    const DefinitionId id = find(Namespace::Thing, name.substr(0, dash));
    if (id == DefinitionId::None || scenario.definition(id).kind != DefinitionKind::Entity)
        return {DefinitionId::None, 0};
    return {id, *number};
}

void Compilation::refer(Node name, DefinitionId id, bool writes)
{
    scenario.references.push_back({name.span(), id, writes});
}

std::uint32_t Compilation::addGroup(std::string_view name)
{
    const auto [entry, added] = m_groups.try_emplace(name, static_cast<std::uint32_t>(program.groups.size()));
    if (added)
        program.groups.push_back({std::string(name)});
    return entry->second;
}

std::optional<std::uint32_t> Compilation::findGroup(std::string_view name) const
{
    const auto found = m_groups.find(name);
    return found == m_groups.end() ? std::nullopt : std::optional(found->second);
}

std::uint32_t Compilation::label(LabelKind kind, std::string_view name)
{
    const auto index = static_cast<std::size_t>(kind);
    return intern(m_labels[index], program.labels[index], name);
}

Resources Compilation::resource(std::string_view name, Node at)
{
    const std::uint32_t number = label(LabelKind::Resource, name);
    if (number < limits::resources)
        return Resources{1} << number;
    error(at, "this is more than the limit of {} resources", limits::resources);
    return 0;
}

void Compilation::carry(Kind carrier, std::uint32_t number, Kind kind, Node at)
{
    if (kind == Kind::Any)
        return;
    const Payload& payload =
        m_payloads.try_emplace({carrier, number}, Payload{kind, at.span()}).first->second;
    if (carrier == Kind::Store)
        program.stores[number].kind = payload.kind;
    if (payload.kind != kind)
        error(at, "expected {}, which this {} carries at {}, but this is {}", describe(payload.kind),
              carrier == Kind::Store ? tr("store") : tr("message"), scenario.sources.location(payload.first),
              describe(kind));
}

Value Compilation::constant(Cell value, Kind kind)
{
    return {kind, Operand::at(Space::Constant, intern(m_numbers, program.constants, value + 0.0))};
}

Value Compilation::constant(Coordinates position)
{
    const auto cell = static_cast<std::uint32_t>(program.constants.size());
    program.constants.insert(program.constants.end(), {position.x, position.y});
    return {Kind::Position, Operand::at(Space::Constant, cell)};
}

Value Compilation::text(std::string_view text)
{
    return constant(intern(m_texts, program.texts, text), Kind::Text);
}

RoutineId Compilation::addRoutine()
{
    routines.emplace_back(&arena);
    return static_cast<RoutineId>(routines.size() - 1);
}

std::pair<Instance&, bool> Compilation::instantiate(DefinitionId id, const std::vector<Value>& arguments,
                                                    Space space)
{
    const auto key = [&] {
        std::string text = (inProbe ? "?" : "") + std::to_string(static_cast<std::uint32_t>(id));
        for (const Value& argument : arguments) {
            text += {'\0', static_cast<char>(argument.kind)};
            text += argument.name.name();
        }
        return text;
    };
    Instance*& instance = arguments.empty() && !inProbe ? symbol(id).plain : m_instances[key()];
    if (instance)
        return {*instance, false};
    instance = &instances.emplace_back(Instance{id, arguments, addRoutine()});
    const ArgumentList list = layOut(arguments);
    for (std::size_t index = 0; index < arguments.size(); ++index)
        instance->arguments[index].operand = Operand::at(space, list.entries[index].cell);
    symbol(id).instantiated = true;
    return {*instance, true};
}

} // namespace sandtable::language::compiler
