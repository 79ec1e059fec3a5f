#pragma once

#include "language/program.h"
#include "language/translation.h"

#include <fmt/core.h>

#include <bit>
#include <deque>
#include <map>
#include <memory_resource>

namespace sandtable::language::compiler {

class XmlTrees;

/// Names that are looked up together, and so must differ.
enum class Namespace : std::uint8_t {
    Thing,   ///< Points, routes, areas and entities.
    Reading, ///< Variables, globals, params and senses.
    Behaviour,
    Handler,
    Store,
    Measure,
    Expectation,
    Member, ///< The nodes of one Shady tree, or the steps of one graph.
};

/// An expression that has been compiled, or an argument.
struct Value {
    /// Any after a mistake, or in a definition that nothing calls. It then fits everywhere.
    Kind kind = Kind::Any;
    Operand operand;
    /// The name that was passed as this argument, where the callee may use it as one.
    Node name;

    bool isConstant() const { return kind != Kind::Any && operand.space() == Space::Constant; }
};

/// A routine before it is linked.
struct RoutineText {
    explicit RoutineText(std::pmr::memory_resource* arena) : code(arena), sites(arena), notes(arena) {}

    /// The arena never takes back what a vector outgrows, so a good guess saves memory.
    void expect(std::size_t instructions)
    {
        code.reserve(instructions);
        sites.reserve(instructions);
        notes.reserve(instructions / 3);
    }

    std::pmr::vector<Instruction> code;
    std::pmr::vector<Site> sites;
    std::pmr::vector<Note> notes;
    std::vector<Value> arguments;
    std::uint32_t temporaries = 0;
    Routine effects;
    /// Routines whose effects are also its own.
    std::vector<RoutineId> callees;
    /// An upper bound of the operations in one evaluation, for a sense.
    std::uint64_t operations = 0;
};

/// A definition, compiled for one combination of kinds of argument.
struct Instance {
    DefinitionId definition = DefinitionId::None;
    std::vector<Value> arguments;
    RoutineId routine = RoutineId::None;
    /// A Shady node's number, or what a sense gives.
    std::uint32_t node = 0;
    Kind result = Kind::Any;
    bool compiling = false;
};

/// What the compiler knows of a definition beyond what the Scenario says.
struct Symbol {
    /// Its number among the variables, handlers, stores or steps; for an entity, its group.
    std::uint32_t number = ~0U;
    /// The id of a declared entity, or of the first of a counted one.
    std::optional<std::uint32_t> firstEntity;
    /// Its instance without arguments, which is the usual one.
    Instance* plain = nullptr;
    bool instantiated = false;
    bool compiling = false;
    /// A sense that does is an error, and inlining it would never end.
    bool callsItself = false;
};

/// The kind of value that a message or store carries, and where that was first seen.
struct Payload {
    Kind kind = Kind::Any;
    Span first;
};

/// The state that the parts of the compiler share.
class Compilation
{
public:
    explicit Compilation(Scenario& target);

    /// For the many small things that last as long as this does.
    std::pmr::monotonic_buffer_resource arena;
    Scenario& scenario;
    const Vocabulary& vocabulary;
    Program program;
    XmlTrees* xml = nullptr;
    std::vector<Symbol> symbols;
    std::pmr::deque<RoutineText> routines{&arena};
    std::pmr::deque<Instance> instances{&arena};
    /// Each `use`, with its place among them.
    std::unordered_map<std::string_view, std::size_t> packages;
    std::unordered_map<Site, std::uint32_t> speciesAt;
    /// For each group, how many `entity` and `create` forms add to it.
    std::unordered_map<std::uint32_t, std::uint32_t> speciesInGroup;
    std::vector<std::pair<RoutineId, Node>> cleanups;
    /// Whether any `*N*` stands where a name is wanted. If not, arguments are only ever values.
    bool passesNames = false;
    /// How deep the compiler's own recursion is.
    std::uint32_t depth = 0;
    std::size_t instructionCount = 0;
    /// See asides.h.
    std::uint32_t expressionDepth = 0;
    bool notesExpressions = false;
    bool inProbe = false;

    template <class... Values>
    void error(Node at, fmt::format_string<Values...> format, Values&&... values)
    {
        report({Severity::Error, at.span(), worded(format, values...)});
    }
    template <class... Values>
    void warn(Node at, fmt::format_string<Values...> format, Values&&... values)
    {
        report({Severity::Warning, at.span(), worded(format, values...)});
    }
    void report(Diagnostic diagnostic);
    /// Reports that `name` is not what was wanted, with what it is instead or what it may have meant.
    void reportUnknown(Node name, Kind wanted, DefinitionId owner = DefinitionId::None);

    Definition& definition(DefinitionId id) { return scenario.definitions[static_cast<std::size_t>(id)]; }
    Symbol& symbol(DefinitionId id) { return symbols[static_cast<std::size_t>(id)]; }
    RoutineText& routine(RoutineId id) { return routines[static_cast<std::size_t>(id)]; }
    Site site(Node node) const { return scenario.sources.site(node); }

    /// Gives None, with an error, if the name is taken or reserved.
    DefinitionId define(Definition added);
    DefinitionId find(Namespace space, std::string_view name, DefinitionId owner = DefinitionId::None) const;
    /// The name under each `use` prefix in turn.
    DefinitionId findInPackages(Namespace space, std::string_view name) const;
    /// The counted or created entity that NAME-N belongs to, and N.
    std::pair<DefinitionId, std::uint32_t> findMember(std::string_view name) const;
    void refer(Node name, DefinitionId id, bool writes = false);

    std::uint32_t addGroup(std::string_view name);
    std::optional<std::uint32_t> findGroup(std::string_view name) const;
    std::uint32_t label(LabelKind kind, std::string_view name);
    Resources resource(std::string_view name, Node at);
    /// Reports an error if this message or store has been given another kind of value elsewhere.
    void carry(Kind carrier, std::uint32_t number, Kind kind, Node at);

    Value constant(Cell value, Kind kind = Kind::Number);
    Value constant(Coordinates position);
    Value text(std::string_view text);
    Cell valueOf(Value value, std::uint32_t cell = 0) const
    {
        return program.constants[value.operand.cell() + cell];
    }

    RoutineId addRoutine();
    /// The instance for these kinds of argument, and whether it is new. Its arguments stand in `space`.
    std::pair<Instance&, bool> instantiate(DefinitionId id, const std::vector<Value>& arguments, Space space);

private:
    struct Key {
        Namespace space;
        DefinitionId owner;
        std::string_view name;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const
        {
            return std::hash<std::string_view>()(key.name) + static_cast<std::size_t>(key.owner) * 8 +
                   static_cast<std::size_t>(key.space);
        }
    };

    struct CellHash {
        std::size_t operator()(Cell cell) const noexcept { return std::bit_cast<std::uint64_t>(cell); }
    };

    template <class... Values>
    static std::string worded(fmt::string_view english, const Values&... values)
    {
        return fmt::vformat(tr(english.data()), fmt::make_format_args(values...));
    }
    std::string suggest(std::string_view name, Kind wanted, DefinitionId owner);

    std::deque<std::string> m_fileNames;
    std::pmr::unordered_map<Key, DefinitionId, KeyHash> m_names{&arena};
    /// What each name means after a package's prefix, and the place of the first package that has it.
    mutable std::optional<std::unordered_map<Key, std::pair<std::size_t, DefinitionId>, KeyHash>> m_packaged;
    std::unordered_map<std::string_view, std::uint32_t> m_groups;
    std::unordered_map<std::string_view, std::uint32_t> m_texts;
    std::array<std::unordered_map<std::string_view, std::uint32_t>, 5> m_labels;
    std::pmr::unordered_map<Cell, std::uint32_t, CellHash> m_numbers{&arena};
    std::unordered_map<std::string, Instance*> m_instances;
    std::map<std::pair<Kind, std::uint32_t>, Payload> m_payloads;
    std::size_t m_namesCompared = 0;
};

/// With its article: "a plan".
std::string_view describe(DefinitionKind kind);

/// The cells that the values take when they stand side by side.
ArgumentList layOut(const std::vector<Value>& values);

} // namespace sandtable::language::compiler
