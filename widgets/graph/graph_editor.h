#pragma once

#include "widgets/canvas/diagram_editor.h"
#include "widgets/graph/step_diagram.h"

namespace sandtable::ui {

/// Edits the steps of a graph and their order, and shows their states for the selected entity.
class GraphEditor : public DiagramEditor
{
    Q_OBJECT

public:
    GraphEditor(Session& session, DefinitionKey key);

protected:
    std::shared_ptr<SourceDiagram> read() override;
    Proposal proposeDrag(Canvas::Grab grab, QPointF point) override;
    Proposal proposeText(const language::SourceFile& text, std::optional<QPointF> point) override;
    void startAdding(const QString& typed) override;
    void startEditing(ItemIndex item, std::optional<QPointF> point) override;
    void fillMenu(QMenu& menu) override;
    std::vector<language::Node> removal() const override;
    QString liveSummary() const override { return static_cast<const StepDiagram&>(diagram()).runningSteps(); }

private:
    /// The step at the point, or the one that the selection is in.
    std::optional<ItemIndex> stepAt(std::optional<QPointF> point) const;
    const Diagram::Link* linkBetween(ItemIndex earlier, ItemIndex later) const;
    /// The names that these arrows stand for, or their whole `after` where none would be left.
    std::vector<language::Node> unlinking(std::vector<ItemIndex> arrows) const;
    void addStep(std::optional<ItemIndex> earlier);
    Proposal proposeStep(std::optional<ItemIndex> earlier, const std::string& body) const;
    Proposal proposeLink(ItemIndex earlier, ItemIndex later) const;
    /// With no slot, they make a new step.
    Proposal proposeStatements(const std::optional<Slot>& slot, const std::string& text) const;

    QList<QAction*> m_commands;
};

} // namespace sandtable::ui
