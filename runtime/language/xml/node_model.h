#pragma once

#include "language/syntax.h"

#include <span>

namespace sandtable::language::xml {

/// The version of BehaviorTree.CPP's XML.
enum class Format : std::uint8_t { Three = 3, Four = 4 };

enum class Category : std::uint8_t { Action, Condition, Control, Decorator, SubTree };

/// Who says what a node is.
enum class Origin : std::uint8_t { BuiltIn, Nav2, Declared };

enum class Direction : std::uint8_t { In, Out, InOut };

/// What a port takes when it is not a `{key}`.
enum class PortType : std::uint8_t {
    Any,
    Integer,
    Boolean,
    Status, ///< SUCCESS, FAILURE, RUNNING or SKIPPED
    Script,
    Key, ///< The name of a blackboard entry, without braces.
};

struct Port {
    std::string name;
    PortType type = PortType::Any;
    std::optional<std::string> byDefault;
    std::string help;
    Direction direction = Direction::In;
    /// The node cannot run without a value.
    bool isRequired = false;
    /// The one format that has this port, if the other has not.
    std::optional<Format> onlyIn;
};

/// A type of node: one of the table, or one that a `TreeNodesModel` declares.
struct NodeModel {
    static constexpr std::uint32_t many = ~0U;

    std::string id;
    Category category = Category::Action;
    std::uint32_t minChildren = 0;
    std::uint32_t maxChildren = 0;
    std::string help;
    std::vector<Port> ports;
    Origin origin = Origin::BuiltIn;
    /// The one format in which it is offered, if not in both. It is understood in either.
    std::optional<Format> onlyIn;
    /// Null unless a file declares it.
    Node declaration;

    const Port* port(std::string_view name) const;
    bool isLeaf() const { return maxChildren == 0; }
};

/// The nodes of BehaviorTree.CPP, then those of Nav2.
std::span<const NodeModel> knownNodes();
/// Null if the table has none.
const NodeModel* knownNode(std::string_view id);

/// The scripts that any node may carry: `_failureIf`, `_successIf`, `_skipIf` and `_while` in the order in
/// which they are tried, then `_onSuccess`, `_onFailure`, `_onHalted` and `_post`.
std::span<const Port> conditionPorts();
const Port* conditionPort(std::string_view name);

/// The tag of the long spelling, as in `<Action ID="Name"/>`.
std::string_view tagOf(Category category);
std::optional<Category> categoryOfTag(std::string_view tag);

/// A model with no ports, and as many children as the category allows.
NodeModel plainModel(std::string id, Category category, Origin origin);

} // namespace sandtable::language::xml
