#pragma once

#include "widgets/inspector/row_model.h"
#include "widgets/theme/painting.h"

#include <QTableView>

namespace sandtable::ui {

/// Shows a RowModel, painted by a subclass. It is a table of one column, because Qt's lists and trees visit
/// every row whenever one is added. Window thread only.
class RowView : public QTableView
{
    Q_OBJECT

public:
    RowView(RowModel& model, const QString& accessibleName, QWidget* parent = nullptr);

    /// -1 if there is none.
    int currentRow() const { return currentIndex().row(); }
    /// Selects a row, or none for -1, without scrolling to it or sending rowChosen().
    void placeCurrent(int row);

Q_SIGNALS:
    /// The user has moved to a row, by key or mouse.
    void rowChosen(int row);
    /// A double click, or Return.
    void rowOpened(int row);

protected:
    /// The background is already there.
    virtual void paintRow(QPainter& painter, const QRect& box, int row) const = 0;
    /// Lets one click open a row. The focus then stays in the list.
    virtual bool opensOnClick(int /*row*/) const { return true; }

    /// A band that names the rows under it.
    static void paintHeading(QPainter& painter, const QRect& box, const QString& title, const QString& note);

    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;
    void keyboardSearch(const QString&) override {}

private:
    class Delegate;

    bool m_isPlacing = false;
};

/// What is left of a row's box as its parts are painted from either side.
class RowLine
{
public:
    RowLine(QPainter& painter, const QRectF& box) : m_painter(painter), m_rest(box) {}

    const QRectF& rest() const { return m_rest; }
    /// Each takes a part of the box, and a gap after it.
    QRectF take(qreal width, Qt::Alignment side = Qt::AlignLeft);
    void icon(const QString& name, Colour colour, Qt::Alignment side = Qt::AlignLeft);
    void text(const QString& text, Colour colour, Font font, Qt::Alignment side = Qt::AlignLeft);
    /// A small text on the right that the row can do without. It is left out unless it fits, or `least` of it
    /// does.
    void aside(const QString& text, Colour colour, Font font, qreal least = 1000);
    void code(std::string_view source);
    void badge(const Badge& badge, BadgeStyle style, Qt::Alignment side = Qt::AlignRight);

private:
    QPainter& m_painter;
    QRectF m_rest;
};

} // namespace sandtable::ui
