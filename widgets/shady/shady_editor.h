#pragma once

#include "widgets/canvas/diagram_editor.h"
#include "widgets/shady/shady_diagram.h"

namespace sandtable::ui {

/// Edits a Shady tree, of a scenario or a .sde file, and shows what it has chosen for the selected entity.
class ShadyEditor : public DiagramEditor
{
    Q_OBJECT

public:
    ShadyEditor(Session& session, DefinitionKey key);

    /// There is one once the editor has been shown.
    const ShadyDiagram& shady() const { return static_cast<const ShadyDiagram&>(diagram()); }

protected:
    std::shared_ptr<SourceDiagram> read() override;
    Proposal proposeDrag(Canvas::Grab grab, QPointF point) override;
    Proposal proposeText(const language::SourceFile& text, std::optional<QPointF> point) override;
    void startAdding(const QString& typed) override;
    void startEditing(ItemIndex item, std::optional<QPointF> point) override;
    void fillMenu(QMenu& menu) override;
    std::vector<language::Node> removal() const override;
    QString liveSummary() const override { return shady().chosenPath(); }

private:
    using Cell = ShadyDiagram::Cell;

    std::string newNodeName() const;
    void addNode();
    void callNewNode(ItemIndex row);
    void editCell(ItemIndex row, Cell cell);
    void editDescription(ItemIndex node);
    /// A new row goes in the root when nothing is selected.
    std::optional<Slot> slotForRow(std::optional<QPointF> point) const;
    /// Refuses a call that a node must not make.
    std::optional<Proposal> refusedCall(ItemIndex node, language::Node call, const QRectF& mark) const;
    Proposal proposeConnecting(ItemIndex row, ItemIndex node) const;
    Proposal proposeCall(ItemIndex row, const std::string& call) const;
    Proposal proposeRows(const std::optional<Slot>& slot, const std::string& rows) const;
    Proposal proposeMoving(QPointF point) const;
    std::string callTo(ItemIndex node) const;

    QList<QAction*> m_commands;
};

} // namespace sandtable::ui
