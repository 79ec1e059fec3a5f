#pragma once

#include "language/scenario.h"
#include "language/xml_tree_code.h"

/// What a scenario gives its XML trees in place of a robot, as values to show and as edits of its text. The
/// nodes point into the scenario's sources.
namespace sandtable::language {

/// What stands in for the leaves that have one ID, or one `name`.
struct LeafMock {
    struct Output {
        std::string port;
        /// As it is written in the scenario. Empty if the mock leaves the port alone.
        std::string value;
    };

    std::string leaf;
    /// The first such leaf.
    Node element;
    bool isCondition = false;
    /// Null while it has the default mock.
    Node form;
    /// Empty if code decides, such as a plan or a condition.
    std::vector<XmlStatus> results{XmlStatus::Success};
    /// As it is written. Empty if it takes no time.
    std::string seconds;
    /// The ports that it may write.
    std::vector<Output> outputs;
    /// The `name`s of its leaves that could have a mock of their own.
    std::vector<std::string> names;
};

/// A node with children that cannot run until a known one stands in for it.
struct ForeignNode {
    std::string id;
    Node element;
    /// Its `stand-in-node`, or null.
    Node form;
    /// The known nodes that take as many children.
    std::vector<std::string> candidates;
};

/// A constant, or the first value of a blackboard entry.
struct GivenValue {
    std::string name;
    bool isConstant = false;
    /// Null if it has no value.
    Node form;
    /// A tree cannot do without it, and nothing gives it one.
    bool isMissing = false;
};

/// Each list is in written order, and covers the trees that the entities run.
struct MockSetup {
    /// All the XML trees. If there are none, so is the rest empty.
    std::vector<std::string> trees;
    /// The `(run TREE)` of the first entity, if that is all that runs an XML tree or was meant to.
    Node run;
    std::vector<LeafMock> leaves;
    std::vector<ForeignNode> foreignNodes;
    std::vector<GivenValue> values;
    /// Where new forms go.
    const SourceFile* file = nullptr;
};

/// It works with errors too, though the entries without a value are then not known.
MockSetup readMockSetup(const Scenario& scenario);
/// Without the element, the outputs and the names.
LeafMock mockOf(const Scenario& scenario, std::string_view leaf);

/// "running success"
std::string spellResults(std::span<const XmlStatus> results);
/// Takes words or their beginnings, in any case, between spaces or commas. Nothing if one is no result.
std::optional<std::vector<XmlStatus>> parseResults(std::string_view typed);
/// With success and failure exchanged.
std::vector<XmlStatus> flipped(std::vector<XmlStatus> results);

// Each of these gives the one splice that makes the change. An empty value takes the setting away, and a
// value is a number, `true`, `false`, an expression in parentheses or else a text.

Splice setResults(const MockSetup& setup, const LeafMock& mock, std::span<const XmlStatus> results);
Splice setSeconds(const MockSetup& setup, const LeafMock& mock, std::string_view seconds);
Splice setOutput(const MockSetup& setup, const LeafMock& mock, std::string_view port, std::string_view value);
Splice setStandIn(const MockSetup& setup, const ForeignNode& node, std::string_view known);
/// The node must have a stand-in.
Splice setStandInPort(const ForeignNode& node, std::string_view port, std::string_view value);
Splice setValue(const MockSetup& setup, const GivenValue& given, std::string_view value);
Splice setMainTree(const MockSetup& setup, std::string_view tree);
Splice removeForm(Node form);

/// Such a value as a scenario writes it.
std::string typedCode(std::string_view value);

/// The first `(head ...)` in a form, or the first `(head name ...)`. Null if there is none.
Node optionNamed(Node form, std::string_view head, std::string_view name = {});

} // namespace sandtable::language
