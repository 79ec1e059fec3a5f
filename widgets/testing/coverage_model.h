#pragma once

#include "trials/coverage.h"

#include <QAbstractTableModel>

namespace sandtable::ui {

/// A row for each statement, trigger, connection, tree node and behaviour, with its counts and times.
class CoverageModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Form, Place, Runs, Simulated, Real };

    /// Null for none.
    void show(std::shared_ptr<const trials::Coverage> coverage);
    const trials::CoverageItem& item(int row) const { return *m_rows[static_cast<std::size_t>(row)]; }
    /// "Statements 40 of 42 · Triggers 1 of 2"
    QString summary() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString cell(const trials::CoverageItem& item, Column column) const;

    std::shared_ptr<const trials::Coverage> m_coverage;
    std::vector<const trials::CoverageItem*> m_rows;
};

} // namespace sandtable::ui
