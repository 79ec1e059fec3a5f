#include "widgets/outline/outline_view.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <ranges>

namespace sandtable::ui {
namespace {

constexpr int outlineIndent = 14;

QRect arrowBox(const QRect& row, int depth)
{
    return {row.left() + 6 + std::min(depth, 1) * 4 + std::max(depth - 1, 0) * outlineIndent, row.top(),
            theme::iconSize, row.height()};
}

} // namespace

OutlineView::OutlineView(OutlineModel& model)
    : RowView(model, tr("Entities and definitions")), m_outline(model)
{
}

void OutlineView::present(OutlineModel::Content content)
{
    using Key = OutlineModel::Key;
    QScrollBar* bar = verticalScrollBar();
    const int top = bar->value();
    const int current = currentRow();
    const bool isRefiltered = content.filter != m_outline.content().filter;
    const bool isReselected = content.selected != m_outline.content().selected;
    const Key selected{.entity = content.selected};
    const Key currentKey = current >= 0 && !isReselected ? m_outline.key(current) : selected;
    // What the eye is on stays still: the current row if it is in sight, and else the top one.
    const int anchor = current >= top && current < top + bar->pageStep() ? current : top;
    const auto anchorKey =
        top > 0 && anchor < m_outline.rowCount() ? std::optional(m_outline.key(anchor)) : std::nullopt;

    m_outline.show(std::move(content));
    const int row = currentKey == Key() ? -1 : m_outline.find(currentKey);
    placeCurrent(row);
    const int moved = anchorKey ? m_outline.find(*anchorKey, true) : -1;
    if (isRefiltered) {
        bar->setValue(0);
    } else if (moved >= 0 && moved != anchor) {
        updateGeometries();
        bar->setValue(top + moved - anchor);
    }
    if (isReselected && row >= 0) {
        updateGeometries();
        scrollTo(m_outline.index(row));
    }
}

void OutlineView::setOpen(int row, bool open)
{
    m_outline.setOpen(m_outline.key(row).path, open);
    placeCurrent(row);
    present(m_outline.content());
}

void OutlineView::paintRow(QPainter& painter, const QRect& box, int row) const
{
    const OutlineModel::Item item = m_outline.item(row);
    const QRect arrow = arrowBox(box, item.depth);
    if (item.isOpen)
        paint::icon(painter, arrow, *item.isOpen ? "chevron-down" : "chevron-right", Colour::Faint,
                    item.isSection ? 16 : 13);
    RowLine line(painter, QRect(arrow.topRight() + QPoint(4, 0), box.bottomRight() - QPoint(theme::gap, 0)));
    for (const Badge& mark : std::views::reverse(item.marks))
        paint::icon(painter, line.take(10, Qt::AlignRight), mark.icon, mark.colour, 13);
    line.icon(item.icon, item.colour);
    line.text(item.name, item.isSection ? Colour::Muted : Colour::Text,
              item.isSection || item.isLive ? Font::Strong : Font::Body);
    line.aside(item.note, Colour::Faint, Font::Caption, 48);
}

bool OutlineView::opensOnClick(int row) const
{
    return m_outline.item(row).depth > 0 && !m_outline.entity(row) && m_outline.definition(row) &&
           m_outline.definition(row)->kind != language::DefinitionKind::Entity;
}

void OutlineView::keyPressEvent(QKeyEvent* event)
{
    const int row = currentRow();
    const int key = event->key();
    if (row < 0 || (key != Qt::Key_Left && key != Qt::Key_Right))
        return RowView::keyPressEvent(event);
    const bool opens = key == Qt::Key_Right;
    const std::optional<bool> isOpen = m_outline.item(row).isOpen;
    if (isOpen == !opens && m_outline.content().filter.isEmpty())
        setOpen(row, opens);
    else if (opens && isOpen)
        selectRow(row + 1);
    else if (!opens && m_outline.holder(row) >= 0)
        selectRow(m_outline.holder(row));
}

bool OutlineView::foldAt(QPoint point)
{
    const QModelIndex index = indexAt(point);
    if (!index.isValid())
        return false;
    const OutlineModel::Item item = m_outline.item(index.row());
    if (!item.isOpen || (!item.isSection && point.x() > arrowBox(visualRect(index), item.depth).right() + 2))
        return false;
    setOpen(index.row(), !*item.isOpen);
    return true;
}

void OutlineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !foldAt(event->pos()))
        RowView::mousePressEvent(event);
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !foldAt(event->pos()))
        RowView::mouseDoubleClickEvent(event);
}

} // namespace sandtable::ui
