#include "language/compiler/declarations.h"

#include "language/compiler/entities.h"
#include "language/compiler/expectations.h"
#include "language/compiler/form_reader.h"
#include "language/compiler/params_and_measures.h"
#include "language/compiler/real_terrain.h"
#include "language/compiler/stand_ins.h"
#include "language/compiler/writer.h"
#include "language/compiler/xml_trees.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"
#include "language/xml/element.h"

#include <map>

namespace sandtable::language::compiler {
namespace {

std::optional<DefinitionKind> kindDefinedBy(std::string_view head)
{
    using enum DefinitionKind;
    static const std::map<std::string_view, DefinitionKind> kinds{
        {"point", Point}, {"route", Route}, {"area", Area},      {"var", Variable}, {"global", Global},
        {"param", Param}, {"sense", Sense}, {"entity", Entity},  {"plan", Plan},    {"world-plan", Plan},
        {"shady", Shady}, {"tree", Tree},   {"stand-in", Task},  {"graph", Graph},  {"engine", Engine},
        {"pool", Pool},   {"store", Store}, {"measure", Measure}};
    const auto found = kinds.find(head);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

class Declarer
{
public:
    explicit Declarer(Compilation& compilation) : m_compilation(compilation), m_program(compilation.program)
    {
    }

    void run()
    {
        m_program.handlers.push_back({"main"});
        for (const Node form : m_compilation.scenario.sources.forms()) {
            if (xml::isXml(form))
                continue;
            if (isShadyFile(form.file().path()))
                declareShadyFile(form);
            else if (const Signature* signature = findOption(m_compilation, {}, form))
                declareForm(FormReader(m_compilation, form, *signature));
        }
        for (auto& [id, form] : m_needingParams)
            declareNumbers(id, form);
        readSettings(m_compilation, m_settings);
        readTerrain(m_compilation, m_terrain);
        if (const auto& heights = m_compilation.vocabulary.hostTerrain) {
            m_compilation.scenario.terrain.source = TerrainSource::Host;
            m_compilation.scenario.terrain.host = heights;
        }
        for (const auto& [id, place] : m_lonLatPoints) {
            if (const auto at = readPlace(place))
                m_compilation.definition(id).points = {*at};
        }
        for (const auto& [id, form] : m_lines)
            readLine(id, form);
        for (const Node form : m_creates)
            declareCreated(form);
        for (const DefinitionId id : m_worldPlans)
            declareWorldPlan(m_compilation, id);
        checkMemberNames();
        declareExpectations(m_compilation);
    }

private:
    void declareForm(FormReader form)
    {
        const std::string_view head = form.signature().name;
        if (head == "settings" || head == "terrain") {
            if (!isGarbled(form.node()))
                (head == "settings" ? m_settings : m_terrain).push_back(form.node());
            return;
        }
        if (m_compilation.xml->declareForm(form))
            return;
        if (head == "stand-in")
            return declareStandIn(form);
        if (head == "expect")
            return;
        const Node name = form.takeName();
        const auto kind = kindDefinedBy(head);
        if (!kind) {
            if (name && head == "use")
                m_compilation.packages.try_emplace(name.name(), m_compilation.packages.size());
            return isGarbled(form.node()) ? void() : form.finish();
        }
        const DefinitionId id = define(*kind, form.node(), name);
        if (id != DefinitionId::None && (!isGarbled(form.node()) || *kind == DefinitionKind::Entity))
            declareContents(id, form);
    }

    void declareStandIn(FormReader& form)
    {
        const Node role = form.take();
        if (role.name() != "task" && role.name() != "sense")
            return role ? reportExpected(m_compilation, role,
                                         tr("task or sense, as in (stand-in task dock (takes 2))"))
                        : void();
        const DefinitionId id = define(role.name() == "task" ? DefinitionKind::Task : DefinitionKind::Sense,
                                       form.node(), form.takeName());
        if (id == DefinitionId::None)
            return;
        Definition& definition = m_compilation.definition(id);
        definition.isStandIn = true;
        definition.isReplaced = replacementOf(m_compilation.vocabulary, definition.name) != nullptr;
    }

    DefinitionId define(DefinitionKind kind, Node form, Node name, DefinitionId owner = DefinitionId::None)
    {
        if (!name)
            return DefinitionId::None;
        Definition definition{kind, std::string(name.name()), form, name, owner};
        if (kind != DefinitionKind::Shady && kind != DefinitionKind::Step)
            definition.argumentCount = scan(form);
        return m_compilation.define(std::move(definition));
    }

    /// Finds what other forms need to know before this one is compiled. Gives the number of its arguments.
    std::uint32_t scan(Node form)
    {
        std::uint32_t count = 0;
        anyNode(form, [&](Node node) {
            if (node.is(NodeKind::Argument) && node.number() < limits::arguments) {
                count = std::max(count, static_cast<std::uint32_t>(node.number()) + 1);
                m_compilation.passesNames = m_compilation.passesNames || standsForName(node);
            } else if (node.isList() && node.head() == "create") {
                m_creates.push_back(node);
            }
            return false;
        });
        return count;
    }

    bool standsForName(Node argument) const
    {
        const Node form = argument.parent();
        if (form.first() == argument)
            return true;
        const Vocabulary& vocabulary = m_compilation.vocabulary;
        for (const Signature* signature :
             {vocabulary.statement(form.head()), vocabulary.expression(form.head()),
              vocabulary.option("entity", form.head()), vocabulary.option("step", form.head())}) {
            for (std::size_t index = 0; signature && index < signature->parameters.size(); ++index) {
                const Kind kind = signature->parameters[index].kind;
                if (form.child(index + 1) == argument && (kind >= Kind::Variable || kind == Kind::Group))
                    return true;
            }
        }
        return false;
    }

    void declareContents(DefinitionId id, FormReader& form)
    {
        switch (m_compilation.definition(id).kind) {
        case DefinitionKind::Param: return declareParam(m_compilation, id, form);
        case DefinitionKind::Point:
        case DefinitionKind::Entity:
        case DefinitionKind::Engine:
        case DefinitionKind::Pool: m_needingParams.emplace_back(id, form); return;
        case DefinitionKind::Route:
        case DefinitionKind::Area: m_lines.emplace_back(id, form.node()); return;
        case DefinitionKind::Plan:
            if (form.signature().name == "world-plan")
                m_worldPlans.push_back(id);
            return;
        case DefinitionKind::Shady: return declareMembers(id, form.rest(), "shady");
        case DefinitionKind::Graph: return declareMembers(id, form.rest(), "graph");
        case DefinitionKind::Store: m_compilation.symbol(id).number = append(m_program.stores, {id}); return;
        default: return;
        }
    }

    /// What holds numbers is read once every param is known.
    void declareNumbers(DefinitionId id, FormReader& form)
    {
        const DefinitionKind kind = m_compilation.definition(id).kind;
        if (kind == DefinitionKind::Entity)
            return declareSpecies(id, form.node(), true);
        if (kind != DefinitionKind::Point)
            return declareHandler(id, form);
        if (form.peek().head() == "lonlat") {
            m_lonLatPoints.emplace_back(id, form.skip());
        } else {
            const auto x = form.takeLiteral();
            const auto y = form.takeLiteral();
            m_compilation.definition(id).points = {{x.value_or(0), y.value_or(0)}};
        }
        form.finish();
    }

    void declareShadyFile(Node form)
    {
        if (form != form.file().root().first() || !form.isList() || form.first().isName())
            return reportExpected(m_compilation, form,
                                  tr("one outer list of nodes in a .sde file: ((node root \"\" ...) ...)"));
        const DefinitionId id =
            m_compilation.define({DefinitionKind::Shady, form.file().path().stem().string(), form});
        if (id != DefinitionId::None && !isGarbled(form))
            declareMembers(id, form.children(), "shady");
    }

    void declareMembers(DefinitionId owner, NodeRange forms, std::string_view head)
    {
        const auto kind = head == "shady" ? DefinitionKind::ShadyNode : DefinitionKind::Step;
        std::uint32_t count = 0;
        for (const Node node : forms) {
            const Signature* signature = findOption(m_compilation, head, node);
            if (!signature)
                continue;
            const DefinitionId id =
                define(kind, node, FormReader(m_compilation, node, *signature).takeName(), owner);
            if (id != DefinitionId::None)
                m_compilation.symbol(id).number = count++;
        }
        if (kind == DefinitionKind::Step)
            return;
        Definition& tree = m_compilation.definition(owner);
        const DefinitionId root = m_compilation.find(Namespace::Member, "root", owner);
        if (root != DefinitionId::None)
            tree.argumentCount = m_compilation.definition(root).argumentCount;
        else
            m_compilation.error(tree.nameNode ? tree.nameNode : tree.form,
                                "this Shady tree has nowhere to start; expected a node named root");
    }

    void declareHandler(DefinitionId id, FormReader& form)
    {
        const Definition& definition = m_compilation.definition(id);
        HandlerCode handler{definition.name, definition.kind == DefinitionKind::Pool};
        std::vector<const Signature*> seen;
        for (const Node node : form.rest()) {
            const Signature* signature = findOption(m_compilation, form.signature().name, node);
            if (!signature || isRepeated(m_compilation, seen, *signature, node))
                continue;
            FormReader option(m_compilation, node, *signature);
            const double number = option.takeLiteral(handler.isPool).value_or(1);
            option.finish();
            if (handler.isPool)
                (signature->name == "threads" ? handler.threads : handler.capacity) =
                    static_cast<std::uint32_t>(number);
            else
                handler.budget = number;
        }
        if (m_program.handlers.size() == limits::handlers)
            m_compilation.error(definition.nameNode, "this is past the limit of {} engines and pools",
                                limits::handlers);
        if (handler.name == "main")
            m_compilation.error(definition.nameNode,
                                "the engine main always exists, with no budget; expected another name");
        m_compilation.symbol(id).number = append(m_program.handlers, std::move(handler));
    }

    /// A `lonlat` in a point, route or area.
    std::optional<Coordinates> readPlace(Node form)
    {
        if (constantNumber(m_compilation, form.child(1)) && constantNumber(m_compilation, form.child(2)) &&
            !form.child(3))
            return readLonLat(m_compilation, form);
        reportExpected(m_compilation, form, tr("two numbers, as in (lonlat -71.3 44.27)"));
        return {};
    }

    /// A route or an area, whose corners are pairs of numbers, `lonlat` forms or points.
    void readLine(DefinitionId id, Node form)
    {
        std::vector<Coordinates> points;
        bool isComplete = true;
        for (Node node = form.child(2); node; node = node.next()) {
            const DefinitionId point = m_compilation.find(Namespace::Thing, node.name());
            const auto x = constantNumber(m_compilation, node);
            if (const auto y = x ? constantNumber(m_compilation, node.next()) : std::nullopt) {
                points.push_back({*x, *y});
                node = node.next();
            } else if (node.head() == "lonlat") {
                const std::optional<Coordinates> at = readPlace(node);
                isComplete = isComplete && at;
                points.push_back(at.value_or(Coordinates()));
            } else if (point != DefinitionId::None &&
                       m_compilation.definition(point).kind == DefinitionKind::Point) {
                m_compilation.refer(node, point);
                const auto& place = m_compilation.definition(point).points;
                isComplete = isComplete && !place.empty();
                points.insert(points.end(), place.begin(), place.end());
            } else if (node.isList() && !x && form.head() == "area") {
                if (const Signature* option = findOption(m_compilation, "area", node))
                    FormReader(m_compilation, node, *option).finish();
                m_compilation.definition(id).isObstacle = true;
            } else if (x && !node.next()) {
                return m_compilation.error(node, "this X has no Y; expected another number");
            } else {
                return reportExpected(m_compilation, x ? node.next() : node,
                                      tr("a corner: two numbers, (lonlat LON LAT), or the name of a point"));
            }
        }
        if (!isComplete)
            return;
        Definition& line = m_compilation.definition(id);
        const std::size_t least = line.kind == DefinitionKind::Area ? 3 : 1;
        if (points.size() < least)
            m_compilation.error(form, "this has too few corners; expected at least {}", least);
        line.points = std::move(points);
    }

    void declareCreated(Node form)
    {
        const Node name = form.child(1);
        if (!name.isName() || m_compilation.find(Namespace::Behaviour, "create") != DefinitionId::None)
            return;
        DefinitionId id = m_compilation.find(Namespace::Thing, name.name());
        if (id == DefinitionId::None || m_compilation.definition(id).kind != DefinitionKind::Entity)
            id = m_compilation.define({DefinitionKind::Entity, std::string(name.name()), form, name});
        else
            m_compilation.refer(name, id);
        if (id != DefinitionId::None)
            declareSpecies(id, form, false);
    }

    /// Takes in the options that say who an entity is. The rest are compiled, and checked, later.
    void declareSpecies(DefinitionId id, Node form, bool declared)
    {
        SpeciesCode species{id, m_compilation.site(form)};
        species.groups = {m_compilation.addGroup(form.child(1).name())};
        species.declared = declared;
        for (const Node option : form.child(2).onwards()) {
            const std::string_view head = option.head();
            const Node value = option.child(1);
            if (head == "count") {
                species.counted = true;
                if (declared)
                    species.declared = declaredCount(option);
            } else if ((head == "side" || head == "kind" || head == "group") && value.isName()) {
                const std::uint32_t group = m_compilation.addGroup(value.name());
                if (std::ranges::find(species.groups, group) == species.groups.end())
                    species.groups.push_back(group);
                if (head != "group")
                    (head == "side" ? species.side : species.kind) = value.name();
            }
        }
        m_compilation.symbol(id).number = species.groups[0];
        m_program.groups[species.groups[0]].numbered = true;
        if (declared)
            countEntities(id, species);
        for (const std::uint32_t group : species.groups)
            ++m_compilation.speciesInGroup[group];
        m_compilation.speciesAt[species.site] = static_cast<std::uint32_t>(m_program.species.size());
        m_program.species.push_back(std::move(species));
    }

    std::uint32_t declaredCount(Node option)
    {
        if (constantNumber(m_compilation, option.child(1)).value_or(0) > limits::entities)
            return limits::entities + 1;
        FormReader count(m_compilation, option, *m_compilation.vocabulary.option("entity", "count"));
        const double number = count.takeLiteral(true).value_or(1);
        count.finish();
        return static_cast<std::uint32_t>(number);
    }

    void countEntities(DefinitionId id, const SpeciesCode& species)
    {
        Definition& definition = m_compilation.definition(id);
        if (species.counted)
            definition.count = species.declared;
        m_compilation.symbol(id).firstEntity = static_cast<std::uint32_t>(m_entities);
        if (m_entities <= limits::entities && m_entities + species.declared > limits::entities)
            m_compilation.error(definition.form, "this is past the limit of {} entities; expected fewer",
                                limits::entities);
        m_entities += species.declared;
    }

    /// No two entities may be called NAME-N.
    void checkMemberNames()
    {
        for (const Definition& definition : m_compilation.scenario.definitions) {
            if (definition.kind > DefinitionKind::Area && definition.kind != DefinitionKind::Entity)
                continue;
            const auto [family, number] = m_compilation.findMember(definition.name);
            if (family == DefinitionId::None)
                continue;
            const Definition& counted = m_compilation.definition(family);
            if (number <= counted.count.value_or(0))
                m_compilation.error(definition.nameNode, "{} is already one of {}; expected another name",
                                    spellName(definition.name), spellName(counted.name));
            m_program.groups[m_compilation.symbol(family).number].takenNumbers.push_back(number);
        }
    }

    Compilation& m_compilation;
    Program& m_program;
    std::vector<Node> m_settings;
    std::vector<Node> m_terrain;
    std::vector<Node> m_creates;
    std::vector<std::pair<DefinitionId, FormReader>> m_needingParams;
    std::vector<std::pair<DefinitionId, Node>> m_lonLatPoints;
    std::vector<DefinitionId> m_worldPlans;
    std::vector<std::pair<DefinitionId, Node>> m_lines;
    std::uint64_t m_entities = 0;
};

} // namespace

bool isGarbled(Node form)
{
    if (!form.isBroken())
        return false;
    const auto isError = [](Node node) { return node.is(NodeKind::Error); };
    return !anyNode(form, isError) ||
           anyNode(form, [&](Node node) { return isError(node) && node.text().starts_with('"'); });
}

void declare(Compilation& compilation)
{
    Declarer(compilation).run();
}

} // namespace sandtable::language::compiler
