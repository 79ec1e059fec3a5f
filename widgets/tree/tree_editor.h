#pragma once

#include "widgets/canvas/diagram_editor.h"
#include "widgets/tree/tree_diagram.h"

namespace sandtable::ui {

/// Edits a behaviour tree, and shows the state of each node for the selected entity.
class TreeEditor : public DiagramEditor
{
    Q_OBJECT

public:
    TreeEditor(Session& session, DefinitionKey key);

protected:
    std::shared_ptr<SourceDiagram> read() override;
    Proposal proposeDrag(Canvas::Grab grab, QPointF point) override;
    Proposal proposeText(const language::SourceFile& text, std::optional<QPointF> point) override;
    void startAdding(const QString& typed) override;
    void startEditing(ItemIndex item, std::optional<QPointF> point) override;
    void fillMenu(QMenu& menu) override;
    QString liveSummary() const override { return tree().runningLeaves(); }

private:
    const TreeDiagram& tree() const { return static_cast<const TreeDiagram&>(diagram()); }
    bool isBranch(ItemIndex item) const { return tree().node(item).takes != TreeNodeOutline::Takes::Nothing; }
    Slot slotInside(ItemIndex item) const;
    Slot slotBeside(ItemIndex item, language::Place::Relation side) const;
    /// With no point: inside the selected branch, or after the selected leaf.
    std::optional<Slot> slotAt(std::optional<QPointF> point) const;
    Proposal proposeMoving(const std::vector<language::Node>& nodes, const Slot& slot) const;
    Proposal proposeAdding(const std::optional<Slot>& slot, const std::string& text) const;
    void askToAdd(const std::optional<Slot>& slot, const QString& typed);
    void toggleFold(ItemIndex item);
    void addKinds(QMenu& menu, ItemIndex item);

    void addXmlCommands();
    void addXmlKinds(QMenu& menu, ItemIndex item);
    void askToAddXml(const std::optional<Slot>& slot, const QString& typed);
    void startEditingXml(ItemIndex item, std::optional<QPointF> point);
    void openSubtree(ItemIndex item);
    /// Opens the field that Properties has for it. "ID" is the type of node, and no name is a new port.
    void editAttribute(ItemIndex item, const std::string& name);
    void editNeighbour(ItemIndex item, const std::string& name, int by);
    QRectF partFor(ItemIndex item, std::string_view attribute) const;

    /// Chosen when the tree is first shown.
    std::optional<TreeDiagram::Growth> m_growth;
    /// The opening of each folded node, in `m_foldedIn`.
    std::vector<language::Span> m_folded;
    language::SourceSet m_foldedIn;
    QList<QAction*> m_commands;
    /// Of `m_foldedIn`. Null unless the tree is XML.
    std::shared_ptr<const language::xml::Model> m_xml;
    bool m_showsPorts = true;
};

} // namespace sandtable::ui
