#pragma once

#include "widgets/plan/plan_painter.h"
#include "widgets/properties/value_field.h"

#include <QAbstractScrollArea>

namespace sandtable::ui {

class DefinitionEditor;

/// A plan's cards in a scroll area, with their selection and the editors that open over them. The selection
/// follows the session's cursor, and so outlives edits. PlanPointer and PlanCommands act through this.
class PlanView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PlanView(DefinitionEditor& editor);

    Session& session() const { return m_session; }
    const PlanLayout& cards() const { return m_layout; }
    /// Adds this to a point of the viewport to get one of the layout.
    QPoint scrollOffset() const;

    const std::set<int>& selected() const { return m_highlights.selected; }
    /// -1 if there is none.
    int current() const { return m_highlights.current; }
    std::vector<language::Node> selectedNodes() const;
    void select(int index);
    /// Selects from where the selection began to this card.
    void extendTo(int index);
    void toggle(int index);
    void selectAll();
    void reveal(int index);

    void setFolded(const std::vector<int>& indices, bool folded);
    void unfoldAll();
    /// Where typing or pasting would add statements.
    language::Place insertionPlace() const;
    /// The place just before or after a card, or that of a Gap.
    language::Place placeBeside(int index, bool after) const;

    /// Opens a field for a new statement, which starts with what has been typed.
    void beginInsert(language::Place place, const QString& typed);
    /// Opens the first value of the current card, which has just been made with defaults.
    void fillIn();
    /// Acts on a phrase of a card as a click would.
    void activate(int index, std::size_t phrase);
    /// Opens the first value of a card, or its text if it is broken.
    void editCard(int index);
    void editComment(int index);

    void setPointer(std::optional<QPoint> point, bool liftsSelection = false);

Q_SIGNALS:
    /// After the cards, with the painter in the layout's coordinates.
    void painted(QPainter& painter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void followEdit();
    void rebuild();
    void place();
    void followFrame();
    void selectFromCursor();
    void publishSelection();
    /// Opens the first value at or after a phrase, or with `by` -1 at or before it. False if there is none.
    bool editValue(int index, int phrase, int by, bool isNew);
    void enterBlock();

    DefinitionEditor& m_editor;
    Session& m_session;
    /// What the cards point into.
    language::SourceSet m_sources;
    PlanLayout m_layout;
    CardHighlights m_highlights;
    int m_anchor = -1;
    /// The opening parentheses of folded statements.
    std::vector<language::Span> m_folded;
    bool m_isStale = true;
};

} // namespace sandtable::ui
