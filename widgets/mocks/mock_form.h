#pragma once

#include "widgets/mocks/mock_rows.h"

#include <QWidget>

namespace sandtable::ui {

class Label;

/// The fields of one row of the Mocks panel. They keep the focus while the row stays the same.
class MockForm : public QWidget
{
    Q_OBJECT

public:
    MockForm();

    /// Null hides it.
    void present(const MockRow* row);
    /// Says why a value was not taken, until the next present().
    void showRefusal(const QString& reason);

Q_SIGNALS:
    void entered(std::size_t field, const QString& typed);

private:
    QWidget* makeEditor(const MockField& field, std::size_t index);

    Label* m_name;
    Label* m_help;
    QWidget* m_grid = nullptr;
    /// The row's key, and the labels of its fields.
    QStringList m_shape;
    std::vector<QWidget*> m_editors;
};

} // namespace sandtable::ui
