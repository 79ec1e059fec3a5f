#include "trials/instruments.h"

#include "language/xml/element.h"

#include <map>
#include <set>

namespace sandtable::trials {
namespace {

using language::Address;
using language::Opcode;
using language::Site;

/// Finds the items of a program. One that is compiled for several kinds of argument has several addresses.
class ItemFinder
{
public:
    using Key = std::pair<Site, Part>;

    std::map<Key, std::set<Address>> counted;
    /// Of several at one address, the last has the time.
    std::map<Address, Key> timed;

    explicit ItemFinder(const language::Scenario& scenario)
        : m_scenario(scenario), m_program(*scenario.program)
    {
        findBehaviours();
        findTreeNodes();
        for (const language::TriggerCode& trigger : m_program.triggers) {
            counted[{trigger.site, Part::Trigger}].insert(entry(trigger.block));
            timed[entry(trigger.condition)] = {trigger.site, Part::Trigger};
        }
        for (const language::Note& note : m_program.notes)
            take(note);
        findRetests();
    }

private:
    Address entry(language::RoutineId routine) const { return m_program.routine(routine).entry; }
    Key behaviour(language::DefinitionId id) const
    {
        return {m_scenario.sources.site(m_scenario.definition(id).form), Part::Behaviour};
    }
    Key statement(Site site) const
    {
        return {site, counted.contains({site, Part::TreeNode}) ? Part::TreeNode : Part::Statement};
    }

    void findBehaviours()
    {
        using enum language::DefinitionKind;
        for (std::uint32_t index = 0; index < m_scenario.definitions.size(); ++index) {
            if (const auto kind = m_scenario.definitions[index].kind;
                kind == Plan || kind == Shady || kind == Tree || kind == Graph)
                counted[behaviour(language::DefinitionId{index})];
        }
        for (const language::RoutineCall& call : m_program.routineCalls) {
            if (call.definition != language::DefinitionId::None)
                counted[behaviour(call.definition)].insert(entry(call.routine));
        }
        for (const language::GraphCode& graph : m_program.graphs) {
            for (const language::StepCode& step : graph.steps)
                counted[behaviour(step.definition)].insert(entry(m_program.routineCalls[step.call].routine));
        }
        for (const language::ShadyNodeCode& node : m_program.shadyNodes) {
            counted[behaviour(node.definition)].insert(entry(node.routine));
            timed[entry(node.routine)] = behaviour(node.definition);
        }
    }

    /// They have no address, since the tree reports them.
    void findTreeNodes()
    {
        for (const language::TreeCode& tree : m_program.trees) {
            for (const language::TreeNodeCode& node : tree.nodes)
                counted[{node.site, Part::TreeNode}];
        }
        // An XML tree that nothing runs has no code.
        const language::SourceSet& sources = m_scenario.sources;
        for (const language::Definition& definition : m_scenario.definitions) {
            if (definition.kind != language::DefinitionKind::Tree || !language::xml::isXml(definition.form))
                continue;
            const language::Node tree = definition.form;
            for (std::uint32_t offset = 1; offset < tree.weight(); ++offset) {
                if (const language::Node node(&tree.file(), tree.index() + offset); node.isList())
                    counted[{sources.site(node), Part::TreeNode}];
            }
        }
    }

    void take(const language::Note& note)
    {
        // A stand-in is also compiled by itself, only to be checked.
        if (const language::Node form = m_scenario.sources.node(note.site); !form.parent().parent())
            return;
        const Key connection{note.site, Part::Connection};
        if (note.kind == language::NoteKind::Statement) {
            const Key key = timed[note.address] = statement(note.site);
            if (key.second == Part::Statement)
                counted[key].insert(note.address);
        } else if (note.kind == language::NoteKind::Connection) {
            timed[note.address] = connection;
        } else if (note.kind == language::NoteKind::Eligible) {
            // An eligible leaf may yet be passed over, for a resource.
            const auto takes = [](Opcode opcode) {
                return opcode == Opcode::Descend || opcode == Opcode::ChooseInline ||
                       opcode == Opcode::ChooseLeaf;
            };
            Address address = note.address;
            while (!takes(m_program.code[address].opcode))
                ++address;
            counted[connection].insert(address);
        }
    }

    /// The conditions of `until`, `while` and `wait-until` are tested again without their statement's note.
    void findRetests()
    {
        for (Address address = 0; address < m_program.code.size(); ++address) {
            const language::Instruction& instruction = m_program.code[address];
            const Key key = statement(m_program.sites[address]);
            if (!counted.contains(key))
                continue;
            if (instruction.opcode == Opcode::PushUntil)
                timed.emplace(entry(language::RoutineId{instruction.b.bits}), key);
            else if (instruction.opcode == Opcode::WaitUntil ||
                     (instruction.opcode == Opcode::Jump && instruction.n < 0))
                timed.emplace(address + static_cast<Address>(instruction.n), key);
        }
    }

    const language::Scenario& m_scenario;
    const language::Program& m_program;
};

} // namespace

Instruments::Instruments(const language::Scenario& scenario, bool isProfile) : m_blank{.isProfile = isProfile}
{
    const ItemFinder found(scenario);
    auto program = std::make_shared<language::Program>(*scenario.program);
    program->reportsTreeNodes = true;
    std::map<ItemFinder::Key, Item> numbers;
    for (const auto& [key, addresses] : found.counted) {
        const Item item = numbers[key] = static_cast<Item>(m_blank.items.size());
        m_blank.items.push_back({key.first, key.second});
        if (key.second == Part::Statement || key.second == Part::TreeNode)
            m_bySite[key.first] = item;
        for (const Address address : addresses) {
            m_counted.emplace_back(address, item);
            program->code[address].dispatch = Opcode::Trap;
        }
    }
    if (isProfile) {
        m_timed.resize(program->code.size(), noItem);
        for (const auto& [address, key] : found.timed) {
            m_timed[address] = numbers.at(key);
            program->code[address].dispatch = Opcode::Trap;
        }
    }
    auto copy = std::make_shared<language::Scenario>(scenario);
    copy->program = std::move(program);
    m_trapped = std::move(copy);
}

} // namespace sandtable::trials
