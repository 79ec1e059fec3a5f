#pragma once

#include "language/terrain_file.h"

#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace sandtable::terrain {
class Source;
}

namespace sandtable::language {

/// What a parameter takes, or an expression gives.
enum class Kind : std::uint8_t {
    // Values, which exist while a world runs.
    Number,
    Text,
    Position, ///< Written as `X Y`, a point, an entity or an expression.
    Entity,
    Route,
    Area,
    Group, ///< A counted entity, a side, a kind or a group.
    // Sets of those.
    Any,
    Condition, ///< A number, where zero is false.
    Who,       ///< An entity or a group.
    // Forms and names, which the compiler resolves.
    Statement,
    TreeNode,
    Option, ///< One of the signatures whose `owner` is this form.
    Connection,
    Variable,
    Behaviour, ///< A plan, Shady tree, behaviour tree or graph.
    Handler,
    Step,
    NewName, ///< Defines a name.
    Label,   ///< A name that needs no declaration: a signal, lock, message, resource, side or kind.
    Store,
    Flag, ///< A keyword, which is the parameter's name: `:resume`.
    Path,
};

/// Where a form may stand.
enum class Role : std::uint8_t {
    Definition, ///< At the top level.
    Option,     ///< Directly inside the form named by `owner`.
    Flow,       ///< A statement that holds or steers other statements.
    Trigger,
    Action, ///< A statement that takes no time.
    Task,
    Operator,
    Sense,
    Composite, ///< A node of a behaviour tree.
};

enum class Unit : std::uint8_t {
    None,
    Metres,
    Seconds,
    Degrees,
    MetresPerSecond,
    Milliseconds,
    Ticks,
    Pages
};

enum class Presence : std::uint8_t { Required, Optional, Repeated };

struct Parameter {
    /// In capitals; but a keyword is written as it is typed (":nearest", or ":priority" with kind Number).
    std::string name;
    Kind kind = Kind::Number;
    Unit unit = Unit::None;
    /// Repeated means any number of times, none included.
    Presence presence = Presence::Required;
    /// What an editor writes into a new form, and the value of an optional number that is left out.
    std::string initial;
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
    /// For a label that must be one of a few words: those.
    std::vector<std::string> words;

    bool isKeyword() const { return name.starts_with(':'); }
};

/// How one form is written and what it is for. The checker, completion, palette, forms and reference
/// page all come from these.
struct Signature {
    static constexpr std::uint32_t core = ~0U;

    std::string name;
    Role role = Role::Action;
    std::vector<Parameter> parameters;
    /// One line.
    std::string help;
    /// What an operator or a sense gives.
    Kind result = Kind::Number;
    /// For an option: the form that takes it. `create` takes the options of `entity`.
    std::string owner;
    /// What a task claims while it runs, or empty.
    std::string resource;
    /// Its place in the table of primitives, or `core` for a form that the compiler itself knows.
    std::uint32_t primitive = core;
    /// The pool on which a task starts a child, or empty. A scenario need not declare it.
    std::string pool;
    /// Registered by a host or a plugin.
    bool isHosted = false;

    bool isStatement() const { return role >= Role::Flow && role <= Role::Task; }
    bool isExpression() const { return role == Role::Operator || role == Role::Sense; }
    /// "(move-along ROUTE [:nearest])"
    std::string usage() const;
};

/// Every form that a scenario can use without defining it. Filled once, then read from any thread.
class Vocabulary
{
public:
    /// Holds the forms of the language itself; the primitives are added to that.
    Vocabulary();
    Vocabulary(const Vocabulary&) = delete;
    Vocabulary& operator=(const Vocabulary&) = delete;

    const Signature& add(Signature signature);
    /// Adds a primitive that only the compiler calls. It is not listed, and only internal() finds it.
    void addInternal(Signature signature) { m_internal.push_back(std::move(signature)); }
    const std::deque<Signature>& signatures() const { return m_signatures; }

    // Each gives null if there is none. One name may have several meanings: `repeat`, `speed`, `set`.
    const Signature* definition(std::string_view name) const;
    const Signature* option(std::string_view owner, std::string_view name) const;
    const Signature* statement(std::string_view name) const;
    const Signature* expression(std::string_view name) const;
    const Signature* composite(std::string_view name) const;
    const Signature* internal(std::string_view name) const;

    /// How the compiler looks at `(terrain (file ...))`. Without it, that is an error.
    TerrainFileOpener openTerrainFile = nullptr;
    /// A host's heights, which replace those that a scenario asks for; or null.
    std::shared_ptr<const terrain::Source> hostTerrain;
    /// What holds this vocabulary, unless it lasts for ever. Each scenario keeps that alive.
    std::weak_ptr<const void> owner;

private:
    template <class Matches>
    const Signature* find(std::string_view name, Matches matches) const;

    std::deque<Signature> m_signatures;
    std::deque<Signature> m_internal;
    std::unordered_multimap<std::string_view, const Signature*> m_byName;
};

/// Whether a scenario may not define this name.
bool isReserved(std::string_view name);

/// With its article: "a number", "an entity".
std::string_view describe(Kind kind);

/// "m", "s", or empty.
std::string_view symbol(Unit unit);

} // namespace sandtable::language
