#pragma once

#include "widgets/properties/value_field.h"

class QComboBox;
class QToolButton;
class QVBoxLayout;

namespace sandtable::ui {

/// A condition as rows of tests in groups of "all" and "any". Each change is an edit of just that part.
class ConditionBuilder : public QWidget
{
    Q_OBJECT

public:
    explicit ConditionBuilder(Session& session, QWidget* parent = nullptr);

    /// The node is of the current text. Rows are kept if the condition still has their shape.
    void bind(language::Node condition);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A test or a group, in written order.
    struct Term {
        /// With any `not` around it.
        language::Node whole;
        language::Node inner;
        int depth = 0;
        bool isGroup = false;
    };

    struct Row {
        QToolButton* negation = nullptr;
        QComboBox* sign = nullptr;
        ValueField* left = nullptr;
        ValueField* right = nullptr;
    };

    void collect(language::Node node, int depth);
    void build();
    void addRow(QVBoxLayout& layout, std::size_t index);
    void addAdders(QVBoxLayout& layout, std::size_t index);
    void fill(std::size_t index);
    void change(const language::Edit& edit);
    void setSign(std::size_t index, const QString& sign);
    void addTo(std::size_t index, bool isGroup);
    void removeTerm(std::size_t index);

    Session& m_session;
    std::vector<Term> m_terms;
    std::vector<Row> m_rows;
    QWidget* m_body = nullptr;
};

} // namespace sandtable::ui
