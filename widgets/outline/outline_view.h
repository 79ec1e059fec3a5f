#pragma once

#include "widgets/inspector/row_view.h"
#include "widgets/outline/outline_model.h"

namespace sandtable::ui {

/// Draws an OutlineModel as a tree, and keeps the current row and the scroll on the same things as rows come
/// and go.
class OutlineView : public RowView
{
    Q_OBJECT

public:
    explicit OutlineView(OutlineModel& model);

    /// Moves to the selected entity if that is another than before.
    void present(OutlineModel::Content content);
    void setOpen(int row, bool open);

Q_SIGNALS:
    /// The user has typed a letter here.
    void typed(const QString& text);

protected:
    void paintRow(QPainter& painter, const QRect& box, int row) const override;
    bool opensOnClick(int row) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyboardSearch(const QString& text) override { Q_EMIT typed(text); }

private:
    /// Folds or unfolds the row if the point is on its arrow, or anywhere on a section.
    bool foldAt(QPoint point);

    OutlineModel& m_outline;
};

} // namespace sandtable::ui
