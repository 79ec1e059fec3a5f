#pragma once

#include "language/sources.h"
#include "language/xml/element.h"
#include "language/xml/node_model.h"

#include <map>

namespace sandtable::language::xml {

/// A `<BehaviorTree>`.
struct Tree {
    /// Its ID, or the name of its file if it has none.
    std::string name;
    Node element;

    /// Null if it is empty.
    Node top() const { return *childElements(element).begin(); }
};

/// What an element inside a tree stands for, however it is spelt.
struct Use {
    /// The type of node; for a subtree, the name of the tree.
    std::string_view id;
    /// Where that is written: the tag, or the value of `ID`.
    Node idNode;
    /// For an unknown node, what its tag or the number of its children suggests.
    Category category = Category::Action;
    /// Null for an unknown node. For a subtree it is SubTree or SubTreePlus; see Model::declaredSubtree().
    const NodeModel* model = nullptr;
    /// The tree that a subtree runs. Null if that is missing.
    const Tree* tree = nullptr;
};

/// The trees and node models of all the XML files of a SourceSet. Immutable, and valid while the files live.
class Model
{
public:
    explicit Model(const SourceSet& sources);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// In written order. Of two with one name, tree() gives the first.
    const std::vector<Tree>& trees() const { return m_trees; }
    const Tree* tree(std::string_view name) const;
    /// The one that `main_tree_to_execute` names, or else the file's only tree, or else the only one that no
    /// other runs. Null if there is none such.
    const Tree* mainTree(FileId file = FileId::Main) const;

    /// What `BTCPP_format` says; else what the nodes and attributes give away; else what the first file says.
    Format format(FileId file) const { return m_formats[static_cast<std::size_t>(file)]; }

    /// A built-in, else one that a file declares, else one of Nav2's, else null. A declaration of one of
    /// Nav2's controls or decorators only adds ports to it.
    const NodeModel* node(std::string_view id) const;
    /// What `TreeNodesModel`s declare, other than subtrees.
    const std::map<std::string, NodeModel, std::less<>>& declared() const { return m_declared; }
    /// The ports that a `TreeNodesModel` gives a tree, or null.
    const NodeModel* declaredSubtree(std::string_view name) const;

    Use use(Node element) const;

private:
    void declare(Node element);

    std::vector<Node> m_roots;
    std::vector<Format> m_formats;
    std::vector<Tree> m_trees;
    std::map<std::string_view, const Tree*> m_treesByName;
    std::map<std::string, NodeModel, std::less<>> m_declared;
    std::map<std::string, NodeModel, std::less<>> m_subtrees;
};

/// Whether this is a `<BehaviorTree>` directly inside `<root>`.
bool isTree(Node node);
/// The tree that holds the node or is the node, or null.
Node treeOf(Node node);
/// As Tree::name.
std::string treeName(Node tree);
/// As Use::idNode.
Node idNodeOf(Node element);

/// Whether an attribute is a port: not `ID`, `name`, nor anything that begins with other than a letter.
bool isPortName(std::string_view name);
/// The entry that `{key}` or `{=}` names. Nothing for a plain value.
std::optional<std::string_view> keyOf(std::string_view port, std::string_view value);
inline std::optional<std::string_view> keyOf(Attribute port)
{
    return keyOf(port.name(), port.value());
}

} // namespace sandtable::language::xml
