#pragma once

#include "widgets/canvas/source_diagram.h"
#include "widgets/tree/tree_outline.h"

#include <QCoreApplication>

#include <set>

namespace sandtable::ui {

/// A behaviour tree: a card for each node, whose holder is its parent.
class TreeDiagram : public SourceDiagram
{
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)

public:
    enum class Growth : std::uint8_t { Right, Down, List };

    /// The nodes that start at the offsets in `folded` hide their descendants.
    TreeDiagram(language::SourceSet sources, TreeOutline outline, const std::set<std::uint32_t>& folded,
                Growth growth);

    const TreeNodeOutline& node(ItemIndex item) const { return m_nodes[item].outline; }
    bool isFolded(ItemIndex item) const { return m_nodes[item].hidden > 0; }
    bool hasChildren(ItemIndex item) const
    {
        return isFolded(item) || (item + 1 < m_items.size() && m_items[item + 1].holder == item);
    }
    QRectF lineBox(ItemIndex item, std::size_t line) const;
    /// The leaves that are running: "move-to gate".
    QString runningLeaves() const;

    QString name(ItemIndex item) const override { return toQString(node(item).name); }
    /// "move-to gate: Running"
    QString text(ItemIndex item) const override;
    QString toolTip(ItemIndex item) const override;
    Colour colour(ItemIndex item) const override;
    LinkLook look(const Link& link) const override;

protected:
    void paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const override;

private:
    static Badge lookOf(debug::NodeState state);
    struct Shown {
        TreeNodeOutline outline;
        int hidden = 0;
    };

    QSizeF measure(ItemIndex item) const;
    QString call(ItemIndex item) const;
    std::optional<debug::NodeState> state(ItemIndex item) const;

    std::vector<Shown> m_nodes;
};

} // namespace sandtable::ui
