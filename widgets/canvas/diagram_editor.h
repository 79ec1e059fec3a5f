#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/source_diagram.h"
#include "widgets/properties/value_field.h"
#include "widgets/session/definition_editor.h"

class QHBoxLayout;

namespace sandtable::ui {

class Label;
class ProblemBar;

/// An edit that a drag, a paste or a menu would make. It is cheap, since the edit is not worked out until it
/// is made. Valid until the document changes.
struct Proposal {
    DragFeedback feedback;
    /// Null if it is refused, or if there is nothing to do.
    std::function<language::Edit()> make;
    /// In place of `make`, for what goes on to ask for a name.
    std::function<void()> act;

    language::Edit edit() const
    {
        return make ? make() : language::Edit::refuse(feedback.text.toStdString());
    }
    /// `action` also names the undo step. A `refusal` that is not empty takes its place.
    static Proposal of(const QString& action, const QRectF& mark, const std::string& refusal,
                       std::function<language::Edit()> make);
    static Proposal refused(const QString& reason, const QRectF& mark = {}) { return {{reason, true, mark}}; }
};

/// What the Shady, tree and graph editors share: the diagram follows the text, the selection follows the
/// cursor, and items are cut, copied, pasted, moved and deleted as the forms that they stand for.
class DiagramEditor : public DefinitionEditor, public Picture
{
    Q_OBJECT

public:
    Canvas& canvas() const { return *m_canvas; }
    QSize pictureSize() const override { return m_canvas->pictureSize(); }
    void paintPicture(QPainter& painter) const override { m_canvas->paintPicture(painter); }

protected:
    /// Where forms would go.
    struct Slot {
        language::Place place;
        QRectF mark;
        /// The item that would hold them.
        std::optional<ItemIndex> holder;
    };

    DiagramEditor(Session& session, DefinitionKey key, const QString& emptyMessage);

    /// form() may be null.
    virtual std::shared_ptr<SourceDiagram> read() = 0;
    virtual Proposal proposeDrag(Canvas::Grab grab, QPointF point) = 0;
    /// For text that can be read, or for any if the definition is XML. With no point, it is pasted at the
    /// selection.
    virtual Proposal proposeText(const language::SourceFile& text, std::optional<QPointF> point) = 0;
    /// Opens a field for a new item at the selection, with what has been typed so far.
    virtual void startAdding(const QString& typed) = 0;
    /// Opens a field for the part of an item at a point, or for its main part.
    virtual void startEditing(ItemIndex item, std::optional<QPointF> point) = 0;
    /// Adds what only this editor offers.
    virtual void fillMenu(QMenu& menu) = 0;
    /// What deleting the selection removes, which includes what would be left dangling.
    virtual std::vector<language::Node> removal() const { return selectedNodes(); }
    /// A line for the tool bar, on what the selected entity is doing here.
    virtual QString liveSummary() const { return {}; }

    const SourceDiagram& diagram() const { return *m_diagram; }
    const language::Scenario& scenario() const { return *session().document().scenario(); }
    Diagram::Shape shapeOf(ItemIndex item) const { return m_diagram->items()[item].shape; }
    language::Node nodeOf(ItemIndex item) const;
    /// Those with the same shape as the current item, in written order.
    std::vector<language::Node> selectedNodes() const;
    /// The innermost item at the point that is not an arrow, or else the current one.
    std::optional<ItemIndex> targetAt(std::optional<QPointF> point) const;

    /// A command that is enabled while `applies` holds for the current item.
    QAction* addItemCommand(const QString& title, const QString& icon, const QList<QKeySequence>& keys,
                            std::function<void(ItemIndex)> run, std::function<bool(ItemIndex)> applies = {});
    void addButton(QAction* action, const QString& label);
    void rebuild();
    bool perform(const Proposal& proposal);
    /// Refuses a link from one item to another if the second already leads to the first.
    std::optional<Proposal> refusedCycle(ItemIndex from, ItemIndex to, const QRectF& mark) const;

    /// Between the rows of the group at the point, or after the selected row.
    std::optional<Slot> rowSlot(std::optional<QPointF> point) const;
    /// Adds Shady nodes or steps after the one that `anchor` is in, under new names where theirs are taken.
    Proposal proposeMembers(const language::SourceFile& text, std::optional<ItemIndex> anchor,
                            const QString& action) const;
    /// Where a field goes for a part of the diagram, which is brought into sight.
    QRect fieldBox(ItemIndex item, const QRectF& part);
    QRect newFieldBox(const std::optional<Slot>& slot);
    /// Opens a field for a new statement or tree node.
    void askForNew(const std::optional<Slot>& slot, language::Kind kind, const QString& typed,
                   const QString& action, Writer writer);
    ValueField* editArgument(ItemIndex item, const QRectF& part, language::Node value);
    /// Opens a field for a whole statement or leaf. Without a writer, what is typed takes its place.
    ValueField* editCall(ItemIndex item, const QRectF& part, language::Node call, language::Kind kind,
                         Writer writer = {});
    /// Opens a field that renames a Shady node or a step wherever it is used.
    void startRenaming(ItemIndex item);

    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addEditCommands();
    void connectCanvas();
    void followText();
    void followCursor();
    void followFrame();
    void showProblems();
    void showSelection();
    void publishSelection();
    void consider(const Proposal& proposal, bool isDrop);
    Proposal proposeReading(const std::string& text, std::optional<QPointF> point);
    void removeSelection(const QString& label);
    void shiftSelection(int by);

    Canvas* m_canvas;
    QHBoxLayout* m_tools;
    Label* m_summary;
    ProblemBar* m_problemBar;
    QString m_emptyMessage;
    std::shared_ptr<SourceDiagram> m_diagram;
    bool m_isStale = true;
    QList<QAction*> m_editCommands;
    std::vector<std::pair<QAction*, std::function<bool(ItemIndex)>>> m_itemCommands;
};

} // namespace sandtable::ui
