#include "widgets/inspector/row_view.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace sandtable::ui {

class RowView::Delegate : public QAbstractItemDelegate
{
public:
    explicit Delegate(RowView& view) : QAbstractItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_view.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &m_view);
        m_view.paintRow(*painter, option.rect, index.row());
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {0, theme::rowHeight};
    }

private:
    RowView& m_view;
};

RowView::RowView(RowModel& model, const QString& accessibleName, QWidget* parent) : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new Delegate(*this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(theme::rowHeight);
    setModel(&model);

    // For a row that was current already.
    connect(this, &QAbstractItemView::pressed, this,
            [this](const QModelIndex& index) { Q_EMIT rowChosen(index.row()); });
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (!opensOnClick(index.row()))
            return;
        Q_EMIT rowOpened(index.row());
        setFocus();
    });
    connect(this, &QAbstractItemView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!opensOnClick(index.row()))
            Q_EMIT rowOpened(index.row());
    });
}

void RowView::placeCurrent(int row)
{
    if (row == currentRow() && (row < 0 || selectionModel()->isSelected(currentIndex())))
        return;
    const QScopedValueRollback placing(m_isPlacing, true);
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
    if (row < 0)
        clearSelection();
    setAutoScroll(true);
}

void RowView::paintHeading(QPainter& painter, const QRect& box, const QString& title, const QString& note)
{
    painter.fillRect(box, theme::translucent(Colour::Text, 0.04));
    RowLine line(painter, box.adjusted(theme::padding, 0, -theme::padding, 0));
    line.text(title, Colour::Muted, Font::Strong);
    line.text(note, Colour::Faint, Font::Caption, Qt::AlignRight);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentRow() >= 0)
        Q_EMIT rowOpened(currentRow());
    else
        QTableView::keyPressEvent(event);
}

QModelIndex RowView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // In a table, these would move along the row.
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

void RowView::focusInEvent(QFocusEvent* event)
{
    // This may make the first row current, which the user has not chosen.
    const QScopedValueRollback placing(m_isPlacing, true);
    QTableView::focusInEvent(event);
}

void RowView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (!m_isPlacing && current.isValid())
        Q_EMIT rowChosen(current.row());
}

void RowView::dataChanged(const QModelIndex&, const QModelIndex&, const QList<int>&)
{
    // Qt would work out the box of every row that changed.
    viewport()->update();
}

void RowView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last)
{
    // Qt would choose a neighbour in its place.
    if (currentRow() >= first && currentRow() <= last)
        placeCurrent(-1);
    QTableView::rowsAboutToBeRemoved(parent, first, last);
}

QRectF RowLine::take(qreal width, Qt::Alignment side)
{
    if (width <= 0)
        return {};
    QRectF part = m_rest;
    if (side & Qt::AlignRight) {
        part.setLeft(part.right() - width);
        m_rest.setRight(part.left() - theme::gap);
    } else {
        part.setWidth(width);
        m_rest.setLeft(part.right() + theme::gap);
    }
    return part;
}

void RowLine::icon(const QString& name, Colour colour, Qt::Alignment side)
{
    if (!name.isEmpty())
        paint::icon(m_painter, take(theme::iconSize - 2, side), name, colour);
}

void RowLine::text(const QString& text, Colour colour, Font font, Qt::Alignment side)
{
    take(paint::text(m_painter, m_rest, text, colour, font, side), side);
}

void RowLine::aside(const QString& text, Colour colour, Font font, qreal least)
{
    if (m_rest.width() >= std::min(QFontMetricsF(theme::font(font)).horizontalAdvance(text), least))
        this->text(text, colour, font, Qt::AlignRight);
}

void RowLine::code(std::string_view source)
{
    if (m_rest.width() > 0)
        take(paint::code(m_painter, m_rest, source));
}

void RowLine::badge(const Badge& badge, BadgeStyle style, Qt::Alignment side)
{
    if (badge != Badge() && m_rest.width() > 0)
        take(paint::badge(m_painter, m_rest, badge, style, side).width(), side);
}

} // namespace sandtable::ui
