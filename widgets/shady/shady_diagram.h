#pragma once

#include "widgets/canvas/source_diagram.h"

#include <QCoreApplication>

namespace sandtable::ui {

/// A Shady tree: a group for each node, a row for each connection, and a link for each call to a node. What
/// is no node is a card of its text.
class ShadyDiagram : public SourceDiagram
{
    Q_DECLARE_TR_FUNCTIONS(ShadyDiagram)

public:
    /// The parts of a connection, in written order.
    enum class Cell : std::uint8_t { Priority, Trigger, Call };

    ShadyDiagram(const Document& document, language::Node tree);

    std::optional<ItemIndex> nodeCalled(std::string_view name) const;
    bool isConnection(ItemIndex item) const
    {
        return m_items[item].shape == Shape::Row && isWellFormed(m_forms[item]);
    }
    static bool isWellFormed(language::Node connection);
    /// Without redundant parentheses.
    static language::Node callOf(language::Node connection);
    /// Null if the node has none.
    static language::Node descriptionOf(language::Node node);

    QRectF cellBox(ItemIndex row, Cell cell) const;
    Cell cellAt(ItemIndex row, QPointF point) const;
    QRectF descriptionBox(ItemIndex node) const;

    /// "root › look-for-food › nibble". Empty unless the selected entity is running this tree.
    QString chosenPath() const;

    bool showLive(const Session& session) override;
    QString name(ItemIndex item) const override;
    /// "50 (hungry) (eat 3): Chosen", or with a priority that is worked out, "(fear) = 72 (fox-near) (flee):
    /// False".
    QString text(ItemIndex item) const override;
    Colour colour(ItemIndex item) const override;
    LinkLook look(const Link& link) const override;

protected:
    void paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const override;

private:
    void addNode(language::Node node);
    bool isChosen(ItemIndex item) const;
    /// A node's name, and the values of its arguments while it is on the path: "look-for-food 15".
    QString heading(ItemIndex node) const;
    Badge state(ItemIndex item) const;
    /// The value now, or the number as written. Empty if neither is known.
    QString priority(ItemIndex row) const;
    Badge lookOfCall(language::Node call) const;
    void paintNode(QPainter& painter, ItemIndex item, Fidelity fidelity) const;
    void paintRow(QPainter& painter, ItemIndex item, Fidelity fidelity) const;

    const language::Vocabulary& m_vocabulary;
    std::vector<language::Node> m_forms;
    std::map<std::string_view, ItemIndex> m_nodes;
    /// For each node, the width of its column of priorities.
    std::map<ItemIndex, qreal> m_priorityWidths;
    /// For the rows that were tried, and for their nodes a copy of the one that was chosen, if any was.
    std::map<ItemIndex, debug::ConnectionView> m_verdicts;
    /// For the nodes on the chosen path, the values that they were called with.
    std::map<ItemIndex, QString> m_arguments;
};

} // namespace sandtable::ui
