#include "widgets/inspector/row_model.h"

#include "widgets/theme/painting.h"

namespace sandtable::ui {

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole: return text(index.row());
    case Qt::ToolTipRole: return plainToolTip(text(index.row()));
    default: return {};
    }
}

void RowModel::publish(std::size_t rows, const std::function<void()>& replace)
{
    const int count = static_cast<int>(rows);
    const int kept = std::min(count, m_rowCount);
    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    replace();
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }
    if (kept > 0)
        Q_EMIT dataChanged(index(0), index(kept - 1));
}

void RowModel::removeFirst(int rows, const std::function<void()>& remove)
{
    if (rows == 0)
        return remove();
    beginRemoveRows({}, 0, rows - 1);
    remove();
    m_rowCount -= rows;
    endRemoveRows();
}

} // namespace sandtable::ui
