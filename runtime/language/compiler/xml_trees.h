#pragma once

#include "language/compiler/blackboard_builder.h"
#include "language/compiler/form_reader.h"
#include "language/xml/model.h"
#include "language/xml_tree_code.h"

#include <set>

namespace sandtable::language::compiler {

/// One port of one node, as the file, a `stand-in-node` or the node's model gives it.
struct WrittenPort {
    std::string_view name;
    std::string_view value;
    /// The entry that it names in braces.
    std::optional<std::string_view> key;
    /// Null for a default.
    Node at;
};

/// A node of an XML tree at one place in the expanded tree.
struct XmlPlace {
    Node element;
    xml::Use use;
    const KeyScope* scope = nullptr;
    /// The `stand-in-node` form that has given it another model, or null.
    Node substitute;

    /// Nothing if it has neither a value nor a default.
    std::optional<WrittenPort> port(std::string_view name, bool orDefault = true) const;
};

/// What the compiler knows of the XML trees of a scenario, and of the forms that speak of them.
class XmlTrees
{
public:
    explicit XmlTrees(Compilation& compilation);

    const xml::Model model;
    BlackboardBuilder blackboard;
    /// The leaf whose stand-in is being compiled, or null.
    const XmlPlace* leaf = nullptr;

    /// Checks the files and their scripts, and defines their trees.
    void declare();
    /// Takes a top-level form, if it is one of those about XML trees.
    bool declareForm(FormReader& form);
    /// Once variables and params are known.
    void readForms();
    /// Compiles a tree that something runs.
    void compile(const Instance& instance);
    /// Checks the trees that nothing runs, and lays out the blackboard.
    void finish();

    /// The script of a port, or null if it has a mistake, which is reported once.
    const script::Script* scriptOf(const WrittenPort& port);
    /// The `stand-in-node` form for this type of node, or null.
    Node substituteFor(std::string_view id) const;
    /// "Subtree/", then "Subtree-2/"...
    std::string newPrefix(std::string_view name);
    /// Counts a node against the limits. False, with an error the first time, if it is past them.
    bool admit(Node element, Node tree, std::uint32_t depth);

    /// For a call of a primitive: reports one that needs an XML tree where there is none.
    void checkCall(const Writer& writer, const FormReader& form);
    /// The entry that is named next in the form, if that is one of the blackboard's primitives.
    std::optional<EntryId> takeKey(FormReader& form);

private:
    void readConstant(FormReader form);
    void readEntry(FormReader form);
    void readSubstitute(FormReader form);

    Compilation& m_compilation;
    std::vector<FormReader> m_forms;
    std::map<std::string_view, Node> m_substitutes;
    std::unordered_map<Site, std::optional<script::Script>> m_scripts;
    std::map<std::string_view, std::uint32_t> m_prefixes;
    std::vector<const xml::Tree*> m_compiled;
    std::set<EntryId> m_initialised;
    std::size_t m_nodes = 0;
    std::size_t m_bytes = 0;
    bool m_isSound = true;
    bool m_logs = false;
};

/// A word, a number or a string, as the text that an attribute would hold.
inline std::string_view plainValue(Node node)
{
    return node.isName() ? node.name() : node.text();
}

/// Where some bytes of a port's value are written.
Span spanIn(const WrittenPort& port, std::uint32_t begin, std::uint32_t end);

} // namespace sandtable::language::compiler
