#pragma once

#include <QAbstractListModel>

namespace sandtable::ui {

/// A list that follows frames without ever being reset, so that its view keeps its place. Window thread only.
class RowModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_rowCount; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const final;

    /// All that a row shows, as plain text: for screen readers, its tooltip and the clipboard.
    virtual QString text(int row) const = 0;

protected:
    /// Calls `replace` to swap the content for one of `rows` rows. Rows come and go at the end.
    void publish(std::size_t rows, const std::function<void()>& replace);
    /// Calls `remove` to let go of the first rows.
    void removeFirst(int rows, const std::function<void()>& remove);

private:
    int m_rowCount = 0;
};

} // namespace sandtable::ui
